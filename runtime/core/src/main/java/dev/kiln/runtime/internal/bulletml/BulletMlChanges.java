package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** The changes of direction, speed and drift that one BulletML script has under way. Each replaces the last of its kind. */
final class BulletMlChanges {
    static final int DIRECTION = 1, SPEED = 1 << 1, DRIFT_X = 1 << 2, DRIFT_Y = 1 << 3;

    private final LinearRamp direction = new LinearRamp();
    private final LinearRamp speed = new LinearRamp();
    private final LinearRamp driftX = new LinearRamp();
    private final LinearRamp driftY = new LinearRamp();
    private int active;

    boolean any() {
        return active != 0;
    }

    void clear() {
        active = 0;
    }

    void begin(int kind, double from, double to, int tick, int term) {
        active |= kind;
        ramp(kind).set(from, to, tick, term);
    }

    /** The tick in which the first of them is over. */
    int firstEnd() {
        int end = Ticks.NEVER;
        for (int left = active; left != 0; left &= left - 1) {
            end = Math.min(end, ramp(Integer.lowestOneBit(left)).end());
        }
        return end;
    }

    /** What a value of one kind gains in a tick. */
    double slope(int kind) {
        return (active & kind) == 0 ? 0 : ramp(kind).slope();
    }

    /** Brings a velocity to what it is in a tick. */
    void apply(BulletMlVelocity velocity, int tick) {
        if ((active & DIRECTION) != 0) {
            velocity.turnTo(advance(DIRECTION, direction, tick));
        }
        if ((active & SPEED) != 0) {
            velocity.speed = advance(SPEED, speed, tick);
        }
        if ((active & DRIFT_X) != 0) {
            velocity.driftX = advance(DRIFT_X, driftX, tick);
        }
        if ((active & DRIFT_Y) != 0) {
            velocity.driftY = advance(DRIFT_Y, driftY, tick);
        }
    }

    void archive(SnapshotArchive archive) {
        active = archive.of(active);
        for (int left = active; left != 0; left &= left - 1) {
            ramp(Integer.lowestOneBit(left)).archive(archive);
        }
    }

    private double advance(int kind, LinearRamp ramp, int tick) {
        if (ramp.isOver(tick)) {
            active &= ~kind;
        }
        return ramp.at(tick);
    }

    private LinearRamp ramp(int kind) {
        return kind == DIRECTION ? direction : kind == SPEED ? speed : kind == DRIFT_X ? driftX : driftY;
    }
}
