package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.internal.asset.Reloadable;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated pattern. A method named after a property or handler is overridden where the content sets
 * it, and holds the default here. A vector is returned {@linkplain Vectors#pack packed}.
 */
@CalledByGeneratedCode
public abstract class PatternType extends Reloadable implements Pattern {
    /** Traits, as bits: it has handlers; it may move, turn or link its bullets; it changes its shots one by one. */
    public static final int HANDLERS = 1, CARRIES = 1 << 1, ADJUSTS = 1 << 2;

    /** It has an {@code onEachBullet}, which is handed each new bullet. */
    public static final int FOLLOWS_EACH_BULLET = 1 << 3;

    /** It has an {@code onUpdate} that does more than draw debug marks; or one that does only that. */
    public static final int UPDATES = 1 << 4, DRAWS_DEBUG_MARKS = 1 << 5;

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
        return 1;
    }

    public float sfxVolleyPitchFactor(PatternInstance pattern) {
        return 1;
    }

    public float sfxVolleyVolumeFactor(PatternInstance pattern) {
        return 1;
    }

    public int sfxVolleyVoiceLimit(PatternInstance pattern) {
        return 0;
    }

    public int numVolleys(PatternInstance pattern) {
        return 1;
    }

    public int numVolleysAddition(PatternInstance pattern) {
        return 0;
    }

    public float startDelay(PatternInstance pattern) {
        return 0;
    }
    /** NaN if the content gives none. */
    public float startAngle(PatternInstance pattern) {
        return Float.NaN;
    }

    public boolean advanceImmediately(PatternInstance pattern) {
        return false;
    }

    public int patternShape(PatternInstance pattern) {
        return ContentEnums.PatternShape.SPOKES;
    }

    public int aimMode(PatternInstance pattern) {
        return ContentEnums.AimMode.AUTO_ROTATE;
    }

    public float rotationSpeed(PatternInstance pattern) {
        return 0;
    }

    public float targetAimAngle(PatternInstance pattern) {
        return 0;
    }

    public float aimSpeed(PatternInstance pattern) {
        return 0;
    }

    public long customPatternPos(PatternInstance pattern) {
        return Vectors.pack(pattern.x(), pattern.y());
    }

    public float shootDelay(PatternInstance pattern) {
        return 0;
    }

    public float shootDelayMultiplier(PatternInstance pattern) {
        return 1;
    }

    public int numBulletsInVolley(PatternInstance pattern) {
        return 1;
    }

    public int numBulletsAddition(PatternInstance pattern) {
        return 0;
    }

    public float arcAngle(PatternInstance pattern) {
        return 360;
    }

    public int arcEasingType(PatternInstance pattern) {
        return Easing.LINEAR;
    }

    public int fanSubdivide(PatternInstance pattern) {
        return 1;
    }

    public float fanAngle(PatternInstance pattern) {
        return 30;
    }

    public int parallelSubdivide(PatternInstance pattern) {
        return 1;
    }

    public float parallelForce(PatternInstance pattern) {
        return 0;
    }

    public float parallelSpread(PatternInstance pattern) {
        return 0;
    }

    public int stackSubdivide(PatternInstance pattern) {
        return 1;
    }

    public float stackSpeed(PatternInstance pattern) {
        return 0.5f;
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
        return 0;
    }

    public boolean shouldShoot(PatternInstance pattern) {
        return true;
    }

    public float angleOffset(PatternInstance pattern) {
        return 0;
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
        return 1;
    }

    public float bulletVelocityMultiplier(PatternInstance pattern) {
        return 1;
    }

    public float bulletLifetimeMultiplier(PatternInstance pattern) {
        return 1;
    }

    public boolean dragBullets(PatternInstance pattern) {
        return false;
    }

    public boolean rotateBullets(PatternInstance pattern) {
        return false;
    }

    public boolean rotateBulletAngles(PatternInstance pattern) {
        return false;
    }

    public boolean constantRotation(PatternInstance pattern) {
        return false;
    }

    public boolean linkVolleyBullets(PatternInstance pattern) {
        return false;
    }

    public boolean waitForBulletsToDespawn(PatternInstance pattern) {
        return false;
    }

    public boolean despawnChildBulletsWhenFinished(PatternInstance pattern) {
        return false;
    }

    public boolean hitSelfPixels(PatternInstance pattern) {
        return false;
    }

    public boolean useAnchorPos(PatternInstance pattern) {
        return true;
    }

    public boolean rotateWithAnchor(PatternInstance pattern) {
        return false;
    }

    public boolean inheritAnchorAngle(PatternInstance pattern) {
        return false;
    }

    public boolean despawnWhenAnchorInactive(PatternInstance pattern) {
        return true;
    }

    public boolean attachChildBulletsToBulletAnchor(PatternInstance pattern) {
        return false;
    }

    public void onStart(PatternInstance pattern) {}

    public void onVolley(PatternInstance pattern) {}

    public void onBullet(PatternInstance pattern) {}

    public void onEachBullet(PatternInstance pattern, long currentBullet) {}

    public void onUpdate(PatternInstance pattern) {}

    public void onFinish(PatternInstance pattern) {}
}
