package dev.kiln.runtime.internal;

import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated pattern. A method named after a property or handler is overridden where the content sets
 * it, and holds the default here. A vector is returned {@linkplain Vectors#pack packed}.
 */
public abstract class PatternType implements Pattern {
    /** Traits, as bits: it has handlers; it may move, turn or link its bullets; it changes its shots one by one. */
    public static final int HANDLERS = 1, CARRIES = 1 << 1, ADJUSTS = 1 << 2;

    final String id;
    final String site;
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
    protected void declare(Emitter pattern) {}
    /** Where the property of a name in lower case lies among those that it declares, or -1. */
    protected int wordOf(String name) {
        return -1;
    }

    /** The type of that property, as content spells it. */
    protected String typeOf(String name) {
        return "";
    }

    /** Starts its behaviour, and any other scripts that may wait. */
    protected void behave(Emitter pattern) {}
    /** The bullet at an index, which wraps round; or none if it has no bullets. */
    protected @Nullable BulletType bullets(int index) {
        return null;
    }

    protected @Nullable Sound sfxStart(Emitter pattern) {
        return null;
    }

    protected @Nullable Sound sfxFinish(Emitter pattern) {
        return null;
    }

    protected @Nullable Sound sfxVolley(Emitter pattern) {
        return null;
    }

    protected int numVolleysPerShootSfx(Emitter pattern) {
        return 1;
    }

    protected float sfxVolleyPitchFactor(Emitter pattern) {
        return 1;
    }

    protected float sfxVolleyVolumeFactor(Emitter pattern) {
        return 1;
    }

    protected int sfxVolleyVoiceLimit(Emitter pattern) {
        return 0;
    }

    protected int numVolleys(Emitter pattern) {
        return 1;
    }

    protected int numVolleysAddition(Emitter pattern) {
        return 0;
    }

    protected float startDelay(Emitter pattern) {
        return 0;
    }
    /** NaN if the content gives none. */
    protected float startAngle(Emitter pattern) {
        return Float.NaN;
    }

    protected boolean advanceImmediately(Emitter pattern) {
        return false;
    }

    protected int patternShape(Emitter pattern) {
        return Enums.PatternShape.SPOKES;
    }

    protected int aimMode(Emitter pattern) {
        return Enums.AimMode.AUTO_ROTATE;
    }

    protected float rotationSpeed(Emitter pattern) {
        return 0;
    }

    protected float targetAimAngle(Emitter pattern) {
        return 0;
    }

    protected float aimSpeed(Emitter pattern) {
        return 0;
    }

    protected long customPatternPos(Emitter pattern) {
        return Vectors.pack(pattern.x(), pattern.y());
    }

    protected float shootDelay(Emitter pattern) {
        return 0;
    }

    protected float shootDelayMultiplier(Emitter pattern) {
        return 1;
    }

    protected int numBulletsInVolley(Emitter pattern) {
        return 1;
    }

    protected int numBulletsAddition(Emitter pattern) {
        return 0;
    }

    protected float arcAngle(Emitter pattern) {
        return 360;
    }

    protected int arcEasingType(Emitter pattern) {
        return Easing.LINEAR;
    }

    protected int fanSubdivide(Emitter pattern) {
        return 1;
    }

    protected float fanAngle(Emitter pattern) {
        return 30;
    }

    protected int parallelSubdivide(Emitter pattern) {
        return 1;
    }

    protected float parallelForce(Emitter pattern) {
        return 0;
    }

    protected float parallelSpread(Emitter pattern) {
        return 0;
    }

    protected @Nullable PatternType shootEffectPattern(Emitter pattern) {
        return null;
    }

    protected long customBulletPos(Emitter pattern) {
        return Vectors.pack(pattern.x(), pattern.y());
    }

    protected float customBulletAngle(Emitter pattern) {
        return pattern.angle();
    }

    protected int bulletIndex(Emitter pattern) {
        return 0;
    }

    protected boolean shouldShoot(Emitter pattern) {
        return true;
    }

    protected float angleOffset(Emitter pattern) {
        return 0;
    }

    protected long positionOffset(Emitter pattern) {
        return 0;
    }

    protected long velocity(Emitter pattern) {
        return 0;
    }

    protected long impulseVelocity(Emitter pattern) {
        return 0;
    }

    protected float bulletSizeMultiplier(Emitter pattern) {
        return 1;
    }

    protected float bulletVelocityMultiplier(Emitter pattern) {
        return 1;
    }

    protected float bulletLifetimeMultiplier(Emitter pattern) {
        return 1;
    }

    protected boolean dragBullets(Emitter pattern) {
        return false;
    }

    protected boolean rotateBullets(Emitter pattern) {
        return false;
    }

    protected boolean rotateBulletAngles(Emitter pattern) {
        return false;
    }

    protected boolean constantRotation(Emitter pattern) {
        return false;
    }

    protected boolean linkVolleyBullets(Emitter pattern) {
        return false;
    }

    protected boolean waitForBulletsToDespawn(Emitter pattern) {
        return false;
    }

    protected boolean despawnChildBulletsWhenFinished(Emitter pattern) {
        return false;
    }

    protected boolean hitSelfPixels(Emitter pattern) {
        return false;
    }

    protected boolean useAnchorPos(Emitter pattern) {
        return true;
    }

    protected boolean rotateWithAnchor(Emitter pattern) {
        return false;
    }

    protected boolean inheritAnchorAngle(Emitter pattern) {
        return false;
    }

    protected boolean despawnWhenAnchorInactive(Emitter pattern) {
        return true;
    }

    protected boolean attachChildBulletsToBulletAnchor(Emitter pattern) {
        return false;
    }

    protected void onStart(Emitter pattern) {}

    protected void onVolley(Emitter pattern) {}

    protected void onBullet(Emitter pattern) {}

    protected void onEachBullet(Emitter pattern, long currentBullet) {}

    protected void onUpdate(Emitter pattern) {}

    protected void onFinish(Emitter pattern) {}
}
