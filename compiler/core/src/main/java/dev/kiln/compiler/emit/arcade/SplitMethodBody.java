package dev.kiln.compiler.emit.arcade;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.emit.script.CodeSize;
import dev.kiln.compiler.emit.script.ExprWriter;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.MethodBody;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.arcade.GameVariables;
import dev.kiln.compiler.model.arcade.NamedIndex;
import dev.kiln.runtime.internal.arcade.BoxSide;
import dev.kiln.runtime.internal.arcade.GameObject;
import dev.kiln.runtime.internal.arcade.RunningGame;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Statements of one of a game's methods. When they are too many for a method, they go into classes of their own, each of which
 * also has room for their constants.
 */
final class SplitMethodBody {
    /** The parameters and locals that statements can use. */
    enum Local {
        GAME(RunningGame.class),
        SELF(GameObject.class),
        OTHER(GameObject.class),
        SIDE(BoxSide.class),
        SPEED(float.class),
        ACTION(int.class),
        KEY(Key.class);

        private final Class<?> type;

        Local(Class<?> type) {
            this.type = type;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The class of one game, which all its method bodies share. */
    static final class GameClass {
        final JavaClass type;

        private final Set<String> classNames = new HashSet<>();
        private final Map<String, Integer> counts = new HashMap<>();

        GameClass(JavaClass type) {
            this.type = type;
        }

        /** A value as one Java expression. One that needs statements becomes a method. */
        CodeBlock write(Expr value) {
            MethodBody trial = scratch();
            CodeBlock code = new ExprWriter(trial).scalar(value);
            return trial.code.isEmpty()
                    ? code
                    : scratch()
                            .outline(value.type().partClass(), ExprWriter.readBy(value), inner -> inner.returns(value));
        }

        private MethodBody scratch() {
            return new MethodBody(
                    type,
                    "value",
                    MethodSpec.methodBuilder("value"),
                    List.of(GameVariables.GAME, GameVariables.SELF),
                    unused -> {});
        }

        /** A name for a class inside the game's that no other has, in any letter case. */
        ClassName nestedName(String authors, String suffix) {
            String words =
                    JavaText.words(authors).stream().map(JavaText::capitalised).collect(Collectors.joining());
            String stem =
                    words.substring(0, Math.min(words.length(), LONGEST_NAME)).replaceFirst("^\\d", "_$0") + suffix;
            String name;
            do {
                int count = counts.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum);
                name = count == 1 ? stem : stem + count;
            } while (!classNames.add(name.toLowerCase(Locale.ROOT)));
            return type.name.nestedClass(name);
        }
    }

    /** A statement or a block, and its size as {@link CodeSize} counts it. */
    record Line(CodeBlock code, int weight) {}

    private static final int LONGEST_NAME = 40;

    private final GameClass gameClass;
    private final List<Local> locals;

    /** Whether its statements may return true, and it otherwise returns false. */
    private final boolean answers;

    private final List<Line> lines = new ArrayList<>();

    private SplitMethodBody(GameClass gameClass, List<Local> locals, boolean answers) {
        this.gameClass = gameClass;
        this.locals = locals;
        this.answers = answers;
    }

    static SplitMethodBody procedure(GameClass gameClass, Local... locals) {
        return new SplitMethodBody(gameClass, List.of(locals), false);
    }

    static SplitMethodBody question(GameClass gameClass, Local... locals) {
        return new SplitMethodBody(gameClass, List.of(locals), true);
    }

    /** Java from a JavaPoet format, in which a {@code $L} also takes an expression, a label, a constant of an enum or a line. */
    Line expression(String format, Object... arguments) {
        int weight = 1;
        Object[] written = Arrays.copyOf(arguments, arguments.length, Object[].class);
        for (int i = 0; i < written.length; i++) {
            weight += arguments[i] instanceof Expr expr
                    ? CodeSize.of(expr)
                    : arguments[i] instanceof Line line ? line.weight : 1;
            if (arguments[i] instanceof Expr expr) {
                written[i] = gameClass.write(expr);
            } else if (arguments[i] instanceof NamedIndex label) {
                written[i] = label.number() + " /* " + JavaText.comment(label.name()) + " */";
            } else if (arguments[i] instanceof Enum<?> constant) {
                written[i] = CodeBlock.of("$T.$L", constant.getDeclaringClass(), constant.name());
            } else if (arguments[i] instanceof Line line) {
                written[i] = line.code;
            }
        }
        return new Line(CodeBlock.of(format, written), weight);
    }

    static Line join(List<Line> expressions, String operator) {
        return new Line(
                expressions.stream().map(Line::code).collect(CodeBlock.joining(operator)),
                expressions.stream().mapToInt(Line::weight).sum());
    }

    void statement(String format, Object... arguments) {
        Line line = expression(format, arguments);
        lines.add(new Line(CodeBlock.builder().addStatement(line.code).build(), line.weight));
    }

    void comment(String text) {
        lines.add(new Line(CodeBlock.of("// $L\n", JavaText.comment(text)), 0));
    }

    /** Adds statements that run if all of some conditions hold. */
    void when(List<Line> conditions, Consumer<SplitMethodBody> writer) {
        if (conditions.isEmpty()) {
            writer.accept(this);
        } else {
            block(expression("if ($L)", join(conditions, " && ")), locals, writer, "");
        }
    }

    /** Adds statements that run if a condition holds, and after which a question is answered with true. */
    void answer(Line condition, Consumer<SplitMethodBody> writer) {
        block(expression("if ($L)", condition), locals, writer, "return true;\n");
    }

    /** Adds statements that run with each of some objects as {@code self}. */
    void forEach(Line objects, Consumer<SplitMethodBody> writer) {
        block(expression("for ($T self : $L)", GameObject.class, objects), List.of(Local.GAME, Local.SELF), writer, "");
    }

    /** Adds it to a class as a method that overrides one of the base's, unless it would do nothing. */
    void override(String name, TypeSpec.Builder owner) {
        if (!lines.isEmpty()) {
            owner.addMethod(method(name, fitted())
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .build());
        }
    }

    private void block(Line head, List<Local> inScope, Consumer<SplitMethodBody> writer, String ending) {
        SplitMethodBody inside = new SplitMethodBody(gameClass, inScope, false);
        writer.accept(inside);
        if (!inside.lines.isEmpty() || !ending.isEmpty()) {
            Line body = join(inside.fitted(), "");
            lines.add(new Line(
                    CodeBlock.builder()
                            .beginControlFlow("$L", head.code)
                            .add(body.code)
                            .add(ending)
                            .endControlFlow()
                            .build(),
                    head.weight + body.weight));
        }
    }

    /** Its lines, or calls to parts that hold them. */
    private List<Line> fitted() {
        List<Line> rest = lines;
        while (rest.size() > 1 && rest.stream().mapToLong(Line::weight).sum() > CodeSize.METHOD) {
            List<Line> calls = new ArrayList<>();
            for (int from = 0, to = 0; from < rest.size(); from = to) {
                int weight = 0;
                while (to < rest.size() && weight < CodeSize.METHOD) {
                    weight += rest.get(to++).weight;
                }
                calls.add(outline(rest.subList(from, to)));
            }
            rest = calls;
        }
        return rest;
    }

    private Line outline(List<Line> some) {
        ClassName part = gameClass.nestedName("", "Part");
        gameClass.type.spec.addType(TypeSpec.classBuilder(part)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addMethod(method("run", some).addModifiers(Modifier.STATIC).build())
                .build());
        CodeBlock call = CodeBlock.of(
                "$T.run($L)", part, locals.stream().map(Local::word).collect(Collectors.joining(", ")));
        CodeBlock.Builder code = CodeBlock.builder();
        return new Line(
                (answers
                                ? code.beginControlFlow("if ($L)", call)
                                        .addStatement("return true")
                                        .endControlFlow()
                                : code.addStatement(call))
                        .build(),
                2);
    }

    private MethodSpec.Builder method(String name, List<Line> body) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).returns(answers ? boolean.class : void.class);
        locals.forEach(local -> method.addParameter(local.type, local.word()));
        body.forEach(line -> method.addCode(line.code));
        return answers ? method.addStatement("return false") : method;
    }
}
