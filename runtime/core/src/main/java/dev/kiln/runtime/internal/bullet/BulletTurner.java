package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the bullets of a chunk, once they have moved. */
final class BulletTurner {
    /** On every so many steps, a turning bullet's facing that is past two turns loses its whole turns, to stay precise. */
    private static final int WRAP_PERIOD = 64;

    static final float MAX_FACING = 720;

    private BulletTurner() {}

    /** Whether any of a batch's bullets may turn to face its move direction. */
    static boolean facesMoveAngle(BulletColumnBatch batch) {
        return batch.pool().state.traits.turns()
                && (modesIn(batch, batch.keyframeWord(KeyframeState.FACING_MODE))
                                & 1 << ContentEnums.FacingMode.MOVE_ANGLE)
                        != 0;
    }

    /** Takes the move directions from before the step, if {@link #facesMoveAngle} asked for them. */
    @OutOfLine
    static void turn(BulletColumnBatch batch, @Nullable Column moveAngle) {
        Chunk chunk = batch.chunk();
        if (!batch.pool().state.traits.turns()) {
            if (chunk.has(ColumnIds.TURNED)) {
                batch.uniform(0).copyTo(chunk.floats(ColumnIds.TURNED));
            }
            return;
        }
        Column mode = batch.keyframeWord(KeyframeState.FACING_MODE);
        int modes = modesIn(batch, mode);
        Column share = batch.value(BulletValueIds.FACING_SPEED_PERCENT);
        if (modes == 1 << ContentEnums.FacingMode.VELOCITY && share.isUniform()) {
            ColumnTrigonometry.turnAlong(
                    chunk.facing,
                    chunk.floats(ColumnIds.TURNED),
                    batch.stored(ColumnIds.VELOCITY_X),
                    batch.stored(ColumnIds.VELOCITY_Y),
                    share.value());
        } else {
            Column turn = null;
            for (int left = modes; left != 0; left &= left - 1) {
                int each = Integer.numberOfTrailingZeros(left);
                Column inMode = turnIn(each, batch, share, moveAngle);
                turn = turn == null ? inMode : mode.ifEqual(each, inMode, turn);
            }
            Objects.requireNonNull(turn).copyTo(chunk.floats(ColumnIds.TURNED));
            turn.addTo(chunk.facing, 1);
        }
        wrapNowAndThen(batch, chunk.facing);
    }

    /** Keeps precise a column of angles that is added to in every step. */
    static void wrapNowAndThen(BulletColumnBatch batch, float[] angles) {
        if (batch.pool().group.step % WRAP_PERIOD == 0) {
            for (int i = 0; i < batch.chunk().count(); i++) {
                angles[i] = wrapped(angles[i]);
            }
        }
    }

    /** An angle as it is, unless it is so large that adding to it would lose precision. */
    static float wrapped(float angle) {
        return Math.abs(angle) > MAX_FACING ? angle % 360 : angle;
    }

    private static Column turnIn(int mode, BulletColumnBatch batch, Column share, @Nullable Column moveAngle) {
        Chunk chunk = batch.chunk();
        return switch (mode) {
            case ContentEnums.FacingMode.AUTO_ROTATE ->
                batch.value(BulletValueIds.ROTATION_SPEED).times(Ticks.DT);
            case ContentEnums.FacingMode.MOVE_ANGLE -> toward(batch, share, Objects.requireNonNull(moveAngle));
            case ContentEnums.FacingMode.TARGET -> {
                Column target = batch.value(BulletValueIds.TARGET_FACING_ANGLE);
                yield toward(
                        batch,
                        share,
                        batch.pool().state.traits.absoluteFacing
                                ? target
                                : batch.startAngle().plus(target));
            }
            case ContentEnums.FacingMode.POSITION -> {
                chunk.keepSteps();
                yield along(batch, share, batch.stored(ColumnIds.STEP_X), batch.stored(ColumnIds.STEP_Y));
            }
            default -> along(batch, share, batch.stored(ColumnIds.VELOCITY_X), batch.stored(ColumnIds.VELOCITY_Y));
        };
    }

    private static Column along(BulletColumnBatch batch, Column share, Column x, Column y) {
        return toward(batch, share, ColumnTrigonometry.vecToAngle(x, y))
                .times(ColumnTrigonometry.directionWeight(x, y));
    }

    private static Column toward(BulletColumnBatch batch, Column share, Column wanted) {
        return ColumnTrigonometry.turn(batch.stored(ColumnIds.FACING), wanted).times(share);
    }

    /** A bit for each facing mode that a column holds. */
    private static int modesIn(BulletColumnBatch batch, Column mode) {
        int modes = 1 << (int) mode.get(0);
        for (int i = 1; i < batch.scratch.count() && !mode.isUniform(); i++) {
            modes |= 1 << (int) mode.get(i);
        }
        return modes;
    }
}
