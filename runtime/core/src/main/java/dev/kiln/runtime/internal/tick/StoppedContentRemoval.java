package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.RunawayDefinitions;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Takes out of a world the units, patterns and bullets of what has been stopped, and the bullets that it fired. */
final class StoppedContentRemoval {
    private StoppedContentRemoval() {}

    /** For the end of a tick, once lifetimes have been settled. None of their own handlers runs. */
    static void run(RunningWorld stage) {
        RunawayDefinitions runaways = stage.guard.runaways;
        if (!runaways.takeRemoval()) {
            return;
        }
        stage.systems.removeRunaways();
        stage.patterns.finishRunaways();
        try (BulletSelection live = stage.selections.open()) {
            for (int g = 0; g < stage.bullets.groupCount(); g++) {
                BulletGroup group = stage.bullets.group(g);
                for (int p = 0; p < group.poolCount(); p++) {
                    gather(stage, group.pool(p), live);
                }
            }
            for (live.sorted(); live.next(); ) {
                live.bullet().setFlag(BulletFlags.MUTED, true);
                stage.endings.remove(live.bullet());
            }
        }
        stage.endingPhase.run(stage.bullets.root);
        // The handlers that were refused on the way belong to what has just gone.
        runaways.takeRemoval();
    }

    /** Removes a pool's stopped bullets, but adds to a selection those that must go in order. Any fading is cut short. */
    private static void gather(RunningWorld stage, BulletPool pool, BulletSelection live) {
        RunawayDefinitions runaways = stage.guard.runaways;
        boolean whole = runaways.contains(pool.state.traits.id), firedByStopped = false;
        Bullet bullet = live.bullet();
        for (int c = 0, owner = 0; c < pool.chunkCount(); c++) {
            Chunk chunk = pool.chunk(c);
            for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                if (chunk.getInt(ColumnIds.PATTERN, i) != owner) {
                    owner = chunk.getInt(ColumnIds.PATTERN, i);
                    firedByStopped = owner != 0 && runaways.contains(stage.bullets.owners[owner].definitionId());
                }
                String site = stage.siteOf(chunk.getInt(ColumnIds.ATTACHMENT, i));
                if (whole || firedByStopped || (site != null && runaways.contains(site))) {
                    bullet.moveTo(chunk, i);
                    if (pool.fading) {
                        bullet.setFlag(BulletFlags.MUTED, true);
                        BulletMethods.setDespawnTime(bullet, 0);
                    } else if (!stage.endings.removeIfQuiet(bullet)) {
                        live.add(bullet.reference());
                    }
                }
            }
        }
    }
}
