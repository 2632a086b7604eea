package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;

/** Takes a newborn bullet through its first steps at once and by itself, with no hits and no bounds on the way. */
public final class SpawnFastForward {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletRelocator placer;
    private final KeyframePass keyframes;
    private final BulletEndingRules endings;
    private final BulletColumnBatch batch;

    public SpawnFastForward(
            BulletStore store,
            ScriptGuard guard,
            BulletRelocator placer,
            KeyframePass keyframes,
            BulletEndingRules endings) {
        this.store = store;
        this.guard = guard;
        this.placer = placer;
        this.keyframes = keyframes;
        this.endings = endings;
        batch = new BulletColumnBatch(store, false);
    }

    /** Stops a step short of the bullet's end, which is settled with the others'. */
    public void give(Bullet bullet, int steps) {
        BulletPool pool = bullet.pool;
        Chunk alone = placer.isolate(bullet);
        // No other bullet may join it there.
        pool.unlist(alone);
        try {
            for (int left = steps;
                    left > 0 && isUnderWay(bullet, alone) && bullet.age() + 1 < BulletEndingRules.endAge(bullet);
                    left--) {
                guard.step(bullet.traits().site);
                alone.ageAlone();
                keyframes.visit(bullet);
                // If the others have yet to move in a step that has begun, it makes its last move with them.
                if (left > 1 || !pool.group.beforeMovement) {
                    moveAndUpdate(bullet, alone);
                }
            }
        } finally {
            if (bullet.chunk == alone) {
                placer.move(bullet, pool);
            }
            // One that despawned there is on its group's list of the spent, by a reference to that chunk.
            if (bullet.isDespawning() && BulletEndingRules.fadeTicks(bullet) == 0 && pool.group.ticking) {
                pool.relist(alone);
            } else {
                store.chunks.giveBack(alone);
            }
            endings.book(bullet);
        }
    }

    /** A script may despawn it, or transform it, which makes it newborn again somewhere else. */
    private static boolean isUnderWay(Bullet bullet, Chunk alone) {
        return bullet.chunk == alone && !bullet.isDespawning();
    }

    private void moveAndUpdate(Bullet bullet, Chunk alone) {
        if (isUnderWay(bullet, alone) && bullet.traits().live) {
            try {
                bullet.type().update(bullet, bullet.keys());
            } catch (ScriptFault fault) {
                endings.discard(bullet, fault);
            }
        }
        if (isUnderWay(bullet, alone)) {
            batch.open(alone);
            BulletMover.step(batch);
            if (bullet.traits().has(BulletTraits.ON_UPDATE)) {
                guard.run(BulletHandler.UPDATE, bullet);
            }
        }
    }
}
