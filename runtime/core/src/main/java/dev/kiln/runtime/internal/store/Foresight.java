package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Ticks;

/**
 * How far the bullets of a chunk can be from where they are, in the step just made or in some more. On each axis a bullet
 * stays within {@code abs(rate) * spread + swerve} of {@code position + rate * shift}, its rate being its velocity or, in
 * a general pool, its step.
 */
final class Foresight {
    /** Room for rounding, as a share of a distance and in world units. */
    static final float SLACK = 1.001f;

    static final float PADDING = 0.01f;

    float shift;
    float spread;
    float swerve;

    void look(Chunk chunk, int ahead) {
        Motion motion = chunk.pool.motion();
        Extremes extremes = chunk.extremes;
        float keep = motion == Motion.DRIFT ? 1 : Math.max(0, Math.max(extremes.mostKeep, -extremes.leastKeep));
        float kept = 1, coasted = 0, pushed = 0;
        for (int step = 0; step < ahead; step++) {
            kept *= keep;
            coasted += kept;
            pushed += coasted;
        }
        float before = motion.isGeneral() ? 1 : Ticks.DT;
        float after = coasted * Ticks.DT;
        before = extremes.leastKeep < 0 ? Math.max(before, after) : before;
        shift = (after - before) / 2;
        spread = (after + before) / 2 * SLACK;
        swerve = (ahead == 0 ? 0 : extremes.gain * pushed * Ticks.DT * SLACK) + PADDING;
    }
}
