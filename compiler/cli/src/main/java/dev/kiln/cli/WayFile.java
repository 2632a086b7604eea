package dev.kiln.cli;

import dev.kiln.compiler.build.OutputFile;
import dev.kiln.runtime.dodge.Waypoints;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A way as CSV: the header {@code tick,x,y}, and a row for each tick from 1. Its numbers read back as the same floats. */
final class WayFile {
    private static final String HEADER = "tick,x,y";
    static final OutputFile.Type TYPE = new OutputFile.Type(".csv", HEADER);

    private static final int FLOAT_DIGITS = 9;

    private WayFile() {}

    static byte[] bytes(Waypoints way) {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        for (int tick = 1; tick <= way.ticks(); tick++) {
            text.append(tick + "," + decimal(way.x(tick)) + "," + decimal(way.y(tick)) + "\n");
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Reads one, also after a spreadsheet has saved it with quotes, or with semicolons and decimal commas.
     *
     * @throws IllegalArgumentException with the line that is wrong
     */
    static Waypoints read(Path file) throws IOException {
        List<String> lines = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                .replaceAll("[\uFEFF\" ]", "")
                .lines()
                .map(line -> line.matches(".*[;\t].*") ? line.replace(',', '.').replaceAll("[;\t]", ",") : line)
                .toList();
        if (lines.isEmpty() || !lines.get(0).equalsIgnoreCase(HEADER)) {
            throw new IllegalArgumentException(
                    file + ":1: a way is UTF-8 text that starts with the header `" + HEADER + "`");
        }
        float[] points = new float[2 * lines.size()];
        int ticks = 0;
        for (int line = 1; line < lines.size(); line++) {
            String[] cells = lines.get(line).split(",", -1);
            if (String.join("", cells).isEmpty()) {
                continue;
            }
            if (cells.length != 3
                    || !cells[0].equals("" + (ticks + 1))
                    || !Float.isFinite(number(cells[1]) + number(cells[2]))) {
                throw new IllegalArgumentException(
                        file + ":" + (line + 1) + ": expected tick " + (ticks + 1) + ", an x and a y");
            }
            points[2 * ticks] = number(cells[1]);
            points[2 * ticks++ + 1] = number(cells[2]);
        }
        return new Waypoints(Arrays.copyOf(points, 2 * ticks));
    }

    /** The fewest digits that read back as the same float, which are the same on every JVM. */
    static String decimal(float number) {
        int digits = 1;
        while (digits < FLOAT_DIGITS && Float.parseFloat(decimal(number, digits)) != number) {
            digits++;
        }
        return decimal(number, digits);
    }

    static String decimal(float number, int digits) {
        return new BigDecimal(number)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static float number(String text) {
        try {
            return Float.parseFloat(text);
        } catch (NumberFormatException e) {
            return Float.NaN;
        }
    }
}
