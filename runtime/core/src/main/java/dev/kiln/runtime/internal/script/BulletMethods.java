package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The script methods of a bullet that set its variables, its keyframe, its type or its end. */
@CalledByGeneratedCode
public final class BulletMethods {
    private BulletMethods() {}

    public static void setIntVar(Bullet bullet, int value) {
        bullet.setInt(ColumnIds.INT_VAR, value);
    }

    public static void setFloatVar(Bullet bullet, float value) {
        bullet.setFloat(ColumnIds.FLOAT_VAR, value);
    }

    public static void setVectorVar(Bullet bullet, float x, float y) {
        bullet.setFloat(ColumnIds.VECTOR_VAR, x);
        bullet.setFloat(ColumnIds.VECTOR_VAR + 1, y);
    }

    public static void setParentBullet(Bullet bullet, long parent) {
        bullet.setLong(ColumnIds.PARENT, parent);
    }

    public static void setDespawnTime(Bullet bullet, float seconds) {
        bullet.setFloat(ColumnIds.DESPAWN_TIME, seconds > 0 ? seconds : 0);
        RunningWorld.of(bullet).endings.book(bullet);
    }

    public static void setDespawnStyle(Bullet bullet, int style) {
        bullet.setFloat(ColumnIds.DESPAWN_STYLE, style);
    }

    /** Gives a bullet bounds of its own, in place of the arena. */
    public static void setBounds(Bullet bullet, float x, float y, float width, float height) {
        bullet.setFloat(ColumnIds.BOUNDS, x);
        bullet.setFloat(ColumnIds.BOUNDS + 1, y);
        bullet.setFloat(ColumnIds.BOUNDS + 2, Math.max(0, width));
        bullet.setFloat(ColumnIds.BOUNDS + 3, height);
        bullet.chunk().changes++;
    }

    /** Enters a keyframe at once, if there is one of that number. */
    public static void setKeyframe(Bullet bullet, int keyframe) {
        if (!bullet.isDespawning()
                && keyframe >= 0
                && keyframe < bullet.traits().keyframeCount()) {
            RunningWorld stage = RunningWorld.of(bullet);
            stage.guard.step(bullet.traits().site);
            stage.sequencer.jump(bullet, keyframe);
            stage.areas.reshaped(bullet);
            stage.endings.book(bullet);
        }
    }

    /** Starts it again as another type, along its move direction. */
    public static void transform(Bullet bullet, BulletType type) {
        transformToward(bullet, type, bullet.moveAngle());
    }

    public static void transformToward(Bullet bullet, BulletType type, float angle) {
        RunningWorld.of(bullet).transforms.transform(bullet, type, angle);
    }

    public static void despawn(Bullet bullet) {
        RunningWorld.of(bullet).endings.despawn(bullet);
    }

    public static void damagePlayer(Bullet bullet) {
        RunningWorld.of(bullet).playerTarget.damage(bullet);
    }

    public static void hitPlayer(Bullet bullet) {
        RunningWorld.of(bullet).guard.step(bullet.traits().site);
        if (!bullet.isDespawning()) {
            RunningWorld.of(bullet).playerTarget.strike(bullet);
        }
    }

    public static boolean isTouchingPlayer(Bullet bullet) {
        return RunningWorld.of(bullet).playerTarget.isHitBy(bullet);
    }
}
