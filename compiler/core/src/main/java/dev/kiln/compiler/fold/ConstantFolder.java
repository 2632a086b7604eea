package dev.kiln.compiler.fold;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Limits;
import dev.kiln.runtime.internal.script.TextTemplates;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out at build time whatever depends on nothing, by the arithmetic and the methods that generated code would use. */
public final class ConstantFolder {
    private final Map<Variable, Expr> known;
    private final UnaryOperator<Expr> calls;

    private ConstantFolder(Map<Variable, Expr> known, UnaryOperator<Expr> calls) {
        this.known = new HashMap<>(known);
        this.calls = calls;
    }

    public static Expr fold(Expr expr) {
        return expr instanceof Expr.Literal ? expr : fold(expr, Map.of(), UnaryOperator.identity());
    }

    /**
     * Folds an expression with values in place of some variables.
     *
     * @param calls replaces each call of a host or of the content's own function, once its operands are folded
     */
    static Expr fold(Expr expr, Map<Variable, Expr> known, UnaryOperator<Expr> calls) {
        return new ConstantFolder(known, calls).visit(expr);
    }

    private Expr visit(Expr expr) {
        if (expr instanceof Expr.Literal || expr instanceof Expr.Invalid) {
            return expr;
        }
        if (expr instanceof Expr.Read read) {
            return known.isEmpty() ? read : known.getOrDefault(read.variable(), read);
        }
        if (expr instanceof Expr.Let let) {
            return let(let);
        }
        if (expr instanceof Expr.Conditional choice) {
            Expr condition = visit(choice.condition());
            return condition.isConstant()
                    ? visit(condition.is(true) ? choice.then() : choice.otherwise())
                    : new Expr.Conditional(choice.type(), condition, visit(choice.then()), visit(choice.otherwise()));
        }
        List<Expr> operands = new ArrayList<>();
        boolean invalid = false;
        boolean constant = true;
        for (Expr operand : expr.operands()) {
            if (expr instanceof Expr.Binary binary && operands.size() == 1 && decides(binary, operands.get(0))) {
                return operands.get(0);
            }
            Expr folded = visit(operand);
            operands.add(folded);
            invalid |= folded.type() == Type.INVALID;
            constant &= folded.isConstant();
        }
        return invalid ? Expr.INVALID : rebuild(expr, List.copyOf(operands), constant);
    }

    /** Whether the left operand is already the result, so that the right is never evaluated. */
    private static boolean decides(Expr.Binary binary, Expr left) {
        return (binary.operator() == Operator.AND && left.is(false))
                || (binary.operator() == Operator.OR && left.is(true));
    }

    private Expr let(Expr.Let let) {
        Expr value = visit(let.value());
        Expr hidden = known.put(
                let.variable(), value.isConstant() ? value : let.variable().read());
        Expr body = visit(let.body());
        known.compute(let.variable(), (variable, inner) -> hidden);
        return value.isConstant() ? body : new Expr.Let(let.variable(), value, body);
    }

    /** Takes its operands, folded, and whether all of them are constant. */
    private Expr rebuild(Expr expr, List<Expr> operands, boolean constant) {
        if (expr instanceof Expr.Call call) {
            return constant && call.builtin().inputs().isEmpty()
                    ? call(call.builtin(), operands)
                    : new Expr.Call(call.builtin(), operands, call.span());
        }
        if (expr instanceof Expr.HostCall call) {
            return calls.apply(new Expr.HostCall(call.host(), call.member(), call.reads(), operands, call.span()));
        }
        if (expr instanceof Expr.Apply call) {
            return calls.apply(new Expr.Apply(call.function(), call.type(), call.reads(), operands, call.span()));
        }
        if (expr instanceof Expr.Template) {
            return template(operands);
        }
        if (expr instanceof Expr.Tuple) {
            return new Expr.Tuple(expr.type(), operands);
        }
        Expr first = operands.get(0);
        if (expr instanceof Expr.Part part) {
            return constant ? first.operands().get(part.index()) : new Expr.Part(first, part.index());
        }
        if (expr instanceof Expr.Convert) {
            return constant
                    ? new Expr.Literal(expr.type(), Arithmetic.convert((Number) part(first, 0), expr.type()))
                    : new Expr.Convert(expr.type(), first);
        }
        if (expr instanceof Expr.Unary unary) {
            return constant
                    ? build(expr.type(), i -> Arithmetic.apply(unary.operator(), part(first, i)))
                    : new Expr.Unary(unary.operator(), first);
        }
        Expr.Binary old = (Expr.Binary) expr;
        return binary(new Expr.Binary(old.type(), old.operator(), first, operands.get(1), old.span()), constant);
    }

    private static Expr binary(Expr.Binary binary, boolean constant) {
        Operator operator = binary.operator();
        Expr left = binary.left();
        if (left.isConstant() && (operator == Operator.AND || operator == Operator.OR)) {
            return binary.right();
        }
        if (!constant || binary.canFail()) {
            return binary;
        }
        if (operator.compares() && left.type().isTuple()) {
            boolean same = IntStream.range(0, left.type().parts()).allMatch(i ->
                    (Boolean) Arithmetic.apply(Operator.EQUAL, part(left, i), part(binary.right(), i)));
            return Expr.of(same == (operator == Operator.EQUAL));
        }
        return build(binary.type(), i -> Arithmetic.apply(operator, part(left, i), part(binary.right(), i)));
    }

    private static Expr call(Builtin builtin, List<Expr> arguments) {
        if (arguments.size() == 1 && part(arguments.get(0), 0) instanceof Ref ref && builtin.result() == Type.STRING) {
            return Expr.of(ref.id());
        }
        return build(builtin.result(), i -> {
            Stream<Object> parts = arguments.stream()
                    .flatMap(argument -> builtin.eachPart()
                            ? Stream.of(part(argument, i))
                            : IntStream.range(0, argument.type().parts()).mapToObj(p -> part(argument, p)));
            try {
                return builtin.methods().get(builtin.eachPart() ? 0 : i).invoke(null, parts.toArray());
            } catch (IllegalAccessException | InvocationTargetException e) {
                throw new IllegalStateException("a pure function must be public and total: " + builtin, e);
            }
        });
    }

    /** Splices inner templates in, and joins neighbouring constants while they stay within the limit of a text. */
    private static Expr template(List<Expr> operands) {
        List<Expr> parts = new ArrayList<>();
        for (Expr operand : operands.stream()
                .flatMap(part -> part instanceof Expr.Template ? part.operands().stream() : Stream.of(part))
                .toList()) {
            if (!(operand instanceof Expr.Literal literal)) {
                parts.add(operand);
                continue;
            }
            String text = literal.value() instanceof Float || literal.value() instanceof Double
                    ? TextTemplates.format(((Number) literal.value()).doubleValue())
                    : literal.value().toString();
            String before = !parts.isEmpty() && parts.get(parts.size() - 1).isConstant()
                    ? (String) part(parts.get(parts.size() - 1), 0)
                    : "";
            if (!before.isEmpty() && before.length() + text.length() <= Limits.TEXT_LENGTH) {
                parts.set(parts.size() - 1, Expr.of(before + text));
            } else if (!text.isEmpty()) {
                parts.add(Expr.of(text));
            }
        }
        return parts.isEmpty()
                ? Expr.of("")
                : parts.size() == 1 && parts.get(0).type() == Type.STRING
                        ? parts.get(0)
                        : new Expr.Template(List.copyOf(parts));
    }

    /** One part of a constant. A scalar serves as every part. */
    private static Object part(Expr constant, int index) {
        return ((Expr.Literal)
                        (constant instanceof Expr.Tuple tuple ? tuple.parts().get(index) : constant))
                .value();
    }

    private static Expr build(Type type, IntFunction<Object> parts) {
        return type.isTuple()
                ? new Expr.Tuple(
                        type,
                        IntStream.range(0, type.parts())
                                .mapToObj(i -> Expr.of((float) parts.apply(i)))
                                .toList())
                : new Expr.Literal(type, parts.apply(0));
    }
}
