package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.BulletMemoryMeter;
import dev.kiln.runtime.internal.render.DrawListMemoryLimit;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.internal.store.ArrayRecycler;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the memory that content can take. Things count at fixed prices, which allow for the slack of the arrays that hold
 * them, so the sum does not depend on the machine or on the world's past.
 */
final class MemoryBudget implements ScriptGuard.Auditor {
    private static final long MEGABYTE = 1_000_000;

    /** The budget is so many plain bullets, or the world's capacity if that is more, and this much besides. */
    private static final long LEAST_BULLETS = 4_000_000, BESIDES_BULLETS = 64 * MEGABYTE;

    /** What the others may still take in the tick in which one is stopped, since that one's memory is freed as it ends. */
    private static final long GRACE = 16 * MEGABYTE;

    private static final String EXCESS = "used up the memory that a world may take";

    private final RunningWorld stage;
    private final BulletMemoryMeter bullets;
    private final long budget;
    private final UsageTally holdings = new UsageTally();

    /** What the world may take until the tick ends, if the largest holder has been dealt with; or else 0. */
    private long ceiling;

    /** Whether the latest frame filled its list. */
    private boolean wasFull;

    MemoryBudget(RunningWorld stage) {
        this.stage = stage;
        bullets = new BulletMemoryMeter(stage.bullets, stage.settings.fastPaths());
        budget = BESIDES_BULLETS + Math.max(LEAST_BULLETS, stage.settings.capacity()) * BulletMemoryMeter.PLAIN_BYTES;
    }

    /**
     * Has each store give back what it no longer uses, since the budget may next be spent on another. Near the budget nothing may
     * linger either, since a restored world would not have it.
     */
    void beginTick() {
        if (exceeds(budget / 2)) {
            stage.systems.dropLingering();
        }
        stage.heap.trim();
        stage.areas.trim();
        stage.targets.trim();
        stage.bullets.chunks.trim();
        stage.systems.trim();
        dropSpares();
    }

    /** Spare columns and patterns let a world that was reset grow back without allocating. They go once memory may run short. */
    private void dropSpares() {
        ArrayRecycler stock = stage.bullets.chunks.stock;
        if (exceeds(budget / 2 - stock.bytesFree() - stage.patterns.registry.spareBytes())) {
            stock.trim();
            stage.patterns.registry.trim();
        }
    }

    /** Stops the definition that holds the most; or, if none holds much or the world goes on growing, the one that is running. */
    @Override
    public void audit(String id, String site) {
        dropSpares();
        if (exceeds(Math.max(budget, ceiling))) {
            boolean first = ceiling == 0;
            ceiling = bytes() + (first ? GRACE : GRACE / 16);
            if (!(first && stopLargestHolder())) {
                stage.guard.runaways.stop(id, site, EXCESS);
            }
        }
    }

    /** Catches what has grown while no script was taking steps. */
    void endTick() {
        if (ceiling == 0 && exceeds(budget)) {
            stopLargestHolder();
        }
        clear();
    }

    void clear() {
        ceiling = 0;
    }

    /** Reports a frame that has more to draw than a list may hold. That stops nothing, since drawing never changes a world. */
    void checkFrame(DrawList list) {
        boolean full = DrawListMemoryLimit.isReached(list);
        UsageTally.Share most = full && !wasFull ? largestHolder() : null;
        if (most != null) {
            stage.guard.report(most.site, "there is more to draw than a frame can hold, so some of it is left out");
        }
        wasFull = full;
    }

    void archive(SnapshotArchive archive) {
        if (archive.layout(ceiling > 0 ? 1 : 0) == 1) {
            ceiling = archive.of(ceiling);
        }
    }

    private boolean exceeds(long limit) {
        return bullets.exceed(limit - bytesBesidesBullets());
    }

    private long bytes() {
        return bullets.bytes() + bytesBesidesBullets();
    }

    private long bytesBesidesBullets() {
        return stage.heap.bytes() + stage.patterns.registry.bytes() + stage.systems.bytes();
    }

    private UsageTally.@Nullable Share largestHolder() {
        holdings.clear();
        bullets.tally(holdings);
        stage.patterns.registry.tally(holdings);
        stage.systems.tallyBytes(holdings);
        return holdings.largest();
    }

    private boolean stopLargestHolder() {
        UsageTally.Share most = largestHolder();
        if (most == null || most.amount < budget / 16) {
            return false;
        }
        stage.guard.runaways.stop(most.id, most.site, EXCESS);
        return true;
    }
}
