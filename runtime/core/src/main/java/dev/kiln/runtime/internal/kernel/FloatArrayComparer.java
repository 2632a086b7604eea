package dev.kiln.runtime.internal.kernel;

import java.util.Arrays;

/**
 * Finds where two ranges of floats first differ. {@link Arrays#mismatch} does that with vector instructions, which no loop with
 * an early exit gets, but Android 8 lacks it. So it is called only where it is found to exist.
 */
final class FloatArrayComparer {
    private static final boolean IN_LIBRARY = isInLibrary();

    private FloatArrayComparer() {}

    /** How many entries are alike before the first that differs, or -1 if all are alike. */
    static int first(float[] one, int oneFrom, float[] other, int otherFrom, int count) {
        return IN_LIBRARY
                ? Arrays.mismatch(one, oneFrom, oneFrom + count, other, otherFrom, otherFrom + count)
                : firstByLoop(one, oneFrom, other, otherFrom, count);
    }

    static int firstByLoop(float[] one, int oneFrom, float[] other, int otherFrom, int count) {
        for (int i = 0; i < count; i++) {
            if (Float.floatToIntBits(one[oneFrom + i]) != Float.floatToIntBits(other[otherFrom + i])) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isInLibrary() {
        try {
            return Arrays.mismatch(new float[0], 0, 0, new float[0], 0, 0) < 0;
        } catch (NoSuchMethodError e) {
            return false;
        }
    }
}
