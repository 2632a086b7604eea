package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Vectors;

/** The middle line of the strip that is being added. No two neighbouring points are in one place, so every segment has a direction. */
final class StripPath {

    /** The cosine of the sharpest bend for which three terms of the arc sine are as good as a float. */
    private static final float SLIGHT_BEND = 0.98f;

    int points;
    float widest;
    float[] x = {};
    float[] y = {};
    float[] width = {};
    /** World units along the path from the first point. */
    float[] distance = {};
    /** The unit vector from each point to the next. The last point has that of the one before. */
    float[] directionX = {};

    float[] directionY = {};

    /** Takes a range of points, less those that repeat the one before or are not finite. */
    void set(float[] xs, float[] ys, float[] widths, int from, int to) {
        reserve(to - from);
        int count = 0;
        float most = 0, total = 0, lastX = 0, lastY = 0;
        for (int i = from; i < to; i++) {
            float byX = xs[i] - lastX, byY = ys[i] - lastY, step = Vectors.dist(byX, byY), across = Math.abs(widths[i]);
            if (!Float.isFinite(step + across) || (step == 0 && count > 0)) {
                continue;
            }
            if (count > 0) {
                directionX[count - 1] = byX / step;
                directionY[count - 1] = byY / step;
                total += step;
            }
            lastX = xs[i];
            lastY = ys[i];
            x[count] = lastX;
            y[count] = lastY;
            width[count] = across;
            distance[count++] = total;
            most = across > most ? across : most;
        }
        points = count;
        widest = most;
        if (count > 1) {
            directionX[count - 1] = directionX[count - 2];
            directionY[count - 1] = directionY[count - 2];
        }
    }

    /** Writes the quad of each segment into the columns of a list, from an instance on. */
    void writeQuads(int first, float[] xs, float[] ys, float[] angles, BaseLooks looks) {
        float[] widths = looks.column(LookAttribute.WIDTH), lengths = looks.column(LookAttribute.LENGTH);
        float[] backScales = looks.column(LookAttribute.BACK_SCALE),
                frontScales = looks.column(LookAttribute.FRONT_SCALE);
        float perWidth = 1 / widest, facing = 0, inX = 0, inY = 0;
        for (int i = 0, at = first; i < points - 1; i++, at++) {
            float outX = directionX[i], outY = directionY[i];
            facing = turned(facing, inX, inY, outX, outY);
            inX = outX;
            inY = outY;
            xs[at] = (x[i] + x[i + 1]) / 2;
            ys[at] = (y[i] + y[i + 1]) / 2;
            angles[at] = facing;
            widths[at] = widest;
            lengths[at] = distance[i + 1] - distance[i];
            backScales[at] = width[i] * perWidth;
            frontScales[at] = width[i + 1] * perWidth;
        }
    }

    /** The angle of a direction, given the one before and its angle. A slight bend is added to that, which costs far less. */
    private static float turned(float before, float inX, float inY, float outX, float outY) {
        if (Vectors.dot(inX, inY, outX, outY) > SLIGHT_BEND) {
            float sine = inX * outY - inY * outX, squared = sine * sine;
            return before + sine * (1 + squared * (1f / 6 + squared * (3f / 40))) * (float) (180 / Math.PI);
        }
        return Angles.vecToAngle(outX, outY);
    }

    private void reserve(int count) {
        if (count > x.length) {
            int capacity = 2 * count;
            x = new float[capacity];
            y = new float[capacity];
            width = new float[capacity];
            distance = new float[capacity];
            directionX = new float[capacity];
            directionY = new float[capacity];
        }
    }
}
