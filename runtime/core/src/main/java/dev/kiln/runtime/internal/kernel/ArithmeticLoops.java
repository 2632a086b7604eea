package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** One operator over the first {@code n} entries of some columns. The output may be one of the inputs. */
@OutOfLine
final class ArithmeticLoops {
    private ArithmeticLoops() {}

    static void add(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] + b[i];
        }
    }

    static void subtract(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] - b[i];
        }
    }

    static void multiply(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * b[i];
        }
    }

    static void divide(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] / b[i];
        }
    }

    static void divide(float[] out, float[] a, float b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] / b;
        }
    }

    /** A factor of 1 or -1, or an offset of negative zero, changes no bit but those that it is meant to. */
    static void scaleAndOffset(float[] out, float[] a, float factor, float offset, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * factor + offset;
        }
    }

    static void addScaled(float[] out, float[] a, float[] b, float factor, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] + b[i] * factor;
        }
    }

    static void blend(float[] out, float[] from, float[] goal, float[] share, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Scalars.ease(from[i], goal[i], share[i]);
        }
    }

    static void min(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Math.min(a[i], b[i]);
        }
    }

    static void max(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Math.max(a[i], b[i]);
        }
    }

    static void clamp01(float[] out, float[] a, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Scalars.clamp01(a[i]);
        }
    }

    static void abs(float[] out, float[] a, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Math.abs(a[i]);
        }
    }

    static void sqrt(float[] out, float[] a, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Scalars.sqrt(a[i]);
        }
    }

    static void length(float[] out, float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Vectors.dist(x[i], y[i]);
        }
    }

    /** By how much one is above another, so magnified that any excess is over 1. */
    static void excess(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (a[i] - b[i]) * 0x1p100f * 0x1p100f + 0f;
        }
    }

    /** Turns 1 into infinity, and 0 into its negative. */
    static void infinities(float[] out, float[] truth, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (truth[i] - 0.5f) * Float.POSITIVE_INFINITY;
        }
    }

    /** Raises each value to another, wherever the limit is negative infinity. */
    static void maxOfLimited(float[] values, float[] other, float[] limit, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = Math.max(values[i], Math.min(other[i], -limit[i]));
        }
    }

    // The loops below branch, so they are not vectorised. Neighbours mostly go the same way.

    static void ifLess(float[] out, float[] a, float[] b, float[] then, float[] otherwise, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] < b[i] ? then[i] : otherwise[i];
        }
    }

    static void ifEqual(float[] out, float[] a, float[] b, float[] then, float[] otherwise, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] == b[i] ? then[i] : otherwise[i];
        }
    }

    static void remainder(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Scalars.remainder(a[i], b[i]);
        }
    }

    /** It takes two passes, since the processor overlaps more entries in a shorter loop. */
    static void pow(float[] out, float[] a, float[] power, double[] logs, int n) {
        for (int i = 0; i < n; i++) {
            logs[i] = Scalars.log2(Math.abs(a[i]));
        }
        for (int i = 0; i < n; i++) {
            out[i] = Scalars.powFromLog(a[i], power[i], logs[i]);
        }
    }

    static void ease(float[] out, float[] easing, float[] progress, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Easing.apply((int) easing[i], progress[i]);
        }
    }
}
