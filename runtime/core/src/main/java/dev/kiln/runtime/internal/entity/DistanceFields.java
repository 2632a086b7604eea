package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The searches for the latest goals, which all the walkers of a world share. Only which goals they are is state, since it
 * decides what a tick is charged: the distances follow from the terrain, and are worked out again when needed.
 */
public final class DistanceFields {
    private static final int KEPT = 16;

    /** The places that the new searches of one tick may visit, at worst. */
    private static final int BUDGET = 1 << 21;

    private static final long NO_GOAL = 0, STALE = -1;

    private final RunningWorld stage;
    private final Terrain terrain;
    private final long[] goals = new long[KEPT];
    private final long[] searchedAt = new long[KEPT];
    private final @Nullable DistanceField[] fields = new DistanceField[KEPT];
    private int added, spentAt, spent;

    DistanceFields(RunningWorld stage, Terrain terrain) {
        this.stage = stage;
        this.terrain = terrain;
    }

    /** The search for a goal in the arena; or null if it is a new one, and this tick has had all that it can afford. */
    @Nullable
    DistanceField to(int column, int row, int width) {
        long goal = (long) width << 56 | (column & 0xFFF_FFFFL) << 28 | (row & 0xFFF_FFFFL);
        int slot = 0;
        while (slot < KEPT && goals[slot] != goal) {
            slot++;
        }
        if (slot == KEPT) {
            spent = spentAt == stage.ticks() ? spent : 0;
            spentAt = stage.ticks();
            if (spent >= BUDGET) {
                return null;
            }
            spent += DistanceField.cost(terrain) * width * width;
            slot = added;
            added = (added + 1) % KEPT;
            goals[slot] = goal;
            searchedAt[slot] = STALE;
        }
        DistanceField field = fields[slot];
        if (field == null) {
            field = new DistanceField(terrain);
            fields[slot] = field;
        }
        if (searchedAt[slot] != terrain.version()) {
            searchedAt[slot] = terrain.version();
            field.begin(column, row, width);
        }
        return field;
    }

    public void clear() {
        Arrays.fill(goals, NO_GOAL);
        added = 0;
        spentAt = 0;
        spent = 0;
    }

    public void archive(SnapshotArchive archive) {
        added = archive.of(added);
        spentAt = archive.of(spentAt);
        spent = archive.of(spent);
        for (int slot = 0; slot < KEPT; slot++) {
            goals[slot] = archive.of(goals[slot]);
            searchedAt[slot] = archive.isLoading() ? STALE : searchedAt[slot];
        }
    }
}
