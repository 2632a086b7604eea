package dev.kiln.compiler.emit;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.model.Operator;
import java.util.List;

/**
 * One part of a value, as a Java expression.
 *
 * @param precedence that of its outermost operator
 * @param stable whether it is a constant or a local, and so can be written any number of times
 */
record Java(CodeBlock code, Class<?> type, int precedence, boolean stable) {
    static final int CONDITIONAL = 1, UNARY = 12, PRIMARY = 13;

    static Java atom(Class<?> type, String format, Object... arguments) {
        return new Java(CodeBlock.of(format, arguments), type, PRIMARY, true);
    }

    static Java call(Class<?> type, String format, Object... arguments) {
        return new Java(CodeBlock.of(format, arguments), type, PRIMARY, false);
    }

    static Java binary(Class<?> type, Java left, Operator operator, Java right) {
        return new Java(
                CodeBlock.of(
                        "$L $L $L",
                        left.within(operator.precedence()),
                        operator.symbol(),
                        right.within(operator.precedence() + 1)),
                type,
                operator.precedence(),
                false);
    }

    static CodeBlock list(List<Java> parts) {
        return parts.stream().map(Java::code).collect(CodeBlock.joining(", "));
    }

    /** Its code, in brackets if it binds less tightly than its place needs. */
    CodeBlock within(int needed) {
        return precedence >= needed ? code : CodeBlock.of("($L)", code);
    }
}
