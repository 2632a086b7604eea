package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/**
 * The shape of a bullet at one moment, about its position and facing up: a circle, a diamond, a trapezium, or a beam that
 * starts there. Of a trail it has only the reach and the round head. A cursor reuses one, so it is good until that cursor is
 * asked for another.
 */
public final class BulletShape {
    /** The furthest that a turning shape may be from where a test takes it to be, in world units. */
    private static final float TURN_TOLERANCE = 2e-4f;

    /** However large the shape and the turn, the way is halved no more often than this. */
    private static final int MAX_HALVINGS = 16;

    int type;
    float width;
    float length;

    /** Where a diamond is widest, from 0 at its tail to 1 at its tip. */
    float cross;

    /** The shares of its width that a rectangle has at its back and at its front. */
    float back, front;

    /** At least the distance from a trail's head to the furthest of its points. */
    float trailReach;

    BulletShape() {}

    /** One of {@link ContentEnums.ShapeType}. */
    public int type() {
        return type;
    }

    public boolean isCircle() {
        return type == ContentEnums.ShapeType.CIRCLE;
    }

    public float width() {
        return width;
    }

    public float length() {
        return length;
    }

    /** How far ahead of its position its back end is. */
    float tail() {
        return type == ContentEnums.ShapeType.LASER ? 0 : -length / 2;
    }

    /** The radius that bounds are judged by. A laser's length counts for nothing in it. */
    public float boundsRadius() {
        return type >= ContentEnums.ShapeType.LASER
                ? Math.abs(width) / 2
                : Math.max(Math.abs(length), Math.abs(width)) / 2;
    }

    /** The furthest that any point of it lies from its position. */
    public float reach() {
        if (type >= ContentEnums.ShapeType.LASER) {
            return type == ContentEnums.ShapeType.LASER
                    ? Vectors.dist(width / 2, length)
                    : trailReach + Math.abs(width) / 2;
        }
        return isCircle()
                ? Math.abs(width) / 2
                : Vectors.dist(width * Math.max(Math.abs(back), Math.abs(front)), length) / 2;
    }

    /** Corners go anticlockwise: a diamond's from its tail, a rectangle's from its back left. */
    public float cornerX(int corner) {
        float half = Math.abs(width) / 2;
        if (type == ContentEnums.ShapeType.DIAMOND) {
            return corner == 1 ? half : corner == 3 ? -half : 0;
        }
        return (corner == 1 || corner == 2 ? half : -half) * Math.abs(corner < 2 ? back : front);
    }

    public float cornerY(int corner) {
        float half = Math.abs(length) / 2;
        if (type == ContentEnums.ShapeType.DIAMOND) {
            return corner == 0 ? -half : corner == 2 ? half : half * (2 * Scalars.clamp01(cross) - 1);
        }
        return (corner < 2 ? -half : half) + (type == ContentEnums.ShapeType.LASER ? length / 2 : 0);
    }

    /**
     * Whether a circle touches it while the circle's centre goes from a to b, measured from its own centre, and it turns
     * steadily to a facing.
     */
    public boolean sweeps(float ax, float ay, float bx, float by, float radius, float facing, float turned) {
        boolean near = Vectors.doesLineIntersectCircle(ax, ay, bx, by, 0, 0, reach() + radius);
        return (!near || isCircle()) ? near : sweeps(ax, ay, bx, by, radius, facing - turned / 2, turned, MAX_HALVINGS);
    }

    /** Tests it as it faces half way, with room for how far it can be from there, and halves the way while that decides. */
    private boolean sweeps(
            float ax, float ay, float bx, float by, float radius, float middle, float turned, int halvings) {
        float furthest = Math.min(reach(), Math.max(Vectors.dist(ax, ay), Vectors.dist(bx, by)) + radius);
        float doubt = furthest * Math.abs(turned) * (float) (Math.PI / 360);
        if (!(doubt > TURN_TOLERANCE) || halvings == 0) {
            return touches(ax, ay, bx, by, radius, middle);
        }
        if (!touches(ax, ay, bx, by, radius + doubt, middle)) {
            return false;
        }
        float midX = (ax + bx) / 2, midY = (ay + by) / 2;
        return touches(midX, midY, midX, midY, radius, middle)
                || sweeps(ax, ay, midX, midY, radius, middle - turned / 4, turned / 2, halvings - 1)
                || sweeps(midX, midY, bx, by, radius, middle + turned / 4, turned / 2, halvings - 1);
    }

    @OutOfLine
    private boolean touches(float ax, float ay, float bx, float by, float radius, float facing) {
        float aheadX = Angles.angleToVecX(facing);
        float aheadY = Angles.angleToVecY(facing);
        return touchesUpright(
                ax * aheadY - ay * aheadX,
                ax * aheadX + ay * aheadY,
                bx * aheadY - by * aheadX,
                bx * aheadX + by * aheadY,
                radius);
    }

    /** Whether a segment comes within {@code radius} of the diamond or trapezium. */
    private boolean touchesUpright(float ax, float ay, float bx, float by, float radius) {
        float half = Math.abs(width) / 2 * Math.max(Math.abs(back), Math.abs(front)) + radius;
        if (Math.min(ax, bx) > half || Math.max(ax, bx) < -half) {
            return false;
        }
        boolean inside = true;
        float px = cornerX(3);
        float py = cornerY(3);
        for (int corner = 0; corner < 4; corner++) {
            float qx = cornerX(corner);
            float qy = cornerY(corner);
            boolean endLeft = Vectors.isLeftOfLine(bx, by, px, py, qx, qy);
            boolean crosses = endLeft != Vectors.isLeftOfLine(ax, ay, px, py, qx, qy)
                    && Vectors.isLeftOfLine(px, py, ax, ay, bx, by) != Vectors.isLeftOfLine(qx, qy, ax, ay, bx, by);
            if (crosses
                    || Vectors.doesLineIntersectCircle(ax, ay, bx, by, qx, qy, radius)
                    || Vectors.doesLineIntersectCircle(px, py, qx, qy, ax, ay, radius)
                    || Vectors.doesLineIntersectCircle(px, py, qx, qy, bx, by, radius)) {
                return true;
            }
            inside &= endLeft || (px == qx && py == qy);
            px = qx;
            py = qy;
        }
        return inside && length != 0;
    }
}
