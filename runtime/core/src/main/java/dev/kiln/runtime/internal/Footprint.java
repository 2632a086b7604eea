package dev.kiln.runtime.internal;

import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.store.Motion;

/**
 * How one bullet is kept at one moment.
 *
 * @param type the id of its type
 * @param tabled whether it shares its type's table by age
 * @param bytes its columns, record, handle, place and blocks
 */
public record Footprint(String type, Motion motion, boolean tabled, int bytes) {
    /** Takes a view that a world handed out. */
    public static Footprint of(BulletView view) {
        Bullet bullet = (Bullet) view;
        int words = Records.STRIDE;
        for (int field = Records.FRAME; field <= Records.RIDER; field++) {
            words += bullet.get(field) == 0 ? 0 : 1 + bullet.frames.size(bullet.get(field));
        }
        int bytes = bullet.chunk().bytesPerEntry() + Long.BYTES + (1 + words) * Integer.BYTES;
        return new Footprint(bullet.traits().id, bullet.chunk().pool.motion(), bullet.isTabled(), bytes);
    }
}
