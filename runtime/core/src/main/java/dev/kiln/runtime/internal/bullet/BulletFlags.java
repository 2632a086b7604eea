package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The bits of {@link ColumnIds#FLAGS}. */
public final class BulletFlags {
    public static final int DESPAWNING = 1;

    /** Its centre has left its bounds, and {@code onOutOfBounds} has been told. */
    public static final int OUTSIDE = 1 << 1;

    public static final int GRAZED = 1 << 2;

    /** The world was cleared, so its end must set nothing off. */
    public static final int MUTED = 1 << 3;

    /** It has started a new life as another type, or as the same. */
    public static final int TRANSFORMED = 1 << 4;

    private BulletFlags() {}

    /** Whether the bullet of a chunk's entry has begun to despawn. */
    static boolean isDespawning(Chunk chunk, int index) {
        return chunk.has(ColumnIds.FLAGS) && (chunk.getInt(ColumnIds.FLAGS, index) & DESPAWNING) != 0;
    }
}
