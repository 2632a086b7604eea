package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.math.Ticks;

/** Works out where a chunk's bullets stand between two ticks, and copies the live ones out for drawing. */
public final class Poses {
    /** The shortest stretch of live bullets that is worth copying in bulk. */
    private static final int LONG_STRETCH = 16;

    private final float[] x = new float[Chunk.CAPACITY];
    private final float[] y = new float[Chunk.CAPACITY];
    private final float[] angle = new float[Chunk.CAPACITY];

    private final Loop flown = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float lag, float b, float c, float[] scratch) {
            back(x, chunk.x, chunk.vx, from, to, lag * Ticks.DT);
            back(y, chunk.y, chunk.vy, from, to, lag * Ticks.DT);
        }
    };

    private final Loop stepped = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float lag, float b, float c, float[] scratch) {
            back(x, chunk.x, chunk.stepX, from, to, lag);
            back(y, chunk.y, chunk.stepY, from, to, lag);
        }
    };

    private final Loop turned = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float lag, float b, float c, float[] scratch) {
            back(angle, chunk.facing, chunk.turned, from, to, lag);
        }
    };

    private float[] angles = angle;

    /** Takes some entries back by a share of their latest step. */
    public void rewind(Chunk chunk, int from, int to, float lag) {
        (chunk.pool.motion().isGeneral() ? stepped : flown).over(chunk, from, to, lag, 0, 0, x);
        angles = chunk.pool.turns() ? angle : chunk.facing;
        if (chunk.pool.turns()) {
            turned.over(chunk, from, to, lag, 0, 0, x);
        }
    }

    /** Copies the live ones among entries that were rewound into a list, from instance {@code first}; returns where they end. */
    public int copy(Chunk chunk, int from, int to, DrawList list, int first) {
        float[] listX = list.x(), listY = list.y(), listAngle = list.angle();
        int at = first;
        for (int start = from, end; start < to; start = end) {
            end = chunk.nextGrave(start, to);
            if (end - start >= LONG_STRETCH) {
                System.arraycopy(x, start, listX, at, end - start);
                System.arraycopy(y, start, listY, at, end - start);
                System.arraycopy(angles, start, listAngle, at, end - start);
                at += end - start;
                end++;
                continue;
            }
            // Every entry is written, and only the live ones stepped past, so that tombstones cost no branch.
            end = Math.min(to, start + 2 * LONG_STRETCH);
            for (int i = start; i < end; i++) {
                listX[at] = x[i];
                listY[at] = y[i];
                listAngle[at] = angles[i];
                at += -chunk.slot[i] >>> 31;
            }
        }
        return at;
    }

    private static void back(float[] out, float[] now, float[] rate, int from, int to, float time) {
        for (int i = from; i < to; i++) {
            out[i] = now[i] - rate[i] * time;
        }
    }
}
