package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.ColumnIds;
import org.jspecify.annotations.Nullable;

/** What can be known of how quickly the velocities of a chunk's bullets change, without looking at each. */
public final class AccelerationBounds {
    private AccelerationBounds() {}

    /**
     * At least the size of the acceleration of each bullet in its latest step, but for its sign; or null if one may have moved in any other way than by
     * its velocity, or may have been given a velocity that is not a number. A column that is not uniform holds for life.
     */
    @OutOfLine
    public static @Nullable Column mostAcceleration(BulletColumnBatch batch) {
        BulletTraits traits = batch.pool().state.traits;
        if (batch.chunk().has(ColumnIds.STEP_X) || traits.fliesByHeading || !onlyBrakes(batch)) {
            return null;
        }
        if (!traits.accelerates()) {
            return batch.uniform(0);
        }
        if (BulletAcceleration.isDiverted(batch) || !hasDirection(batch, traits)) {
            return null;
        }
        if (batch.isByAge(BulletValueIds.ACCELERATION)) {
            AgeTableColumn series = batch.pool().state.table.value(BulletValueIds.ACCELERATION);
            return batch.uniform(Math.max(batch.extreme(series, 1), batch.extreme(series, -1)));
        }
        return traits.sources[BulletValueIds.ACCELERATION] == BulletTraits.Source.COLUMN && !traits.live
                ? batch.value(BulletValueIds.ACCELERATION)
                : null;
    }

    private static boolean onlyBrakes(BulletColumnBatch batch) {
        if (!batch.isByAge(BulletValueIds.FRICTION_PERCENT)) {
            return false;
        }
        AgeTableColumn friction = batch.pool().state.table.value(BulletValueIds.FRICTION_PERCENT);
        return batch.extreme(friction, 1) <= 1 && batch.extreme(friction, -1) <= 0;
    }

    private static boolean hasDirection(BulletColumnBatch batch, BulletTraits traits) {
        if (traits.aim == BulletTraits.Aim.NONE) {
            return batch.isByAge(BulletValueIds.MOVE_ANGLE)
                    && !Float.isNaN(batch.extreme(batch.pool().state.table.moveX, 1));
        }
        Column x = batch.value(BulletValueIds.AIM), y = batch.value(BulletValueIds.AIM + 1);
        return traits.aim == BulletTraits.Aim.POINT
                && x.isUniform()
                && y.isUniform()
                && Float.isFinite(x.value() + y.value());
    }
}
