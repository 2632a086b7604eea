package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletShape;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.SweptPixels;

/**
 * The ground that a bullet covered in its latest step, as a target made of pixels saw it, in pieces that are each convex. The step
 * is cut into stretches, earliest first, that are short enough for nothing to turn much in one. A trail's pieces go from its head
 * to its tail: each segment has the circle at its front, and then the band behind that.
 */
public final class BulletSweptArea {
    /** The most pixels by which turning moves any point within one stretch. */
    private static final float STRIDE = 0.5f;

    private static final int MAX_STRETCHES = 4096, MAX_TRAIL_STRETCHES = 256;

    /** How many rows of pixels can be searched in the time of a script's step. */
    private static final int ROWS_A_STEP = 4;

    private static final float RADIANS = (float) (Math.PI / 180);

    private final Target target;
    private final float pixelSize;
    private float targetTurn;
    private int stretches, pieces;

    /** The stretch of the latest piece, as shares of a step before its end. */
    private float from, to;

    /** The first and last points of the uncut run of a trail that the latest piece lay in. */
    private int start, end;

    /** What {@link #see} last worked out. */
    private float seenX, seenY;

    /** Takes the world units across one of the target's pixels. */
    public BulletSweptArea(Target target, float pixelSize) {
        this.target = target;
        this.pixelSize = pixelSize;
    }

    /** Starts on a bullet, and returns how many pieces it has. Takes the degrees that the target has turned in this tick. */
    public int begin(Bullet bullet, float turn) {
        targetTurn = turn;
        end = 0;
        if (bullet.hasTrail()) {
            stretches = stretchesOfTrail(bullet);
            pieces = 2 * stretches * bullet.trail().segments();
        } else {
            stretches = turn == 0 && bullet.turned() == 0 ? 1 : stretchesOfShape(bullet);
            pieces = stretches;
        }
        return pieces;
    }

    /** At most the work of searching a picture for all its pieces, in steps of a script. */
    public int steps(Bullet bullet) {
        float size = bullet.hasTrail()
                ? Math.abs(bullet.shape().width())
                : 2 * bullet.shape().reach();
        float rows = Math.min(2 * target.reach(), size + Vectors.dist(bullet.stepX(), bullet.stepY())) / pixelSize;
        return (int) Math.min(1 << 20, pieces * (rows + 1) / ROWS_A_STEP);
    }

    /**
     * Makes an area that of one piece, and returns false if there is nothing there. Pieces must be asked for in order.
     *
     * @param further how far the bullet's way goes on in the same direction, past the end of its step
     */
    public boolean trace(Bullet bullet, int piece, float further, SweptPixels into) {
        int stretch = piece % stretches;
        from = 1 - (float) stretch / stretches;
        to = 1 - (stretch + 1f) / stretches;
        float onward = piece == stretches - 1 ? further : 0;
        if (bullet.hasTrail()) {
            return traceTrail(bullet, piece / stretches, onward, into);
        }
        see(bullet.x(), bullet.y(), bullet.stepX(), bullet.stepY(), from);
        float x = seenX, y = seenY;
        see(bullet.x(), bullet.y(), bullet.stepX(), bullet.stepY(), to);
        float longer = lengthening(seenX - x, seenY - y, onward),
                byX = (seenX - x) * longer,
                byY = (seenY - y) * longer;
        BulletShape shape = bullet.shape();
        if (shape.isCircle()) {
            into.circle(x, y, byX, byY, Math.abs(shape.width()) / 2);
            return true;
        }
        float facing = bullet.facingAngle() + (targetTurn - bullet.turned()) * (from + to) / 2;
        float aheadX = Angles.angleToVecX(facing), aheadY = Angles.angleToVecY(facing);
        for (int corner = 0; corner < 4; corner++) {
            float across = shape.cornerX(corner), ahead = shape.cornerY(corner);
            into.corner(corner, x + across * aheadY + ahead * aheadX, y - across * aheadX + ahead * aheadY);
        }
        into.quad(x, y, byX, byY);
        return true;
    }

    /** Takes the number of a circle or a band, which come in turn. */
    private boolean traceTrail(Bullet bullet, int number, float further, SweptPixels into) {
        LaserTrail trail = bullet.trail();
        int segment = number / 2;
        if (segment >= end) {
            start = trail.pieceStart(segment);
            end = trail.pieceEnd(start);
        }
        if (segment < start || segment >= end) {
            return false;
        }
        float half = Math.abs(bullet.shape().width()) / 2, front = half * trail.taper(segment, start, end);
        see(trail, segment, from);
        float x = seenX, y = seenY;
        see(trail, segment, to);
        float byX = seenX - x, byY = seenY - y;
        if (number % 2 == 1) {
            return traceBand(trail, segment, front, half * trail.taper(segment + 1, start, end), byX, byY, into);
        }
        float longer = lengthening(byX, byY, further);
        into.circle(x, y, byX * longer, byY * longer, front);
        return true;
    }

    /** The band between the tangents of a segment's two circles, as it lies half way through the stretch. */
    private boolean traceBand(
            LaserTrail trail, int segment, float front, float back, float byX, float byY, SweptPixels into) {
        see(trail, segment, (from + to) / 2);
        float x = seenX - byX / 2, y = seenY - byY / 2;
        see(trail, segment + 1, (from + to) / 2);
        float lineX = seenX - byX / 2 - x, lineY = seenY - byY / 2 - y, length = Vectors.dist(lineX, lineY);
        if (!(length > Math.abs(back - front))) {
            return false;
        }
        float along = (front - back) / length, aside = Scalars.sqrt(1 - along * along);
        for (int side = 0; side < 2; side++) {
            float outX = (lineX * along - lineY * aside) / length, outY = (lineY * along + lineX * aside) / length;
            into.corner(3 * side, x + outX * front, y + outY * front);
            into.corner(1 + side, x + lineX + outX * back, y + lineY + outY * back);
            aside = -aside;
        }
        into.quad(x, y, byX, byY);
        return true;
    }

    private int stretchesOfShape(Bullet bullet) {
        float far = Vectors.dist(bullet.x() - target.x(), bullet.y() - target.y());
        float way = Vectors.dist(bullet.stepX() - target.stepX(), bullet.stepY() - target.stepY());
        BulletShape shape = bullet.shape();
        float arm = shape.isCircle() ? 0 : Math.min(shape.reach(), far + way + target.reach());
        return stretchesFor(arm * Math.abs(bullet.turned() - targetTurn) * RADIANS, far + way, MAX_STRETCHES);
    }

    private int stretchesOfTrail(Bullet bullet) {
        LaserTrail trail = bullet.trail();
        float swing = 0, longest = 0;
        for (int point = 0; point < trail.segments(); point++) {
            float byX = trail.x(point) - trail.x(point + 1), byY = trail.y(point) - trail.y(point + 1);
            float beforeX = trail.x(point + 1) - trail.x(point + 2), beforeY = trail.y(point + 1) - trail.y(point + 2);
            swing = Math.max(swing, Vectors.dist(byX - beforeX, byY - beforeY));
            longest = Math.max(longest, Vectors.dist(byX, byY));
        }
        float width = Math.abs(bullet.shape().width());
        float far = target.reach() + width + 2 * longest + Vectors.dist(target.stepX(), target.stepY());
        return stretchesFor(swing + (longest + width) * Math.abs(targetTurn) * RADIANS, far, MAX_TRAIL_STRETCHES);
    }

    /**
     * Enough stretches to follow a shape's turning, and the curve of its way round a turning target.
     *
     * @param swing the furthest that turning moves a point of the shape about its origin
     * @param far the furthest that its origin is from the target's
     */
    private int stretchesFor(float swing, float far, int most) {
        float turn = Math.abs(targetTurn) * RADIANS;
        float curve = Scalars.sqrt(far * turn * (1 + turn) / pixelSize);
        return Scalars.clamp((int) Math.ceil(Math.max(swing / (STRIDE * pixelSize), curve)), 1, most);
    }

    /** Each point of a trail has come from the one behind it. */
    private void see(LaserTrail trail, int point, float ago) {
        float x = trail.x(point), y = trail.y(point);
        see(x, y, x - trail.x(point + 1), y - trail.y(point + 1), ago);
    }

    /** Finds the point of the target, as that lies now, at which something was a share of its step ago. */
    private void see(float x, float y, float stepX, float stepY, float ago) {
        seenX = x - (stepX - target.stepX()) * ago;
        seenY = y - (stepY - target.stepY()) * ago;
        if (targetTurn != 0) {
            float armX = seenX - target.x(), armY = seenY - target.y();
            seenX = target.x() + Vectors.rotateX(armX, armY, targetTurn * ago);
            seenY = target.y() + Vectors.rotateY(armX, armY, targetTurn * ago);
        }
    }

    /** The factor that lengthens a way by a distance. */
    private static float lengthening(float byX, float byY, float further) {
        float length = further == 0 ? 0 : Vectors.dist(byX, byY);
        return length > 0 ? Math.min(1 + further / length, Float.MAX_VALUE) : 1;
    }
}
