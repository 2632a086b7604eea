package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.internal.store.SelectedEntryCopier;
import java.util.Arrays;

/** Writes the positions, facings and skews of a chunk's bullets to a draw list. */
final class BulletPoses {
    /** Added to a speed that is divided by. */
    private static final float LEAST_SPEED = 1e-20f;

    private final BulletColumnBatch batch;

    BulletPoses(BulletColumnBatch batch) {
        this.batch = batch;
    }

    /** Fills in some entries of the open chunk from an instance on, as they were {@code lag} of a tick before the latest. */
    @OutOfLine
    void add(SelectedEntryCopier drawn, DrawList list, int first, float lag) {
        if (drawn.count() == 0) {
            return;
        }
        Chunk chunk = batch.chunk();
        boolean stepped = chunk.has(ColumnIds.STEP_X);
        Column rateX = batch.stored(stepped ? ColumnIds.STEP_X : ColumnIds.VELOCITY_X);
        Column rateY = batch.stored(stepped ? ColumnIds.STEP_Y : ColumnIds.VELOCITY_Y);
        // A bullet of age 0 has a velocity, but has yet to make a step.
        if (chunk.runs.latestBorn() == batch.pool().clock()) {
            rateX = withoutNewborn(rateX);
            rateY = withoutNewborn(rateY);
        }
        float rateTime = stepped ? 1 : Ticks.DT;
        copyRewound(drawn, ColumnIds.X, rateX, lag * rateTime, list.x(), first);
        copyRewound(drawn, ColumnIds.Y, rateY, lag * rateTime, list.y(), first);
        copyRewound(drawn, ColumnIds.FACING, batch.stored(ColumnIds.TURNED), lag, list.angle(), first);
        if (batch.pool().shape == ContentEnums.ShapeType.CIRCLE
                && !batch.pool().state.traits.isAlways(BulletValueIds.CIRCLE_SKEW, 0)) {
            addSkews(drawn, list, first, rateX, rateY, rateTime);
        }
    }

    @OutOfLine
    private Column withoutNewborn(Column rate) {
        Chunk chunk = batch.chunk();
        float[] rates = batch.scratch.array();
        rate.copyTo(rates);
        for (int run = chunk.runs.countBornBy(chunk.born, chunk.runs.latestBorn() - 1);
                run < chunk.runs.count();
                run++) {
            int from = chunk.runs.start(run);
            if (chunk.born[from] == chunk.runs.latestBorn()) {
                Arrays.fill(rates, from, chunk.runs.end(run), 0);
            }
        }
        return batch.scratch.wrap(rates);
    }

    /** Copies a column as it was some time before. */
    private void copyRewound(SelectedEntryCopier drawn, int column, Column rate, float time, float[] into, int first) {
        int mark = batch.scratch.mark();
        Column now = batch.stored(column);
        drawn.copy((time == 0 || rate.is(0) ? now : now.plusScaled(rate, -time)).array(), into, first);
        batch.scratch.release(mark);
    }

    @OutOfLine
    private void addSkews(
            SelectedEntryCopier drawn, DrawList list, int first, Column rateX, Column rateY, float rateTime) {
        Column speed = rateX.dist(rateY).plus(LEAST_SPEED);
        Column size = speed.over(batch.value(BulletValueIds.CIRCLE_SKEW_DIST).over(rateTime))
                .curve(batch.value(BulletValueIds.CIRCLE_SKEW_EASING_TYPE));
        Column perUnit = size.times(batch.value(BulletValueIds.CIRCLE_SKEW)).over(speed);
        // Setting the last one tells the list how far its skews now reach.
        list.setSkew(list.size() - 1, 0, 0);
        drawn.copy(rateX.times(perUnit).array(), list.skewX(), first);
        drawn.copy(rateY.times(perUnit).array(), list.skewY(), first);
    }
}
