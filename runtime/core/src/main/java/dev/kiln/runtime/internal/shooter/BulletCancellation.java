package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.RunningWorld;
import org.jspecify.annotations.Nullable;

/** Ends all the patterns and bullets that come, however indirectly, from one origin. */
final class BulletCancellation {
    /** How far apart the items of a laser are: in world units along a beam, and in points along a trail. */
    private static final int BEAM_GAP = 32, TRAIL_GAP = 12;

    private static final int MAX_ITEMS_A_BEAM = 256;

    private BulletCancellation() {}

    /** Each bullet in the arena that could have hit the player leaves an item, and a laser a row of them. */
    static void cancel(RunningWorld stage, int origin, @Nullable ItemType item) {
        // Before the patterns, which might despawn their bullets as they finish; and after, for what their handlers
        // fire.
        cancelBullets(stage, origin, item);
        stage.patterns.finishAllFrom(origin);
        cancelBullets(stage, origin, item);
    }

    private static void cancelBullets(RunningWorld stage, int origin, @Nullable ItemType item) {
        try (BulletSelection all = stage.selections.open().addAll(stage.bullets.root)) {
            while (all.next()) {
                Bullet bullet = all.bullet();
                if (bullet.origin() == origin && !(bullet.type() instanceof ItemType)) {
                    if (item != null && (bullet.layers() & TargetLayers.PLAYER) != 0) {
                        leaveItems(stage, bullet, item);
                    }
                    bullet.setFlag(BulletFlags.MUTED, true);
                    stage.endings.despawn(bullet);
                }
            }
        }
    }

    private static void leaveItems(RunningWorld stage, Bullet bullet, ItemType item) {
        if (bullet.hasTrail()) {
            for (int point = 0; point < bullet.trail().segments(); point += TRAIL_GAP) {
                if (bullet.trail().pieceStart(point) == point) {
                    leaveItem(
                            stage, item, bullet.trail().x(point), bullet.trail().y(point));
                }
            }
        } else {
            float count = bullet.isLaser() && !bullet.isWarning()
                    ? Scalars.clamp(bullet.length() / BEAM_GAP, 1, MAX_ITEMS_A_BEAM)
                    : 1;
            for (int i = 0; i < count; i++) {
                leaveItem(
                        stage,
                        item,
                        bullet.x() + bullet.facingDirX() * i * BEAM_GAP,
                        bullet.y() + bullet.facingDirY() * i * BEAM_GAP);
            }
        }
    }

    private static void leaveItem(RunningWorld stage, ItemType item, float x, float y) {
        if (stage.arena.holds(x, y, 0)) {
            item.spawn(stage, x, y, 0);
        }
    }
}
