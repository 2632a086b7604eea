package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletShape;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.collision.TargetGrid;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.Player;

/** Outlines what can hit or be hit, for tools. The outlines come from the geometry that collisions use. */
public final class HitboxRenderer {
    private static final int BULLET = 0xFF4DFF88;
    private static final int TARGET = 0xFFFFE14D;

    private HitboxRenderer() {}

    /** Adds the outline, of some thickness, of each bullet of a selection that can hit something. */
    public static void drawBullets(BulletSelection bullets, DrawList list, float thickness) {
        while (bullets.next()) {
            Bullet bullet = bullets.bullet();
            if (!bullet.group().hidden
                    && !bullet.isWarning()
                    && (bullet.collideWithPlayer() || (bullet.layers() & ~TargetLayers.PLAYER) != 0)) {
                outline(bullet, list, thickness);
            }
        }
    }

    /** Adds the outline of the player, and of each unit in an area. */
    public static void drawTargets(Player player, TargetGrid targets, Bounds area, DrawList list, float thickness) {
        if (!player.isDead()) {
            list.addRing(player.x(), player.y(), player.radius(), thickness, TARGET);
        }
        for (Target target : targets.near(~TargetLayers.PLAYER, area.xMin(), area.yMin(), area.xMax(), area.yMax())) {
            target.outline(list, thickness, TARGET);
        }
    }

    private static void outline(Bullet bullet, DrawList list, float thickness) {
        BulletShape shape = bullet.shape();
        if (bullet.hasTrail()) {
            outline(bullet.trail(), shape.width() / 2, list, thickness);
            return;
        }
        if (shape.isCircle()) {
            list.addRing(bullet.x(), bullet.y(), shape.reach(), thickness, BULLET);
            return;
        }
        float lastX = 0;
        float lastY = 0;
        for (int corner = 0; corner <= 4; corner++) {
            float across = shape.cornerX(corner % 4);
            float ahead = shape.cornerY(corner % 4);
            float x = bullet.x() + across * bullet.facingDirY() + ahead * bullet.facingDirX();
            float y = bullet.y() - across * bullet.facingDirX() + ahead * bullet.facingDirY();
            if (corner > 0) {
                list.addLine(lastX, lastY, x, y, thickness, BULLET);
            }
            lastX = x;
            lastY = y;
        }
    }

    /** Outlines both sides of each piece of a trail. */
    private static void outline(LaserTrail trail, float halfWidth, DrawList list, float thickness) {
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            float lastAsideX = 0, lastAsideY = 0;
            for (int point = start + 1; point <= end; point++) {
                float alongX = trail.x(point - 1) - trail.x(point + 1),
                        alongY = trail.y(point - 1) - trail.y(point + 1);
                float radius = halfWidth * trail.taper(point, start, end);
                float asideX = Vectors.normalizeY(alongX, alongY) * radius,
                        asideY = -Vectors.normalizeX(alongX, alongY) * radius;
                for (int side = -1; side <= 1; side += 2) {
                    list.addLine(
                            trail.x(point - 1) + side * lastAsideX,
                            trail.y(point - 1) + side * lastAsideY,
                            trail.x(point) + side * asideX,
                            trail.y(point) + side * asideY,
                            thickness,
                            BULLET);
                }
                lastAsideX = asideX;
                lastAsideY = asideY;
            }
        }
    }
}
