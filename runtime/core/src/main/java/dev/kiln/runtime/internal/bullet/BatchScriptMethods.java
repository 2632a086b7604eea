package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.store.Columns;

/**
 * The script methods that have a twin for a whole chunk. Each does to every bullet what the one of the same name on
 * {@link BulletMoveMethods} or {@code BulletMethods} does to one, and none touches any other bullet.
 */
@CalledByGeneratedCode
public final class BatchScriptMethods {
    private BatchScriptMethods() {}

    public static void setVelocity(BulletColumnBatch batch, Column x, Column y) {
        batch.chunk().keepSteps();
        setBoth(batch, Columns.VELOCITY_X, x, y);
    }

    public static void addVelocity(BulletColumnBatch batch, Column x, Column y) {
        setVelocity(batch, batch.velocityX().plus(x), batch.velocityY().plus(y));
    }

    public static void setFacingAngle(BulletColumnBatch batch, Column angle) {
        batch.chunk().keepSpawnAngles();
        angle.copyTo(batch.chunk().facing);
    }

    public static void setFloatVar(BulletColumnBatch batch, Column value) {
        value.copyTo(batch.chunk().floats(Columns.FLOAT_VAR));
    }

    public static void setVectorVar(BulletColumnBatch batch, Column x, Column y) {
        setBoth(batch, Columns.VECTOR_VAR, x, y);
    }

    /** The y is copied first, since it may be the very column that the x replaces. */
    private static void setBoth(BulletColumnBatch batch, int column, Column x, Column y) {
        Column second = y.plus(-0f);
        x.copyTo(batch.chunk().floats(column));
        second.copyTo(batch.chunk().floats(column + 1));
    }
}
