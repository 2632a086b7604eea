package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The latest steps of a chunk's bullets, for coarse tests. They are in world units, and good until their batch is next opened. */
public final class SweptPathColumns {
    /** A chunk of up to so many entries is read one at a time, since a pass over columns costs as much for one as for a hundred. */
    private static final int FEW = 16;

    /** The middle of each step, and the way from there to its end. */
    public float[] middleX = {}, middleY = {}, halfX = {}, halfY = {};

    /** Once it has been {@linkplain #measure measured}: half the length of each step, and how far its bullet reaches from the middle. */
    public float[] halfLength = {}, span = {};

    private final float[][] few = new float[6][FEW];
    private int count;

    public void read(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        count = chunk.count();
        if (count <= FEW) {
            readFew(chunk);
            return;
        }
        boolean stepped = chunk.has(ColumnIds.STEP_X);
        float share = stepped ? 0.5f : 0.5f * Ticks.DT;
        Column byX =
                batch.stored(stepped ? ColumnIds.STEP_X : ColumnIds.VELOCITY_X).times(share);
        Column byY =
                batch.stored(stepped ? ColumnIds.STEP_Y : ColumnIds.VELOCITY_Y).times(share);
        halfX = byX.array();
        halfY = byY.array();
        middleX = batch.stored(ColumnIds.X).minus(byX).array();
        middleY = batch.stored(ColumnIds.Y).minus(byY).array();
    }

    /** Works out the lengths of the steps that it has read, with room for rounding: a factor, and then some world units. */
    public void measure(BulletColumnBatch batch, float factor, float padding) {
        Column reach = ShapeColumns.mostReach(batch);
        if (count <= FEW) {
            halfLength = few[4];
            span = few[5];
            for (int i = 0; i < count; i++) {
                halfLength[i] = Vectors.dist(halfX[i], halfY[i]) * factor;
                span[i] = reach.get(i) * factor + padding + halfLength[i];
            }
            return;
        }
        Column length =
                batch.scratch.wrap(halfX).dist(batch.scratch.wrap(halfY)).times(factor);
        halfLength = length.array();
        span = reach.scaleAndOffset(factor, padding).plus(length).array();
    }

    private void readFew(Chunk chunk) {
        halfX = few[0];
        halfY = few[1];
        middleX = few[2];
        middleY = few[3];
        for (int i = 0; i < count; i++) {
            halfX[i] = chunk.stepX(i) / 2;
            halfY[i] = chunk.stepY(i) / 2;
            middleX[i] = chunk.x[i] - halfX[i];
            middleY[i] = chunk.y[i] - halfY[i];
        }
    }
}
