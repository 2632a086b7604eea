package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;

/**
 * Sweeps a bullet along the arc that it went round, in a step in which its pattern swung it fast. It is swept along the straight
 * line between the arc's ends as well, since that is where it is drawn between two ticks.
 */
public final class BulletArcSweep {
    /** An arc of up to so many degrees counts as straight. It is then within a 150th of its length of that line. */
    static final float STRAIGHT = 3;

    private BulletArcSweep() {}

    /** Like {@link Bullet#sweeps}, and along the arc too until the tick of the swing has ended. */
    public static boolean sweeps(Bullet bullet, float fromX, float fromY, float toX, float toY, float radius) {
        return bullet.sweeps(fromX, fromY, toX, toY, radius)
                || (bullet.group().hasArcs() && sweepsArc(bullet, fromX, fromY, toX, toY, radius));
    }

    @OutOfLine
    private static boolean sweepsArc(Bullet bullet, float fromX, float fromY, float toX, float toY, float radius) {
        BulletOwner owner = bullet.owner();
        if (owner.arcStep != bullet.group().step || bullet.serial() > owner.lastOnArc || bullet.hasTrail()) {
            return false;
        }
        float half = owner.arc / 2, stepX = bullet.stepX(), stepY = bullet.stepY();
        int pieces = (int) Math.ceil(Math.abs(owner.arc) / STRAIGHT);
        // Seen from the bullet, it is only the circle that moves.
        float lastX = fromX - bullet.lastX(), lastY = fromY - bullet.lastY();
        for (int piece = 1; piece <= pieces; piece++) {
            // The way from the arc's start to a point of it is the step, shortened and turned back.
            float share = piece / (float) pieces, back = (share - 1) * half;
            float length = Angles.angleToVecX(share * half) / Angles.angleToVecX(half);
            float cosine = length * Angles.angleToVecY(back), sine = -length * Angles.angleToVecX(back);
            float x = fromX + (toX - fromX) * share - (bullet.lastX() + stepX * cosine - stepY * sine);
            float y = fromY + (toY - fromY) * share - (bullet.lastY() + stepX * sine + stepY * cosine);
            float facing = bullet.facingAngle() - bullet.turned() * (1 - share);
            if (bullet.shape().sweeps(lastX, lastY, x, y, radius, facing, bullet.turned() / pieces)) {
                return true;
            }
            lastX = x;
            lastY = y;
        }
        return false;
    }
}
