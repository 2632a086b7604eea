package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.HexFormat;
import java.util.stream.IntStream;

/** Reads numbers, quoted text and colours. */
final class Literals {
    private Literals() {}

    /** A decimal number as an int, a float or a double; or INVALID, with a diagnostic. */
    static Expr number(String digits, Type type, Span span, Context context) {
        double value = type == Type.FLOAT ? Float.parseFloat(digits) : Double.parseDouble(digits);
        if (type == Type.INT) {
            return (int) value == value
                    ? Expr.of((int) value)
                    : context.refuse(
                            value % 1 == 0 ? Code.BAD_VALUE : Code.WRONG_TYPE,
                            span,
                            "expected a whole number" + (value % 1 == 0 ? " from -2147483648 to 2147483647" : "")
                                    + ", but this is " + Hints.quote(digits),
                            "");
        }
        if (Double.isInfinite(value)) {
            return context.refuse(Code.BAD_VALUE, span, "this number is too large", "");
        }
        return type == Type.FLOAT ? Expr.of((float) value) : Expr.of(value);
    }

    /** The text between a script's quotes, in which a backslash makes the next character plain, or {@code n} a new line. */
    static String unquote(String quoted) {
        return unescape(quoted.substring(1, quoted.length() - 1));
    }

    static String unescape(String quoted) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < quoted.length(); at++) {
            boolean escaped = quoted.charAt(at) == '\\';
            at += escaped ? 1 : 0;
            text.append(escaped && quoted.charAt(at) == 'n' ? '\n' : quoted.charAt(at));
        }
        return text.toString();
    }

    /** A colour written {@code #rrggbb} or {@code #rrggbbaa}; or INVALID, with a diagnostic. */
    static Expr color(String text, Span span, Context context) {
        if (!text.matches("#(\\p{XDigit}{2}){3,4}")) {
            return context.refuse(
                    Code.BAD_VALUE, span, Hints.quote(text) + " is not a colour", "write `#rrggbb` or `#rrggbbaa`");
        }
        byte[] parts = HexFormat.of().parseHex(text.substring(1) + "ff");
        return new Expr.Tuple(
                Type.COLOR,
                IntStream.range(0, 4)
                        .mapToObj(i -> Expr.of(Scalars.fromByte(parts[i] & 0xFF)))
                        .toList());
    }
}
