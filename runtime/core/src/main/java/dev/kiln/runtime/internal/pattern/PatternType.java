package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated pattern. A method named after a property or handler is overridden where the content gives
 * it a script, and holds the default here. A constant goes in a field, so that the JIT can inline the methods that no class
 * overrides. A vector is returned {@linkplain Vectors#pack packed}.
 */
@CalledByGeneratedCode
public abstract class PatternType extends ReloadableContent implements Pattern {
    /** Traits, as bits: it has handlers; it may move, turn or link its bullets; it changes its shots one by one. */
    public static final int HANDLERS = 1, CARRIES = 1 << 1, ADJUSTS = 1 << 2;

    /** It has an {@code onEachBullet}, which is handed each new bullet. */
    public static final int FOLLOWS_EACH_BULLET = 1 << 3;

    /** It has an {@code onUpdate} that does more than draw debug marks; or one that does only that. */
    public static final int UPDATES = 1 << 4, DRAWS_DEBUG_MARKS = 1 << 5;

    /** It has an {@code onBullet}. */
    public static final int FOLLOWS_EACH_SPOKE = 1 << 6;

    /** It has a script for a property that is read in every tick, such as {@code rotationSpeed}. */
    public static final int SCRIPTED_EACH_TICK = 1 << 7;

    // The properties that are plain numbers. A constructor sets those that the content gives constants for.
    protected int numVolleysPerShootSfx = 1,
            sfxVolleyVoiceLimit,
            numVolleys = 1,
            numVolleysAddition,
            patternShape = ContentEnums.PatternShape.SPOKES,
            aimMode = ContentEnums.AimMode.AUTO_ROTATE,
            numBulletsInVolley = 1,
            numBulletsAddition,
            arcEasingType = Easing.LINEAR,
            fanSubdivide = 1,
            parallelSubdivide = 1,
            stackSubdivide = 1,
            bulletIndex;
    protected float sfxVolleyPitchFactor = 1,
            sfxVolleyVolumeFactor = 1,
            startDelay,
            startAngle = Float.NaN,
            rotationSpeed,
            targetAimAngle,
            aimSpeed,
            shootDelay,
            shootDelayMultiplier = 1,
            arcAngle = 360,
            fanAngle = 30,
            parallelForce,
            parallelSpread,
            stackSpeed = 0.5f,
            angleOffset,
            bulletSizeMultiplier = 1,
            bulletVelocityMultiplier = 1,
            bulletLifetimeMultiplier = 1;
    protected boolean advanceImmediately,
            shouldShoot = true,
            dragBullets,
            rotateBullets,
            rotateBulletAngles,
            constantRotation,
            linkVolleyBullets,
            waitForBulletsToDespawn,
            despawnChildBulletsWhenFinished,
            hitSelfPixels,
            useAnchorPos = true,
            rotateWithAnchor,
            inheritAnchorAngle,
            despawnWhenAnchorInactive = true,
            attachChildBulletsToBulletAnchor;

    final String id;
    public final String site;
    final int traits;
    final int propertyWords;
    /** Takes the definition's id, its content file and line, its traits, and the size of its declared properties. */
    protected PatternType(String id, String site, int traits, int propertyWords) {
        this.id = id;
        this.site = site;
        this.traits = traits;
        this.propertyWords = propertyWords;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String toString() {
        return id;
    }
    /** Gives its declared properties their first values. */
    public void declare(PatternInstance pattern) {}
    /** Where the property of a name in lower case lies among those that it declares, or -1. */
    public int wordOf(String name) {
        return -1;
    }

    /** The type of that property, as content spells it. */
    public String typeOf(String name) {
        return "";
    }

    /** Starts its behaviour, and any other scripts that may wait. */
    public void behave(PatternInstance pattern) {}
    /** The bullet at an index, which wraps round; or none if it has no bullets. */
    public @Nullable BulletType bullets(int index) {
        return null;
    }

    public @Nullable Sound sfxStart(PatternInstance pattern) {
        return null;
    }

    public @Nullable Sound sfxFinish(PatternInstance pattern) {
        return null;
    }

    public @Nullable Sound sfxVolley(PatternInstance pattern) {
        return null;
    }

    public int numVolleysPerShootSfx(PatternInstance pattern) {
        return numVolleysPerShootSfx;
    }

    public float sfxVolleyPitchFactor(PatternInstance pattern) {
        return sfxVolleyPitchFactor;
    }

    public float sfxVolleyVolumeFactor(PatternInstance pattern) {
        return sfxVolleyVolumeFactor;
    }

    public int sfxVolleyVoiceLimit(PatternInstance pattern) {
        return sfxVolleyVoiceLimit;
    }

    public int numVolleys(PatternInstance pattern) {
        return numVolleys;
    }

    public int numVolleysAddition(PatternInstance pattern) {
        return numVolleysAddition;
    }

    public float startDelay(PatternInstance pattern) {
        return startDelay;
    }
    /** NaN if the content gives none. */
    public float startAngle(PatternInstance pattern) {
        return startAngle;
    }

    public boolean advanceImmediately(PatternInstance pattern) {
        return advanceImmediately;
    }

    public int patternShape(PatternInstance pattern) {
        return patternShape;
    }

    public int aimMode(PatternInstance pattern) {
        return aimMode;
    }

    public float rotationSpeed(PatternInstance pattern) {
        return rotationSpeed;
    }

    public float targetAimAngle(PatternInstance pattern) {
        return targetAimAngle;
    }

    public float aimSpeed(PatternInstance pattern) {
        return aimSpeed;
    }

    public long customPatternPos(PatternInstance pattern) {
        return Vectors.pack(pattern.x(), pattern.y());
    }

    public float shootDelay(PatternInstance pattern) {
        return shootDelay;
    }

    public float shootDelayMultiplier(PatternInstance pattern) {
        return shootDelayMultiplier;
    }

    public int numBulletsInVolley(PatternInstance pattern) {
        return numBulletsInVolley;
    }

    public int numBulletsAddition(PatternInstance pattern) {
        return numBulletsAddition;
    }

    public float arcAngle(PatternInstance pattern) {
        return arcAngle;
    }

    public int arcEasingType(PatternInstance pattern) {
        return arcEasingType;
    }

    public int fanSubdivide(PatternInstance pattern) {
        return fanSubdivide;
    }

    public float fanAngle(PatternInstance pattern) {
        return fanAngle;
    }

    public int parallelSubdivide(PatternInstance pattern) {
        return parallelSubdivide;
    }

    public float parallelForce(PatternInstance pattern) {
        return parallelForce;
    }

    public float parallelSpread(PatternInstance pattern) {
        return parallelSpread;
    }

    public int stackSubdivide(PatternInstance pattern) {
        return stackSubdivide;
    }

    public float stackSpeed(PatternInstance pattern) {
        return stackSpeed;
    }

    public @Nullable PatternType shootEffectPattern(PatternInstance pattern) {
        return null;
    }

    public long customBulletPos(PatternInstance pattern) {
        return Vectors.pack(pattern.x(), pattern.y());
    }

    public float customBulletAngle(PatternInstance pattern) {
        return pattern.angle();
    }

    public int bulletIndex(PatternInstance pattern) {
        return bulletIndex;
    }

    public boolean shouldShoot(PatternInstance pattern) {
        return shouldShoot;
    }

    public float angleOffset(PatternInstance pattern) {
        return angleOffset;
    }

    public long positionOffset(PatternInstance pattern) {
        return 0;
    }

    public long velocity(PatternInstance pattern) {
        return 0;
    }

    public long impulseVelocity(PatternInstance pattern) {
        return 0;
    }

    public float bulletSizeMultiplier(PatternInstance pattern) {
        return bulletSizeMultiplier;
    }

    public float bulletVelocityMultiplier(PatternInstance pattern) {
        return bulletVelocityMultiplier;
    }

    public float bulletLifetimeMultiplier(PatternInstance pattern) {
        return bulletLifetimeMultiplier;
    }

    public boolean dragBullets(PatternInstance pattern) {
        return dragBullets;
    }

    public boolean rotateBullets(PatternInstance pattern) {
        return rotateBullets;
    }

    public boolean rotateBulletAngles(PatternInstance pattern) {
        return rotateBulletAngles;
    }

    public boolean constantRotation(PatternInstance pattern) {
        return constantRotation;
    }

    public boolean linkVolleyBullets(PatternInstance pattern) {
        return linkVolleyBullets;
    }

    public boolean waitForBulletsToDespawn(PatternInstance pattern) {
        return waitForBulletsToDespawn;
    }

    public boolean despawnChildBulletsWhenFinished(PatternInstance pattern) {
        return despawnChildBulletsWhenFinished;
    }

    public boolean hitSelfPixels(PatternInstance pattern) {
        return hitSelfPixels;
    }

    public boolean useAnchorPos(PatternInstance pattern) {
        return useAnchorPos;
    }

    public boolean rotateWithAnchor(PatternInstance pattern) {
        return rotateWithAnchor;
    }

    public boolean inheritAnchorAngle(PatternInstance pattern) {
        return inheritAnchorAngle;
    }

    public boolean despawnWhenAnchorInactive(PatternInstance pattern) {
        return despawnWhenAnchorInactive;
    }

    public boolean attachChildBulletsToBulletAnchor(PatternInstance pattern) {
        return attachChildBulletsToBulletAnchor;
    }

    public void onStart(PatternInstance pattern) {}

    public void onVolley(PatternInstance pattern) {}

    public void onBullet(PatternInstance pattern) {}

    public void onEachBullet(PatternInstance pattern, long currentBullet) {}

    public void onUpdate(PatternInstance pattern) {}

    public void onFinish(PatternInstance pattern) {}
}
