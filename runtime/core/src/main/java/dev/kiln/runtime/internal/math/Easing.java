package dev.kiln.runtime.internal.math;

/** Penner's easing curves. A curve's number is 0 for linear, then In, Out and InOut of each family in turn. */
public final class Easing {
    /** Stays at the start until the very end. */
    public static final int NONE = -1;

    public static final int LINEAR = 0;
    public static final int SINE_IN = 1, SINE_OUT = 2, SINE_IN_OUT = 3;
    public static final int QUAD_IN = 4, QUAD_OUT = 5, QUAD_IN_OUT = 6;
    public static final int CUBIC_IN = 7, CUBIC_OUT = 8, CUBIC_IN_OUT = 9;
    public static final int QUART_IN = 10, QUART_OUT = 11, QUART_IN_OUT = 12;
    public static final int QUINT_IN = 13, QUINT_OUT = 14, QUINT_IN_OUT = 15;
    public static final int EXPO_IN = 16, EXPO_OUT = 17, EXPO_IN_OUT = 18;
    public static final int EXTREME_IN = 19, EXTREME_OUT = 20, EXTREME_IN_OUT = 21;
    public static final int ELASTIC_IN = 22, ELASTIC_OUT = 23, ELASTIC_IN_OUT = 24;
    public static final int ELASTIC_SOFT_IN = 25, ELASTIC_SOFT_OUT = 26, ELASTIC_SOFT_IN_OUT = 27;
    public static final int BACK_IN = 28, BACK_OUT = 29, BACK_IN_OUT = 30;
    public static final int BOUNCE_IN = 31, BOUNCE_OUT = 32, BOUNCE_IN_OUT = 33;
    public static final int COUNT = 34;
    private static final int SINE = 0,
            QUAD = 1,
            CUBIC = 2,
            QUART = 3,
            QUINT = 4,
            EXPO = 5,
            EXTREME = 6,
            ELASTIC = 7,
            ELASTIC_SOFT = 8,
            BACK = 9;

    private Easing() {}
    /** The curve with this number, or linear if there is none. */
    public static int getEasingType(int number) {
        return number >= NONE && number < COUNT ? number : LINEAR;
    }
    /** The curve's value: exactly 0 up to {@code t} = 0, and exactly 1 from {@code t} = 1. */
    @OutOfLine
    public static float apply(int easing, float t) {
        if (t <= 0) {
            return 0;
        }
        if (t >= 1) {
            return 1;
        }
        if (easing <= LINEAR) {
            return easing == NONE ? 0 : t;
        }
        int family = (easing - 1) / 3;
        return switch ((easing - 1) % 3) {
            case 0 -> in(family, t, 1);
            case 1 -> 1 - in(family, 1 - t, 1);
            default -> t < 0.5f ? in(family, 2 * t, 2) / 2 : 1 - in(family, 2 - 2 * t, 2) / 2;
        };
    }
    /** @param halves 2 in an InOut curve, where Penner widens the elastic period and the overshoot */
    private static float in(int family, float t, int halves) {
        return switch (family) {
            case SINE -> 1 - Angles.angleToVecY(90 * t);
            case QUAD -> t * t;
            case CUBIC -> t * t * t;
            case QUART -> t * t * t * t;
            case QUINT -> t * t * t * t * t;
            case EXPO -> Scalars.exp2(10 * t - 10);
            case EXTREME -> Scalars.exp2((10 * t - 10) * 3.321928f);
            case ELASTIC -> elastic(t, halves == 1 ? 0.3f : 0.45f);
            case ELASTIC_SOFT -> elastic(t, halves == 1 ? 0.5f : 0.75f);
            case BACK -> back(t, halves == 1 ? 1.70158f : 1.70158f * 1.525f);
            default -> 1 - bounceOut(1 - t);
        };
    }

    private static float elastic(float t, float period) {
        return Scalars.exp2(10 * t - 10) * Angles.angleToVecY(360 * (t - 1) / period);
    }

    private static float back(float t, float overshoot) {
        return t * t * ((overshoot + 1) * t - overshoot);
    }

    private static float bounceOut(float t) {
        float x = 2.75f * t;
        if (x < 1) {
            return x * x;
        }
        float peak = x < 2 ? 1.5f : x < 2.5f ? 2.25f : 2.625f;
        float depth = x < 2 ? 0.25f : x < 2.5f ? 0.0625f : 0.015625f;
        return (x - peak) * (x - peak) + (1 - depth);
    }
}
