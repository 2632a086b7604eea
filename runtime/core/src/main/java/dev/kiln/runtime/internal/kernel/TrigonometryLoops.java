package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;

/** The steps of {@link Angles}, each over the first {@code n} entries of some columns. */
@OutOfLine
final class TrigonometryLoops {
    private TrigonometryLoops() {}

    static void quartersOfRadians(float[] out, float[] radians, float halfTurnsAdded, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Angles.quartersOfRadians(radians[i], halfTurnsAdded);
        }
    }

    static void quartersOfDegrees(float[] out, float[] degrees, float halfTurnsAdded, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Angles.quartersOfDegrees(degrees[i], halfTurnsAdded);
        }
    }

    static void sineOfQuarters(float[] values, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = Angles.sineOfQuarters(values[i]);
        }
    }

    static void diagonalSlope(float[] out, float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Angles.diagonalSlope(x[i], y[i]);
        }
    }

    static void eighthsOfSlope(float[] values, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = Angles.eighthsOfSlope(values[i]);
        }
    }

    static void placeInCircle(float[] values, float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = Angles.placeInCircle(values[i], x[i], y[i]);
        }
    }

    static void turn(float[] out, float[] from, float[] to, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Angles.turn(from[i], to[i]);
        }
    }

    static void directionWeight(float[] out, float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Angles.directionWeight(x[i], y[i]);
        }
    }

    /** Replaces angles with a share of the turn to them. */
    static void shareOfTurn(float[] values, float[] from, float share, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = Angles.turn(from[i], values[i]) * share;
        }
    }

    /** Multiplies turns by the weights of some directions, and adds them to angles. */
    static void weighAndAdd(float[] turns, float[] angles, float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            float turn = turns[i] * Angles.directionWeight(x[i], y[i]);
            turns[i] = turn;
            angles[i] += turn;
        }
    }
}
