package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.AttachmentDrivenBulletType;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.collision.BulletOverlaps;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * What a feature may ask of, and do to, a live bullet that carries its attachment: a block of the heap that the feature
 * lays out, and that the bullet's children inherit. Lengths are in world units.
 */
public final class BulletAttachmentAccess {
    private BulletAttachmentAccess() {}

    /** Changes its width, unless its own keyframes shape it. */
    public static void setWidth(Bullet bullet, float width) {
        if (bullet.type() instanceof AttachmentDrivenBulletType type) {
            type.setWidth(bullet, width);
        }
    }

    /** Whether two bullets touched during their latest steps. */
    public static boolean meet(Bullet a, Bullet b) {
        return BulletOverlaps.meet(a, b);
    }

    /** Despawns it at once, setting nothing off. */
    public static void drop(Bullet bullet) {
        bullet.setFlag(BulletFlags.MUTED, true);
        bullet.setFloat(ColumnIds.DESPAWN_TIME, 0);
        BulletMethods.despawn(bullet);
    }

    /** Takes back all but a share of its latest step. */
    public static void cutShort(Bullet bullet, float share) {
        BulletMoveMethods.cutShort(bullet, share);
    }

    /** Changes the targets that it can hit. */
    public static void setLayers(Bullet bullet, int layers) {
        RunningWorld.of(bullet).placer.setLayers(bullet, layers);
    }

    /** Gives its attachment more words of zeros at the end, and returns the block's new address. */
    public static int grow(Bullet bullet, int words) {
        int old = bullet.attachment();
        bullet.setInt(ColumnIds.ATTACHMENT, bullet.heap.resized(old, bullet.heap.size(old) + words));
        bullet.heap.free(old);
        return bullet.attachment();
    }

    /** The attachment that a bullet's children inherit: its pattern's if that has one, since a bullet's own wears down. */
    static int inherited(Bullet parent) {
        int ofPattern = PatternInstance.of(parent).attachment;
        return ofPattern != 0 ? ofPattern : parent.attachment();
    }

    /** The layers that go with the {@link #inherited} attachment. */
    static int inheritedLayers(Bullet parent) {
        PatternInstance pattern = PatternInstance.of(parent);
        return pattern.attachment != 0 ? pattern.layers : parent.layers();
    }
}
