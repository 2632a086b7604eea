package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletShape;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** Whether a bullet touches a circle or another bullet. The two bullets must be under different cursors. */
public final class BulletOverlaps {
    /** How far a corner's way may be from the straight stretches that stand for it, in world units. */
    private static final float TOLERANCE = 0.01f;

    private static final int MAX_STRETCHES = 64, SEGMENTS_A_STEP = 16;
    private static final float RADIANS = (float) (Math.PI / 180);

    private BulletOverlaps() {}

    static boolean touchesCircle(Bullet bullet, float x, float y, float radius) {
        return bullet.touches(x, y, x, y, radius);
    }

    /** See {@link BulletAreaQueries#touching}. */
    static boolean touches(Bullet bullet, Bullet other, boolean asCircles, boolean swept) {
        // Seen from the other, only the bullet moves.
        float backX = swept ? other.stepX() - bullet.stepX() : 0;
        float backY = swept ? other.stepY() - bullet.stepY() : 0;
        float x = bullet.x(), y = bullet.y();
        float reach = bullet.shape().reach();
        boolean near = Vectors.doesLineIntersectCircle(
                x + backX,
                y + backY,
                x,
                y,
                other.x(),
                other.y(),
                reach + other.shape().reach());
        if (!near || asCircles) {
            return near;
        }
        if (bullet.shape().isCircle()) {
            return isTouchedByCircle(other, bullet, swept);
        }
        if (other.shape().isCircle()) {
            return isTouchedByCircle(bullet, other, swept);
        }
        return overlap(bullet, other) || (swept && (runsInto(bullet, other) || runsInto(other, bullet)));
    }

    /** The work of testing a bullet against a circle, in steps of a script. */
    static int steps(Bullet bullet) {
        return bullet.hasTrail() ? 1 + bullet.trail().segments() / SEGMENTS_A_STEP : 1;
    }

    /** Whether two bullets touched during their latest steps. */
    public static boolean meet(Bullet a, Bullet b) {
        return touches(a, b, false, true);
    }

    private static boolean isTouchedByCircle(Bullet bullet, Bullet circle, boolean swept) {
        float x = circle.x(), y = circle.y(), radius = circle.shape().reach();
        return swept
                ? bullet.sweeps(circle.lastX(), circle.lastY(), x, y, radius)
                : touchesCircle(bullet, x, y, radius);
    }

    /** Whether two bullets, of which neither is a circle, touch as they lie now. */
    private static boolean overlap(Bullet a, Bullet b) {
        if (a.hasTrail() || b.hasTrail()) {
            return a.hasTrail() ? trailTouches(a, b) : trailTouches(b, a);
        }
        BulletShape shape = a.shape();
        for (int corner = 0, before = 3; corner < 4; before = corner++) {
            if (b.touches(
                    cornerX(a, shape, before, 0),
                    cornerY(a, shape, before, 0),
                    cornerX(a, shape, corner, 0),
                    cornerY(a, shape, corner, 0),
                    0)) {
                return true;
            }
        }
        // The other may lie wholly inside.
        return touchesCircle(a, b.x(), b.y(), 0);
    }

    /** Whether a corner of one bullet, or a point of its trail, touched another during their latest steps. Any new touch starts so. */
    private static boolean runsInto(Bullet bullet, Bullet other) {
        if (bullet.hasTrail()) {
            return trailRunsInto(bullet, other);
        }
        BulletShape shape = bullet.shape();
        // Each stretch of a corner's curved way is taken as straight.
        float bend = Math.abs(bullet.turned()) * RADIANS * Scalars.sqrt(shape.reach() / (8 * TOLERANCE));
        int stretches = Scalars.clamp((int) Math.ceil(bend), 1, MAX_STRETCHES);
        for (int stretch = 0; stretch < stretches; stretch++) {
            float from = 1 - (float) stretch / stretches, to = 1 - (stretch + 1f) / stretches;
            for (int corner = 0; corner < 4; corner++) {
                if (isCrossed(
                        other,
                        cornerX(bullet, shape, corner, from),
                        cornerY(bullet, shape, corner, from),
                        cornerX(bullet, shape, corner, to),
                        cornerY(bullet, shape, corner, to),
                        from,
                        to)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a point touched a bullet on its way from a to b, between two moments that are shares of a step ago. */
    private static boolean isCrossed(Bullet bullet, float ax, float ay, float bx, float by, float from, float to) {
        if (bullet.hasTrail()) {
            // A trail moves along itself, so for a short stretch it can be taken as lying still.
            return from - to == 1 ? bullet.sweeps(ax, ay, bx, by, 0) : bullet.touches(ax, ay, bx, by, 0);
        }
        return bullet.shape()
                .sweeps(
                        ax - bullet.x() + bullet.stepX() * from,
                        ay - bullet.y() + bullet.stepY() * from,
                        bx - bullet.x() + bullet.stepX() * to,
                        by - bullet.y() + bullet.stepY() * to,
                        0,
                        bullet.facingAngle() - bullet.turned() * to,
                        bullet.turned() * (from - to));
    }

    /** Where a corner of a bullet's shape was, a share of a step ago. */
    private static float cornerX(Bullet bullet, BulletShape shape, int corner, float ago) {
        return bullet.x()
                - bullet.stepX() * ago
                + Vectors.rotateX(
                        shape.cornerX(corner), shape.cornerY(corner), bullet.facingAngle() - bullet.turned() * ago);
    }

    private static float cornerY(Bullet bullet, BulletShape shape, int corner, float ago) {
        return bullet.y()
                - bullet.stepY() * ago
                + Vectors.rotateY(
                        shape.cornerX(corner), shape.cornerY(corner), bullet.facingAngle() - bullet.turned() * ago);
    }

    private static boolean trailRunsInto(Bullet laser, Bullet other) {
        LaserTrail trail = laser.trail();
        float half = Math.abs(laser.shape().width()) / 2;
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            for (int point = start; point <= end; point++) {
                if (other.sweeps(
                        trail.x(point + 1),
                        trail.y(point + 1),
                        trail.x(point),
                        trail.y(point),
                        half * trail.taper(point, start, end))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether any segment of a trail, as it lies now, touches another bullet. */
    private static boolean trailTouches(Bullet laser, Bullet other) {
        LaserTrail trail = laser.trail();
        float half = Math.abs(laser.shape().width()) / 2;
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            for (int point = start; point < end; point++) {
                float radius = half * (trail.taper(point, start, end) + trail.taper(point + 1, start, end)) / 2;
                if (other.touches(trail.x(point), trail.y(point), trail.x(point + 1), trail.y(point + 1), radius)) {
                    return true;
                }
            }
        }
        return false;
    }
}
