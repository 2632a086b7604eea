package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.kernel.MotionLoops;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Which way the bullets of a chunk accelerate, and how hard. */
final class BulletAcceleration {
    private BulletAcceleration() {}

    /** The speed that each gains in a step. */
    private static Column gain(BulletColumnBatch batch) {
        return batch.value(BulletValueIds.ACCELERATION).times(Ticks.DT);
    }

    /** Whether any may accelerate along its facing or a redirection, in place of its {@code moveAngle}. */
    static boolean isDiverted(BulletColumnBatch batch) {
        return batch.chunk().has(ColumnIds.REDIRECT)
                || !batch.keyframeWord(KeyframeState.VELOCITY_MODE).is(ContentEnums.VelocityMode.MOVE_ANGLE);
    }

    /** Each one's move direction, as {@link Bullet#moveAngle} gives it. */
    static Column moveAngle(BulletColumnBatch batch) {
        BulletTraits traits = batch.pool().state.traits;
        if (traits.fliesByHeading) {
            return HeadingFlight.heading(batch);
        }
        Column angle = traits.aim != BulletTraits.Aim.NONE
                ? ColumnTrigonometry.vecToAngle(aim(batch, 0), aim(batch, 1))
                : batch.value(BulletValueIds.MOVE_ANGLE)
                        .plus(traits.absoluteMove ? batch.uniform(0) : batch.startAngle());
        return batch.stored(ColumnIds.REDIRECT).orElse(angle);
    }

    /** Writes the velocity that each gains in a step. */
    @OutOfLine
    static void push(BulletColumnBatch batch, float[] outX, float[] outY) {
        BulletTraits traits = batch.pool().state.traits;
        if (!traits.accelerates()) {
            gain(batch).copyTo(outX);
            gain(batch).copyTo(outY);
            return;
        }
        if (traits.aim == BulletTraits.Aim.NONE) {
            alongMoveAngle(batch, traits, outX, outY);
        } else {
            Column wayX = aim(batch, 0), wayY = aim(batch, 1).plus(MotionLoops.UPWARD);
            Column pull = gain(batch).over(wayX.dist(wayY));
            wayX.timesInto(outX, pull);
            wayY.timesInto(outY, pull);
        }
        if (isDiverted(batch)) {
            Column angle = batch.keyframeWord(KeyframeState.VELOCITY_MODE)
                    .ifEqual(
                            ContentEnums.VelocityMode.FACING_ANGLE,
                            batch.stored(ColumnIds.FACING),
                            batch.stored(ColumnIds.REDIRECT));
            // An angle that is NaN stands for none. The loops would take each such for a large one, and slowly.
            Column some = angle.orElse(batch.uniform(0)), gain = gain(batch);
            angle.ifEqual(angle, ColumnTrigonometry.angleToVecX(some).times(gain), batch.scratch.wrap(outX))
                    .copyTo(outX);
            angle.ifEqual(angle, ColumnTrigonometry.angleToVecY(some).times(gain), batch.scratch.wrap(outY))
                    .copyTo(outY);
        }
    }

    private static void alongMoveAngle(BulletColumnBatch batch, BulletTraits traits, float[] outX, float[] outY) {
        AgeTable table = batch.pool().state.table;
        boolean angleByAge = batch.isByAge(BulletValueIds.MOVE_ANGLE);
        Column right, ahead;
        if (angleByAge && batch.isByAge(BulletValueIds.ACCELERATION)) {
            right = batch.byAge(table.right);
            ahead = batch.byAge(table.ahead);
        } else {
            Column gain = gain(batch), angle = angleByAge ? null : batch.value(BulletValueIds.MOVE_ANGLE);
            right = (angle == null ? batch.byAge(table.moveX) : ColumnTrigonometry.angleToVecX(angle));
            // A gain that is not a number spoils both axes through the part ahead.
            right = right.is(0) && !traits.absoluteMove ? right : right.times(gain);
            ahead = (angle == null ? batch.byAge(table.moveY) : ColumnTrigonometry.angleToVecY(angle)).times(gain);
        }
        if (traits.absoluteMove) {
            right.copyTo(outX);
            ahead.copyTo(outY);
        } else if (right.is(0)) {
            batch.stored(ColumnIds.DIRECTION_X).timesInto(outX, ahead);
            batch.stored(ColumnIds.DIRECTION_Y).timesInto(outY, ahead);
        } else {
            Chunk chunk = batch.chunk();
            MotionLoops.rotate(
                    outX,
                    outY,
                    chunk.floats(ColumnIds.DIRECTION_X),
                    chunk.floats(ColumnIds.DIRECTION_Y),
                    ahead.array(),
                    right.array(),
                    batch.scratch.lanes());
        }
    }

    /** One part of the vector that each aims along. */
    private static Column aim(BulletColumnBatch batch, int axis) {
        Column aim = batch.value(BulletValueIds.AIM + axis);
        return batch.pool().state.traits.aim == BulletTraits.Aim.POINT
                ? aim.minus(batch.stored(ColumnIds.X + axis))
                : aim;
    }
}
