package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.OutOfLine;

/**
 * The loops behind {@link MarkColumn}. One cannot compare without losing its vectors, so {@code h + abs(h)} stands in for
 * {@code h > 0}, and {@code a + b + abs(a - b)} for twice the greater of two. C2 vectorises these very forms, but not every
 * equal one.
 */
@OutOfLine
final class MarkLoops {
    private MarkLoops() {}

    /** Marks the points outside a box, given by its centre, its whole width, and how much more than half that it is high. */
    static void outside(float[] marks, float[] x, float[] y, float atX, float atY, float width, float taller, int n) {
        for (int i = 0; i < n; i++) {
            float across = Math.abs(x[i] - atX), up = Math.abs(y[i] - atY) - taller;
            float room = width - across - up - Math.abs(across - up);
            marks[i] = Math.abs(room) - room;
        }
    }

    static void outside(float[] marks, float[] x, float[] y, float atX, float atY, float[] width, float taller, int n) {
        for (int i = 0; i < n; i++) {
            float across = Math.abs(x[i] - atX), up = Math.abs(y[i] - atY) - taller;
            float room = width[i] - across - up - Math.abs(across - up);
            marks[i] = Math.abs(room) - room;
        }
    }

    /** Also marks the points whose squared distance from a place is under a limit plus a multiple of their squared rate. */
    static void orNear(
            float[] marks,
            float[] x,
            float[] y,
            float[] rateX,
            float[] rateY,
            float atX,
            float atY,
            float limit,
            float multiple,
            int n) {
        for (int i = 0; i < n; i++) {
            float wayX = x[i] - atX, wayY = y[i] - atY, alongX = rateX[i], alongY = rateY[i];
            float depth = limit + (alongX * alongX + alongY * alongY) * multiple - (wayX * wayX + wayY * wayY);
            marks[i] += depth + Math.abs(depth);
        }
    }

    /** Like the other, with a limit for each point. */
    static void orNear(float[] marks, float[] x, float[] y, float atX, float atY, float[] limit, int n) {
        for (int i = 0; i < n; i++) {
            float wayX = x[i] - atX, wayY = y[i] - atY;
            float depth = limit[i] - (wayX * wayX + wayY * wayY);
            marks[i] += depth + Math.abs(depth);
        }
    }

    static void large(float[] marks, float[] values, float limit, int n) {
        for (int i = 0; i < n; i++) {
            marks[i] = positive(Math.abs(values[i]) - limit);
        }
    }

    static void equal(float[] marks, float[] values, float wanted, int n) {
        for (int i = 0; i < n; i++) {
            marks[i] = positive(Float.MIN_NORMAL - Math.abs(values[i] - wanted));
        }
    }

    static void notPositive(float[] marks, float[] values, int n) {
        for (int i = 0; i < n; i++) {
            marks[i] = positive(Float.MIN_NORMAL - values[i]);
        }
    }

    private static float positive(float value) {
        return value + Math.abs(value);
    }
}
