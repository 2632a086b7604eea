package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Runs the scripts that bullets have in every step: their live values before they move, and {@code onUpdate} after. */
public final class BulletScripts {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletEndingRules endings;
    private final BulletColumnBatch batch;
    private final SpawnOrderIterator order;

    public BulletScripts(BulletStore store, ScriptGuard guard, BulletEndingRules endings, BulletColumnBatch batch) {
        this.store = store;
        this.guard = guard;
        this.endings = endings;
        this.batch = batch;
        order = new SpawnOrderIterator(store.chunks, guard);
    }

    /** Works out the live values: first those whose order nothing can tell, and then the rest in spawn order. */
    @OutOfLine
    public void updateLiveValues(BulletGroup group) {
        order.clear();
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && pool.state.traits.live && !pool.fading; c++) {
                if (pool.state.traits.liveInOrder) {
                    order.add(pool.chunk(c));
                } else if (!pool.chunk(c).waiting) {
                    updateInAnyOrder(pool.chunk(c));
                }
            }
        }
        runInOrder(false);
    }

    @OutOfLine
    public void runOnUpdate(BulletGroup group) {
        // A handler that can see other bullets could tell if those were not updated in their turns.
        boolean anyOrder = true;
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            anyOrder &= pool.chunkCount() == 0 || !runsOnUpdate(pool) || pool.state.traits.updatesByColumns;
        }
        order.clear();
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && runsOnUpdate(pool); c++) {
                if (!anyOrder || !runByColumns(pool.chunk(c))) {
                    order.add(pool.chunk(c));
                }
            }
        }
        runInOrder(true);
    }

    /** Whether a pool's bullets have an {@code onUpdate} that does anything. */
    public boolean runsOnUpdate(BulletPool pool) {
        BulletTraits traits = pool.state.traits;
        return traits.has(BulletTraits.ON_UPDATE)
                && !pool.fading
                && (!traits.updatesOnlyDebugMarks || store.hooks.showsDebugMarks());
    }

    @OutOfLine
    private void updateInAnyOrder(Chunk chunk) {
        batch.open(chunk);
        BulletType type = batch.pool().state.type;
        Bullet bullet = batch.cursor();
        if (!batch.isFreeOfAttachments() || !type.updateAll(bullet, bullet.keys(), batch)) {
            for (bullet.index = -1; batch.nextWithKeys(); ) {
                type.update(bullet, bullet.keys());
            }
        }
    }

    /** Runs {@code onUpdate} on all of a chunk's bullets at once, if they allow that, and returns whether it has. */
    @OutOfLine
    private boolean runByColumns(Chunk chunk) {
        batch.open(chunk);
        BulletPool pool = batch.pool();
        boolean allowed = batch.isFreeOfAttachments()
                && chunk.runs.latestBorn() < pool.clock()
                && !pool.state.traits.fliesByHeading
                && !chunk.has(ColumnIds.TRAIL);
        if (allowed) {
            pool.state.type.onUpdateAll(batch.cursor(), batch.cursor().keys(), batch);
        }
        return allowed;
    }

    private void runInOrder(boolean handler) {
        int outer = store.mark();
        Bullet bullet = store.cursor();
        int mark = guard.enter(bullet);
        try {
            for (BulletPool pool; (pool = order.nextRun(bullet, mark)) != null; ) {
                while (!finishRun(pool.state.type, bullet, handler)) {
                    store.release(mark);
                    // Each of the rest would only throw too, and all of them go as the tick ends.
                    if (guard.runaways.contains(pool.state.traits.id)) {
                        break;
                    }
                }
            }
        } finally {
            guard.leave(outer);
        }
    }

    /** Goes on with a run until it ends, or a script fails. Returns whether it has ended. */
    private boolean finishRun(BulletType type, Bullet bullet, boolean handler) {
        try {
            if (handler) {
                type.onUpdateEach(bullet, order);
            }
            while (!handler && order.next()) {
                type.update(bullet, bullet.keys());
            }
            return true;
        } catch (ScriptFault fault) {
            if (handler) {
                guard.stopped(fault);
            } else {
                endings.discard(bullet, fault);
            }
            return false;
        }
    }
}
