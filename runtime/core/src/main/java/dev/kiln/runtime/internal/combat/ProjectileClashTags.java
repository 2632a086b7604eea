package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.function.Consumer;

/**
 * What the passes over all projectiles need to know of each: its role in clashes and its team. A tag lies in a column of the
 * store, so that those passes never read a projectile's block.
 */
final class ProjectileClashTags {
    /** The tag of a bullet that is no live projectile. */
    static final int NONE = 0;

    /** Roles: it has no priority, it has one, or it is a shield or a reflector. */
    static final int PLAIN = 1, RANKED = 2, GUARD = 3;

    private static final int ROLE_BITS = 2;

    private ProjectileClashTags() {}

    static int of(int role, int team) {
        return team << ROLE_BITS | role;
    }

    static int of(Bullet bullet) {
        return bullet.getInt(ColumnIds.ATTACHMENT_TAG);
    }

    static void set(Bullet bullet, int tag) {
        bullet.setInt(ColumnIds.ATTACHMENT_TAG, tag);
    }

    static int role(int tag) {
        return tag & ((1 << ROLE_BITS) - 1);
    }

    static int team(int tag) {
        return tag >> ROLE_BITS;
    }

    /** The tags of a chunk's entries. That of a removed entry means nothing. */
    static int[] in(Chunk chunk) {
        return chunk.ints(ColumnIds.ATTACHMENT_TAG);
    }

    /** Shows a visitor each chunk that may hold a projectile. It must not spawn or end a bullet. */
    static void forEachChunk(BulletGroup group, Consumer<Chunk> visitor) {
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                if (pool.chunk(c).has(ColumnIds.ATTACHMENT_TAG)) {
                    visitor.accept(pool.chunk(c));
                }
            }
        }
    }
}
