package dev.kiln.runtime.internal.state;

import java.util.Objects;

/**
 * Bounds the work of a tick, counted in the steps of scripts so that it is the same on every machine. A tick may draw on
 * a reserve, which ticks that do less than their allowance fill again.
 */
final class WorkBudget {
    private static final int ALLOWANCE = 4_000_000, RESERVE = 12_000_000;

    private final RunawayDefinitions runaways;
    private final UsageTally work = new UsageTally();

    /** What earlier ticks have taken from the reserve. */
    private int drawn;

    private boolean ticking;

    WorkBudget(RunawayDefinitions runaways) {
        this.runaways = runaways;
    }

    void beginTick() {
        ticking = true;
    }

    /** Counts a definition's steps. Past the budget it stops whichever has taken the most, and the others get that share. */
    void spend(String id, String site, int steps) {
        if (!ticking) {
            return;
        }
        work.add(id, site, steps);
        while (drawn + work.total() > ALLOWANCE + RESERVE) {
            UsageTally.Share most = Objects.requireNonNull(work.largest());
            work.cancel(most);
            runaways.stop(most.id, most.site, "used up the work that a tick may do");
        }
    }

    void endTick() {
        drawn = (int) Math.max(0, drawn + work.total() - ALLOWANCE);
        work.clear();
        ticking = false;
    }

    void clear() {
        endTick();
        drawn = 0;
    }

    void archive(SnapshotArchive archive) {
        if (archive.layout(drawn > 0 ? 1 : 0) == 1) {
            drawn = archive.of(drawn);
        }
    }
}
