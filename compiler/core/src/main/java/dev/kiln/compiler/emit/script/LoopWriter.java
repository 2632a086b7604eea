package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Input;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the loops of one method. Each pass counts as a step, so that an endless loop is stopped. */
final class LoopWriter {
    /** Writes a list, and returns whether javac takes its end to be reachable. */
    @FunctionalInterface
    interface ListWriter {
        boolean write(List<Action> actions);
    }

    /** A loop whose body is being written. */
    private static final class Open {
        /** The block that {@code continue} leaves, where the loop's step is written after its body. */
        final @Nullable String label;

        boolean broken;
        boolean continued;

        Open(@Nullable String label) {
            this.label = label;
        }
    }

    /** The size of code that takes about as long as a step; and the fewest steps that are worth a call to count. */
    private static final int SIZE_A_STEP = 16, LEAST_STEPS = 4;

    private final MethodBody body;
    private final ListWriter lists;
    private final Deque<Open> open = new ArrayDeque<>();

    LoopWriter(MethodBody body, ListWriter lists) {
        this.body = body;
        this.lists = lists;
    }

    void repeat(Action.Repeat repeat) {
        CodeBlock count = new ExprWriter(body).scalar(repeat.count());
        body.scoped(() -> {
            String left = body.fresh("left");
            String mark = body.fresh("mark");
            body.code.beginControlFlow("for (int $1L = $2L, $3L = $4L; $1L > 0; $1L--)", left, count, mark, mark());
            pass(mark, repeat);
            inside(new Open(null), repeat.body());
            body.code.endControlFlow();
        });
    }

    /** Returns whether javac takes the code after it to be reachable. */
    boolean loop(Action.Loop loop) {
        String mark = body.fresh("mark");
        body.code.addStatement("int $L = $L", mark, mark());
        Optional<CodeBlock> counter = loop.first().size() == 1
                        && loop.first().get(0) instanceof Action.Declare local
                        && body.isScalarLocal(local.variable())
                ? body.inline(local.value())
                : Optional.empty();
        if (counter.isEmpty()) {
            lists.write(loop.first());
        }
        return body.within(() -> {
            CodeBlock first = counter.map(
                            value -> declaration((Action.Declare) loop.first().get(0), value))
                    .orElse(CodeBlock.of(""));
            return headAndBody(loop, first, mark);
        });
    }

    private CodeBlock declaration(Action.Declare local, CodeBlock value) {
        return CodeBlock.of(
                "$T $L = $L",
                local.variable().type().partClass(),
                body.name(local.variable()).get(0).code(),
                value);
    }

    private boolean headAndBody(Action.Loop loop, CodeBlock first, String mark) {
        // javac refuses the body of a loop whose condition is plainly false.
        Optional<CodeBlock> condition = loop.condition().is(false) ? Optional.empty() : body.inline(loop.condition());
        Optional<CodeBlock> step = loop.step().size() == 1 && !changesWorld(loop.step())
                ? AssignmentWriter.inline(loop.step().get(0), body)
                : Optional.empty();
        if (first.isEmpty() && step.isEmpty()) {
            body.code.beginControlFlow("while ($L)", condition.orElse(CodeBlock.of("true")));
        } else {
            body.code.beginControlFlow(
                    "for ($L; $L; $L)", first, condition.orElse(CodeBlock.of("true")), step.orElse(CodeBlock.of("")));
        }
        if (condition.isEmpty()) {
            CodeBlock holds =
                    new ExprWriter(body).write(loop.condition()).get(0).within(JavaExpr.UNARY);
            body.code.beginControlFlow("if (!$L)", holds).addStatement("break").endControlFlow();
        }
        pass(mark, loop);
        boolean stepFollows = step.isEmpty() && !loop.step().isEmpty();
        boolean labelled = stepFollows && Action.jumps(loop.body()).anyMatch(Action.Continue.class::isInstance);
        Open pass = new Open(labelled ? body.fresh("pass") : null);
        if (labelled) {
            body.code.beginControlFlow("$L:", pass.label);
        }
        boolean completes = labelled ? body.within(() -> inside(pass, loop.body())) : inside(pass, loop.body());
        if (labelled) {
            body.code.endControlFlow();
        }
        if (stepFollows && (completes || pass.continued)) {
            lists.write(loop.step());
        }
        body.code.endControlFlow();
        return pass.broken || condition.isEmpty() || !loop.condition().is(true);
    }

    private static boolean changesWorld(List<Action> actions) {
        return actions.stream()
                .flatMap(action -> action.operands().stream())
                .anyMatch(operand -> operand.inputs().contains(Input.EFFECT));
    }

    void forEach(Action.ForEach loop) {
        CodeBlock selection = new ExprWriter(body).scalar(loop.selection());
        body.scoped(() -> {
            String found = body.fresh("found");
            body.code
                    .beginControlFlow("try ($T $L = $L)", BulletSelection.class, found, selection)
                    .beginControlFlow("while ($L.next())", found)
                    .addStatement(
                            "$L.guard.step($S)",
                            body.stage().code(),
                            loop.span().site());
            chargeSize(body, loop.body(), loop.span().site());
            body.declare(loop.variable(), List.of(JavaExpr.call(long.class, "$L.bullet().handle()", found)));
            inside(new Open(null), loop.body());
            body.code.endControlFlow().endControlFlow();
        });
    }

    /** Writes a {@code break} or a {@code continue}, unless its loop is in another method. Returns whether it did. */
    boolean jump(Action jump) {
        Open loop = open.peek();
        if (loop == null) {
            return false;
        }
        if (jump instanceof Action.Break) {
            loop.broken = true;
            body.code.addStatement("break");
        } else {
            loop.continued = true;
            body.code.addStatement(loop.label == null ? "continue" : "break " + loop.label);
        }
        return true;
    }

    private boolean inside(Open loop, List<Action> actions) {
        open.push(loop);
        boolean completes = lists.write(actions);
        open.pop();
        return completes;
    }

    /** Notes which cursors are in use, so that each pass can let go of those that the pass before took. */
    private CodeBlock mark() {
        return CodeBlock.of("$L.bullets.mark()", body.stage().code());
    }

    private void pass(String mark, Action loop) {
        body.code.addStatement(
                "$L.guard.pass($L, $S)", body.stage().code(), mark, loop.span().site());
        chargeSize(
                body,
                loop.lists().stream().flatMap(List::stream).toList(),
                loop.span().site());
    }

    /** Has some actions that may be run over and over count for more than one step, if they are many. */
    static void chargeSize(MethodBody body, List<Action> actions, String site) {
        int steps = CodeSize.of(actions) / SIZE_A_STEP;
        if (steps >= LEAST_STEPS) {
            body.code.addStatement("$L.guard.charge($L, $S)", body.stage().code(), steps, site);
        }
    }
}
