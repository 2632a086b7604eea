package dev.kiln.runtime.internal.kernel;

import static dev.kiln.runtime.internal.math.Ticks.DT;

import dev.kiln.runtime.internal.math.OutOfLine;

/**
 * A whole step along one axis in one pass, for the commonest motions. Each leaves out only what its motion makes an exact
 * no-op, so all give the bits of the general sequence of passes.
 */
@OutOfLine
public final class MotionLoops {
    /** Added to the y of the way to a homing point, so that a bullet exactly on it heads up. Too small to show otherwise. */
    public static final float UPWARD = 1e-18f;

    /** A velocity under this, as the sum of its sizes on both axes, is too small to matter. */
    private static final float NEGLIGIBLE = 1e-20f;

    private MotionLoops() {}

    /** Accelerates along a direction by {@code ahead}, keeps a share of the velocity, and moves. */
    public static void thrust(float[] at, float[] v, float[] along, float ahead, float keep, int from, int to) {
        for (int i = from; i < to; i++) {
            float speed = (v[i] + along[i] * ahead) * keep;
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    /** Like {@link #thrust}, with a gain across the direction too. */
    public static void curve(
            float[] at,
            float[] v,
            float[] along,
            float[] across,
            float ahead,
            float aside,
            float keep,
            int from,
            int to) {
        for (int i = from; i < to; i++) {
            float speed = (v[i] + (along[i] * ahead + across[i] * aside)) * keep;
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    /** Like {@link #thrust}, with a gain and a share for each entry. */
    public static void steer(float[] at, float[] v, float[] gain, float[] keep, int n) {
        for (int i = 0; i < n; i++) {
            float speed = (v[i] + gain[i]) * keep[i];
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    /** Turns gains ahead of each entry's direction, and to the right of it, into gains along the two axes. */
    public static void rotate(
            float[] outX, float[] outY, float[] directionX, float[] directionY, float[] ahead, float[] right, int n) {
        for (int i = 0; i < n; i++) {
            float alongX = directionX[i], alongY = directionY[i], forward = ahead[i], aside = right[i];
            outX[i] = alongX * forward + alongY * aside;
            outY[i] = alongY * forward - alongX * aside;
        }
    }

    /** Turns each entry's vector by its own angle, given as a cosine and a sine. */
    public static void turn(float[] x, float[] y, float[] cosine, float[] sine, int n) {
        for (int i = 0; i < n; i++) {
            float oldX = x[i], oldY = y[i], cos = cosine[i], sin = sine[i];
            x[i] = oldX * cos - oldY * sin;
            y[i] = oldX * sin + oldY * cos;
        }
    }

    /** The share of its way to one point that each entry's velocity gains, given its acceleration. */
    public static void pull(float[] out, float[] x, float[] y, float[] acceleration, float homeX, float homeY, int n) {
        for (int i = 0; i < n; i++) {
            float wayX = homeX - x[i], wayY = homeY - y[i] + UPWARD;
            out[i] = acceleration[i] * DT / (float) Math.sqrt(wayX * wayX + wayY * wayY);
        }
    }

    /** Like {@link #thrust}, toward one point by each entry's {@link #pull}. */
    public static void home(float[] at, float[] v, float[] pull, float home, float added, float keep, int n) {
        for (int i = 0; i < n; i++) {
            float here = at[i];
            float speed = (v[i] + (home - here + added) * pull[i]) * keep;
            v[i] = speed;
            at[i] = here + speed * DT;
        }
    }

    /** Replaces whole numbers from 0 up with their shares of some others, but no more than 1; or with 0, where the other is 0. */
    public static void shareOfTime(float[] elapsed, float[] duration, int n) {
        for (int i = 0; i < n; i++) {
            // The tiny term is lost in any duration but 0.
            elapsed[i] = Math.min(elapsed[i], duration[i]) / (duration[i] + 1e-30f);
        }
    }

    /** Adds one column to another, and empties it. */
    public static void transfer(float[] to, float[] from, int n) {
        for (int i = 0; i < n; i++) {
            to[i] += from[i];
            from[i] = 0;
        }
    }

    /** Makes negligible vectors zero. Friction would drive them subnormal, which is slow. */
    public static void flush(float[] x, float[] y, int n) {
        for (int i = 0; i < n; i++) {
            // Above 0 and under the limit in one test, so that entries at rest do not make it hard to predict.
            int size = Float.floatToRawIntBits(Math.abs(x[i]) + Math.abs(y[i]));
            if (size - 1 + Integer.MIN_VALUE < Float.floatToRawIntBits(NEGLIGIBLE) - 1 + Integer.MIN_VALUE) {
                x[i] = 0;
                y[i] = 0;
            }
        }
    }
}
