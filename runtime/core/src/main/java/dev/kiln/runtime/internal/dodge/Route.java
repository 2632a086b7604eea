package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a way that has been walked with no hit, in legs. A search can go back to the end of any recent leg. */
final class Route {
    /**
     * @param points an x and a y for each of its ticks
     * @param tick the number of its last tick
     * @param state the world after that, unless the leg is too old to go back to
     * @param guess the rest of the plan that it came from
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
    record Leg(float[] points, int tick, @Nullable SnapshotArchive state, float[] guess, boolean finishes) {}

    private final List<Leg> legs;
    private int oldestKept;

    Route(SnapshotArchive start, boolean isFinished) {
        this(List.of(new Leg(new float[0], 0, start, new float[0], isFinished)), 0);
    }

    private Route(List<Leg> legs, int oldestKept) {
        this.legs = new ArrayList<>(legs);
        this.oldestKept = oldestKept;
    }

    Leg last() {
        return legs.get(legs.size() - 1);
    }

    void add(Leg leg) {
        legs.add(leg);
        for (; legs.get(oldestKept + 1).tick < leg.tick - PlanAttemptSettings.FURTHEST_BACK; oldestKept++) {
            Leg old = legs.get(oldestKept);
            legs.set(oldestKept, new Leg(old.points, old.tick, null, old.guess, false));
        }
    }

    /** A copy that ends at or before a tick, or else as early as it can. */
    Route backTo(int tick) {
        int last = legs.size() - 1;
        while (last > oldestKept && legs.get(last).tick > tick) {
            last--;
        }
        return new Route(legs.subList(0, last + 1), oldestKept);
    }

    /** All its points, and then some more. */
    float[] pointsAnd(float[] more) {
        float[] points = new float[2 * last().tick + more.length];
        for (Leg leg : legs) {
            System.arraycopy(leg.points, 0, points, 2 * leg.tick - leg.points.length, leg.points.length);
        }
        System.arraycopy(more, 0, points, 2 * last().tick, more.length);
        return points;
    }
}
