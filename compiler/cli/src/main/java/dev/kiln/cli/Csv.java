package dev.kiln.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;

/** Writes rows as RFC 4180 quotes them, with numbers the same on every JVM and in every locale. */
final class Csv {
    private static final int DECIMALS = 5;
    private static final double SCALE = 1e5;

    private Csv() {}

    static void row(PrintWriter out, Object... cells) {
        StringBuilder row = new StringBuilder();
        for (Object cell : cells) {
            row.append(cell instanceof Float number ? decimal(number) : quoted(cell.toString()))
                    .append(',');
        }
        row.setCharAt(row.length() - 1, '\n');
        out.append(row);
    }

    private static String decimal(float number) {
        if (!Float.isFinite(number)) {
            return Float.toString(number);
        }
        return (Math.abs(number) < 1e13
                        ? BigDecimal.valueOf(Math.round(number * SCALE), DECIMALS)
                        : new BigDecimal(number))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String quoted(String text) {
        return text.chars().anyMatch(c -> c == ',' || c == '"' || c == '\n' || c == '\r')
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
    }
}
