package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;

/** Adds a strip for each piece of a trail, through only as many of its points as it takes to look smooth. */
final class TrailStrips {
    /** The most segments of a trail that are drawn as one, and the fewest that draw a tapered end. */
    private static final int LONGEST_STRIDE = 4, TAPER_SEGMENTS = 4;

    /** The furthest that a point which is left out may lie from the strip's middle line, as a share of the way past it. */
    private static final float FLATNESS = 0.02f;

    private static final int MAX_POINTS = LaserTrail.MAX_SECONDS * Ticks.PER_SECOND + 1;

    private final float[] x = new float[MAX_POINTS], y = new float[MAX_POINTS], width = new float[MAX_POINTS];

    /** The number in the trail of each point of the strip. */
    private final int[] numbers = new int[MAX_POINTS];

    /** The points of the trail, copied out of its ring in one go. */
    private final int[] points = new int[2 * (MAX_POINTS + 1)];

    private int count;

    /** Takes the strip's full width, and draws the trail as it was {@code lag} of a tick before the latest. */
    void add(LaserTrail trail, Look look, float across, DrawList list, float lag) {
        trail.copyPoints(points);
        int stride = Scalars.clamp(trail.taperPoints() / TAPER_SEGMENTS, 1, LONGEST_STRIDE);
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            count = 0;
            append(end, xOf(end, lag), yOf(end, lag));
            // A short piece needs a point in its middle, where it is widest.
            runAlong(end, start, Scalars.clamp((end - start) / TAPER_SEGMENTS, 1, stride), lag);
            for (int i = 0; i < count; i++) {
                width[i] = across * trail.taper(numbers[i], start, end);
            }
            list.addStrip(x, y, width, 0, count, look);
        }
    }

    /** Goes from one point toward the head by a stride. Where the path bends, it halves the stride until that is smooth. */
    private void runAlong(int from, int to, int stride, float lag) {
        float lastX = xOf(from, lag), lastY = yOf(from, lag);
        for (int last = from, by = stride; last > to; ) {
            int point = Math.max(to, last - by), middle = (last + point) / 2;
            float toX = xOf(point, lag), toY = yOf(point, lag), middleX = xOf(middle, lag), middleY = yOf(middle, lag);
            float inX = middleX - lastX, inY = middleY - lastY, outX = toX - middleX, outY = toY - middleY;
            if (middle == point
                    || Math.abs(inX * outY - inY * outX) < 4 * FLATNESS * Vectors.dot(inX, inY, outX, outY)) {
                append(point, toX, toY);
                last = point;
                lastX = toX;
                lastY = toY;
                by = Math.min(stride, 2 * by);
            } else {
                by = last - middle;
            }
        }
    }

    /** Where a point was {@code lag} of a step ago, which is on the way to where the next is now. */
    private float xOf(int point, float lag) {
        return between(points[2 * point], points[2 * point + 2], lag);
    }

    private float yOf(int point, float lag) {
        return between(points[2 * point + 1], points[2 * point + 3], lag);
    }

    private static float between(int fromBits, int toBits, float share) {
        float from = Float.intBitsToFloat(fromBits);
        return from + (Float.intBitsToFloat(toBits) - from) * share;
    }

    private void append(int point, float pointX, float pointY) {
        numbers[count] = point;
        x[count] = pointX;
        y[count++] = pointY;
    }
}
