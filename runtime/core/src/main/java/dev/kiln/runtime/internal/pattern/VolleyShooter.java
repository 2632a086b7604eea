package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.bullet.BulletSpawner;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.DirectionCache;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.sound.Sound;

/** Fires volleys: spokes, each a fan, each member of which is a row of parallels, each of those a stack. */
public final class VolleyShooter {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletSpawner spawner;
    private final PatternDragAndAnchor carrying;
    private final PatternRunner runner;

    VolleyShooter(
            BulletStore store,
            ScriptGuard guard,
            BulletSpawner spawner,
            PatternDragAndAnchor carrying,
            PatternRunner runner) {
        this.store = store;
        this.guard = guard;
        this.spawner = spawner;
        this.carrying = carrying;
        this.runner = runner;
    }

    /** A shot with a pattern's counters and settings. */
    public ShotParameters shotOf(PatternInstance pattern, float x, float y, float angle) {
        ShotParameters shot = spawner.shot(x, y, angle);
        shot.pattern = pattern.slot;
        shot.volleyNum = pattern.volleyNum;
        shot.bulletNum = pattern.bulletNum;
        shot.numBullets = pattern.numBullets;
        shot.fanNum = pattern.fanNum;
        shot.parallelNum = pattern.parallelNum;
        shot.stackNum = pattern.stackNum;
        shot.level = pattern.level;
        shot.layers = pattern.layers;
        shot.sizeMultiplier = pattern.sizeMultiplier;
        shot.mirrored = (pattern.mirrorMode & ContentEnums.MirrorMode.BULLET_ANGLES) != 0;
        return shot;
    }

    /** Fires one of a pattern's shots, and returns the bullet's handle, which can be followed only if that is asked for. */
    @OutOfLine
    public long fire(PatternInstance pattern, BulletType bullet, ShotParameters shot, boolean followed) {
        return spawner.spawnInheriting(bullet, shot, pattern.attachment, followed);
    }

    /** Fires the volley that is due, and works out when the next is. */
    @OutOfLine
    void fire(PatternInstance pattern) {
        PatternType type = pattern.type;
        guard.step(type.site);
        if (pattern.has(PatternType.CARRIES)) {
            carrying.swing(pattern);
        }
        pattern.numBullets = Math.max(0, type.numBulletsInVolley(pattern) + type.numBulletsAddition(pattern));
        pattern.bulletNum = 0;
        if (pattern.has(PatternType.HANDLERS)) {
            guard.run(PatternHandler.VOLLEY, pattern);
        }
        PatternType effect = type.shootEffectPattern(pattern);
        if (effect != null) {
            runner.launch(runner.create(effect, pattern.x, pattern.y, pattern.angle()));
        }
        playSound(pattern, type);
        fireSpokes(pattern, type);
        pattern.lastVolleyAge = pattern.age();
        pattern.volleyNum++;
        if (pattern.numVolleys == 0 || pattern.volleyNum < pattern.numVolleys) {
            float delay = type.shootDelay(pattern) * type.shootDelayMultiplier(pattern);
            pattern.due = pattern.numVolleys == 0 && !(delay > 0)
                    ? (pattern.age() + 1.0) / Ticks.PER_SECOND
                    : pattern.due + delay;
            pattern.dueAge = Ticks.of(pattern.due);
        }
    }

    @OutOfLine
    private void playSound(PatternInstance pattern, PatternType type) {
        Sound sound = type.sfxVolley(pattern);
        if (sound != null && pattern.volleyNum % Math.max(1, type.numVolleysPerShootSfx(pattern)) == 0) {
            float pitch = type.sfxVolleyPitchFactor(pattern);
            float volume = type.sfxVolleyVolumeFactor(pattern);
            store.hooks.playSound(sound, pattern.x, pattern.y, volume, pitch, type.sfxVolleyVoiceLimit(pattern));
        }
    }

    @OutOfLine
    private void fireSpokes(PatternInstance pattern, PatternType type) {
        int spokes = pattern.numBullets;
        boolean custom = type.patternShape(pattern) == ContentEnums.PatternShape.CUSTOM;
        float arc = type.arcAngle(pattern);
        int arcEasing = type.arcEasingType(pattern);
        int fans = Math.max(1, type.fanSubdivide(pattern));
        float fanAngle = type.fanAngle(pattern);
        int parallels = Math.max(1, type.parallelSubdivide(pattern));
        float force = type.parallelForce(pattern);
        float spread = type.parallelSpread(pattern);
        int stacks = Math.max(1, type.stackSubdivide(pattern));
        float stackSpeed = type.stackSpeed(pattern);
        if (!custom
                && fans == 1
                && parallels == 1
                && stacks == 1
                && Float.isFinite(force + spread)
                && hasPlainShots(pattern)) {
            fireRing(pattern, type, arc, arcEasing);
            return;
        }
        for (int spoke = 0; spoke < spokes && !pattern.finished; spoke++) {
            pattern.bulletNum = spoke;
            pattern.fanNum = 0;
            pattern.parallelNum = 0;
            pattern.stackNum = 0;
            pattern.lastBulletX = pattern.bulletX;
            pattern.lastBulletY = pattern.bulletY;
            long position = custom ? type.customBulletPos(pattern) : Vectors.pack(pattern.x, pattern.y);
            float x = Vectors.unpackX(position), y = Vectors.unpackY(position);
            pattern.bulletX = x;
            pattern.bulletY = y;
            float angle = custom
                    ? type.customBulletAngle(pattern)
                    : pattern.angle() + spokeOffset(spoke, spokes, arc, arcEasing);
            for (int fan = 0; fan < fans; fan++) {
                pattern.fanNum = fan;
                for (int parallel = 0; parallel < parallels; parallel++) {
                    pattern.parallelNum = parallel;
                    float fanned = fans == 1 ? angle : angle + fanAngle * (fan / (fans - 1f) - 0.5f);
                    float aside = parallel - (parallels - 1) / 2f;
                    for (int stack = 0; stack < stacks; stack++) {
                        pattern.stackNum = stack;
                        pattern.bulletX = x;
                        pattern.bulletY = y;
                        pattern.bulletAngle = fanned;
                        float speed = stack == 0 ? 1 : 1 + (stackSpeed - 1) * (stack / (stacks - 1f));
                        shoot(pattern, type, force * aside, spread * aside, speed);
                    }
                }
            }
            if (pattern.has(PatternType.FOLLOWS_EACH_SPOKE)) {
                guard.run(PatternHandler.SPOKE, pattern);
            }
        }
    }

    /** Whether a pattern's shots differ in nothing but their places and angles, and it runs nothing between them. */
    private static boolean hasPlainShots(PatternInstance pattern) {
        return !pattern.has(PatternType.ADJUSTS | PatternType.FOLLOWS_EACH_BULLET | PatternType.FOLLOWS_EACH_SPOKE)
                && pattern.attachment == 0
                && pattern.sizeMultiplier == 1
                && (pattern.mirrorMode & ContentEnums.MirrorMode.BULLET_ANGLES) == 0;
    }

    /** Fires one plain shot for each spoke, as {@link #fireSpokes} would. */
    @OutOfLine
    private void fireRing(PatternInstance pattern, PatternType type, float arc, int arcEasing) {
        int spokes = pattern.numBullets;
        pattern.fanNum = 0;
        pattern.parallelNum = 0;
        pattern.stackNum = 0;
        BulletType previousType = null;
        long previous = Handles.NONE;
        for (int spoke = 0; spoke < spokes && !pattern.finished; spoke++) {
            int number = spoke % DirectionCache.MOST_EXPECTED;
            for (int i = 0; number == 0 && i < Math.min(spokes - spoke, DirectionCache.MOST_EXPECTED); i++) {
                store.directions.expect(i, pattern.angle() + spokeOffset(spoke + i, spokes, arc, arcEasing));
            }
            store.directions.select(number);
            pattern.bulletNum = spoke;
            pattern.lastBulletX = pattern.bulletX;
            pattern.lastBulletY = pattern.bulletY;
            pattern.bulletX = pattern.x;
            pattern.bulletY = pattern.y;
            pattern.bulletAngle = pattern.angle() + spokeOffset(spoke, spokes, arc, arcEasing);
            guard.step(type.site);
            BulletType bullet = type.bullets(type.bulletIndex(pattern));
            if (bullet != null) {
                previous = bullet == previousType && previous != Handles.NONE
                        ? spawner.spawnNextSpoke(previous, spoke, pattern.bulletX, pattern.bulletY, pattern.bulletAngle)
                        : Handles.NONE;
                if (previous == Handles.NONE) {
                    previous = fire(
                            pattern,
                            bullet,
                            shotOf(pattern, pattern.bulletX, pattern.bulletY, pattern.bulletAngle),
                            false);
                }
            }
            previousType = bullet;
        }
    }

    private static float spokeOffset(int spoke, int spokes, float arc, int easing) {
        if (arc == 0 || arc == 360) {
            return 360f * spoke / spokes;
        }
        return spokes == 1 ? 0 : arc * (Easing.apply(easing, spoke / (spokes - 1f)) - 0.5f);
    }

    /** Fires one shot, with an impulse and an offset toward its left, and a factor of its speed. */
    @OutOfLine
    private void shoot(PatternInstance pattern, PatternType type, float impulse, float offset, float speed) {
        guard.step(type.site);
        boolean skipped = pattern.finished || (pattern.has(PatternType.ADJUSTS) && !type.shouldShoot(pattern));
        BulletType bullet = skipped ? null : type.bullets(type.bulletIndex(pattern));
        if (bullet == null) {
            return;
        }
        ShotParameters shot = shotOf(pattern, pattern.bulletX, pattern.bulletY, pattern.bulletAngle);
        if (pattern.has(PatternType.ADJUSTS)) {
            adjust(shot, pattern, type);
        }
        shot.speedMultiplier *= speed;
        if (impulse != 0 || offset != 0) {
            float leftX = -Angles.angleToVecY(shot.angle);
            float leftY = Angles.angleToVecX(shot.angle);
            shot.impulseX += leftX * impulse;
            shot.impulseY += leftY * impulse;
            shot.x += leftX * offset;
            shot.y += leftY * offset;
        }
        boolean followed = pattern.has(PatternType.FOLLOWS_EACH_BULLET);
        long fired = fire(pattern, bullet, shot, followed);
        if (followed && store.isLive(fired)) {
            onEachBullet(pattern, fired);
        }
    }

    private void onEachBullet(PatternInstance pattern, long fired) {
        int mark = guard.enter(pattern);
        try {
            pattern.type.onEachBullet(pattern, fired);
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        } finally {
            guard.leave(mark);
        }
    }

    @OutOfLine
    private static void adjust(ShotParameters shot, PatternInstance pattern, PatternType type) {
        shot.angle += type.angleOffset(pattern);
        pattern.bulletAngle = shot.angle;
        long offset = type.positionOffset(pattern);
        shot.x += Vectors.unpackX(offset);
        shot.y += Vectors.unpackY(offset);
        pattern.bulletX = shot.x;
        pattern.bulletY = shot.y;
        long velocity = type.velocity(pattern);
        shot.velocityX = Vectors.unpackX(velocity);
        shot.velocityY = Vectors.unpackY(velocity);
        long impulse = type.impulseVelocity(pattern);
        shot.impulseX = Vectors.unpackX(impulse);
        shot.impulseY = Vectors.unpackY(impulse);
        shot.sizeMultiplier *= type.bulletSizeMultiplier(pattern);
        shot.speedMultiplier = type.bulletVelocityMultiplier(pattern);
        shot.lifetimeMultiplier = type.bulletLifetimeMultiplier(pattern);
        if (type.attachChildBulletsToBulletAnchor(pattern)) {
            shot.parent = pattern.anchor;
        }
    }
}
