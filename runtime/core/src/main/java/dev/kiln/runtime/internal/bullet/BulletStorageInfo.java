package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.internal.store.HandleTable;

/**
 * How one bullet is kept at one moment.
 *
 * @param type the id of its type
 * @param tabled whether it reads its keyframe state from its type's table by age
 * @param bytes its share of its chunk's columns, its node in the table of handles, and its blocks
 */
public record BulletStorageInfo(String type, boolean tabled, int bytes) {
    /** Takes a view that a world handed out. */
    public static BulletStorageInfo of(BulletView view) {
        Bullet bullet = ((BulletViewAdapter) view).bullet;
        int words =
                bullet.chunk.keptCount() + (bullet.getInt(ColumnIds.HANDLE_NODE) == 0 ? 0 : HandleTable.WORDS_A_NODE);
        for (int column = ColumnIds.FIRST_BLOCK; column < ColumnIds.FIRST_OF_TYPE; column++) {
            words += bullet.getInt(column) == 0 ? 0 : 1 + bullet.heap.size(bullet.getInt(column));
        }
        return new BulletStorageInfo(bullet.traits().id, bullet.chunk.tabled, words * Integer.BYTES);
    }
}
