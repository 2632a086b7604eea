package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.store.ColumnIds;
import org.jspecify.annotations.Nullable;

/** The script methods that spawn bullets and patterns. Each returns a handle, which is none if the world is full. */
public final class SpawnCalls {
    private SpawnCalls() {}

    /** A pattern fires one bullet outside its volleys. */
    public static long addBullet(
            PatternInstance pattern,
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
        RunningWorld stage = RunningWorld.of(pattern);
        stage.guard.step(type.traits.site);
        pattern.lastBulletX = pattern.bulletX;
        pattern.lastBulletY = pattern.bulletY;
        pattern.bulletX = x;
        pattern.bulletY = y;
        pattern.bulletAngle = angle;
        ShotParameters shot = stage.patterns.volleys.shotOf(pattern, x, y, angle);
        shot.sizeMultiplier *= size;
        shot.level = level;
        shot.parallelNum = parallelNum;
        shot.fanNum = fanNum;
        shot.impulseX = impulseX;
        shot.impulseY = impulseY;
        long handle = stage.patterns.volleys.fire(pattern, type, shot, true);
        if (simulateTime > 0 && stage.bullets.isLive(handle)) {
            stage.headStart.give(stage.bullets.at(handle), Ticks.of(simulateTime));
        }
        return handle;
    }

    /** A bullet fires a child bullet. */
    public static long addChild(Bullet parent, BulletType type, float x, float y, float angle, float size, int level) {
        RunningWorld stage = RunningWorld.of(parent);
        stage.guard.step(type.traits.site);
        ShotParameters shot = stage.shot(x, y, angle);
        shot.sizeMultiplier = size;
        shot.level = level;
        shot.parent = parent.handle();
        int attachment = BulletAttachmentAccess.inherited(parent);
        shot.layers = attachment == 0 ? shot.layers : BulletAttachmentAccess.inheritedLayers(parent);
        long child = stage.spawner.spawnInheriting(type, shot, attachment, true);
        parent.setLong(ColumnIds.CHILD, child);
        long spared = BulletBodyHitRules.spared(parent);
        if (spared != Handles.NONE && parent.store.isLive(child)) {
            parent.store.at(child).setLong(ColumnIds.SPARED, spared);
        }
        return child;
    }

    public static long spawnBullet(
            RunningWorld stage,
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
        ShotParameters shot = stage.shot(x, y, angle);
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
        RunningWorld stage = RunningWorld.of(anchor);
        PatternInstance pattern = create(stage, type, anchor.x(), anchor.y(), angle, size, level);
        if (pattern != null) {
            pattern.mirrorMode = mirrorMode;
            pattern.attachment = anchor.heap.duplicateWhole(BulletAttachmentAccess.inherited(anchor));
            pattern.layers = pattern.attachment == 0
                    ? PatternInstance.of(anchor).layers
                    : BulletAttachmentAccess.inheritedLayers(anchor);
            pattern.unit = BulletBodyHitRules.spared(anchor);
            stage.patterns.carrying.anchor(pattern, anchor);
        }
        return stage.patterns.launch(pattern);
    }

    /** Spawns a pattern that follows another, fires for whom that does, and ends with it. */
    public static long addChildPattern(
            PatternInstance parent, PatternType type, float angle, int mirrorMode, float size, int level) {
        RunningWorld stage = RunningWorld.of(parent);
        PatternInstance child = create(stage, type, parent.x, parent.y, angle, parent.sizeMultiplier * size, level);
        if (child != null) {
            child.mirrorMode = parent.mirrorMode ^ mirrorMode;
            child.attachment = parent.heap.duplicateWhole(parent.attachment);
            child.layers = parent.layers;
            child.unit = parent.unit;
            stage.patterns.carrying.adopt(parent, child);
        }
        return stage.patterns.launch(child);
    }

    public static long spawnPattern(
            RunningWorld stage,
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
        PatternInstance pattern = create(stage, type, x, y, angle, size, level);
        if (pattern != null) {
            pattern.mirrorMode = (mirrorRotation ? ContentEnums.MirrorMode.PATTERN_ROT : 0)
                    | (mirrorAngles ? ContentEnums.MirrorMode.BULLET_ANGLES : 0);
            pattern.loopNum = loopNum;
            pattern.added = added;
        }
        return stage.patterns.launch(pattern);
    }

    private static @Nullable PatternInstance create(
            RunningWorld stage, PatternType type, float x, float y, float angle, float size, int level) {
        stage.guard.step(type.site);
        PatternInstance pattern = stage.patterns.create(type, x, y, angle);
        if (pattern != null) {
            pattern.sizeMultiplier = size;
            pattern.level = level;
        }
        return pattern;
    }
}
