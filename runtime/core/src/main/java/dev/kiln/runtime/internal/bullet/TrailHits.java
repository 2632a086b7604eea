package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** What a curvy laser touches. Each segment is a circle that goes from one point to the next, changing its size steadily. */
final class TrailHits {
    /** The furthest that a test may be out, in world units. */
    private static final float TOLERANCE = 1e-3f;

    /** However long the way, it is halved no more often than this. */
    private static final int MAX_HALVINGS = 18;

    private final LaserTrail trail;

    /** The ends of the segment under test, seen from the circle at the end of the step; and how each came there. */
    private float frontX, frontY, frontByX, frontByY, backX, backY, backByX, backByY;

    /** How near the circle's centre must come to each end. */
    private float frontReach, backReach;

    /** The furthest that either end has come. */
    private float travel;

    TrailHits(LaserTrail trail) {
        this.trail = trail;
    }

    /**
     * Whether a circle touches it on the way from a to b.
     *
     * @param moves whether it meanwhile makes its latest step, or else lies where that ended
     */
    boolean sweeps(float ax, float ay, float bx, float by, float radius, float width, boolean moves) {
        float half = Math.abs(width) / 2, most = radius + half;
        float xMin = Math.min(ax, bx) - most, xMax = Math.max(ax, bx) + most;
        float yMin = Math.min(ay, by) - most, yMax = Math.max(ay, by) + most;
        if (!trail.mayOverlap(xMin, yMin, xMax, yMax)) {
            return false;
        }
        int lag = moves ? 1 : 0;
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            int first = sides(start, xMin, yMin, xMax, yMax), second = sides(start + 1, xMin, yMin, xMax, yMax);
            for (int point = start; point < end; point++) {
                int third = sides(point + 2, xMin, yMin, xMax, yMax);
                if ((first & second & third) == 0) {
                    see(point, lag, bx, by, bx - ax, by - ay);
                    frontReach = radius + half * trail.taper(point, start, end);
                    backReach = radius + half * trail.taper(point + 1, start, end);
                    if (gap(0) <= 0 || touchesAbout(0.5f, 0.5f, MAX_HALVINGS)) {
                        return true;
                    }
                }
                first = second;
                second = third;
            }
        }
        return false;
    }

    /** Cuts the segments that a circle would touch at their full width. If that is all of them it cuts none, and returns false. */
    boolean cut(float x, float y, float radius, float width) {
        float reach = Math.abs(radius) + Math.abs(width) / 2;
        boolean survives = false;
        for (int point = trail.pieceStart(0); point < trail.segments(); point = trail.pieceStart(point + 1)) {
            survives |= !isWithin(point, x, y, reach);
        }
        for (int point = 0; point < trail.segments() && survives; point++) {
            if (isWithin(point, x, y, reach)) {
                trail.cut(point);
            }
        }
        return survives;
    }

    private boolean isWithin(int segment, float x, float y, float reach) {
        return Vectors.doesLineIntersectCircle(
                trail.x(segment), trail.y(segment), trail.x(segment + 1), trail.y(segment + 1), x, y, reach);
    }

    /** A bit for each side of a box that a point lies beyond. */
    private int sides(int point, float xMin, float yMin, float xMax, float yMax) {
        float x = trail.x(point), y = trail.y(point);
        return (x < xMin ? 1 : 0) | (x > xMax ? 2 : 0) | (y < yMin ? 4 : 0) | (y > yMax ? 8 : 0);
    }

    private void see(int segment, int lag, float x, float y, float byX, float byY) {
        frontX = trail.x(segment) - x;
        frontY = trail.y(segment) - y;
        frontByX = trail.x(segment) - trail.x(segment + lag) - byX;
        frontByY = trail.y(segment) - trail.y(segment + lag) - byY;
        backX = trail.x(segment + 1) - x;
        backY = trail.y(segment + 1) - y;
        backByX = trail.x(segment + 1) - trail.x(segment + 1 + lag) - byX;
        backByY = trail.y(segment + 1) - trail.y(segment + 1 + lag) - byY;
        travel = Math.max(Vectors.dist(frontByX, frontByY), Vectors.dist(backByX, backByY));
    }

    /** Whether the gap closes within a share of a step either side of a moment. It cannot change faster than the ends move. */
    private boolean touchesAbout(float ago, float within, int halvings) {
        float gap = gap(ago), doubt = travel * within;
        if (gap <= 0 || !(gap <= doubt && doubt > TOLERANCE) || halvings == 0) {
            return gap <= 0;
        }
        return touchesAbout(ago - within / 2, within / 2, halvings - 1)
                || touchesAbout(ago + within / 2, within / 2, halvings - 1);
    }

    /** How far the circle was from the segment, a share of a step ago. */
    private float gap(float ago) {
        float x = frontX - frontByX * ago, y = frontY - frontByY * ago;
        float lineX = backX - backByX * ago - x, lineY = backY - backByY * ago - y;
        float squared = Vectors.distSqr(lineX, lineY), growth = backReach - frontReach;
        // The nearest of the segment's circles lies toward the wider end from the foot of the perpendicular.
        float share = squared <= growth * growth
                ? (growth > 0 ? 1 : 0)
                : Scalars.clamp01((Math.abs(x * lineY - y * lineX) * growth / Scalars.sqrt(squared - growth * growth)
                                - Vectors.dot(x, y, lineX, lineY))
                        / squared);
        return Vectors.dist(x + lineX * share, y + lineY * share) - (frontReach + growth * share);
    }
}
