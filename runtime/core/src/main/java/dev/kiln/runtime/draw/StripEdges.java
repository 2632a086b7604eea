package dev.kiln.runtime.draw;

import java.util.Arrays;

/**
 * The corners of all the strips of a list, one strip after another. Each point of a path has one on the left and one on the right.
 *
 * <p>Inside a bend that is tighter than the strip is wide, an edge at a steady distance from the path would run backward and cross
 * itself. The corners of that loop are all moved to the crossing, so that the segments fan out from it and do not overlap.
 */
final class StripEdges {
    /** The words of a point: the x and y of each corner, and the world units along the path to it. */
    static final int LEFT = 0, RIGHT = 2;

    private static final int DISTANCE = 4, WORDS = 5;

    /** The furthest that a corner lies from a sharp bend, in half widths. */
    private static final float MITER_LIMIT = 2;

    /** How far along the path the crossing of a loop is looked for, in widths. */
    private static final float LOOP_REACH = 3;

    private float[] words = {};

    /** Two for each point: whether that corner was moved to where a loop crossed. */
    private boolean[] gathered = {};

    /** Writes the corners of a path of two points or more, from a point on. */
    void trace(StripPath path, int first) {
        int end = first + path.points;
        if (2 * end > gathered.length) {
            gathered = Arrays.copyOf(gathered, 4 * end);
            words = Arrays.copyOf(words, 2 * end * WORDS);
        }
        Arrays.fill(gathered, 2 * first, 2 * end, false);
        if (placeCorners(path, first)) {
            removeLoops(path, first, LEFT);
            removeLoops(path, first, RIGHT);
        }
    }

    float x(int point, int side) {
        return words[point * WORDS + side];
    }

    float y(int point, int side) {
        return words[point * WORDS + side + 1];
    }

    float distance(int point) {
        return words[point * WORDS + DISTANCE];
    }

    boolean isGathered(int point, int side) {
        return gathered[2 * point + side / RIGHT];
    }

    /** Returns false only if neither edge runs backward. */
    private boolean placeCorners(StripPath path, int first) {
        float[] out = words;
        float inX = path.directionX[0],
                inY = path.directionY[0],
                lastX = 0,
                lastY = 0,
                lastDistance = Float.NEGATIVE_INFINITY;
        boolean mayLoop = false;
        for (int point = 0, at = first * WORDS; point < path.points; point++, at += WORDS) {
            float outX = path.directionX[point], outY = path.directionY[point], sumX = inX + outX, sumY = inY + outY;
            // The sum's length is twice the cosine of half the bend, and so 0 where the path turns straight back.
            float squared = sumX * sumX + sumY * sumY;
            float reach = squared >= 4 / (MITER_LIMIT * MITER_LIMIT)
                    ? path.width[point] / squared
                    : squared == 0 ? 0 : path.width[point] / 2 * MITER_LIMIT / (float) Math.sqrt(squared);
            float asideX = -sumY * reach, asideY = sumX * reach, distance = path.distance[point];
            out[at + LEFT] = path.x[point] + asideX;
            out[at + LEFT + 1] = path.y[point] + asideY;
            out[at + RIGHT] = path.x[point] - asideX;
            out[at + RIGHT + 1] = path.y[point] - asideY;
            out[at + DISTANCE] = distance;
            mayLoop |= 2 * Math.abs((asideX - lastX) * inX + (asideY - lastY) * inY) > distance - lastDistance;
            inX = outX;
            inY = outY;
            lastX = asideX;
            lastY = asideY;
            lastDistance = distance;
        }
        return mayLoop;
    }

    private void removeLoops(StripPath path, int first, int side) {
        for (int from = 0; from < path.points - 1; from++) {
            int to = from;
            while (to < path.points - 1 && runsBackward(path, to, first + to, side)) {
                to++;
            }
            if (to > from) {
                from = removeLoop(first + from, first + to, side, path, first) - first - 1;
            }
        }
    }

    private boolean runsBackward(StripPath path, int segment, int point, int side) {
        return (x(point + 1, side) - x(point, side)) * path.directionX[segment]
                        + (y(point + 1, side) - y(point, side)) * path.directionY[segment]
                < 0;
    }

    /** Gathers the loop round the corners that run backward into one place, and returns the last point that it moved. */
    private int removeLoop(int from, int to, int side, StripPath path, int first) {
        float reach = LOOP_REACH * path.widest;
        for (int in = from - 1; in >= first && distance(from) - distance(in + 1) < reach; in--) {
            for (int out = to; out < first + path.points - 1 && distance(out) - distance(to) < reach; out++) {
                if (gatherAtCrossing(in, out, side)) {
                    return out;
                }
            }
        }
        gather(from, to, side, (x(from, side) + x(to, side)) / 2, (y(from, side) + y(to, side)) / 2);
        return to;
    }

    private boolean gatherAtCrossing(int in, int out, int side) {
        float inX = x(in + 1, side) - x(in, side), inY = y(in + 1, side) - y(in, side);
        float outX = x(out + 1, side) - x(out, side), outY = y(out + 1, side) - y(out, side);
        float apartX = x(out, side) - x(in, side), apartY = y(out, side) - y(in, side);
        float cross = inX * outY - inY * outX;
        float alongIn = (apartX * outY - apartY * outX) / cross, alongOut = (apartX * inY - apartY * inX) / cross;
        boolean crosses = isWithinSegment(alongIn) && isWithinSegment(alongOut);
        if (crosses) {
            gather(in + 1, out, side, x(in, side) + inX * alongIn, y(in, side) + inY * alongIn);
        }
        return crosses;
    }

    /** With a little slack, so that rounding cannot lose a crossing that falls just on a corner. */
    private static boolean isWithinSegment(float share) {
        return Math.abs(share - 0.5f) <= 0.501f;
    }

    private void gather(int from, int to, int side, float toX, float toY) {
        for (int point = from; point <= to; point++) {
            words[point * WORDS + side] = toX;
            words[point * WORDS + side + 1] = toY;
            gathered[2 * point + side / RIGHT] = true;
        }
    }
}
