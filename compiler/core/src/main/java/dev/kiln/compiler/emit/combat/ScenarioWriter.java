package dev.kiln.compiler.emit.combat;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.emit.script.HostWriter;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.OwnerWriter;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.ScenarioDef;
import dev.kiln.runtime.Scenarios;
import dev.kiln.runtime.content.Scenario;
import dev.kiln.runtime.internal.scenario.TestScenarioType;
import dev.kiln.runtime.internal.script.HostBindings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a scenario as a subclass of {@code TestScenarioType}, and the JUnit class that runs them all. */
public final class ScenarioWriter {
    private static final String JUNIT = "org.junit.jupiter.api";

    private ScenarioWriter() {}

    public static void write(ScenarioDef scenario, JavaClass type) {
        type.singleton(
                ClassName.get(TestScenarioType.class),
                CodeBlock.of(
                        "$S, $S, $L, $L, $L",
                        scenario.ref().id(),
                        type.site,
                        list(scenario.seeds().stream().map(Expr::of), type),
                        list(scenario.difficulties().stream().map(Expr::of), type),
                        scenario.words()));
        if (!scenario.hosts().isEmpty()) {
            MethodSpec.Builder method = MethodSpec.methodBuilder("setHosts")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .addParameter(HostBindings.class, "hosts");
            scenario.hosts()
                    .forEach(each -> method.addCode(
                            "hosts.set($T.INSTANCE, $L);\n",
                            type.names.of(each.host().ref()),
                            HostWriter.standIn(each.host(), each.answers(), type)));
            type.spec.addMethod(method.build());
        }
        type.procedure("declare", scenario.setUp(), List.of(Variable.SCENARIO));
        OwnerWriter.behave(scenario.steps(), type);
    }

    private static CodeBlock list(Stream<Expr> numbers, JavaClass type) {
        return CodeBlock.of(
                "$T.asList($L)",
                Arrays.class,
                JavaExpr.list(numbers.map(number -> type.literal((Expr.Literal) number))
                        .toList()));
    }

    /** Each test is a method, so that Maven and IDEs can run it alone. */
    public static void writeTests(List<Ref> scenarios, JavaNames names, Output output) {
        ClassName name = ClassName.get(names.packageName(), "ScenariosTest");
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.FINAL)
                .addJavadoc("Runs every scenario of the content.\n");
        for (Ref scenario : scenarios) {
            type.addMethod(MethodSpec.methodBuilder(names.constant(scenario))
                    .addAnnotation(ClassName.get(JUNIT, "Test"))
                    .addAnnotation(AnnotationSpec.builder(ClassName.get(JUNIT, "DisplayName"))
                            .addMember("value", "$S", scenario.id())
                            .build())
                    .addStatement("run($T.INSTANCE)", names.of(scenario))
                    .build());
        }
        type.addMethod(MethodSpec.methodBuilder("run")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addParameter(Scenario.class, "scenario")
                .addStatement(
                        "$T.run(scenario).ifPresent(fault -> $T.fail(scenario.id() + $S + fault.site() + $S + fault.message()))",
                        Scenarios.class,
                        ClassName.get(JUNIT, "Assertions"),
                        ": ",
                        ": ")
                .build());
        output.add(name, type.build(), "the content");
    }
}
