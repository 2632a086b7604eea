package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Empties a stage without running any of its content, so that nothing fires afterwards. It is safe during a tick. */
public final class WorldClearing {
    private WorldClearing() {}

    public static void clear(RunningWorld stage) {
        BulletStore store = stage.bullets;
        for (int g = 0; g < store.groupCount(); g++) {
            stage.patterns.registry.abandonAll(store.group(g));
        }
        stage.systems.ceaseFire();
        for (int g = 0; g < store.groupCount(); g++) {
            despawnQuietly(stage, store.group(g));
        }
    }

    /** Despawns every bullet of a group, and silences the {@code onRemove} of those that are fading already. */
    public static void despawnQuietly(RunningWorld stage, BulletGroup group) {
        for (int p = 0; p < group.poolCount(); p++) {
            mute(group.pool(p));
        }
        try (BulletSelection all = stage.selections.open().addAll(group)) {
            while (all.next()) {
                stage.endings.despawn(all.bullet());
            }
        }
    }

    private static void mute(BulletPool pool) {
        for (int c = 0; c < pool.chunkCount(); c++) {
            Chunk chunk = pool.chunk(c);
            for (int i = 0; i < chunk.count(); i++) {
                chunk.ints(ColumnIds.FLAGS)[i] |= BulletFlags.MUTED;
            }
        }
    }
}
