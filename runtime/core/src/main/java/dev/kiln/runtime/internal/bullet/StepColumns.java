package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Columns;

/** The latest steps of a chunk's bullets, for coarse tests. They are in world units, and good until their batch is next opened. */
public final class StepColumns {
    /** The middle of each step, and the way from there to its end. */
    public float[] middleX = {}, middleY = {}, halfX = {}, halfY = {};

    private Column byX, byY;

    @SuppressWarnings("NullAway.Init") // It reads a batch before each use.
    public StepColumns() {}

    public void read(BulletBatch batch) {
        boolean stepped = batch.chunk().has(Columns.STEP_X);
        float share = stepped ? 0.5f : 0.5f * Ticks.DT;
        byX = batch.stored(stepped ? Columns.STEP_X : Columns.VELOCITY_X).times(share);
        byY = batch.stored(stepped ? Columns.STEP_Y : Columns.VELOCITY_Y).times(share);
        halfX = byX.array();
        halfY = byY.array();
        middleX = batch.stored(Columns.X).minus(byX).array();
        middleY = batch.stored(Columns.Y).minus(byY).array();
    }

    /** Half the length of each step. */
    public Column halfLength() {
        return byX.dist(byY);
    }
}
