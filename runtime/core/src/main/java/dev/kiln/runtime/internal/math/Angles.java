package dev.kiln.runtime.internal.math;

/** Trigonometry by polynomials. Angles are degrees, 0 up and anticlockwise, except where a name says radians. */
public final class Angles {
    /** Adding and then subtracting this rounds a double to a whole number. */
    private static final double ROUNDER = 0x1.8p52;

    private static final double TURNS_PER_RADIAN = 1 / (2 * Math.PI);
    private static final double TURNS_PER_DEGREE = 1.0 / 360;

    private Angles() {}

    public static float sin(float radians) {
        return sineOfTurns(radians * TURNS_PER_RADIAN);
    }

    public static float cos(float radians) {
        return sineOfTurns(radians * TURNS_PER_RADIAN + 0.25);
    }
    /** The sine to within 0.002, from two parabolas. */
    public static float fastSin(float radians) {
        float t = (float) fraction(radians * TURNS_PER_RADIAN);
        float rough = t * (8f - 16f * Math.abs(t));
        return rough + 0.225f * (rough * Math.abs(rough) - rough);
    }

    public static float angleToVecX(float degrees) {
        return sineOfTurns(degrees * -TURNS_PER_DEGREE);
    }

    public static float angleToVecY(float degrees) {
        return sineOfTurns(degrees * TURNS_PER_DEGREE + 0.25);
    }
    /** From -180 (excluded) to 180; 0 for the zero vector. */
    public static float vecToAngle(float x, float y) {
        int across = Float.floatToRawIntBits(x) & Integer.MAX_VALUE;
        int along = Float.floatToRawIntBits(y) & Integer.MAX_VALUE;
        if ((across | along) == 0) {
            return 0;
        }
        // Magnitudes order as their bits do. Bullets head every way, so a branch on the octant would often be
        // mispredicted.
        int wider = (along - across) >> 31;
        int swap = (across ^ along) & wider;
        float angle = arcTangent(Float.intBitsToFloat(across ^ swap) / Float.intBitsToFloat(along ^ swap));
        angle = mirror(mirror(angle, 90, wider), 180, Float.floatToRawIntBits(y + 0f) >> 31);
        return Float.intBitsToFloat(
                Float.floatToRawIntBits(angle) ^ (Float.floatToRawIntBits(0f - x) & Integer.MIN_VALUE));
    }

    /** {@code whole - angle} if the mask is all ones, and the angle itself if it is 0. */
    private static float mirror(float angle, float whole, int mask) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(whole) & mask)
                + Float.intBitsToFloat(Float.floatToRawIntBits(angle) ^ (mask & Integer.MIN_VALUE));
    }
    /** The shortest turn from one angle to another. Exactly half a turn keeps its sign. */
    public static float turn(float from, float to) {
        float difference = to - from;
        if (Math.abs(difference) <= 180) {
            return difference;
        }
        float wholeTurns = (float) Math.ceil((Math.abs(difference) - 180) / 360);
        return difference - Math.copySign(wholeTurns * 360, difference);
    }
    /** In degrees, for a ratio from 0 to 1: Abramowitz and Stegun's formula 4.4.49. */
    private static float arcTangent(float ratio) {
        float s = ratio * ratio;
        float high = 0.042909615f + s * (-0.016165737f + s * 0.0028662258f);
        float middle = -0.142089f + s * (0.10656264f + s * -0.07528964f);
        float low = 1 + s * (-0.33333147f + s * 0.19993551f);
        float cube = s * s * s;
        return ratio * (low + cube * (middle + cube * high)) * 57.29578f;
    }

    private static double fraction(double turns) {
        return turns - ((turns + ROUNDER) - ROUNDER);
    }
    /** Folds into the quarter turn either side of zero, without a branch, and sums the Taylor series there. */
    private static float sineOfTurns(double turns) {
        double x = (Math.abs(fraction(turns + 0.25)) - 0.25) * (2 * Math.PI);
        double s = x * x;
        double high = 1.0 / 362_880 + s * (-1.0 / 39_916_800 + s * (1.0 / 6_227_020_800L));
        double low = (1 - s * (1.0 / 6)) + s * s * (1.0 / 120 - s * (1.0 / 5040));
        return (float) (x * (low + (s * s) * (s * s) * high));
    }
}
