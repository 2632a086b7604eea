package dev.kiln.runtime.internal.store;

import static dev.kiln.runtime.internal.math.Ticks.DT;

/**
 * Moves tabled bullets of many types or ages that lie side by side. No loop that looks up a table is vectorised, so one
 * loop only spreads each bullet's row into columns, and vector loops do the arithmetic of {@link Mover} from those.
 */
final class MixedAges {
    private final float[] ahead = new float[Chunk.CAPACITY];
    private final float[] left = new float[Chunk.CAPACITY];
    private final float[] keep = new float[Chunk.CAPACITY];
    private final Ages ages;

    private final Loop across = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            float[] x = chunk.x, vx = chunk.vx, pushX = chunk.pushX, pushY = chunk.pushY;
            for (int i = from; i < to; i++) {
                float speed = (vx[i] + (pushX[i] * ahead[i] - pushY[i] * left[i])) * keep[i];
                vx[i] = speed;
                x[i] += speed * DT;
            }
        }
    };

    private final Loop up = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            float[] y = chunk.y, vy = chunk.vy, pushX = chunk.pushX, pushY = chunk.pushY;
            for (int i = from; i < to; i++) {
                float speed = (vy[i] + (pushY[i] * ahead[i] + pushX[i] * left[i])) * keep[i];
                vy[i] = speed;
                y[i] += speed * DT;
            }
        }
    };

    MixedAges(Ages ages) {
        this.ages = ages;
    }

    void move(Chunk chunk, int from, int to, int step) {
        spread(chunk.origin, from, to, step);
        across.over(chunk, from, to, 0, 0, 0, keep);
        up.over(chunk, from, to, 0, 0, 0, keep);
    }

    private void spread(int[] origin, int from, int to, int step) {
        float[] table = ages.values;
        for (int i = from; i < to; i++) {
            int row = Ages.addressNear(origin[i] + step, table);
            ahead[i] = table[row + Ages.AHEAD];
            left[i] = table[row + Ages.LEFT];
            keep[i] = table[row + Ages.KEEP];
        }
    }
}
