package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.Columns;

/** The end of a bullet: its lifetime, its despawning, and its removal. */
public final class BulletEndings {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletPlacer placer;
    private final HandleList due = new HandleList();

    public BulletEndings(BulletStore store, ScriptGuard guard, BulletPlacer placer) {
        this.store = store;
        this.guard = guard;
        this.placer = placer;
    }

    /** The ticks for which a bullet fades once it has despawned. */
    public static int fadeTicks(Bullet bullet) {
        return Ticks.of(bullet.value(BulletValues.DESPAWN_TIME));
    }

    /** How far a despawning bullet had faded {@code lag} of a tick before the latest, from 0 to 1. */
    public static float fadeProgress(Bullet bullet, float lag) {
        int ticks = fadeTicks(bullet);
        return ticks == 0
                ? 1
                : Scalars.clamp01((bullet.group().step - bullet.getInt(Columns.DESPAWN_STEP) - lag) / ticks);
    }

    /** The same for each bullet of a batch. */
    public static Column fadeProgress(BulletBatch batch, float lag) {
        Chunk chunk = batch.chunk();
        int[] starts = chunk.ints(Columns.DESPAWN_STEP), ticks = chunk.ints(Columns.END_AGE);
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
        bullet.setInt(Columns.END_AGE, ticks);
        chunk.nextEndStep = Math.min(chunk.nextEndStep, startOf(bullet.pool, chunk)[bullet.index] + ticks);
    }

    /** Ends the bullets of a group whose time is up, and removes those that have faded. */
    @OutOfLine
    public void settle(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        due.clear();
        collect(group, false, due);
        if (expireAtOnce(due) && removeQuietly(due)) {
            due.clear();
        }
        toSpawnOrder(due);
        for (int i = 0; i < due.size(); i++) {
            if (store.followLive(bullet, due.get(i)) && bullet.age() >= bullet.getInt(Columns.END_AGE)) {
                endOfAge(bullet);
            }
        }
        due.clear();
        collect(group, true, due);
        HandleList spent = group.spent;
        for (int i = 0; i < due.size(); i++) {
            spent.add(store.referenceAt(due.get(i)));
        }
        spent.sort();
        for (int i = 0; i < spent.size(); i++) {
            if (store.follow(bullet, spent.get(i))) {
                reap(bullet);
            }
        }
        spent.clear();
        store.release(mark);
    }

    /** Despawns a bullet when no script is running, which lets one that nothing minds go at once. */
    public void expire(Bullet bullet) {
        if (!bullet.isDespawning() && goesQuietly(bullet) && fadeTicks(bullet) == 0) {
            free(bullet);
        } else {
            despawn(bullet);
        }
    }

    /** Removes a bullet with no fading and no {@code onDespawn}, when no script is running. */
    public void remove(Bullet bullet) {
        if (goesQuietly(bullet)) {
            free(bullet);
        } else {
            bullet.setFloat(Columns.DESPAWN_TIME, 0);
            end(bullet, false);
        }
    }

    /**
     * Removes the live bullets at some places, in no set order, if nothing could tell in which they went. Returns whether it
     * has. Only for when no script is running.
     */
    @OutOfLine
    public boolean removeQuietly(HandleList places) {
        Chunk checked = null;
        for (int i = 0; i < places.size(); i++) {
            int place = (int) places.get(i);
            Chunk chunk = store.chunks.chunkAt(place);
            if ((chunk != checked && !allGoQuietly(chunk)) || !isStillQuiet(chunk, ChunkTable.indexAt(place))) {
                return false;
            }
            checked = chunk;
        }
        for (int i = 0; i < places.size(); i++) {
            int place = (int) places.get(i), index = ChunkTable.indexAt(place);
            Chunk chunk = store.chunks.chunkAt(place);
            if (!chunk.isRemoved(index) && (chunk.getInt(Columns.FLAGS, index) & BulletFlags.DESPAWNING) == 0) {
                free(chunk, index, false);
                placer.park(chunk, index);
            }
        }
        return true;
    }

    private static boolean allGoQuietly(Chunk chunk) {
        return !BulletPool.of(chunk).state.traits.has(BulletTraits.ON_DESPAWN)
                && !chunk.has(Columns.ANCHORED_PATTERN)
                && !chunk.has(Columns.ATTACHMENT)
                && !chunk.has(Columns.CHILD + 1);
    }

    /** A bullet that has moved to another chunk is in the table of handles, and may be of another type. */
    private boolean isStillQuiet(Chunk chunk, int index) {
        return chunk.isRemoved(index)
                ? !store.isLive(chunk.handle(index))
                : !store.owners[chunk.getInt(Columns.PATTERN, index)].linksVolleys;
    }

    /** Whether the bullets at some places have no handler to run and no time to fade when their lives are over. */
    private boolean expireAtOnce(HandleList places) {
        Chunk checked = null;
        for (int i = 0; i < places.size(); i++) {
            Chunk chunk = store.chunks.chunkAt((int) places.get(i));
            if (chunk != checked) {
                BulletTraits traits = BulletPool.of(chunk).state.traits;
                if (traits.has(BulletTraits.ON_LIFETIME_FINISHED)
                        || !traits.isAlways(BulletValues.DESPAWN_TIME, 0)
                        || chunk.has(Columns.DESPAWN_TIME)) {
                    return false;
                }
            }
            checked = chunk;
        }
        return true;
    }

    /** Turns places into references, and sorts them. */
    private void toSpawnOrder(HandleList places) {
        for (int i = 0; i < places.size(); i++) {
            places.set(i, store.referenceAt(places.get(i)));
        }
        places.sort();
    }

    /** Makes a bullet a still picture. Its entry lasts until the step's end at least, so this is safe at any time. */
    public void despawn(Bullet bullet) {
        end(bullet, true);
    }

    /** Reports that a script which works out one of a bullet's values has failed, and ends the bullet at once. */
    void discard(Bullet bullet, ScriptFault fault) {
        guard.stopped(fault);
        bullet.setFloat(Columns.DESPAWN_TIME, 0);
        end(bullet, false);
    }

    /** Removes all of a group's bullets at once, running no handlers. Only for when none of its scripts is running. */
    public void removeAll(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount(); c++) {
                Chunk chunk = pool.chunk(c);
                for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                    bullet.moveTo(chunk, i);
                    free(bullet);
                }
            }
        }
        store.release(mark);
    }

    @OutOfLine
    private void endOfAge(Bullet bullet) {
        if (bullet.traits().has(BulletTraits.ON_LIFETIME_FINISHED)
                && bullet.age() >= BulletTypeState.lifetimeTicks(bullet.lifetime())) {
            guard.run(BulletHandler.LIFETIME_FINISHED, bullet);
        }
        // Unless the handler has transformed it, which starts a new life.
        if (bullet.age() > 0) {
            expire(bullet);
        }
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
        bullet.setInt(Columns.DESPAWN_STEP, bullet.group().step);
    }

    @OutOfLine
    private void reap(Bullet bullet) {
        if (bullet.traits().has(BulletTraits.ON_DESPAWN) && !bullet.isMuted()) {
            guard.run(BulletHandler.REMOVE, bullet);
        }
        free(bullet);
    }

    /** Only for when no script is running, since one might still hold a cursor on it. */
    private void free(Bullet bullet) {
        free(bullet.chunk, bullet.index, bullet.isDespawning());
    }

    @OutOfLine
    private void free(Chunk chunk, int index, boolean despawning) {
        BulletOwner owner = store.owners[chunk.getInt(Columns.PATTERN, index)];
        if (despawning) {
            store.despawningCount--;
        } else {
            BulletPool.of(chunk).state.liveCount--;
            owner.liveBullets--;
        }
        if (chunk.hasBlocks()) {
            store.freeBlocks(chunk, index);
        }
        if (chunk.getInt(Columns.HANDLE_NODE, index) != 0) {
            store.chunks.handles.remove(chunk.getInt(Columns.HANDLE_NODE, index));
        }
        if (chunk.mostOutside > 0 && (chunk.getInt(Columns.FLAGS, index) & BulletFlags.OUTSIDE) != 0) {
            chunk.mostOutside--;
        }
        chunk.remove(index);
        store.heldCount--;
        if (--owner.heldBullets == 0) {
            owner.lostLastBullet();
        }
    }

    /** Whether nothing can tell that it goes at once. A child that it has added may still read it as it despawns. */
    private static boolean goesQuietly(Bullet bullet) {
        return !bullet.traits().has(BulletTraits.ON_DESPAWN) && isAlone(bullet) && bullet.childBullet() == Handles.NONE;
    }

    private static boolean isAlone(Bullet bullet) {
        return bullet.getInt(Columns.ANCHORED_PATTERN) == 0 && bullet.attachment() == 0 && !bullet.owner().linksVolleys;
    }

    /** The step from which each entry's {@link Columns#END_AGE} counts. */
    private static int[] startOf(BulletPool pool, Chunk chunk) {
        return pool.fading ? chunk.ints(Columns.DESPAWN_STEP) : chunk.born;
    }

    @OutOfLine
    private static void collect(BulletGroup group, boolean fading, HandleList into) {
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && pool.fading == fading; c++) {
                Chunk chunk = pool.chunk(c);
                if (chunk.nextEndStep <= group.step) {
                    chunk.nextEndStep = fading || chunk.has(Columns.END_AGE)
                            ? DueEntries.collect(
                                    chunk, startOf(pool, chunk), chunk.ints(Columns.END_AGE), group.step, into)
                            : collectByAge(chunk, group.step, into);
                }
            }
        }
    }

    /** Returns the step in which the next of the rest ends. */
    private static int collectByAge(Chunk chunk, int step, HandleList into) {
        int next = Ticks.NEVER;
        for (int run = 0, from = 0; run < chunk.runCount(); from = chunk.runEnd(run++)) {
            int end = chunk.born[from] + chunk.getInt(Columns.END_AGE, from);
            if (end > step) {
                next = Math.min(next, end);
                continue;
            }
            for (int i = chunk.nextLive(from); i < chunk.runEnd(run); i = chunk.nextLive(i + 1)) {
                into.add(chunk.place(i));
            }
        }
        return next;
    }
}
