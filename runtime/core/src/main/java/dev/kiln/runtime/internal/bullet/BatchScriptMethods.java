package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * The script methods that have a twin for a whole chunk. Each does to every bullet what the one of the same name on
 * {@link BulletMoveMethods} or {@code BulletMethods} does to one, and none touches any other bullet.
 */
@CalledByGeneratedCode
public final class BatchScriptMethods {
    private BatchScriptMethods() {}

    public static void setPosition(BulletColumnBatch batch, Column x, Column y) {
        setBoth(batch, ColumnIds.X, x, y);
        batch.chunk().changes++;
    }

    public static void setVelocity(BulletColumnBatch batch, Column x, Column y) {
        batch.chunk().keepSteps();
        setBoth(batch, ColumnIds.VELOCITY_X, x, y);
    }

    public static void addVelocity(BulletColumnBatch batch, Column x, Column y) {
        setVelocity(batch, batch.velocityX().plus(x), batch.velocityY().plus(y));
    }

    public static void addImpulseVelocity(BulletColumnBatch batch, Column x, Column y) {
        setBoth(
                batch,
                ColumnIds.IMPULSE_X,
                impulse(batch, 0).plus(x),
                impulse(batch, 1).plus(y));
    }

    public static void addForce(BulletColumnBatch batch, Column x, Column y) {
        float[] masses = batch.array();
        Bullet bullet = batch.cursor();
        for (bullet.index = 0; bullet.index < batch.chunk().count(); bullet.index++) {
            masses[bullet.index] = bullet.mass();
        }
        Column mass = batch.wrap(masses), moves = batch.uniform(0).isLess(mass);
        setBoth(
                batch,
                ColumnIds.IMPULSE_X,
                moves.choose(impulse(batch, 0).plus(x.over(mass)), batch.stored(ColumnIds.IMPULSE_X)),
                moves.choose(impulse(batch, 1).plus(y.over(mass)), batch.stored(ColumnIds.IMPULSE_Y)));
    }

    public static void redirect(BulletColumnBatch batch, Column x, Column y) {
        Column angle = ColumnTrigonometry.vecToAngle(x, y),
                speed = batch.velocityX().dist(batch.velocityY());
        setVelocity(
                batch,
                ColumnTrigonometry.angleToVecX(angle).times(speed),
                ColumnTrigonometry.angleToVecY(angle).times(speed));
        angle.copyTo(batch.chunk().floats(ColumnIds.REDIRECT));
    }

    public static void setFacingDirection(BulletColumnBatch batch, Column x, Column y) {
        setFacingAngle(
                batch,
                x.abs().plus(y.abs()).ifEqual(0, batch.stored(ColumnIds.FACING), ColumnTrigonometry.vecToAngle(x, y)));
    }

    public static void setFacingAngle(BulletColumnBatch batch, Column angle) {
        batch.chunk().keepSpawnAngles();
        angle.copyTo(batch.chunk().facing);
    }

    public static void setFloatVar(BulletColumnBatch batch, Column value) {
        value.copyTo(batch.chunk().floats(ColumnIds.FLOAT_VAR));
    }

    public static void setVectorVar(BulletColumnBatch batch, Column x, Column y) {
        setBoth(batch, ColumnIds.VECTOR_VAR, x, y);
    }

    private static Column impulse(BulletColumnBatch batch, int axis) {
        return batch.stored(ColumnIds.IMPULSE_X + axis).plus(0f);
    }

    /** The y is copied first, since it may be the very column that the x replaces. */
    private static void setBoth(BulletColumnBatch batch, int column, Column x, Column y) {
        Column second = y.plus(-0f);
        x.copyTo(batch.chunk().floats(column));
        second.copyTo(batch.chunk().floats(column + 1));
    }
}
