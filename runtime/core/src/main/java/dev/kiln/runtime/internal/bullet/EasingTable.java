package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MotionLoops;
import dev.kiln.runtime.internal.kernel.ScratchColumns;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import org.jspecify.annotations.Nullable;

/**
 * The eased share of the way through a keyframe at each of its ticks, by curve and by duration. It serves bullets that keep
 * their own keyframe state, for which a curve would cost a call and a mispredicted branch each. Rows are made as they are needed.
 */
final class EasingTable {
    /** Longer keyframes have no rows, which bounds the table to a few megabytes. */
    private static final int DURATIONS = 300;

    private float[] @Nullable [] rows = {};

    /** The shares of a chunk's entries, as {@link KeyframeState#share} gives them, from their curves and durations. */
    @OutOfLine
    Column read(ScratchColumns scratch, Chunk chunk, Column easing, Column ticks, int clock) {
        float[] out = scratch.array();
        int[] entered = chunk.ints(ColumnIds.KEYFRAME_AGE);
        if (easing.is(Easing.LINEAR)) {
            countElapsed(out, chunk.born, entered, clock, chunk.count());
            MotionLoops.shareOfTime(out, ticks.array(), scratch.lanes());
        } else {
            lookUp(out, easing.array(), ticks.array(), chunk.born, entered, clock, chunk.count());
        }
        return scratch.wrap(out);
    }

    @OutOfLine
    private static void countElapsed(float[] out, int[] born, int[] entered, int clock, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = clock - born[i] - entered[i];
        }
    }

    @OutOfLine
    private void lookUp(
            float[] out, float[] easings, float[] durations, int[] born, int[] entered, int clock, int count) {
        if (rows.length == 0) {
            rows = new float[(Easing.COUNT - Easing.NONE) * DURATIONS][];
        }
        for (int i = 0; i < count; i++) {
            int easing = (int) easings[i], ticks = (int) durations[i], elapsed = clock - born[i] - entered[i];
            float[] row = ticks < DURATIONS ? rows[(easing - Easing.NONE) * DURATIONS + ticks] : null;
            out[i] = row == null ? workOut(easing, ticks, elapsed) : row[Math.max(0, Math.min(elapsed, ticks))];
        }
    }

    @OutOfLine
    private float workOut(int easing, int ticks, int elapsed) {
        if (ticks >= DURATIONS) {
            return Easing.apply(easing, elapsed / (float) ticks);
        }
        float[] row = new float[ticks + 1];
        for (int tick = 1; tick <= ticks; tick++) {
            row[tick] = Easing.apply(easing, tick / (float) ticks);
        }
        rows[(easing - Easing.NONE) * DURATIONS + ticks] = row;
        return row[Scalars.clamp(elapsed, 0, ticks)];
    }
}
