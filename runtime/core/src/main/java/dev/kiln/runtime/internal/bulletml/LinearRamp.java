package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** One of BulletML's changes: a value that goes in a straight line from one tick to another. */
final class LinearRamp {
    private double first;
    private double slope;
    private double last;
    private int start;
    private int end;

    void set(double from, double to, int tick, int term) {
        first = from;
        last = to;
        slope = term > 0 ? (to - from) / term : 0;
        start = tick;
        end = tick + Scalars.clamp(term, 0, Ticks.NEVER - 1);
    }

    double slope() {
        return slope;
    }

    int end() {
        return end;
    }

    boolean isOver(int tick) {
        return tick >= end;
    }

    double at(int tick) {
        return isOver(tick) ? last : first + slope * (tick - start);
    }

    void archive(SnapshotArchive archive) {
        first = archive.of(first);
        slope = archive.of(slope);
        last = archive.of(last);
        start = archive.of(start);
        end = archive.of(end);
    }
}
