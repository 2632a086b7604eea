package dev.kiln.runtime.internal.math;

import java.util.Arrays;

/**
 * Gives angles as unit vectors, and remembers the latest few. Working out several at once takes little longer than one, since
 * the processor overlaps them.
 */
public final class DirectionCache {
    /** How many it can be told to expect. */
    public static final int MOST_EXPECTED = 32;

    private final float[] angles = new float[MOST_EXPECTED],
            xs = new float[MOST_EXPECTED],
            ys = new float[MOST_EXPECTED];
    private int selected;

    public DirectionCache() {
        Arrays.fill(angles, Float.NaN);
    }

    /** Works out the vector of an angle that will be {@linkplain #select selected} by a number. */
    public void expect(int number, float degrees) {
        angles[number] = degrees;
        xs[number] = Angles.angleToVecX(degrees);
        ys[number] = Angles.angleToVecY(degrees);
    }

    /** Says which of the expected angles is likely to be asked for next. */
    public void select(int number) {
        selected = number;
    }

    /** Has {@link #x} and {@link #y} give the vector of an angle. */
    public DirectionCache of(float degrees) {
        if (degrees != angles[selected]) {
            expect(selected, degrees);
        }
        return this;
    }

    public float x() {
        return xs[selected];
    }

    public float y() {
        return ys[selected];
    }
}
