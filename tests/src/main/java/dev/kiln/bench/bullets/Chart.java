package dev.kiln.bench.bullets;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Draws rows as an SVG bar chart. */
final class Chart {
    private static final int WIDTH = 720, LEFT = 200, TOP = 44, BAR = 15, GAP = 14;
    private static final double LONGEST = 440;

    private record Series(String name, String colour, ToDoubleFunction<Row> time) {}

    private static final List<Series> SERIES = List.of(
            new Series("Pooled objects", "#8d99ae", Row::pooled),
            new Series("Kiln", "#e4572e", Row::kiln),
            new Series("C", "#2b6cb0", Row::c));

    private Chart() {}

    static String svg(List<Row> rows) {
        double scale = LONGEST / rows.stream().mapToDouble(Row::pooled).max().orElse(1);
        StringBuilder body = new StringBuilder(text(LEFT - 12, 24, "end", "ns a bullet a tick"));
        for (int s = 0; s < SERIES.size(); s++) {
            body.append(
                    bar(LEFT + 130 * s, 12, BAR, SERIES.get(s), SERIES.get(s).name()));
        }
        int y = TOP;
        for (Row row : rows) {
            body.append(text(LEFT - 12, y + BAR - 3, "end", row.name()));
            for (Series series : SERIES) {
                double time = series.time().applyAsDouble(row);
                if (!Double.isNaN(time)) {
                    body.append(bar(LEFT, y, time * scale, series, String.format(Locale.ROOT, "%.2f", time)));
                    y += BAR + 1;
                }
            }
            y += GAP;
        }
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                %s</svg>
                """, WIDTH, y, body);
    }

    private static String bar(int x, int y, double length, Series series, String label) {
        return String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n",
                        x,
                        y,
                        length,
                        BAR,
                        series.colour())
                + text(x + (int) length + 6, y + BAR - 3, "start", label);
    }

    private static String text(int x, int y, String anchor, String text) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">" + text + "</text>\n";
    }
}
