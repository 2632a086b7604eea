package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletShape;
import dev.kiln.runtime.internal.bullet.Trail;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.SweptPixels;

/**
 * The ground that a bullet covered in its latest step, as a target made of pixels saw it, in pieces that are each convex. A step in
 * which either side turned has a piece for each short stretch, earliest first. A trail has one for each segment, head first.
 */
public final class BulletSweep {
    /** The most pixels by which turning moves any point within one piece. */
    private static final float STRIDE = 0.5f;

    private static final int MAX_PIECES = 4096;

    /** How many rows of pixels can be searched in the time of a script's step. */
    private static final int ROWS_A_STEP = 4;

    private static final float RADIANS = (float) (Math.PI / 180);

    private final Target target;
    private final float pixelSize;
    private float targetTurn;
    private int pieces;

    /** The first and last points of the stretch of a trail that the latest piece lay in. */
    private int start, end;

    /** Takes the world units across one of the target's pixels. */
    public BulletSweep(Target target, float pixelSize) {
        this.target = target;
        this.pixelSize = pixelSize;
    }

    /** Starts on a bullet, and returns how many pieces it has. Takes the degrees that the target has turned in this tick. */
    public int begin(Bullet bullet, float turn) {
        targetTurn = turn;
        end = 0;
        pieces = bullet.hasTrail()
                ? bullet.trail().segments()
                : turn == 0 && bullet.turned() == 0 ? 1 : stretches(bullet);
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
     * Makes an area that of one piece, and returns false if a trail is cut there. Pieces must be asked for in order.
     *
     * @param further how far the bullet's way goes on in the same direction, past the end of its step
     */
    public boolean trace(Bullet bullet, int piece, float further, SweptPixels into) {
        if (bullet.hasTrail()) {
            return traceSegment(bullet, piece, piece == 0 ? further : 0, into);
        }
        // Shares of the step before its end.
        float from = 1 - (float) piece / pieces, to = 1 - (piece + 1f) / pieces;
        float lastX = bullet.stepX() - target.stepX(), lastY = bullet.stepY() - target.stepY();
        float x = seenX(bullet.x() - lastX * from, bullet.y() - lastY * from, from);
        float y = seenY(bullet.x() - lastX * from, bullet.y() - lastY * from, from);
        float byX = seenX(bullet.x() - lastX * to, bullet.y() - lastY * to, to) - x;
        float byY = seenY(bullet.x() - lastX * to, bullet.y() - lastY * to, to) - y;
        float stretch = piece == pieces - 1 ? stretch(byX, byY, further) : 1;
        BulletShape shape = bullet.shape();
        if (shape.isCircle()) {
            into.circle(x, y, byX * stretch, byY * stretch, Math.abs(shape.width()) / 2);
            return true;
        }
        float facing = bullet.facingAngle() + (targetTurn - bullet.turned()) * (from + to) / 2;
        float aheadX = Angles.angleToVecX(facing), aheadY = Angles.angleToVecY(facing);
        for (int corner = 0; corner < 4; corner++) {
            float across = shape.cornerX(corner), ahead = shape.cornerY(corner);
            into.corner(corner, x + across * aheadY + ahead * aheadX, y - across * aheadX + ahead * aheadY);
        }
        into.quad(x, y, byX * stretch, byY * stretch);
        return true;
    }

    /** Each point of a trail has come from the one behind it. */
    private boolean traceSegment(Bullet bullet, int segment, float further, SweptPixels into) {
        Trail trail = bullet.trail();
        if (segment >= end) {
            start = trail.pieceStart(segment);
            end = trail.pieceEnd(start);
        }
        if (segment < start || segment >= end) {
            return false;
        }
        float lastX = trail.x(segment + 1) + target.stepX(), lastY = trail.y(segment + 1) + target.stepY();
        float x = seenX(lastX, lastY, 1), y = seenY(lastX, lastY, 1);
        float byX = trail.x(segment) - x, byY = trail.y(segment) - y, stretch = stretch(byX, byY, further);
        float taper = (trail.taper(segment, start, end) + trail.taper(segment + 1, start, end)) / 2;
        into.circle(
                x,
                y,
                byX * stretch,
                byY * stretch,
                taper * Math.abs(bullet.shape().width()) / 2);
        return true;
    }

    /** Enough that neither the bullet's own turning nor the curve of its way round a turning target is lost. */
    private int stretches(Bullet bullet) {
        float far = Vectors.dist(bullet.x() - target.x(), bullet.y() - target.y())
                + Vectors.dist(bullet.stepX() - target.stepX(), bullet.stepY() - target.stepY());
        BulletShape shape = bullet.shape();
        float arm = shape.isCircle() ? 0 : Math.min(shape.reach(), far + target.reach());
        float swing = arm * Math.abs(bullet.turned() - targetTurn) * RADIANS / (STRIDE * pixelSize);
        float curve =
                Scalars.sqrt(far * Math.abs(targetTurn) * RADIANS * (1 + Math.abs(targetTurn) * RADIANS) / pixelSize);
        return Scalars.clamp((int) Math.ceil(Math.max(swing, curve)), 1, MAX_PIECES);
    }

    /** Where a point lies once the target, with the point fixed to it, has made the last share of its turn. */
    private float seenX(float x, float y, float share) {
        return targetTurn == 0 ? x : target.x() + Vectors.rotateX(x - target.x(), y - target.y(), targetTurn * share);
    }

    private float seenY(float x, float y, float share) {
        return targetTurn == 0 ? y : target.y() + Vectors.rotateY(x - target.x(), y - target.y(), targetTurn * share);
    }

    /** The factor that lengthens a way by a distance. */
    private static float stretch(float byX, float byY, float further) {
        float length = further == 0 ? 0 : Vectors.dist(byX, byY);
        return length > 0 ? Math.min(1 + further / length, Float.MAX_VALUE) : 1;
    }
}
