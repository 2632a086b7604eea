package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes expressions as Java, a part at a time, so that a vector or a colour is only ever floats. Whatever is needed
 * twice, or must happen in its turn, goes into a local first.
 */
public final class ExprWriter {
    /** How deep one Java expression may be. An ordinary stack takes javac only a few times as far. */
    private static final int MAX_DEPTH = 20;

    private final MethodBody body;
    private final CallWriter calls;

    /** Whether draws and effects are several, and so must each be a statement to stay in order. */
    private boolean ordered;

    /** Whether an effect may change what a later part reads, so that every read must be a statement too. */
    private boolean volatileReads;

    /** Whether the expression being written is part of one that the method is known to have room for. */
    private boolean fits;

    private int depth;

    public ExprWriter(MethodBody body) {
        this.body = body;
        calls = new CallWriter(body, this::parts, this::kept);
    }

    /** The parts of a value, each as the Java type that its script type is kept in. */
    public List<JavaExpr> write(Expr expr) {
        return writeAll(List.of(expr)).get(0);
    }

    public CodeBlock scalar(Expr expr) {
        return write(expr).get(0).code();
    }

    /** Values that are evaluated in order, for one statement. */
    List<List<JavaExpr>> writeAll(List<Expr> exprs) {
        survey(exprs);
        return exprs.stream().map(this::kept).toList();
    }

    /** A thing as the object that methods are called on. */
    JavaExpr object(Expr thing, Span span) {
        survey(List.of(thing));
        return calls.as(((Type.Thing) thing.type()).javaType(), parts(thing).get(0), thing.type(), span);
    }

    /** Evaluates an expression for its effects alone. */
    void perform(Expr expr) {
        if (expr instanceof Expr.Call call && call.type().parts() == 1) {
            survey(call.operands());
            body.code.addStatement(calls.invoke(call).get(0).code());
        } else if (expr instanceof Expr.HostCall call && call.type().parts() == 1) {
            survey(call.operands());
            body.code.addStatement(calls.host(call).get(0).code());
        } else if (expr instanceof Expr.Let let) {
            body.binding(let.variable(), write(let.value()), () -> {
                perform(let.body());
                return let;
            });
        } else {
            body.hold(write(expr), expr.type(), "unused");
        }
    }

    private void survey(List<Expr> exprs) {
        List<Set<Input>> own =
                exprs.stream().flatMap(Expr::nodes).map(ExprWriter::ownInputs).toList();
        volatileReads = own.stream().anyMatch(inputs -> inputs.contains(Input.EFFECT));
        ordered = volatileReads
                || own.stream().filter(inputs -> inputs.contains(Input.DRAW)).count() > 1;
    }

    /** What a call depends on, without its operands. */
    private static Set<Input> ownInputs(Expr node) {
        if (node instanceof Expr.Call call) {
            return call.builtin().inputs();
        }
        if (node instanceof Expr.HostCall call) {
            return call.reads();
        }
        return node instanceof Expr.Apply call ? call.reads() : Set.of();
    }

    private List<JavaExpr> kept(Expr expr) {
        return parts(expr).stream()
                .map(part -> expr.type().partClass() == long.class && part.type() != long.class
                        ? CallWriter.handleOf(part)
                        : part)
                .toList();
    }

    private List<JavaExpr> parts(Expr expr) {
        depth++;
        List<JavaExpr> parts = placed(expr);
        return depth-- % MAX_DEPTH == 0 && !isObject(expr)
                ? body.hold(parts, expr.type(), MethodBody.nameOf(expr))
                : parts;
    }

    private static boolean isObject(Expr expr) {
        return expr.type() instanceof Type.Thing || expr.type() == Type.VOID;
    }

    /** Writes an expression in the method while that has room, and in methods of its own from there on. */
    private List<JavaExpr> placed(Expr expr) {
        if (fits) {
            return inPlace(expr);
        }
        int weight = CodeSize.of(expr);
        fits = body.weight + weight <= CodeSize.FULL_METHOD || expr.operands().isEmpty();
        if (!fits && !isObject(expr) && body.weight > CodeSize.METHOD) {
            return outlined(expr);
        }
        body.weight += fits ? weight : CodeSize.ofNode(expr);
        List<JavaExpr> parts = inPlace(expr);
        fits = false;
        return parts;
    }

    /** The variables that an expression reads. */
    public static Predicate<Variable> readBy(Expr expr) {
        return expr.nodes()
                .filter(Expr.Read.class::isInstance)
                .map(node -> ((Expr.Read) node).variable())
                .collect(Collectors.toSet())::contains;
    }

    private List<JavaExpr> outlined(Expr expr) {
        Type type = expr.type();
        Predicate<Variable> read = readBy(expr);
        if (!type.isTuple()) {
            CodeBlock call = body.outline(type.partClass(), read, inner -> inner.returns(expr));
            return List.of(body.hold(JavaExpr.call(type.partClass(), "$L", call), MethodBody.nameOf(expr)));
        }
        body.code.addStatement(body.outline(
                void.class,
                read,
                inner -> inner.leaveWithStage(
                        inner.hold(new ExprWriter(inner).write(expr), type, MethodBody.nameOf(expr)))));
        return body.takeFromStage(type, MethodBody.nameOf(expr));
    }

    private List<JavaExpr> inPlace(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return List.of(body.type.literal(literal));
        }
        if (expr instanceof Expr.Read read) {
            return volatileReads
                    ? body.hold(
                            body.read(read.variable()),
                            read.type(),
                            read.variable().name())
                    : body.read(read.variable());
        }
        if (expr instanceof Expr.Call call) {
            List<JavaExpr> parts = calls.invoke(call).stream()
                    .map(part -> part.type() == Object.class ? part.narrowed(call.type()) : part)
                    .toList();
            boolean inTurn =
                    volatileReads || (ordered && call.builtin().inputs().contains(Input.DRAW));
            return inTurn ? body.hold(parts, call.type(), MethodBody.nameOf(call)) : parts;
        }
        if (expr instanceof Expr.HostCall call) {
            List<JavaExpr> parts = calls.host(call);
            return volatileReads || ordered
                    ? body.hold(parts, call.type(), call.member().name())
                    : parts;
        }
        if (expr instanceof Expr.Apply call) {
            return calls.apply(call, ordered);
        }
        if (expr instanceof Expr.Tuple tuple) {
            return tuple.parts().stream().map(part -> parts(part).get(0)).toList();
        }
        if (expr instanceof Expr.Part part) {
            return List.of(whole(part.tuple()).get(part.index()));
        }
        if (expr instanceof Expr.Let let) {
            return body.binding(let.variable(), kept(let.value()), () -> parts(let.body()));
        }
        if (expr instanceof Expr.Unary unary) {
            return parts(unary.operand()).stream()
                    .map(part -> new JavaExpr(
                            CodeBlock.of("$L$L", unary.operator().symbol(), part.within(JavaExpr.PRIMARY)),
                            part.type(),
                            JavaExpr.UNARY,
                            false))
                    .toList();
        }
        if (expr instanceof Expr.Convert convert) {
            return List.of(cast(parts(convert.operand()).get(0), convert.type().partClass()));
        }
        if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        }
        return expr instanceof Expr.Conditional choice ? conditional(choice) : List.of(template(expr));
    }

    /** The parts of a value of which some may go unused, although their draws must not. */
    private List<JavaExpr> whole(Expr expr) {
        return expr.inputs().contains(Input.DRAW)
                ? body.hold(parts(expr), expr.type(), MethodBody.nameOf(expr))
                : parts(expr);
    }

    private static JavaExpr cast(JavaExpr part, Class<?> to) {
        return part.type() == to
                ? part
                : new JavaExpr(CodeBlock.of("($T) $L", to, part.within(JavaExpr.UNARY)), to, JavaExpr.UNARY, false);
    }

    private List<JavaExpr> binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        Type operands = binary.left().type();
        if (operator == Operator.AND || operator == Operator.OR) {
            return List.of(lazy(binary));
        }
        if (operator.compares() && operands.isTuple()) {
            List<JavaExpr> left = whole(binary.left());
            List<JavaExpr> right = whole(binary.right());
            return IntStream.range(0, left.size())
                    .mapToObj(i -> JavaExpr.binary(boolean.class, left.get(i), operator, right.get(i)))
                    .reduce((a, b) -> JavaExpr.binary(
                            boolean.class, a, operator == Operator.EQUAL ? Operator.AND : Operator.OR, b))
                    .stream()
                    .toList();
        }
        List<JavaExpr> left = spread(binary.left(), binary.type());
        List<JavaExpr> right = spread(binary.right(), binary.type());
        if (binary.canFail()) {
            return List.of(JavaExpr.call(
                    int.class,
                    "$L.guard.$L($L, $L, $S)",
                    body.stage().code(),
                    operator == Operator.DIVIDE ? "divide" : "remainder",
                    left.get(0).code(),
                    right.get(0).code(),
                    binary.span().site()));
        }
        if (operator == Operator.REMAINDER && binary.type().partClass() == float.class) {
            return IntStream.range(0, left.size())
                    .mapToObj(i -> JavaExpr.call(
                            float.class,
                            "$T.remainder($L, $L)",
                            Scalars.class,
                            left.get(i).code(),
                            right.get(i).code()))
                    .toList();
        }
        if (operands == Type.STRING) {
            return List.of(new JavaExpr(
                    CodeBlock.of(
                            "$L$L.equals($L)",
                            operator == Operator.EQUAL ? "" : "!",
                            left.get(0).within(JavaExpr.PRIMARY),
                            right.get(0).code()),
                    boolean.class,
                    JavaExpr.UNARY,
                    false));
        }
        return IntStream.range(0, left.size())
                .mapToObj(i -> JavaExpr.binary(binary.type().partClass(), left.get(i), operator, right.get(i)))
                .toList();
    }

    /** An operand with a part for each of the result's. */
    private List<JavaExpr> spread(Expr operand, Type result) {
        List<JavaExpr> parts = kept(operand);
        return parts.size() < result.parts()
                ? Collections.nCopies(result.parts(), body.hold(parts.get(0), "scale"))
                : parts;
    }

    private JavaExpr lazy(Expr.Binary binary) {
        JavaExpr left = parts(binary.left()).get(0);
        Branch right = branch(binary.right());
        if (right.statements().isEmpty()) {
            return JavaExpr.binary(
                    boolean.class, left, binary.operator(), right.parts().get(0));
        }
        String result = body.fresh("holds");
        body.code
                .addStatement("boolean $L = $L", result, left.code())
                .beginControlFlow("if ($L$L)", binary.operator() == Operator.AND ? "" : "!", result)
                .add(right.statements())
                .addStatement("$L = $L", result, right.parts().get(0).code())
                .endControlFlow();
        return JavaExpr.atom(boolean.class, "$L", result);
    }

    private List<JavaExpr> conditional(Expr.Conditional choice) {
        Type type = choice.type();
        JavaExpr condition = parts(choice.condition()).get(0);
        Branch then = branch(choice.then());
        Branch otherwise = branch(choice.otherwise());
        if (then.statements().isEmpty() && otherwise.statements().isEmpty() && !type.isTuple()) {
            return List.of(new JavaExpr(
                    CodeBlock.of(
                            "$L ? $L : $L",
                            condition.within(JavaExpr.CONDITIONAL + 1),
                            then.parts().get(0).within(JavaExpr.CONDITIONAL + 1),
                            otherwise.parts().get(0).code()),
                    type.partClass(),
                    JavaExpr.CONDITIONAL,
                    false));
        }
        List<JavaExpr> results = type.partNames().stream()
                .map(part -> JavaExpr.atom(type.partClass(), "$L", body.fresh("chosen" + JavaText.capitalised(part))))
                .toList();
        body.code
                .addStatement("$T $L", type.partClass(), JavaExpr.list(results))
                .beginControlFlow("if ($L)", condition.code());
        then.assign(results, body.code);
        otherwise.assign(results, body.code.nextControlFlow("else"));
        body.code.endControlFlow();
        return results;
    }

    /** A value that may not be evaluated, with the statements that must come before it if it is. */
    private record Branch(CodeBlock statements, List<JavaExpr> parts) {
        void assign(List<JavaExpr> results, CodeBlock.Builder code) {
            code.add(statements);
            IntStream.range(0, parts.size())
                    .forEach(i -> code.addStatement(
                            "$L = $L", results.get(i).code(), parts.get(i).code()));
        }
    }

    private Branch branch(Expr expr) {
        CodeBlock.Builder outer = body.code;
        body.code = CodeBlock.builder();
        List<JavaExpr> parts = kept(expr);
        Branch branch = new Branch(body.code.build(), parts);
        body.code = outer;
        return branch;
    }

    /** A world builds one text at a time, so any inside this one are built first. */
    private JavaExpr template(Expr template) {
        CodeBlock.Builder text =
                CodeBlock.builder().add("$L.text()", body.stage().code());
        for (Expr operand : template.operands()) {
            JavaExpr part = parts(operand).get(0);
            text.add(
                    ".and($L)",
                    (operand.nodes().anyMatch(node -> node instanceof Expr.Template || node instanceof Expr.Apply)
                                    ? body.hold(part, "text")
                                    : part)
                            .code());
        }
        return JavaExpr.call(String.class, "$L.done($S)", text.build(), body.type.site);
    }
}
