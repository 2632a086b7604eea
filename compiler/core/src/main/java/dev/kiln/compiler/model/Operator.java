package dev.kiln.compiler.model;

import java.util.List;

/** The operators, with the symbols and the precedence that they have in scripts and in Java alike. */
public enum Operator {
    OR("||", 2),
    AND("&&", 3),
    BIT_OR("|", 4),
    XOR("^", 5),
    BIT_AND("&", 6),
    EQUAL("==", 7),
    UNEQUAL("!=", 7),
    LESS("<", 8),
    AT_MOST("<=", 8),
    GREATER(">", 8),
    AT_LEAST(">=", 8),
    SHIFT_LEFT("<<", 9),
    SHIFT_RIGHT(">>", 9),
    ADD("+", 10),
    SUBTRACT("-", 10),
    MULTIPLY("*", 11),
    DIVIDE("/", 11),
    REMAINDER("%", 11),
    NEGATE("-", 12),
    NOT("!", 12),
    INVERT("~", 12);

    private static final List<Operator> ALL = List.of(values());

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    /** The operator of a symbol that stands between two values. */
    public static Operator binary(String symbol) {
        for (Operator operator : ALL) {
            if (operator.symbol.equals(symbol)) {
                return operator;
            }
        }
        throw new IllegalArgumentException(symbol);
    }

    public String symbol() {
        return symbol;
    }

    /** Greater binds tighter. */
    public int precedence() {
        return precedence;
    }

    public boolean compares() {
        return precedence == EQUAL.precedence || precedence == LESS.precedence;
    }
}
