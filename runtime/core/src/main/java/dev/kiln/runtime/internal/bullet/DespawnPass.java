package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The phase of a step in which bullets whose time is up despawn, and those that have faded are removed. */
public final class DespawnPass {
    /** Fewer neighbours than this start to fade more quickly one by one. */
    private static final int LEAST_TOGETHER = 3;

    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletEndingRules endings;
    private final BulletRemover remover;
    private final BulletRelocator placer;
    private final HandleList due = new HandleList();

    public DespawnPass(
            BulletStore store,
            ScriptGuard guard,
            BulletEndingRules endings,
            BulletRemover remover,
            BulletRelocator placer) {
        this.store = store;
        this.guard = guard;
        this.endings = endings;
        this.remover = remover;
        this.placer = placer;
    }

    public void run(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        endDue(group, bullet);
        removeFaded(group, bullet);
        store.release(mark);
    }

    @OutOfLine
    private void endDue(BulletGroup group, Bullet bullet) {
        due.clear();
        collect(group, false, due);
        if (expireAtOnce(due) && remover.removeQuietly(due)) {
            return;
        }
        toSpawnOrder(due);
        // Neighbours that could not fade together are not counted again, which would take time as the square of their
        // number.
        for (int i = 0, counted = 0; i < due.size(); i++) {
            if (store.followLive(bullet, due.get(i)) && bullet.age() >= bullet.getInt(ColumnIds.END_AGE)) {
                int together = i < counted ? 0 : countFading(bullet, i);
                int faded = together < LEAST_TOGETHER ? 0 : fadeTogether(bullet, together);
                if (faded > 0) {
                    i += faded - 1;
                } else {
                    counted = Math.max(counted, i + together);
                    endOfAge(bullet);
                }
            }
        }
    }

    /** How many lie side by side from a bullet on, come next in the list from its number on, and have only to fade. */
    @OutOfLine
    private int countFading(Bullet first, int number) {
        Chunk chunk = first.chunk;
        if (first.traits().has(BulletTraits.ON_LIFETIME_FINISHED)
                || first.traits().sources[BulletValueIds.DESPAWN_TIME] != BulletTraits.Source.CONSTANT
                || chunk.has(ColumnIds.DESPAWN_TIME)
                || BulletEndingRules.fadeTicks(first) == 0
                || !BulletRemover.allGoQuietly(chunk)) {
            return 0;
        }
        int count = 0;
        while (number + count < due.size() && isNextToFade(first, count, due.get(number + count))) {
            count++;
        }
        return count;
    }

    /** Despawns a bullet along with some that follow it. Returns how many it has despawned, which may be fewer or none. */
    @OutOfLine
    private int fadeTogether(Bullet first, int wanted) {
        int count = placer.freezeTogether(first, wanted, BulletEndingRules.fadeTicks(first));
        for (int i = first.index; i < first.index + count; i++) {
            store.owners[first.chunk.getInt(ColumnIds.PATTERN, i)].liveBullets--;
        }
        first.pool.state.liveCount -= count;
        store.despawningCount += count;
        return count;
    }

    /** Whether a reference is to the bullet so many entries after another, and that is as old and as due. */
    private boolean isNextToFade(Bullet first, int after, long reference) {
        Chunk chunk = first.chunk;
        int index = first.index + after;
        return index < chunk.count()
                && reference == BulletStore.referenceTo(chunk, index)
                && !chunk.isRemoved(index)
                && chunk.born[index] == chunk.born[first.index]
                && chunk.getInt(ColumnIds.END_AGE, index) <= first.age()
                && !BulletFlags.isDespawning(chunk, index)
                && !store.owners[chunk.getInt(ColumnIds.PATTERN, index)].linksVolleys;
    }

    /** Only the bullets that have a handler to run, and any that go in the same step, need go in spawn order. */
    @OutOfLine
    private void removeFaded(BulletGroup group, Bullet bullet) {
        due.clear();
        collect(group, true, due);
        HandleList spent = group.spent;
        boolean inOrder = hasHandlers(due) || hasHandlers(spent);
        for (int i = 0; i < due.size(); i++) {
            spent.add(inOrder ? store.referenceAt(due.get(i)) : due.get(i));
        }
        if (inOrder) {
            spent.sort();
        }
        for (int i = 0; i < spent.size(); i++) {
            if (store.follow(bullet, spent.get(i))) {
                reap(bullet);
            }
        }
        spent.clear();
    }

    private boolean hasHandlers(HandleList references) {
        for (int i = 0; i < references.size(); i++) {
            if (BulletPool.of(store.chunkOf(references.get(i))).state.traits.has(BulletTraits.ON_DESPAWN)) {
                return true;
            }
        }
        return false;
    }

    @OutOfLine
    private void endOfAge(Bullet bullet) {
        if (bullet.traits().has(BulletTraits.ON_LIFETIME_FINISHED)
                && bullet.age() >= BulletTypeState.lifetimeTicks(bullet.lifetime())) {
            guard.run(BulletHandler.LIFETIME_FINISHED, bullet);
        }
        // Unless the handler has transformed it, which starts a new life.
        if (bullet.age() > 0) {
            endings.expire(bullet);
        }
    }

    /** Whether the bullets at some places have no handler to run and no time to fade when their lives are over. */
    private boolean expireAtOnce(HandleList places) {
        Chunk checked = null;
        for (int i = 0; i < places.size(); i++) {
            Chunk chunk = store.chunks.chunkAt((int) places.get(i));
            if (chunk != checked) {
                BulletTraits traits = BulletPool.of(chunk).state.traits;
                if (traits.has(BulletTraits.ON_LIFETIME_FINISHED)
                        || !traits.isAlways(BulletValueIds.DESPAWN_TIME, 0)
                        || chunk.has(ColumnIds.DESPAWN_TIME)) {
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

    @OutOfLine
    private void reap(Bullet bullet) {
        if (bullet.traits().has(BulletTraits.ON_DESPAWN) && !bullet.isMuted()) {
            guard.run(BulletHandler.REMOVE, bullet);
        }
        remover.free(bullet);
    }

    @OutOfLine
    private static void collect(BulletGroup group, boolean fading, HandleList into) {
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && pool.fading == fading; c++) {
                Chunk chunk = pool.chunk(c);
                if (chunk.nextEndStep <= group.step) {
                    chunk.nextEndStep = fading || chunk.has(ColumnIds.END_AGE)
                            ? DueEntries.collect(
                                    chunk,
                                    BulletEndingRules.startOf(pool, chunk),
                                    chunk.ints(ColumnIds.END_AGE),
                                    group.step,
                                    into)
                            : collectByAge(chunk, group.step, into);
                }
            }
        }
    }

    /** Returns the step in which the next of the rest ends. */
    private static int collectByAge(Chunk chunk, int step, HandleList into) {
        int next = Ticks.NEVER;
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            int end = chunk.born[from] + chunk.getInt(ColumnIds.END_AGE, from);
            if (end > step) {
                next = Math.min(next, end);
                continue;
            }
            for (int i = chunk.nextLive(from); i < chunk.runs.end(run); i = chunk.nextLive(i + 1)) {
                into.add(chunk.place(i));
            }
        }
        return next;
    }
}
