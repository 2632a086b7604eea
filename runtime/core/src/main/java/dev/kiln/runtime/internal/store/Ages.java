package dev.kiln.runtime.internal.store;

import java.util.Arrays;

/** The world's tables by age, end to end: a row says what a bullet of one type does in the step that reaches one age. */
public final class Ages {
    static final int AHEAD = 0, LEFT = 1, KEEP = 2, MARGIN = 3, STRIDE = 4;
    /** Never empty, since a bullet that faults at birth leaves a tombstone in a world that may have no tables. */
    float[] values = new float[STRIDE];

    private int[] frames = {};
    private float[] radii = {};
    private int rows;
    /** Appends a row and returns its number. */
    public int add(float ahead, float left, float keep, float margin, float radius, int frame) {
        if (rows == frames.length) {
            frames = Arrays.copyOf(frames, Math.max(1024, rows * 2));
            values = Arrays.copyOf(values, frames.length * STRIDE);
            radii = Arrays.copyOf(radii, frames.length);
        }
        values[rows * STRIDE + AHEAD] = ahead;
        values[rows * STRIDE + LEFT] = left;
        values[rows * STRIDE + KEEP] = keep;
        values[rows * STRIDE + MARGIN] = margin;
        radii[rows] = radius;
        frames[rows] = frame;
        return rows++;
    }

    public int rows() {
        return rows;
    }

    /** The margin of a row, which may be a tombstone's. */
    float marginNear(int row) {
        return values[addressNear(row, values) + MARGIN];
    }

    /** A tombstone ages on, into other types' rows and at last past them all; being at rest, any row will do for it. */
    static int addressNear(int row, float[] values) {
        return Math.min(row * STRIDE & Integer.MAX_VALUE, values.length - STRIDE);
    }

    /** The bullet's radius, if it is a circle that can hit the player. Otherwise NaN, as for a number that is no row's. */
    public float radius(int row) {
        return row >= 0 && row < rows ? radii[row] : Float.NaN;
    }

    /** The address of its keyframe state. */
    public int frame(int row) {
        return frames[row];
    }
}
