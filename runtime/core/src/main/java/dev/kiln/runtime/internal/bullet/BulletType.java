package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated bullet. A method named after a property or handler is overridden where the content sets it,
 * and holds the default here. Those that return something are pure, apart from {@link #allows}: the runtime calls them
 * whenever it needs the answer, or never.
 */
@CalledByGeneratedCode
public abstract class BulletType extends ReloadableContent implements BulletKind {
    /** The keyframe for which {@link #setGoals} and {@link #setOwnGoals} set what is in force before any. */
    public static final int BEFORE_KEYFRAMES = -1;

    public final BulletTraits traits;

    protected BulletType(BulletTraits traits) {
        this.traits = traits;
    }

    @Override
    public final String id() {
        return traits.id;
    }

    /** Whether two types come from one definition, as a bullet does and the BulletML look that is made of it. */
    public final boolean isOf(BulletType other) {
        return traits.id.equals(other.traits.id);
    }

    @Override
    public final String toString() {
        return traits.id;
    }

    @Override
    public final boolean hasTag(String tag) {
        for (String own : traits.tags) {
            if (own.equalsIgnoreCase(tag)) {
                return true;
            }
        }
        return false;
    }

    /** Gives a new bullet's declared properties their first values. */
    public void declare(Bullet bullet) {}

    /** Where a declared property lies in its block, by its name in lower case; or -1. */
    public int wordOf(String name) {
        return -1;
    }

    /** The type of a declared property, as scripts call it. */
    public String typeOf(String name) {
        return "";
    }

    /** Evaluates the bullet's properties, at spawn. */
    public void start(Bullet bullet) {}

    /** Evaluates the values that differ from bullet to bullet and that only the first keyframe sets. */
    public void own(Bullet bullet) {}

    /** Whether a keyframe's filters let it play in this loop. */
    public boolean allows(Bullet bullet, int keyframe, int loop) {
        return true;
    }

    /** Evaluates a keyframe's eased values as the goals, but for those of {@link #setOwnGoals}. */
    public void setGoals(Bullet bullet, KeyframeState keys, int keyframe) {}

    /** The same for the values that each bullet of a tabled type keeps for itself. */
    public void setOwnGoals(Bullet bullet, KeyframeState keys, int keyframe) {}

    /** Evaluates a keyframe's uneased properties. */
    public void enter(Bullet bullet, KeyframeState keys, int keyframe) {}

    /** Evaluates and keeps the values whose scripts read more than the bullet's age and spawn. */
    public void update(Bullet bullet, KeyframeState keys) {}

    /** Does the same for a whole chunk, and returns true; or returns false if it has no way to. */
    public boolean updateAll(Bullet bullet, KeyframeState keys, BulletColumnBatch batch) {
        return false;
    }

    /** One of the {@link BulletValueIds} that its traits say are scripted. */
    public float value(Bullet bullet, KeyframeState keys, int value) {
        throw new IllegalArgumentException(this + " has no script for value " + value);
    }

    /** The same for a whole chunk; or null, to have it asked of each bullet in turn. */
    public @Nullable Column column(Bullet bullet, KeyframeState keys, BulletColumnBatch batch, int value) {
        return null;
    }

    public abstract Sprite sprite(int number);

    /** The shape of a bullet that is about to be spawned with an attachment, which may be 0. */
    public int shapeFor(WordHeap heap, int attachment) {
        return traits.shape;
    }

    public int depthLevel(Bullet bullet) {
        return traits.depth;
    }

    public boolean shouldLoop(Bullet bullet) {
        return false;
    }

    public float mass(Bullet bullet) {
        return 1;
    }

    public boolean despawnAfterKeyframes(Bullet bullet) {
        return false;
    }

    public boolean despawnOnPlayerHit(Bullet bullet) {
        return !traits.isLaser();
    }

    public boolean ignorePlayerCollision(Bullet bullet) {
        return false;
    }

    /** Whether it hits nothing, and no action affects or destroys it. */
    public final boolean isStrictlyVisual() {
        return traits.strictlyVisual;
    }

    public boolean isPlayerBullet(Bullet bullet) {
        return false;
    }

    public float damage(Bullet bullet) {
        return 1;
    }

    public boolean pierce(Bullet bullet) {
        return false;
    }

    public float clampToBoundsVelocityDamping(Bullet bullet) {
        return 0;
    }

    public boolean cantBeDestroyed(Bullet bullet) {
        return false;
    }

    public boolean stopPatternsOnDespawn(Bullet bullet) {
        return false;
    }

    public boolean despawnWhenAllPatternsRemoved(Bullet bullet) {
        return false;
    }

    public boolean despawnWhenAnyPatternsRemoved(Bullet bullet) {
        return false;
    }

    public @Nullable Sound sfxHitPlayer(Bullet bullet) {
        return null;
    }

    public boolean collideWithPixels(Bullet bullet) {
        return false;
    }

    public float totalPixelDamage(Bullet bullet) {
        return 1;
    }

    public @Nullable Pattern impactPattern(Bullet bullet) {
        return null;
    }

    public void onStart(Bullet bullet) {}

    public void onKeyframe(Bullet bullet, int keyframe) {}

    public void onUpdate(Bullet bullet) {}

    /** Runs {@link #onUpdate} on each bullet of a run. Each type has a loop of its own, in which the JIT can inline that. */
    public void onUpdateEach(Bullet bullet, BulletIterator run) {}

    /** Runs {@link #onUpdate} on a whole chunk, if its traits say that it can. */
    public void onUpdateAll(Bullet bullet, KeyframeState keys, BulletColumnBatch batch) {}

    public void onHitPlayer(Bullet bullet) {}

    public void onGraze(Bullet bullet) {}

    public void onOutOfBounds(Bullet bullet, float x, float y, float normalX, float normalY) {}

    public void onHitPixel(
            Bullet bullet, float x, float y, float normalX, float normalY, PixelHitPoint pixel, long unit) {}

    public void onDestroyPixel(
            Bullet bullet, float x, float y, float normalX, float normalY, PixelHitPoint pixel, long unit) {}

    public void onHitPart(
            Bullet bullet, float x, float y, float normalX, float normalY, PixelHitPoint pixel, long unit, long part) {}

    public void onHitPartProtected(
            Bullet bullet, float x, float y, float normalX, float normalY, PixelHitPoint pixel, long unit, long part) {}

    public void onLifetimeFinished(Bullet bullet) {}

    public void onDespawn(Bullet bullet) {}

    public void onRemove(Bullet bullet) {}
}
