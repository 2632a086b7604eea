package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Ticks;
import java.util.Arrays;

/**
 * Keeps watch lists fresh, so that most bullets are tested against nothing on most ticks. A scan is two vector loops that
 * leave a flag column above zero, or NaN, wherever a bullet could matter; {@code h + abs(h)} stands in for a comparison.
 */
public final class Watcher {
    /** Steps that a list covers. */
    private static final int HORIZON = 8;
    /** Room for rounding, as a share of a distance and in world units. */
    private static final float SLACK = 1.001f;

    private static final float PADDING = 0.01f;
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
    private final float[] flags = new float[Chunk.CAPACITY];
    private final float[] near = new float[Chunk.CAPACITY];
    private final Loop nearX = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float target, float reach, float lead, float[] near) {
            float[] x = chunk.x, rate = rateX(chunk);
            for (int i = 0; i < to; i++) {
                float within = reach + Math.abs(rate[i]) * lead - Math.abs(x[i] - target);
                near[i] = within + Math.abs(within);
            }
        }
    };
    private final Loop nearY = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float target, float reach, float lead, float[] near) {
            float[] y = chunk.y, rate = rateY(chunk), out = flags;
            for (int i = 0; i < to; i++) {
                float within = reach + Math.abs(rate[i]) * lead - Math.abs(y[i] - target);
                out[i] += near[i] * (within + Math.abs(within));
            }
        }
    };

    private static float[] rateX(Chunk chunk) {
        return chunk.stepX.length == 0 ? chunk.vx : chunk.stepX;
    }

    private static float[] rateY(Chunk chunk) {
        return chunk.stepY.length == 0 ? chunk.vy : chunk.stepY;
    }
    /**
     * Makes a chunk's list cover the step just made.
     *
     * @param radius how far the target reaches, or less than 0 if there is none to watch for
     * @param pace how far it has lately moved in a tick, which decides only how soon it outruns the list
     */
    public void refresh(Chunk chunk, int step, Bounds arena, float x, float y, float radius, float pace) {
        Watch watch = chunk.watch;
        float strayed = Math.max(Math.abs(x - watch.targetX), Math.abs(y - watch.targetY));
        if (step <= watch.until && (radius < 0 || strayed + radius <= watch.targetReach)) {
            return;
        }
        // A general bullet's next step cannot be foreseen. Other lists expire at different times, to spread the work.
        boolean general = chunk.pool.motion().isGeneral();
        int ahead = general ? 0 : HORIZON - 1 - (step + chunk.id) % HORIZON;
        watch.until = step + ahead;
        watch.targetX = x;
        watch.targetY = y;
        watch.targetReach = radius < 0 ? radius : radius + pace * ahead;
        Extremes most = chunk.extremes;
        float growth = SLACK;
        for (int i = 0; i < ahead; i++) {
            growth *= most.keep;
        }
        float lead = general ? SLACK : Math.max(1, ahead) * Ticks.DT * growth;
        float swerve = most.gain * (ahead * (ahead + 1) * 0.5f) * Ticks.DT * growth + PADDING;
        int count = chunk.count();
        PAST_X.over(chunk, 0, count, arena.centerX(), arena.width() / 2 + most.margin - swerve, lead, flags);
        PAST_Y.over(chunk, 0, count, arena.centerY(), arena.height() / 2 + most.margin - swerve, lead, flags);
        if (radius >= 0) {
            float reach = (watch.targetReach + most.reach) * SLACK + swerve;
            nearX.over(chunk, 0, count, x, reach, lead, near);
            nearY.over(chunk, 0, count, y, reach, lead, near);
        }
        list(watch, count);
    }

    private void list(Watch watch, int count) {
        int[] indices = watch.indices;
        int size = 0;
        int first = Arrays.mismatch(flags, 0, count, CLEAR, 0, count);
        for (int i = first < 0 ? count : first; i < count; i++) {
            indices[size] = i;
            size += -(Float.floatToRawIntBits(flags[i]) & Integer.MAX_VALUE) >>> 31;
        }
        watch.size = size;
    }
}
