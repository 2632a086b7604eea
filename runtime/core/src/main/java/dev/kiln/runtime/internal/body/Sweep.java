package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/**
 * The pixels of a body that a moving shape passes over. A convex shape sweeps a convex area, so each row of pixels meets
 * it in one span, which is found from the area's outline. Shapes are given in world units.
 */
public final class Sweep {
    private final Remains remains;
    private final Pose pose;
    private final int width;
    private final float[] least, most;
    private final float[] cornerX = new float[4], cornerY = new float[4];
    private int top, bottom;

    public Sweep(Remains remains, Pose pose) {
        this.remains = remains;
        this.pose = pose;
        width = remains.blueprint.width;
        least = new float[remains.blueprint.height];
        most = new float[remains.blueprint.height];
    }

    /** Makes it the area that a circle covers as it moves between two points. */
    public void circle(float fromX, float fromY, float toX, float toY, float worldRadius) {
        float ax = pose.pixelX(fromX, fromY);
        float ay = pose.pixelY(fromX, fromY);
        float bx = pose.pixelX(toX, toY);
        float by = pose.pixelY(toX, toY);
        float radius = worldRadius / pose.pixelSize;
        if (!open(
                Math.min(ax, bx) - radius,
                Math.min(ay, by) - radius,
                Math.max(ax, bx) + radius,
                Math.max(ay, by) + radius)) {
            return;
        }
        disc(ax, ay, radius);
        float length = Vectors.dist(bx - ax, by - ay);
        if (length > 0) {
            float asideX = (ay - by) * radius / length;
            float asideY = (bx - ax) * radius / length;
            disc(bx, by, radius);
            edge(ax + asideX, ay + asideY, bx + asideX, by + asideY);
            edge(ax - asideX, ay - asideY, bx - asideX, by - asideY);
        }
    }

    /** Sets one of the four corners for {@link #quad}, where it starts. They go round in order. */
    public void corner(int corner, float x, float y) {
        cornerX[corner] = pose.pixelX(x, y);
        cornerY[corner] = pose.pixelY(x, y);
    }

    /** Makes it the area that the four corners enclose as they make a step. */
    public void quad(float stepX, float stepY) {
        float byX = pose.pixelsRight(stepX, stepY);
        float byY = pose.pixelsDown(stepX, stepY);
        if (!open(
                min(cornerX) + Math.min(0, byX),
                min(cornerY) + Math.min(0, byY),
                max(cornerX) + Math.max(0, byX),
                max(cornerY) + Math.max(0, byY))) {
            return;
        }
        for (int corner = 0, before = 3; corner < 4; before = corner++) {
            float x = cornerX[corner];
            float y = cornerY[corner];
            edge(cornerX[before], cornerY[before], x, y);
            edge(cornerX[before] + byX, cornerY[before] + byY, x + byX, y + byY);
            edge(x, y, x + byX, y + byY);
        }
    }

    /** Whether any pixel that is left lies in the area. */
    public boolean touches() {
        for (int row = top; row <= bottom; row++) {
            if (isSolidBetween(row, least[row], most[row])) {
                return true;
            }
        }
        return false;
    }

    /** Adds the pixels that are left in the area to a queue. */
    public void collect(NearestFirst queue) {
        for (int row = top; row <= bottom; row++) {
            queue.addRow(row, first(least[row], width), last(least[row], most[row], width));
        }
    }

    /** Starts an area within a box, and returns whether the box holds any pixel. If not, the area is complete. */
    private boolean open(float xMin, float yMin, float xMax, float yMax) {
        top = first(yMin, least.length);
        bottom = last(yMin, yMax, least.length);
        while (top <= bottom && !isSolidBetween(top, xMin, xMax)) {
            top++;
        }
        while (top < bottom && !isSolidBetween(bottom, xMin, xMax)) {
            bottom--;
        }
        for (int row = top; row <= bottom; row++) {
            least[row] = Float.POSITIVE_INFINITY;
            most[row] = Float.NEGATIVE_INFINITY;
        }
        return top <= bottom;
    }

    private boolean isSolidBetween(int row, float from, float to) {
        int first = first(from, width);
        int last = last(from, to, width);
        int start = row * remains.blueprint.stride;
        int cell = first <= last ? remains.solid.nextSetBit(start + first) : -1;
        return cell >= 0 && cell <= start + last;
    }

    /** The first of some pixels in a line that a span from a point overlaps. */
    private static int first(float from, int count) {
        return Scalars.clamp((int) from, 0, count);
    }

    /** The last one, or -1. A span that only reaches the edge of a pixel leaves it alone. */
    private static int last(float from, float to, int count) {
        if (!(to >= from && to > 0)) {
            return -1;
        }
        int last = (int) to;
        return Math.min(count - 1, last == to && to > from ? last - 1 : last);
    }

    private void disc(float x, float y, float radius) {
        for (int row = Math.max(top, (int) (y - radius)), end = Math.min(bottom, (int) (y + radius));
                row <= end;
                row++) {
            float away = y < row ? row - y : y > row + 1 ? y - row - 1 : 0;
            if (away <= radius) {
                float half = Scalars.sqrt(radius * radius - away * away);
                widen(row, x - half);
                widen(row, x + half);
            }
        }
    }

    private void edge(float ax, float ay, float bx, float by) {
        if (ay > by) {
            edge(bx, by, ax, ay);
        } else if (by >= 0) {
            float slope = (bx - ax) / (by - ay);
            for (int row = Math.max(top, (int) ay), end = Math.min(bottom, (int) by); row <= end; row++) {
                widen(row, ay >= row ? ax : ax + (row - ay) * slope);
                widen(row, by <= row + 1 ? bx : ax + (row + 1 - ay) * slope);
            }
        }
    }

    private void widen(int row, float x) {
        least[row] = x < least[row] ? x : least[row];
        most[row] = x > most[row] ? x : most[row];
    }

    private static float min(float[] four) {
        return Math.min(Math.min(four[0], four[1]), Math.min(four[2], four[3]));
    }

    private static float max(float[] four) {
        return Math.max(Math.max(four[0], four[1]), Math.max(four[2], four[3]));
    }
}
