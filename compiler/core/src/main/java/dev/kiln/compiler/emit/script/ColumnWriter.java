package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.Word;
import dev.kiln.compiler.plan.BulletCalls;
import dev.kiln.compiler.plan.ColumnMethods;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.kernel.Column;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes a bullet's pure expression as Java that works it out for a whole chunk: a call of a shared, vectorised loop for
 * each operator. What all bullets see alike is worked out once, and what has no such loop gets a plain one over the
 * bullets. A truth value is a column of 0 and 1.
 */
public final class ColumnWriter {
    public static final Variable BATCH =
            Variable.owner("batch", new Type.Thing("Batch", BulletColumnBatch.class, false));

    /** How many times the size of an expression's plain code its column code may be. */
    public static final int GROWTH = 4;

    /** The largest int that a float surely holds. */
    private static final int EXACT = 1 << 24;

    private static final Map<Operator, String> ARITHMETIC = Map.of(
            Operator.ADD,
            "plus",
            Operator.SUBTRACT,
            "minus",
            Operator.MULTIPLY,
            "times",
            Operator.DIVIDE,
            "over",
            Operator.REMAINDER,
            "remainder");

    private final MethodBody body;

    /** The bindings in scope, innermost first, with the column of each part of their values, if it has one. */
    private final Deque<Binding> bindings = new ArrayDeque<>();

    /** The columns in scope, by expression and part. */
    private IdentityHashMap<Expr, Map<Integer, String>> written = new IdentityHashMap<>();

    private record Binding(Expr.Let let, List<String> columns) {}

    public ColumnWriter(MethodBody body) {
        this.body = body;
    }

    /** Returns the Java of a column that holds a float for each bullet. */
    public String write(Expr value) {
        return writeParts(value).get(0);
    }

    /** The same for each part of a value. */
    public List<String> writeParts(Expr value) {
        boolean large = CodeSize.of(value) * GROWTH > CodeSize.METHOD;
        return IntStream.range(0, value.type().parts())
                .mapToObj(part -> large ? loop(value, part) : column(value, part))
                .toList();
    }

    /** Moves the bullets' random streams past the draws that a script has looked ahead at. */
    public void skipDraws(Expr count) {
        if (!count.is(0f)) {
            body.code.addStatement("batch.skipDraws($L)", write(count));
        }
    }

    private String column(Expr expr, int wanted) {
        if (expr instanceof Expr.Literal constant && expr.type() == Type.FLOAT) {
            return "batch.uniform(" + body.type.literal(constant).code() + ")";
        }
        int part = expr.type().isTuple() ? wanted : 0;
        String known = written.getOrDefault(expr, Map.of()).get(part);
        if (known == null) {
            known = isUniform(expr) && !(expr instanceof Expr.Read)
                    ? declare("batch.uniform($L)", new ExprWriter(body).scalar(asFloat(expr, part)))
                    : byOperator(expr, part).orElseGet(() -> loop(expr, part));
            Map<Integer, String> parts = new HashMap<>(written.getOrDefault(expr, Map.of()));
            parts.put(part, known);
            written.put(expr, parts);
        }
        return known;
    }

    private Optional<String> byOperator(Expr expr, int part) {
        if (expr instanceof Expr.Read read) {
            return bindingOf(read)
                    .filter(binding -> !binding.columns().isEmpty())
                    .map(binding -> binding.columns().get(part));
        }
        if (expr instanceof Expr.Tuple tuple) {
            return Optional.of(column(tuple.parts().get(part), 0));
        }
        if (expr instanceof Expr.Part one) {
            return Optional.of(column(one.tuple(), one.index()));
        }
        if (expr instanceof Expr.Let let) {
            return Optional.of(let(let, part));
        }
        if (expr instanceof Expr.Conditional choice) {
            return Optional.of(conditional(choice, part));
        }
        if (expr instanceof Expr.Call call) {
            return ColumnMethods.twinOf(call, part).flatMap(twin -> call(call, twin, part));
        }
        if (!expr.operands().stream().allMatch(this::fitsFloats)) {
            return Optional.empty();
        }
        if (expr instanceof Expr.Unary unary) {
            String operand = column(unary.operand(), part);
            return Optional.of(
                    declare(unary.type() == Type.BOOL ? "$L.scaleAndOffset(-1, 1)" : "$L.negate()", operand));
        }
        if (expr instanceof Expr.Convert convert && convert.type() == Type.FLOAT) {
            return Optional.of(column(convert.operand(), 0));
        }
        return expr instanceof Expr.Binary binary ? binary(binary, part) : Optional.empty();
    }

    private Optional<String> binary(Expr.Binary binary, int part) {
        Operator operator = binary.operator();
        if (operator == Operator.AND || operator == Operator.OR) {
            return Optional.of(declare(
                    operator == Operator.AND ? "$L.min($L)" : "$L.max($L)",
                    column(binary.left(), 0),
                    column(binary.right(), 0)));
        }
        if (operator.compares() && !binary.left().type().isTuple()) {
            return Optional.of(compare(column(binary.left(), 0), operator, column(binary.right(), 0)));
        }
        if (operator == Operator.ADD) {
            Optional<String> fused = sumWithMultiple(binary.left(), binary.right(), part)
                    .or(() -> sumWithMultiple(binary.right(), binary.left(), part));
            if (fused.isPresent()) {
                return fused;
            }
        }
        return Optional.ofNullable(ARITHMETIC.get(operator))
                .map(method -> declare("$L.$L($L)", column(binary.left(), part), method, column(binary.right(), part)));
    }

    /** A sum whose first term is a product with a constant takes one pass, and not two. */
    private Optional<String> sumWithMultiple(Expr first, Expr second, int part) {
        if (!(first instanceof Expr.Binary product)
                || product.operator() != Operator.MULTIPLY
                || product.type() != Type.FLOAT) {
            return Optional.empty();
        }
        boolean constantFirst = product.left() instanceof Expr.Literal;
        Expr scaled = constantFirst ? product.right() : product.left();
        if (!((constantFirst ? product.left() : product.right()) instanceof Expr.Literal factor)
                || factor.type() != Type.FLOAT
                || !fitsFloats(scaled)) {
            return Optional.empty();
        }
        return Optional.of(declare(
                "$L.plusScaled($L, $L)",
                column(second, part),
                column(scaled, part),
                body.type.literal(factor).code()));
    }

    private String compare(String left, Operator operator, String right) {
        return switch (operator) {
            case LESS -> declare("$L.isLess($L)", left, right);
            case GREATER -> declare("$L.isLess($L)", right, left);
            case AT_MOST -> declare("$1L.isLess($2L).max($1L.isEqual($2L))", left, right);
            case AT_LEAST -> declare("$2L.isLess($1L).max($1L.isEqual($2L))", left, right);
            case EQUAL -> declare("$L.isEqual($L)", left, right);
            default -> declare("$L.isEqual($L).scaleAndOffset(-1, 1)", left, right);
        };
    }

    private Optional<String> call(Expr.Call call, Method twin, int part) {
        boolean reads = twin.getDeclaringClass() == BulletColumnBatch.class;
        List<Expr> operands =
                call.operands().subList(reads ? 1 : 0, call.operands().size());
        if (!operands.stream().allMatch(this::fitsFloats)) {
            return Optional.empty();
        }
        List<String> arguments = new ArrayList<>();
        for (Expr operand : operands) {
            if (operand instanceof Expr.Literal literal && literal.value() instanceof Word) {
                arguments.add(body.type.literal(literal).code().toString());
            } else if (call.builtin().eachPart()) {
                arguments.add(column(operand, part));
            } else {
                IntStream.range(0, operand.type().parts()).forEach(each -> arguments.add(column(operand, each)));
            }
        }
        CodeBlock receiver = reads
                ? CodeBlock.of("batch")
                : ColumnMethods.takesReceiver(twin)
                        ? CodeBlock.of("$L", arguments.remove(0))
                        : CodeBlock.of("$T", twin.getDeclaringClass());
        return Optional.of(declare("$L.$L($L)", receiver, twin.getName(), String.join(", ", arguments)));
    }

    private String let(Expr.Let let, int part) {
        Expr value = let.value();
        List<String> columns = fitsFloats(value)
                ? IntStream.range(0, value.type().parts())
                        .mapToObj(each -> column(value, each))
                        .toList()
                : List.of();
        IdentityHashMap<Expr, Map<Integer, String>> outer = written;
        written = new IdentityHashMap<>();
        bindings.push(new Binding(let, columns));
        String result = column(let.body(), part);
        bindings.pop();
        written = outer;
        return result;
    }

    /** A branch that no bullet of the chunk takes is not worked out. */
    private String conditional(Expr.Conditional choice, int part) {
        String holds = column(choice.condition(), 0);
        String then = branch(holds, 0, choice.then(), part);
        String otherwise = branch(holds, 1, choice.otherwise(), part);
        return declare("$L.choose($L, $L)", holds, then, otherwise);
    }

    private String branch(String holds, int skippedAt, Expr value, int part) {
        String result = declare("$L", holds);
        IdentityHashMap<Expr, Map<Integer, String>> outer = written;
        written = new IdentityHashMap<>(outer);
        body.code.beginControlFlow("if (!$L.is($L))", holds, skippedAt);
        body.scoped(() -> body.code.addStatement("$L = $L", result, column(value, part)));
        body.code.endControlFlow();
        written = outer;
        return result;
    }

    private String loop(Expr expr, int part) {
        Expr value = asFloat(expr, part);
        boolean byAge = Set.of(Input.AGE, Input.WORLD).containsAll(value.inputs());
        String next = BulletCalls.KEYS.isReadBy(value) ? "nextWithKeys()" : "next()";
        String values = body.fresh("values");
        body.code
                .addStatement("float[] $L = batch.array()", values)
                .beginControlFlow("while (batch.$L)", byAge ? "nextAge(" + values + ")" : next);
        body.scoped(
                () -> body.code.addStatement("$L[bullet.index()] = $L", values, new ExprWriter(body).scalar(value)));
        body.code.endControlFlow();
        return declare("batch.wrap($L)", values);
    }

    private boolean isUniform(Expr expr) {
        Expr closed = closed(expr);
        return Set.of(Input.WORLD).containsAll(closed.inputs()) && !Variable.BULLET.isReadBy(closed);
    }

    /** Whether floats hold a value exactly. Of ints, those are the enums, small constants, and what a bullet keeps in floats. */
    private boolean fitsFloats(Expr expr) {
        Type type = expr.type();
        if (type.partClass() == float.class || type == Type.BOOL || type instanceof Type.Choice) {
            return true;
        }
        if (expr instanceof Expr.Literal literal) {
            return literal.value() instanceof Word
                    || (literal.value() instanceof Integer whole && whole > -EXACT && whole < EXACT);
        }
        if (expr instanceof Expr.Read read) {
            return bindingOf(read)
                    .filter(binding -> !binding.columns().isEmpty())
                    .isPresent();
        }
        return type == Type.INT
                && expr instanceof Expr.Call call
                && ColumnMethods.twinOf(call, 0).isPresent();
    }

    private Optional<Binding> bindingOf(Expr.Read read) {
        return bindings.stream()
                .filter(binding -> binding.let().variable().equals(read.variable()))
                .findFirst();
    }

    /** One part of an expression as a float, with the bindings that it needs around it. */
    private Expr asFloat(Expr expr, int part) {
        Type type = expr.type();
        return closed(
                type.isTuple()
                        ? new Expr.Part(expr, part)
                        : type == Type.BOOL
                                ? new Expr.Conditional(Type.FLOAT, expr, Expr.of(1f), Expr.of(0f))
                                : type == Type.FLOAT ? expr : new Expr.Convert(Type.FLOAT, expr));
    }

    private Expr closed(Expr expr) {
        Expr closed = expr;
        for (Binding binding : bindings) {
            Expr.Let let = binding.let();
            closed = let.variable().isReadBy(closed) ? new Expr.Let(let.variable(), let.value(), closed) : closed;
        }
        return closed;
    }

    private String declare(String format, Object... arguments) {
        String name = body.fresh("column");
        body.code.addStatement("$T $L = $L", Column.class, name, CodeBlock.of(format, arguments));
        return name;
    }
}
