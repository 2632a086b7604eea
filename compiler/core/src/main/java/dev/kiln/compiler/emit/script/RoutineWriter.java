package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.plan.StateMachine;
import dev.kiln.compiler.plan.StateMachine.Exit;
import dev.kiln.runtime.internal.state.Routine;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a subroutine, a function or a behaviour: as a static method if it never waits, and else as a state machine. */
public final class RoutineWriter {
    static final Variable SCRIPT = Variable.local("script", Type.INT);

    private static final Variable POINT = Variable.local("point", Type.INT);

    private RoutineWriter() {}

    public static void write(RoutineDef routine, JavaClass type) {
        if (routine.waits()) {
            machine(routine, type);
        } else {
            method(routine, type);
        }
    }

    private static void method(RoutineDef routine, JavaClass type) {
        type.spec.addMethod(
                MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
        MethodBody body = new MethodBody(
                type,
                "run",
                MethodSpec.methodBuilder("run")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .returns(
                                routine.result().isTuple()
                                        ? void.class
                                        : routine.result().partClass()),
                Stream.concat(Stream.of(routine.owner()), routine.parameters().stream())
                        .toList(),
                type.spec::addMethod);
        JavaExpr mark = body.hold(
                JavaExpr.call(int.class, "$L.guard.enter()", body.stage().code()), "mark");
        body.code.beginControlFlow("try").addStatement("stage.guard.step($S)", type.site);
        LoopWriter.chargeSize(body, routine.actions(), type.site);
        ActionWriter.writeMethod(body, routine.actions(), routine.result());
        body.code
                .nextControlFlow("finally")
                .addStatement("stage.guard.leave($L)", mark.code())
                .endControlFlow();
        body.finish();
    }

    private static void machine(RoutineDef routine, JavaClass type) {
        StateMachine machine = StateMachine.of(routine, CodeSize.of(routine.actions()) > CodeSize.METHOD);
        type.singleton(
                ParameterizedTypeName.get(
                        Routine.class, ((Type.Thing) routine.owner().type()).javaType()),
                CodeBlock.of("$S, $S, $L", routine.ref().id(), type.site, machine.words()));
        MethodBody body = type.override("run", int.class, routine.owner(), SCRIPT, MethodBody.FRAME, POINT);
        body.slots = machine.slots();
        body.stopsWithOwner = true;
        SortedMap<Integer, Consumer<MethodBody>> cases = new TreeMap<>();
        int heaviest = 1;
        for (int point = 0, end; point < machine.blocks().size(); point = end) {
            end = point + (machine.blocks().get(point).exit() instanceof Exit.Loop ? 2 : 1);
            List<StateMachine.Block> blocks = machine.blocks().subList(point, end);
            cases.put(
                    point,
                    inner -> blocks.forEach(block -> {
                        if (new ActionWriter(inner).write(block.actions())) {
                            exit(block.exit(), inner);
                        }
                    }));
            heaviest = Math.max(
                    heaviest,
                    blocks.stream()
                            .mapToInt(block -> CodeSize.of(block.actions()) + weight(block.exit()))
                            .sum());
        }
        SwitchWriter.write(body, int.class, POINT.name(), cases, null, heaviest);
        body.finish();
    }

    private static int weight(Exit exit) {
        if (exit instanceof Exit.Pause pause) {
            return CodeSize.of(List.of(pause.time()));
        }
        if (exit instanceof Exit.Await await) {
            return 2 * CodeSize.of(List.of(await.call()));
        }
        return exit instanceof Exit.Branch branch
                ? CodeSize.of(branch.condition())
                : exit instanceof Exit.Pick pick
                        ? CodeSize.of(pick.value()) + pick.cases().size()
                        : 3;
    }

    private static void exit(Exit exit, MethodBody body) {
        ExprWriter values = new ExprWriter(body);
        CodeBlock owner = body.owner().code();
        if (exit instanceof Exit.Pause pause) {
            CodeBlock time = values.scalar(pause.time().time());
            body.code.addStatement(
                    "$L.scripts.$L",
                    body.stage().code(),
                    pause.time().time().type() == Type.INT
                            ? CodeBlock.of("waitTicks(script, $L, $L)", owner, time)
                            : CodeBlock.of("waitSeconds(script, $L)", time));
            body.code.addStatement("return $L", point(pause.point()));
        } else if (exit instanceof Exit.Await await) {
            boolean tail = await.point() == StateMachine.END;
            new ActionWriter(body)
                    .enter(
                            await.call(),
                            CodeBlock.of(
                                    "$L.scripts.$L(script, $T.INSTANCE)",
                                    body.stage().code(),
                                    tail ? "tailCall" : "call",
                                    body.type.names.of(await.call().routine())));
            body.code.addStatement("return $L", tail ? 0 : await.point());
        } else if (exit instanceof Exit.Branch branch) {
            CodeBlock condition = values.write(branch.condition()).get(0).within(JavaExpr.CONDITIONAL + 1);
            body.code.addStatement("return $L ? $L : $L", condition, point(branch.then()), point(branch.otherwise()));
        } else if (exit instanceof Exit.Loop loop) {
            body.code
                    .beginControlFlow("if ($L)", values.scalar(loop.done()))
                    .addStatement("return $L", point(loop.after()))
                    .endControlFlow();
        } else if (exit instanceof Exit.Pick pick) {
            CodeBlock value = values.scalar(pick.value());
            body.code.add("return switch ($L) {\n$>", value);
            pick.cases().forEach((key, point) -> body.code.add("case $L -> $L;\n", key, point(point)));
            body.code.add("default -> $L;\n$<};\n", point(pick.otherwise()));
        } else if (exit instanceof Exit.Enter enter) {
            body.code.add("// State $L\n", JavaText.comment(enter.state()));
            body.code.addStatement(
                    "return $L.scripts.enters(script, $L, $L) ? $L : $L",
                    body.stage().code(),
                    owner,
                    body.address(enter.stamp(), 0),
                    enter.point(),
                    enter.retry());
        } else {
            body.code.addStatement("return $L", point(((Exit.Jump) exit).point()));
        }
    }

    private static String point(int point) {
        return point == StateMachine.END ? "RETURN" : Integer.toString(point);
    }
}
