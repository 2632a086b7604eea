package dev.kiln.compiler.emit.script;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.plan.ColumnHandlers;
import dev.kiln.compiler.plan.NumberedDraws;
import dev.kiln.runtime.internal.bullet.BatchScriptMethods;
import dev.kiln.runtime.internal.kernel.Column;
import java.util.List;

/**
 * Writes a handler that {@linkplain ColumnHandlers runs by columns} as Java that runs it on a whole chunk. A test is worked
 * out for all the bullets at once. Where they agree, so is the branch that they take, and where they differ, each bullet takes
 * its branch by itself.
 */
public final class ColumnHandlerWriter {
    private ColumnHandlerWriter() {}

    public static void write(List<Action> actions, MethodBody body) {
        for (Action action : actions) {
            if (actions.size() == 1 && body.code.isEmpty()) {
                write(action, body);
            } else {
                body.code.addStatement(body.outline(void.class, part -> write(action, part)));
            }
        }
    }

    private static void write(Action action, MethodBody body) {
        if (action instanceof Action.If test) {
            branch(test, body);
        } else if (ColumnHandlers.hasTwin(action) && action.operands().get(0) instanceof Expr.Call call) {
            body.code.addStatement(
                    "$T.$L(batch, $L)",
                    BatchScriptMethods.class,
                    call.builtin().methods().get(0).getName(),
                    String.join(", ", columns(call.operands().get(1), body)));
        } else {
            oneByOne("batch.uniform(1)", List.of(action), body);
        }
    }

    private static void branch(Action.If test, MethodBody body) {
        String each = columns(test.condition(), body).get(0);
        String holds = body.fresh("holds");
        body.code
                .addStatement("$T $L = batch.uniformIfAlike($L)", Column.class, holds, each)
                .beginControlFlow("if (!$L.isUniform())", holds);
        oneByOne(holds, test.then(), body);
        oneByOne(holds + ".scaleAndOffset(-1, 1)", test.otherwise(), body);
        if (!test.then().isEmpty()) {
            body.code.nextControlFlow("else if ($L.is(1))", holds);
            write(test.then(), body);
        }
        if (!test.otherwise().isEmpty()) {
            body.code.nextControlFlow("else if ($L.is(0))", holds);
            write(test.otherwise(), body);
        }
        body.code.endControlFlow();
    }

    /** Works out each part of a value, and moves the bullets' random streams past its draws. */
    private static List<String> columns(Expr value, MethodBody body) {
        NumberedDraws numbered = NumberedDraws.of(value).orElseThrow();
        ColumnWriter writer = new ColumnWriter(body);
        List<String> parts = writer.writeParts(numbered.value());
        writer.skipDraws(numbered.count());
        return parts;
    }

    private static void oneByOne(String holds, List<Action> actions, MethodBody body) {
        if (actions.isEmpty()) {
            return;
        }
        body.scoped(() -> {
            body.code.beginControlFlow(
                    "for ($1T $2L = batch.choose($3L); batch.nextWhere($2L); )",
                    Column.class,
                    body.fresh("chosen"),
                    holds);
            new ActionWriter(body).write(actions);
            body.code.endControlFlow();
        });
    }
}
