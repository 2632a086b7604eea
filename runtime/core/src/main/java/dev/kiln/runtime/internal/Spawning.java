package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Handles;
import org.jspecify.annotations.Nullable;

/** The script methods that spawn bullets and patterns. Each returns a handle, which is none if the world is full. */
public final class Spawning {
    private Spawning() {}

    /** A pattern fires one bullet outside its volleys. */
    public static long addBullet(
            Emitter pattern,
            float x,
            float y,
            BulletType type,
            float angle,
            float size,
            int level,
            int parallelNum,
            int fanNum,
            float impulseX,
            float impulseY,
            float simulateTime) {
        pattern.stage.guard.step(type.traits.site);
        pattern.lastBulletX = pattern.bulletX;
        pattern.lastBulletY = pattern.bulletY;
        pattern.bulletX = x;
        pattern.bulletY = y;
        pattern.bulletAngle = angle;
        Shot shot = Volleys.shotOf(pattern, x, y, angle);
        shot.sizeMultiplier *= size;
        shot.level = level;
        shot.parallelNum = parallelNum;
        shot.fanNum = fanNum;
        shot.impulseX = impulseX;
        shot.impulseY = impulseY;
        long handle = Volleys.fire(pattern, type, shot);
        if (simulateTime > 0 && pattern.stage.bullets.isLive(handle)) {
            HeadStart.give(pattern.stage.bullets.at(handle), Ticks.of(simulateTime));
        }
        return handle;
    }

    /** A bullet fires a child bullet. */
    public static long addChild(Bullet parent, BulletType type, float x, float y, float angle, float size, int level) {
        parent.stage.guard.step(type.traits.site);
        Shot shot = parent.stage.shot(x, y, angle);
        shot.sizeMultiplier = size;
        shot.level = level;
        shot.parent = parent.handle();
        int rider = Riders.bequest(parent);
        shot.layers = rider == 0 ? shot.layers : Riders.bequeathedLayers(parent);
        long child = Riders.fire(parent.stage, type, shot, rider);
        parent.frames.setLong(parent.ownExtra(Extras.CHILD), child);
        long spared = PixelShots.spared(parent);
        if (spared != Handles.NONE && parent.store.isLive(child)) {
            parent.frames.setLong(parent.store.at(child).ownExtra(Extras.SPARED), spared);
        }
        return child;
    }

    public static long spawnBullet(
            Stage stage,
            BulletType type,
            float x,
            float y,
            float angle,
            float velocityX,
            float velocityY,
            boolean mirrored,
            float size,
            float opacity,
            int bulletNum,
            int level) {
        stage.guard.step(type.traits.site);
        Shot shot = stage.shot(x, y, angle);
        shot.velocityX = velocityX;
        shot.velocityY = velocityY;
        shot.mirrored = mirrored;
        shot.sizeMultiplier = size;
        shot.opacityMultiplier = opacity;
        shot.bulletNum = bulletNum;
        shot.level = level;
        return stage.fire(type, shot);
    }

    /** Spawns a pattern that follows a bullet. */
    public static long addPattern(Bullet anchor, PatternType type, float angle, int mirrorMode, float size, int level) {
        Emitter pattern = create(anchor.stage, type, anchor.x(), anchor.y(), angle, size, level);
        if (pattern != null) {
            pattern.mirrorMode = mirrorMode;
            pattern.rider = Riders.copy(anchor.frames, Riders.bequest(anchor));
            pattern.layers = pattern.rider == 0 ? anchor.pattern().layers : Riders.bequeathedLayers(anchor);
            pattern.unit = PixelShots.spared(anchor);
            Carrying.anchor(pattern, anchor);
        }
        return anchor.stage.emitters.launch(pattern);
    }

    public static long spawnPattern(
            Stage stage,
            PatternType type,
            float x,
            float y,
            float angle,
            boolean mirrorRotation,
            boolean mirrorAngles,
            float size,
            int loopNum,
            int level,
            boolean added) {
        Emitter pattern = create(stage, type, x, y, angle, size, level);
        if (pattern != null) {
            pattern.mirrorMode = (mirrorRotation ? Enums.MirrorMode.PATTERN_ROT : 0)
                    | (mirrorAngles ? Enums.MirrorMode.BULLET_ANGLES : 0);
            pattern.loopNum = loopNum;
            pattern.added = added;
        }
        return stage.emitters.launch(pattern);
    }

    static @Nullable Emitter create(
            Stage stage, PatternType type, float x, float y, float angle, float size, int level) {
        stage.guard.step(type.site);
        Emitter pattern = stage.emitters.create(type, x, y, angle);
        if (pattern != null) {
            pattern.sizeMultiplier = size;
            pattern.level = level;
        }
        return pattern;
    }
}
