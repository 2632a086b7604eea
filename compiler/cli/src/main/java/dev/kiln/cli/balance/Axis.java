package dev.kiln.cli.balance;

import java.util.List;
import java.util.stream.IntStream;

/** A scale whose ends and ticks are round numbers. Its ticks are evenly spaced. */
record Axis(List<Double> ticks, boolean logarithmic) {
    private static final int MOST_DECADES = 5;

    /** How many times the median a logarithmic one reaches, so that a card that kills outright does not squash the rest. */
    private static final int MOST_OVER_MEDIAN = 100;

    /** One that has room for some values. A logarithmic one may leave out those far from the rest. */
    static Axis over(List<Float> values, boolean logarithmic) {
        double[] sorted = values.stream()
                .filter(value -> value > 0 && Float.isFinite(value))
                .mapToDouble(value -> value)
                .sorted()
                .toArray();
        double least = sorted.length == 0 ? 1 : sorted[0], most = sorted.length == 0 ? 1 : sorted[sorted.length - 1];
        if (logarithmic) {
            double reach = sorted.length == 0 ? 1 : Math.min(most, MOST_OVER_MEDIAN * sorted[sorted.length / 2]);
            int last = (int) Math.ceil(Math.log10(reach));
            int first = Math.max(last - MOST_DECADES, (int) Math.ceil(Math.log10(least)) - 1);
            return new Axis(
                    IntStream.rangeClosed(first, last)
                            .mapToObj(power -> Math.pow(10, power))
                            .toList(),
                    true);
        }
        double step = roundStep(most / 5);
        return new Axis(
                IntStream.rangeClosed(0, (int) Math.ceil(most / step - 1e-6))
                        .mapToObj(i -> i * step)
                        .toList(),
                false);
    }

    /** How far along it a value lies, from 0 to 1. */
    float share(double value) {
        double first = ticks.get(0);
        double last = ticks.get(ticks.size() - 1);
        double share = logarithmic ? Math.log(value / first) / Math.log(last / first) : value / last;
        return share > 0 ? (float) Math.min(1, share) : 0;
    }

    /** The least of 1, 2 or 5 times a power of ten that is at least a value. */
    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
}
