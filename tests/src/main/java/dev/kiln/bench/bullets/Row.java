package dev.kiln.bench.bullets;

import java.util.Locale;

/**
 * The figures of one workload, in nanoseconds for a bullet. Each is NaN where there is no such contestant.
 *
 * @param bytes what Kiln allocates in a tick or a frame
 */
record Row(String name, double kiln, double pooled, double c, double bytes) {
    static final String HEADING = """
            | Workload | Kiln | Pooled objects | C | Pooled / Kiln | Kiln / C | Bytes allocated |
            |---|--:|--:|--:|--:|--:|--:|""";

    String markdown() {
        return String.format(
                        Locale.ROOT,
                        "| %s | %.2f | %.2f | %.2f | %.1f | %.2f | %.0f |",
                        name,
                        kiln,
                        pooled,
                        c,
                        pooled / kiln,
                        kiln / c,
                        bytes)
                .replace(" NaN", "");
    }
}
