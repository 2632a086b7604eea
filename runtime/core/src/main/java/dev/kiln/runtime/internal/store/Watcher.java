package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.Arrays;

/**
 * Finds the few bullets of a chunk that may have left the arena or touched a target, testing most against nothing on most
 * ticks. Now and then vector loops list those that could do so soon, and each step sifts only those lists. A loop leaves a
 * flag column above zero, or NaN, wherever a bullet could matter; {@code h + abs(h)} stands in for a comparison.
 */
public final class Watcher {
    /** Room for rounding, as a share of a distance and in world units. */
    private static final float SLACK = 1.001f;

    private static final float PADDING = 0.01f;

    /** Flags are read one by one in blocks of this many, and searched for between blocks that are clear. */
    private static final int BLOCK = 16;

    private static final float[] CLEAR = new float[Chunk.CAPACITY];

    private static final Loop PAST_X = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float centre, float limit, float lead, float[] flags) {
            float[] x = chunk.x, rate = rateX(chunk);
            for (int i = 0; i < to; i++) {
                float past = Math.abs(x[i] - centre) + Math.abs(rate[i]) * lead - limit;
                flags[i] = past + Math.abs(past);
            }
        }
    };

    private static final Loop PAST_Y = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float centre, float limit, float lead, float[] flags) {
            float[] y = chunk.y, rate = rateY(chunk);
            for (int i = 0; i < to; i++) {
                float past = Math.abs(y[i] - centre) + Math.abs(rate[i]) * lead - limit;
                flags[i] += past + Math.abs(past);
            }
        }
    };

    private static final Loop NEAR_X = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float target, float reach, float lead, float[] flags) {
            float[] x = chunk.x, rate = rateX(chunk);
            for (int i = 0; i < to; i++) {
                float within = reach + Math.abs(rate[i]) * lead - Math.abs(x[i] - target);
                flags[i] = within + Math.abs(within);
            }
        }
    };

    private static final Loop NEAR_Y = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float target, float reach, float lead, float[] flags) {
            float[] y = chunk.y, rate = rateY(chunk);
            for (int i = 0; i < to; i++) {
                float within = reach + Math.abs(rate[i]) * lead - Math.abs(y[i] - target);
                flags[i] *= within + Math.abs(within);
            }
        }
    };

    private final float[] flags = new float[Chunk.CAPACITY];
    private final Bounds arena;
    private final Ages ages;

    public Watcher(Bounds arena, Ages ages) {
        this.arena = arena;
        this.ages = ages;
    }

    private static float[] rateX(Chunk chunk) {
        return chunk.stepX.length == 0 ? chunk.vx : chunk.stepX;
    }

    private static float[] rateY(Chunk chunk) {
        return chunk.stepY.length == 0 ? chunk.vy : chunk.stepY;
    }

    /**
     * Makes a chunk's lists give the suspects of the step just made, unless they already do.
     *
     * @param radius how far the target reaches, or less than 0 if there is none to watch for
     * @param pace how far it has lately moved in a tick, which decides only how soon it outruns a list
     */
    public void sift(Chunk chunk, int step, float x, float y, float radius, float pace) {
        Watch watch = chunk.watch;
        if (watch.sifted == step && watch.siftedX == x && watch.siftedY == y && watch.siftedRadius == radius) {
            return;
        }
        watch.sifted = step;
        watch.siftedX = x;
        watch.siftedY = y;
        watch.siftedRadius = radius;
        while (step > watch.leaving.until) {
            listLeaving(chunk, step);
        }
        siftLeaving(chunk, step);
        watch.nearing.suspects = 0;
        if (radius >= 0) {
            float strayed = Math.max(Math.abs(x - watch.listedX), Math.abs(y - watch.listedY));
            if (!(strayed + radius <= watch.listedReach)) {
                watch.nearing.until = -1;
            }
            while (step > watch.nearing.until) {
                listNearing(chunk, step, x, y, radius, pace);
            }
            siftNearing(chunk, x, y, (radius + chunk.extremes.reach) * SLACK + PADDING);
        }
    }

    private void listLeaving(Chunk chunk, int step) {
        int ahead = chunk.watch.leaving.renew(chunk, step);
        float lead = lead(chunk, ahead);
        float margin = chunk.extremes.margin - swerve(chunk, ahead, lead);
        PAST_X.over(chunk, 0, chunk.count(), arena.centerX(), arena.width() / 2 + margin, lead, flags);
        PAST_Y.over(chunk, 0, chunk.count(), arena.centerY(), arena.height() / 2 + margin, lead, flags);
        list(chunk, chunk.watch.leaving);
    }

    private void listNearing(Chunk chunk, int step, float x, float y, float radius, float pace) {
        Watch watch = chunk.watch;
        int ahead = watch.nearing.renew(chunk, step);
        watch.listedX = x;
        watch.listedY = y;
        watch.listedReach = radius + pace * ahead;
        float lead = lead(chunk, ahead);
        float reach = (watch.listedReach + chunk.extremes.reach) * SLACK + swerve(chunk, ahead, lead);
        NEAR_X.over(chunk, 0, chunk.count(), x, reach, lead, flags);
        NEAR_Y.over(chunk, 0, chunk.count(), y, reach, lead, flags);
        list(chunk, watch.nearing);
    }

    /** What a bullet's rate is multiplied by to bound how far it coasts in the step just made or in so many more. */
    private static float lead(Chunk chunk, int ahead) {
        if (chunk.pool.motion().isGeneral()) {
            return SLACK;
        }
        float growth = SLACK;
        for (int i = 0; i < ahead && chunk.extremes.keep > 1; i++) {
            growth *= chunk.extremes.keep;
        }
        return Math.max(1, ahead) * Ticks.DT * growth;
    }

    /** How much further than that acceleration can take it. */
    private static float swerve(Chunk chunk, int ahead, float lead) {
        return (ahead == 0 ? 0 : chunk.extremes.gain * (ahead + 1) * 0.5f * lead) + PADDING;
    }

    private void list(Chunk chunk, Roster roster) {
        float[] flags = this.flags;
        char[] indices = roster.indices;
        int count = chunk.count();
        int size = 0;
        for (int from = 0; from < count; ) {
            int gap = Arrays.mismatch(flags, from, count, CLEAR, from, count);
            if (gap < 0) {
                break;
            }
            from += gap;
            for (int before = -1; before < size && from < count; ) {
                before = size;
                for (int end = Math.min(count, from + BLOCK); from < end; from++) {
                    indices[size] = (char) from;
                    size += -(Float.floatToRawIntBits(flags[from]) & Integer.MAX_VALUE) >>> 31;
                }
            }
        }
        roster.size = size;
        if (roster.adapt(count)) {
            roster.until = -1;
        }
    }

    private void siftLeaving(Chunk chunk, int step) {
        Roster roster = chunk.watch.leaving;
        roster.suspects = 0;
        float[] x = chunk.x, y = chunk.y;
        float margin = chunk.extremes.margin;
        float xMin = arena.xMin() - margin, xMax = arena.xMax() + margin;
        float yMin = arena.yMin() - margin, yMax = arena.yMax() + margin;
        for (int at = 0, size = roster.size; at < size; at++) {
            int i = roster.indices[at];
            if (!(x[i] >= xMin && x[i] <= xMax && y[i] >= yMin && y[i] <= yMax)
                    && chunk.slot[i] != 0
                    && !(chunk.marginsTabled && arena.holds(x[i], y[i], ages.margin(chunk.origin[i] + step)))) {
                roster.suspect(at);
            }
        }
    }

    /** Suspects a bullet whose centre came within reach of a point at any moment of its step. */
    private static void siftNearing(Chunk chunk, float targetX, float targetY, float reach) {
        Roster roster = chunk.watch.nearing;
        float[] x = chunk.x, y = chunk.y, rateX = rateX(chunk), rateY = rateY(chunk);
        float half = chunk.stepX.length == 0 ? Ticks.DT / 2 : 0.5f;
        for (int at = 0, size = roster.size; at < size; at++) {
            int i = roster.indices[at];
            float halfX = rateX[i] * half, halfY = rateY[i] * half;
            float wayX = x[i] - halfX - targetX, wayY = y[i] - halfY - targetY;
            float most = reach + (Math.abs(halfX) + Math.abs(halfY)) * SLACK;
            if (!(wayX * wayX + wayY * wayY > most * most)
                    && chunk.slot[i] != 0
                    && Vectors.doesLineIntersectCircle(
                            wayX - halfX,
                            wayY - halfY,
                            wayX + halfX,
                            wayY + halfY,
                            0,
                            0,
                            reach + (most - reach) * (SLACK - 1))) {
                roster.suspect(at);
            }
        }
    }
}
