package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.Easing;

/** The curves of {@link Easing} that are a sine or a power, on whole columns and with the same bits. */
final class ColumnEasing {
    private ColumnEasing() {}

    /** Whether it has a curve. */
    static boolean has(int easing) {
        return easing >= Easing.LINEAR && easing <= Easing.QUINT_IN_OUT;
    }

    static Column apply(int easing, Column progress) {
        Column t = progress.clamp01();
        if (easing == Easing.LINEAR) {
            return t;
        }
        int family = (easing - 1) / 3;
        return switch ((easing - 1) % 3) {
            case 0 -> in(family, t);
            case 1 -> complement(in(family, complement(t)));
            default -> {
                Column half = in(family, t.times(2).min(t.scaleAndOffset(-2, 2)));
                Column early = t.isLess(t.scratch.uniform(0.5f));
                yield complement(early).plus(half.times(early.scaleAndOffset(1, -0.5f)));
            }
        };
    }

    /** The first family is the sine, and each after it is a power one higher. */
    private static Column in(int family, Column t) {
        if (family == 0) {
            return complement(ColumnTrigonometry.angleToVecY(t.times(90)));
        }
        Column power = t;
        for (int i = 0; i < family; i++) {
            power = power.times(t);
        }
        return power;
    }

    private static Column complement(Column share) {
        return share.scaleAndOffset(-1, 1);
    }
}
