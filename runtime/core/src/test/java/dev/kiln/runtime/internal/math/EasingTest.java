package dev.kiln.runtime.internal.math;

import static java.lang.Math.PI;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** Holds the curves to Penner's formulas, worked in doubles with the JDK's functions. */
class EasingTest {
    /** A family's In curve, and the In curve that its InOut is made of. */
    private record Family(DoubleUnaryOperator in, DoubleUnaryOperator half) {
        Family(DoubleUnaryOperator in) {
            this(in, in);
        }
    }

    private static final List<Family> FAMILIES = List.of(
            new Family(t -> 1 - Math.cos(t * PI / 2)),
            new Family(t -> pow(t, 2)),
            new Family(t -> pow(t, 3)),
            new Family(t -> pow(t, 4)),
            new Family(t -> pow(t, 5)),
            new Family(t -> pow(2, 10 * t - 10)),
            new Family(t -> pow(10, 10 * t - 10)),
            new Family(elastic(0.3), elastic(0.45)),
            new Family(elastic(0.5), elastic(0.75)),
            new Family(back(1.70158), back(1.70158 * 1.525)),
            new Family(t -> 1 - bounceOut(1 - t)));

    @Test
    void everyCurveFollowsItsFormula() {
        assertEquals(Easing.COUNT, 1 + 3 * FAMILIES.size());
        for (int step = 1; step < 256; step++) {
            float t = step / 256f;
            assertEquals(t, Easing.apply(Easing.LINEAR, t));
            assertEquals(0, Easing.apply(Easing.NONE, t));
            for (int i = 0; i < FAMILIES.size(); i++) {
                Family family = FAMILIES.get(i);
                double inOut =
                        t < 0.5 ? family.half.applyAsDouble(2 * t) / 2 : 1 - family.half.applyAsDouble(2 - 2 * t) / 2;
                String where = "family " + i + " at " + t;
                assertEquals(family.in.applyAsDouble(t), Easing.apply(3 * i + 1, t), 1e-5, where);
                assertEquals(1 - family.in.applyAsDouble(1 - t), Easing.apply(3 * i + 2, t), 1e-5, where);
                assertEquals(inOut, Easing.apply(3 * i + 3, t), 1e-5, where);
            }
        }
    }

    @Test
    void everyCurveHoldsItsEndsExactly() {
        for (int easing = Easing.NONE; easing < Easing.COUNT; easing++) {
            assertEquals(
                    List.of(0f, 0f, 1f, 1f),
                    List.of(
                            Easing.apply(easing, -1),
                            Easing.apply(easing, 0),
                            Easing.apply(easing, 1),
                            Easing.apply(easing, 2)));
        }
    }

    private static DoubleUnaryOperator elastic(double period) {
        return t -> -pow(2, 10 * t - 10) * sin((t - 1 - period / 4) * 2 * PI / period);
    }

    private static DoubleUnaryOperator back(double overshoot) {
        return t -> (overshoot + 1) * pow(t, 3) - overshoot * pow(t, 2);
    }

    private static double bounceOut(double t) {
        double[] ends = {1, 2, 2.5, 2.75};
        double[] centres = {0, 1.5, 2.25, 2.625};
        double[] floors = {0, 0.75, 0.9375, 0.984375};
        int bounce = 0;
        while (t > ends[bounce] / 2.75) {
            bounce++;
        }
        return 7.5625 * pow(t - centres[bounce] / 2.75, 2) + floors[bounce];
    }
}
