package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The rules of a bullet's end: when it is due, what despawning sets off, and how long it fades. */
public final class BulletEndingRules {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletRelocator placer;
    private final BulletRemover remover;

    public BulletEndingRules(BulletStore store, ScriptGuard guard, BulletRelocator placer, BulletRemover remover) {
        this.store = store;
        this.guard = guard;
        this.placer = placer;
        this.remover = remover;
    }

    /** The ticks for which a bullet fades once it has despawned. */
    public static int fadeTicks(Bullet bullet) {
        return Ticks.of(bullet.value(BulletValueIds.DESPAWN_TIME));
    }

    /** How far a despawning bullet had faded {@code lag} of a tick before the latest, from 0 to 1. */
    public static float fadeProgress(Bullet bullet, float lag) {
        int ticks = fadeTicks(bullet);
        return ticks == 0
                ? 1
                : Scalars.clamp01((bullet.group().step - bullet.getInt(ColumnIds.DESPAWN_STEP) - lag) / ticks);
    }

    /** The same for each bullet of a batch. */
    public static Column fadeProgress(BulletColumnBatch batch, float lag) {
        Chunk chunk = batch.chunk();
        int[] starts = chunk.ints(ColumnIds.DESPAWN_STEP), ticks = chunk.ints(ColumnIds.END_AGE);
        float[] elapsed = batch.scratch.array(), total = batch.scratch.array();
        int step = batch.pool().group.step;
        for (int i = 0; i < chunk.count(); i++) {
            elapsed[i] = ticks[i] == 0 ? 1 : step - starts[i] - lag;
            total[i] = Math.max(1, ticks[i]);
        }
        return batch.scratch.wrap(elapsed).over(batch.scratch.wrap(total)).clamp01();
    }

    /** The age at which a live bullet despawns, as far as its current keyframe can tell. */
    static int endAge(Bullet bullet) {
        int age = BulletTypeState.lifetimeTicks(bullet.lifetime());
        if (bullet.traits().endsAfterKeyframes && bullet.type().despawnAfterKeyframes(bullet)) {
            KeyframeState keys = bullet.keys();
            return keys.next() == KeyframeState.NO_KEYFRAME ? Math.max(1, Math.min(age, keys.endAge())) : age;
        }
        return age;
    }

    /** Tells a bullet's chunk when the bullet will despawn or, if it has, when it will have faded. */
    @OutOfLine
    public void book(Bullet bullet) {
        if (bullet.isDespawning() && !bullet.pool.fading) {
            return;
        }
        Chunk chunk = bullet.chunk;
        int ticks = bullet.pool.fading ? fadeTicks(bullet) : endAge(bullet);
        bullet.setInt(ColumnIds.END_AGE, ticks);
        chunk.nextEndStep = Math.min(chunk.nextEndStep, startOf(bullet.pool, chunk)[bullet.index] + ticks);
    }

    /** Despawns a bullet when no script is running, which lets one that nothing minds go at once. */
    public void expire(Bullet bullet) {
        if (!bullet.isDespawning() && goesQuietly(bullet) && fadeTicks(bullet) == 0) {
            remover.free(bullet);
        } else {
            despawn(bullet);
        }
    }

    /** Removes a bullet with no fading and no {@code onDespawn}, when no script is running. */
    public void remove(Bullet bullet) {
        if (goesQuietly(bullet)) {
            remover.free(bullet);
        } else {
            bullet.setFloat(ColumnIds.DESPAWN_TIME, 0);
            end(bullet, false);
        }
    }

    /** Like {@link #remove}, if nothing can tell in what order it goes. Returns whether it did. */
    public boolean removeIfQuiet(Bullet bullet) {
        boolean quiet = !bullet.isDespawning() && goesQuietly(bullet);
        if (quiet) {
            remover.free(bullet);
        }
        return quiet;
    }

    /** Makes a bullet a still picture. Its entry lasts until the step's end at least, so this is safe at any time. */
    public void despawn(Bullet bullet) {
        end(bullet, true);
    }

    /** Reports that a script which works out one of a bullet's values has failed, and ends the bullet at once. */
    void discard(Bullet bullet, ScriptFault fault) {
        guard.stopped(fault);
        bullet.setFloat(ColumnIds.DESPAWN_TIME, 0);
        end(bullet, false);
    }

    @OutOfLine
    private void end(Bullet bullet, boolean runsHandler) {
        if (bullet.isDespawning()) {
            return;
        }
        BulletGroup group = bullet.group();
        // One that goes before anything moves or is drawn again can stay where it lies, once its table is right for it.
        if (bullet.isStarting() || !(group.ticking && group.hasMoved() && fadeTicks(bullet) == 0)) {
            freeze(bullet);
        }
        bullet.setFlag(BulletFlags.DESPAWNING, true);
        store.despawningCount++;
        bullet.pool.state.liveCount--;
        bullet.owner().liveBullets--;
        if (runsHandler && bullet.traits().has(BulletTraits.ON_DESPAWN) && !bullet.isMuted()) {
            guard.run(BulletHandler.DESPAWN, bullet);
        }
        if (!isAlone(bullet)) {
            store.hooks.bulletEnded(bullet);
        }
        if (fadeTicks(bullet) == 0 && group.ticking) {
            group.spent.add(bullet.reference());
            return;
        }
        // Its handler may have given it time to fade after all.
        if (!bullet.pool.fading) {
            freeze(bullet);
        }
        book(bullet);
    }

    private void freeze(Bullet bullet) {
        placer.freeze(bullet);
        bullet.setInt(ColumnIds.DESPAWN_STEP, bullet.group().step);
    }

    /** Whether nothing can tell that it goes at once. A child that it has added may still read it as it despawns. */
    private static boolean goesQuietly(Bullet bullet) {
        return !bullet.traits().has(BulletTraits.ON_DESPAWN) && isAlone(bullet) && bullet.childBullet() == Handles.NONE;
    }

    private static boolean isAlone(Bullet bullet) {
        return bullet.getInt(ColumnIds.ANCHORED_PATTERN) == 0
                && bullet.attachment() == 0
                && !bullet.owner().linksVolleys;
    }

    /** The step from which each entry's {@link ColumnIds#END_AGE} counts. */
    static int[] startOf(BulletPool pool, Chunk chunk) {
        return pool.fading ? chunk.ints(ColumnIds.DESPAWN_STEP) : chunk.born;
    }
}
