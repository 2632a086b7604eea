package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * One use of a signature, with its arguments checked, for its lowering to build an expression from.
 *
 * @param owner what the script runs on
 * @param arguments by parameter name, in the order declared, with fallbacks filled in
 * @param rest the arguments of a rest or list parameter
 */
public record CallSite(
        Variable owner,
        Expr receiver,
        Map<String, Expr> arguments,
        List<Expr> rest,
        Span span,
        Diagnostics diagnostics) {
    public boolean has(String name) {
        return arguments.containsKey(name);
    }

    public Expr get(String name) {
        return Objects.requireNonNull(arguments.get(name), name);
    }

    public Expr get(String name, Expr otherwise) {
        return arguments.getOrDefault(name, otherwise);
    }

    public Expr call(Builtin builtin, Expr... operands) {
        return new Expr.Call(builtin, List.of(operands), span);
    }

    /** The content file and line of the call, for a method that can fault. */
    public Expr where() {
        return Expr.of(span.site());
    }

    /** Arithmetic on floats, vectors or colours, whose result has the type of the left. */
    public Expr binary(Expr left, Operator operator, Expr right) {
        return new Expr.Binary(operator.compares() ? Type.BOOL : left.type(), operator, left, right, span);
    }

    /** Evaluates a value once for a body that may read it several times. */
    public Expr let(String name, Expr value, UnaryOperator<Expr> body) {
        Variable variable = new Variable(name, value.type(), Variable.Home.LOCAL, span.start() + 1);
        return new Expr.Let(variable, value, body.apply(variable.read()));
    }

    /** Whether a handle names something that is not gone. */
    public Expr exists(Expr handle) {
        Type.Thing thing = (Type.Thing) handle.type();
        return call(
                Builtin.of(Type.BOOL, thing.keeper(), thing.name().toLowerCase(Locale.ROOT) + "Exists")
                        .reading(Input.OWNER),
                handle);
    }

    /** The next number of the owner's random stream, from 0 up to 1. */
    public Expr draw() {
        return call(
                Builtin.of(Type.FLOAT, ((Type.Thing) owner.type()).javaType(), "random")
                        .reading(Input.DRAW),
                owner.read());
    }

    /** The choice at an index, which is clamped. Only that one is evaluated. */
    public Expr select(Expr index, List<Expr> choices) {
        return let("index", index, held -> select(held, choices, 0, choices.size()));
    }

    private Expr select(Expr index, List<Expr> choices, int from, int to) {
        int middle = (from + to) / 2;
        return to - from == 1
                ? choices.get(from)
                : new Expr.Conditional(
                        choices.get(from).type(),
                        binary(index, Operator.LESS, Expr.of(middle)),
                        select(index, choices, from, middle),
                        select(index, choices, middle, to));
    }

    /** The choice at an index, which wraps round. */
    public Expr selectWrapped(Expr index, List<Expr> choices) {
        return select(call(Builtin.of(Type.INT, Scalars.class, "wrap"), index, Expr.of(choices.size())), choices);
    }

    /** Reports a mistake in the call, and returns what stands in for it. */
    public Expr refuse(Code code, String message) {
        diagnostics.report(code, span, message);
        return Expr.INVALID;
    }
}
