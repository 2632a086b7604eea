package dev.kiln.runtime.dodge;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where to {@code movePlayer} before each tick, from tick 1 to the last. */
public final class Waypoints {
    private final float[] points;

    /** Takes an x and a y for each tick. */
    public Waypoints(float... points) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException("a way needs an x and a y for each tick");
        }
        this.points = points.clone();
    }

    /** The number of its last tick, which is 0 if it is empty. */
    public int ticks() {
        return points.length / 2;
    }

    /** The x for a tick, from 1. */
    public float x(int tick) {
        return points[2 * tick - 2];
    }

    /** The y for a tick, from 1. */
    public float y(int tick) {
        return points[2 * tick - 1];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Waypoints way && Arrays.equals(points, way.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points);
    }
}
