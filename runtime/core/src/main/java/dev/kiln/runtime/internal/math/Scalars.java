package dev.kiln.runtime.internal.math;

/** Functions of numbers. Those that scripts also apply to vectors and colours are applied to each component. */
public final class Scalars {
    private Scalars() {}

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    /** The bits of {@code a % b}, for which the JIT would call a slow library function. */
    public static float remainder(float a, float b) {
        // A double holds a quotient of this size closely enough to tell its whole part, and the product exactly.
        double quotient = (double) a / b, whole = (int) quotient;
        return Math.abs(quotient) < 0x1p24 && Math.abs(b) <= Float.MAX_VALUE
                ? Math.copySign((float) (a - whole * b), a)
                : a % b;
    }

    /** Two to a power. Written out because {@code StrictMath.pow} allocates on some JVMs. */
    static float exp2(double power) {
        if (Math.abs(power) > 200) {
            return power > 0 ? Float.POSITIVE_INFINITY : 0;
        }
        double whole = Math.rint(power);
        double x = (power - whole) * 0.6931471805599453;
        double s = x * x;
        // The exponential's series, in pairs of terms that do not wait for each other.
        double high =
                (1.0 / 720 + x * (1.0 / 5040)) + s * ((1.0 / 40_320 + x * (1.0 / 362_880)) + s * (1.0 / 3_628_800));
        double sum = (1 + x) + s * (0.5 + x * (1.0 / 6)) + s * s * ((1.0 / 24 + x * (1.0 / 120)) + s * high);
        return (float) (sum * twoTo((int) whole));
    }

    private static double twoTo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + Double.MAX_EXPONENT) << 52);
    }

    public static float pow(float x, float power) {
        return powFromLog(x, power, power == 2 ? 0 : log2(Math.abs(x)));
    }

    /** The second step of {@link #pow}, which takes the {@link #log2} of the size of {@code x}. */
    public static float powFromLog(float x, float power, double log) {
        if (power == 0 || power == 2 || x == 1) {
            return power == 2 ? x * x : 1;
        }
        float size = x == -1 ? 1 : exp2(power * log);
        return !(x < 0) ? size : remainder(power, 1) != 0 ? Float.NaN : remainder(power, 2) == 0 ? size : -size;
    }

    /** For a number that is not negative. */
    public static double log2(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x;
        }
        // The mantissa lies within a factor of the root of 2 from 1, where the series is short.
        int exponent = Math.getExponent(x * 1.4142135623730951);
        double mantissa = x * twoTo(-exponent);
        double z = (mantissa - 1) / (mantissa + 1), s = z * z, q = s * s;
        double high = (1.0 / 9 + s * (1.0 / 11)) + q * (1.0 / 13 + s * (1.0 / 15));
        double sum = (1 + s * (1.0 / 3)) + q * (1.0 / 5 + s * (1.0 / 7)) + q * q * high;
        return exponent + 2 * z * sum * 1.4426950408889634;
    }

    /** Halves round to even. */
    public static float round(float x) {
        return (float) Math.rint(x);
    }

    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    public static float ceil(float x) {
        return (float) Math.ceil(x);
    }

    public static float truncate(float x) {
        return x < 0 ? ceil(x) : floor(x);
    }

    public static int roundToInt(float x) {
        return (int) round(x);
    }

    public static int floorToInt(float x) {
        return (int) floor(x);
    }

    public static int ceilToInt(float x) {
        return (int) ceil(x);
    }

    public static float clamp01(float x) {
        return Math.max(0f, Math.min(x, 1f));
    }

    /** It never gives negative zero, so a loop may work it out as a greatest and a least. */
    public static float clamp(float x, float min, float max) {
        return (x < min ? min : x > max ? max : x) + 0f;
    }

    public static int clamp(int x, int min, int max) {
        return x < min ? min : Math.min(x, max);
    }
    /** Carries {@code x} from the range a..b, which may descend and which clamps it, to the range c..d. */
    public static float map(float x, float a, float b, float c, float d, int easing) {
        return a == b ? c : c + (d - c) * Easing.apply(easing, (x - a) / (b - a));
    }
    /** Like {@link #map}, but reaches {@code d} half way and is back at {@code c} by the end. */
    public static float mapReturn(float x, float a, float b, float c, float d, int easing) {
        return a == b ? c : map(1 - Math.abs(2 * (x - a) / (b - a) - 1), 0, 1, c, d, easing);
    }

    public static float ease(float x, float goal, float share) {
        return x + (goal - x) * share;
    }

    public static float lerp(float a, float b, float t) {
        return ease(a, b, clamp01(t));
    }
    /** Moves by {@code share} of the way for each tick's worth of {@code seconds}. */
    public static float easeOverTime(float x, float goal, float share, float seconds) {
        return ease(x, goal, 1 - pow(1 - share, Ticks.PER_SECOND * seconds));
    }

    public static float fromByte(float component) {
        return component / 255;
    }
    /** Makes a random draw a whole number from {@code min} up to, but not including, {@code max}. */
    public static int wholeBetween(float draw, int min, int max) {
        return (int) (min + (long) Math.floor(draw * ((double) max - min)));
    }
    /** Makes a random draw a number between two bounds, in either order. */
    public static float between(float draw, float a, float b) {
        return a + draw * (b - a);
    }

    public static boolean passes(float draw, float chance) {
        return draw < chance;
    }

    public static boolean contains(String text, String part) {
        return text.contains(part);
    }

    /** An index brought into a list of this length by whole turns. */
    public static int wrap(int index, int length) {
        return Math.floorMod(index, length);
    }
}
