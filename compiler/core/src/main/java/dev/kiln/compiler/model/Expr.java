package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one typed expression tree of every content language. Conversions are explicit: the operands of an operator have the
 * same type, except that a float may scale a vector or colour. Operands are evaluated from left to right.
 */
public sealed interface Expr {
    Expr INVALID = new Invalid();

    Type type();

    /** Its direct operands. */
    List<Expr> operands();

    /** The same operation on other operands, of the same types. */
    default Expr withOperands(List<Expr> others) {
        if (others.equals(operands())) {
            return this;
        }
        if (this instanceof Call call) {
            return new Call(call.builtin(), others, call.span());
        }
        if (this instanceof HostCall call) {
            return new HostCall(call.host(), call.member(), call.reads(), others, call.span());
        }
        if (this instanceof Unary unary) {
            return new Unary(unary.operator(), others.get(0));
        }
        if (this instanceof Binary binary) {
            return new Binary(type(), binary.operator(), others.get(0), others.get(1), binary.span());
        }
        if (this instanceof Conditional) {
            return new Conditional(type(), others.get(0), others.get(1), others.get(2));
        }
        if (this instanceof Convert) {
            return new Convert(type(), others.get(0));
        }
        if (this instanceof Part part) {
            return new Part(others.get(0), part.index());
        }
        if (this instanceof Let let) {
            return new Let(let.variable(), others.get(0), others.get(1));
        }
        return this instanceof Tuple ? new Tuple(type(), others) : new Template(others);
    }

    /** Everything that its value depends on. */
    default Set<Input> inputs() {
        Set<Input> inputs = EnumSet.noneOf(Input.class);
        collectInputs(this, inputs);
        return inputs;
    }

    private static void collectInputs(Expr expr, Set<Input> inputs) {
        if (expr instanceof Literal) {
            return;
        }
        if (expr instanceof Call call) {
            inputs.addAll(call.builtin().inputs());
            if (call.followsHandle()) {
                inputs.add(Input.DRAW);
            }
        } else if (expr instanceof HostCall call) {
            inputs.addAll(call.reads());
        } else if (expr instanceof Apply call) {
            inputs.addAll(call.reads());
        } else if (expr instanceof Binary binary && binary.canFail()) {
            inputs.add(Input.DRAW);
        } else if (expr instanceof Read read && read.variable().home() == Variable.Home.PROPERTY) {
            inputs.add(Input.OWNER);
        }
        for (Expr operand : expr.operands()) {
            collectInputs(operand, inputs);
        }
    }

    /** Itself and every expression inside it, operands before what uses them. */
    default Stream<Expr> nodes() {
        List<Expr> nodes = new ArrayList<>();
        collect(this, nodes);
        return nodes.stream();
    }

    private static void collect(Expr expr, List<Expr> into) {
        for (Expr operand : expr.operands()) {
            collect(operand, into);
        }
        into.add(expr);
    }

    default boolean isConstant() {
        return this instanceof Literal
                || this instanceof Invalid
                || (this instanceof Tuple tuple && tuple.parts().stream().allMatch(Expr::isConstant));
    }

    /** Whether it is this constant. */
    default boolean is(Object value) {
        return this instanceof Literal literal && literal.value().equals(value);
    }

    static Expr of(int value) {
        return new Literal(Type.INT, value);
    }

    static Expr of(float value) {
        return new Literal(Type.FLOAT, value);
    }

    static Expr of(double value) {
        return new Literal(Type.DOUBLE, value);
    }

    static Expr of(boolean value) {
        return new Literal(Type.BOOL, value);
    }

    static Expr of(String value) {
        return new Literal(Type.STRING, value);
    }

    static Expr of(Ref ref) {
        return new Literal(new Type.Id(ref.kind()), ref);
    }

    /** An int that generated code spells as a constant of a class. */
    static Expr named(Class<?> constants, String name, int value) {
        return new Literal(new Type.Choice(constants.getSimpleName(), List.of(name), value, constants), value);
    }

    static Expr vector(float x, float y) {
        return new Tuple(Type.VECTOR, List.of(of(x), of(y)));
    }

    static Expr color(float red, float green, float blue, float alpha) {
        return new Tuple(Type.COLOR, List.of(of(red), of(green), of(blue), of(alpha)));
    }

    /** A constant of one part: an Integer (also for an enum), Float, Double, Boolean, String, Ref, Word, or the Long 0 for no thing. */
    record Literal(Type type, Object value) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of();
        }
    }

    /** Stands in for something that has been reported as wrong. It never reaches the generator. */
    final class Invalid implements Expr {
        private Invalid() {}

        @Override
        public Type type() {
            return Type.INVALID;
        }

        @Override
        public List<Expr> operands() {
            return List.of();
        }
    }

    record Read(Variable variable) implements Expr {
        @Override
        public Type type() {
            return variable.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of();
        }
    }

    /** A call. The span is where a fault in following a reference is reported. */
    record Call(Builtin builtin, List<Expr> operands, Span span) implements Expr {
        @Override
        public Type type() {
            return builtin.result();
        }

        /** Whether an argument is a handle to something that may be gone, rather than the script's own owner. */
        boolean followsHandle() {
            for (Expr operand : operands) {
                if (operand.type() instanceof Type.Thing thing
                        && thing.canEnd()
                        && !(operand instanceof Read read && read.variable().home() == Variable.Home.OWNER)
                        && !(operand instanceof Call call
                                && call.builtin().methods().get(0).getReturnType() != long.class)) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * A value or a method of the game's, through the interface generated for a host declaration.
     *
     * @param reads what it depends on besides its arguments
     */
    record HostCall(Ref host, HostMember member, Set<Input> reads, List<Expr> operands, Span span) implements Expr {
        @Override
        public Type type() {
            return member.result();
        }
    }

    /**
     * A call of a function of the content's own that could not be written out in place, as when it loops.
     *
     * @param reads what it depends on besides its operands
     * @param operands what it runs on, and then its arguments in the order of its parameters
     */
    record Apply(Ref function, Type type, Set<Input> reads, List<Expr> operands, Span span) implements Expr {}

    record Unary(Operator operator, Expr operand) implements Expr {
        @Override
        public Type type() {
            return operand.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** An operator between two values. The span is where a division by zero is reported. */
    record Binary(Type type, Operator operator, Expr left, Expr right, Span span) implements Expr {
        /** Whether it divides an int by something that may be zero. */
        public boolean canFail() {
            return type == Type.INT
                    && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)
                    && (!right.isConstant() || right.is(0));
        }

        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    /** Evaluates only the branch that it takes. */
    record Conditional(Type type, Expr condition, Expr then, Expr otherwise) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(condition, then, otherwise);
        }
    }

    /** A change between number types, as Java's cast makes it, or between an int and an enum. */
    record Convert(Type type, Expr operand) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** A vector, colour or rectangle, from its floats. */
    record Tuple(Type type, List<Expr> parts) implements Expr {
        @Override
        public List<Expr> operands() {
            return parts;
        }
    }

    /** One float of a tuple. */
    record Part(Expr tuple, int index) implements Expr {
        @Override
        public Type type() {
            return Type.FLOAT;
        }

        @Override
        public List<Expr> operands() {
            return List.of(tuple);
        }
    }

    /** Evaluates a value once, for a body that reads it any number of times. */
    record Let(Variable variable, Expr value, Expr body) implements Expr {
        @Override
        public Type type() {
            return body.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of(value, body);
        }
    }

    /** Text made of strings, numbers and truth values. */
    record Template(List<Expr> operands) implements Expr {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }
}
