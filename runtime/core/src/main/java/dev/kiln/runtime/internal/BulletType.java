package dev.kiln.runtime.internal;

import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated bullet. A method named after a property or handler is overridden where the content sets it,
 * and holds the default here. Apart from handlers, {@link #start}, {@link #own}, {@link #update} and the three that
 * choose and enter keyframes, the methods are pure: the runtime calls them whenever it needs the answer, or never.
 */
public abstract class BulletType implements BulletKind {
    final Traits traits;

    protected BulletType(Traits traits) {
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
    /** Evaluates the bullet's properties, at spawn. */
    protected void start(Bullet bullet) {}
    /** Evaluates the values that differ from bullet to bullet and that only the first keyframe sets. */
    protected void own(Bullet bullet) {}
    /** Sets the goals that are in force before any keyframe. */
    protected void defaults(Bullet bullet, Timeline timeline) {}
    /** Whether a keyframe's filters let it play in this loop. */
    protected boolean allows(Bullet bullet, int keyframe, int loop) {
        return true;
    }
    /** Evaluates a keyframe's eased values as the goals. */
    protected void setGoals(Bullet bullet, Timeline timeline, int keyframe) {}
    /** Evaluates a keyframe's uneased properties. */
    protected void enter(Bullet bullet, Timeline timeline, int keyframe) {}
    /** Evaluates and keeps the values whose scripts read more than the bullet's age. */
    protected void update(Bullet bullet, Timeline timeline) {}

    protected void motion(Bullet bullet, Timeline timeline, Values values) {}

    protected void facing(Bullet bullet, Timeline timeline, Values values) {}

    protected void shape(Bullet bullet, Timeline timeline, Values values) {}

    protected void paint(Bullet bullet, Timeline timeline, Values values) {}
    /** The point that a homing type heads for. */
    protected long home(Stage stage) {
        return 0;
    }

    protected abstract Sprite sprite(int number);

    protected int shapeType(Bullet bullet) {
        return Enums.ShapeType.CIRCLE;
    }

    protected int depthLevel(Bullet bullet) {
        return Enums.DepthLevel.BULLET;
    }

    protected boolean shouldLoop(Bullet bullet) {
        return false;
    }

    protected float mass(Bullet bullet) {
        return 1;
    }

    protected float impulseFrictionPercent(Bullet bullet) {
        return 0.05f;
    }

    protected boolean anchored(Bullet bullet) {
        return false;
    }

    protected float despawnTime(Bullet bullet) {
        return 0;
    }

    protected int despawnStyle(Bullet bullet) {
        return Enums.DespawnStyle.GROW_FROM_CENTER;
    }

    protected boolean despawnAfterKeyframes(Bullet bullet) {
        return false;
    }

    protected float outOfBoundsRadiusFactor(Bullet bullet) {
        return 4;
    }

    protected boolean despawnOnPlayerHit(Bullet bullet) {
        return true;
    }

    protected boolean ignorePlayerCollision(Bullet bullet) {
        return false;
    }

    protected boolean isStrictlyVisual(Bullet bullet) {
        return false;
    }

    protected boolean isPlayerBullet(Bullet bullet) {
        return false;
    }

    protected boolean dontCheckBounds(Bullet bullet) {
        return false;
    }

    protected boolean clampToBounds(Bullet bullet) {
        return false;
    }

    protected float clampToBoundsVelocityDamping(Bullet bullet) {
        return 0;
    }

    protected boolean cantBeDestroyed(Bullet bullet) {
        return false;
    }

    protected float grazeSize(Bullet bullet) {
        return 0;
    }

    protected boolean stopPatternsOnDespawn(Bullet bullet) {
        return false;
    }

    protected boolean despawnWhenAllPatternsRemoved(Bullet bullet) {
        return false;
    }

    protected boolean despawnWhenAnyPatternsRemoved(Bullet bullet) {
        return false;
    }

    protected float circleSkew(Bullet bullet) {
        return 0;
    }

    protected float circleSkewDist(Bullet bullet) {
        return 0;
    }

    protected int circleSkewEasingType(Bullet bullet) {
        return Easing.LINEAR;
    }

    protected int colorBlinkEasingType(Bullet bullet) {
        return Easing.QUAD_IN_OUT;
    }

    protected float colorBlinkStartTime(Bullet bullet) {
        return 0;
    }

    protected boolean flipX(Bullet bullet) {
        return false;
    }

    protected boolean flipY(Bullet bullet) {
        return false;
    }

    protected long spriteScale(Bullet bullet) {
        return Vectors.pack(1, 1);
    }

    protected float spriteForwardOffset(Bullet bullet) {
        return 0;
    }

    protected @Nullable Sound sfxHitPlayer(Bullet bullet) {
        return null;
    }

    protected boolean collideWithPixels(Bullet bullet) {
        return false;
    }

    protected float totalPixelDamage(Bullet bullet) {
        return 1;
    }

    protected @Nullable PatternType impactPattern(Bullet bullet) {
        return null;
    }

    protected void onStart(Bullet bullet) {}

    protected void onKeyframe(Bullet bullet, int keyframe) {}

    protected void onUpdate(Bullet bullet) {}

    protected void onHitPlayer(Bullet bullet) {
        bullet.damagePlayer();
    }

    protected void onOutOfBounds(Bullet bullet, float x, float y, float normalX, float normalY) {}

    protected void onHitPixel(
            Bullet bullet, float x, float y, float normalX, float normalY, Contact pixel, long unit) {}

    protected void onDestroyPixel(
            Bullet bullet, float x, float y, float normalX, float normalY, Contact pixel, long unit) {}

    protected void onHitPart(
            Bullet bullet, float x, float y, float normalX, float normalY, Contact pixel, long unit, long part) {}

    protected void onHitPartProtected(
            Bullet bullet, float x, float y, float normalX, float normalY, Contact pixel, long unit, long part) {}

    protected void onLifetimeFinished(Bullet bullet) {}

    protected void onDespawn(Bullet bullet) {}

    protected void onRemove(Bullet bullet) {}
}
