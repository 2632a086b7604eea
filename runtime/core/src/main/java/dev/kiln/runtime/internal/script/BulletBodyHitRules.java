package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.PixelHitPoint;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternRunner;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.ColumnIds;

/** A bullet's side of a hit on a destructible body: whether it can make one, its damage, its handlers and its end. */
public final class BulletBodyHitRules {
    /** What a bullet did to a pixel. Each has a handler. */
    public enum Outcome {
        HIT_PIXEL,
        DESTROYED_PIXEL,
        HIT_PART,
        HIT_PROTECTED_PART
    }

    private BulletBodyHitRules() {}

    /** Whether a bullet collides with a unit's pixels now. One that a card aimed at the unit's team need not ask to. */
    public static boolean mayHit(Bullet bullet, long unit) {
        return ((bullet.layers() & Target.BODIES) == 0 || bullet.type().collideWithPixels(bullet))
                && !bullet.keys().ignoresPixels()
                && spared(bullet) != unit;
    }

    /** The unit that fired a bullet, and whose pixels it passes through; or none. */
    static long spared(Bullet bullet) {
        PatternInstance pattern = PatternInstance.of(bullet);
        return pattern.unit == Handles.NONE || pattern.type.hitSelfPixels(pattern)
                ? bullet.getLong(ColumnIds.SPARED)
                : pattern.unit;
    }

    /** The damage that it has yet to spend. */
    public static float damageLeft(Bullet bullet) {
        float left = bullet.type().totalPixelDamage(bullet) - bullet.getFloat(ColumnIds.PIXEL_DAMAGE_SPENT);
        return left > 0 ? Math.min(left, Float.MAX_VALUE) : 0;
    }

    /** Takes some off the damage of a bullet that goes on. A laser has all of its own again in each tick. */
    public static void spend(Bullet bullet, float damage) {
        if (!bullet.isLaser()) {
            bullet.setFloat(ColumnIds.PIXEL_DAMAGE_SPENT, bullet.getFloat(ColumnIds.PIXEL_DAMAGE_SPENT) + damage);
        }
    }

    /** Whether it has any of the four handlers. */
    public static boolean listens(Bullet bullet) {
        return bullet.traits().has(BulletTraits.ON_PIXELS);
    }

    /** Runs a handler, and returns whether the bullet is still on its way: not ended, transformed, moved or turned. */
    public static boolean tell(Bullet bullet, Outcome outcome, PixelHitPoint at) {
        long position = Vectors.pack(bullet.x(), bullet.y());
        long velocity = Vectors.pack(bullet.velocityX(), bullet.velocityY());
        float lastX = bullet.lastX();
        float lastY = bullet.lastY();
        run(bullet, outcome, at);
        if (bullet.isDespawning() || bullet.age() == 0) {
            return false;
        }
        boolean turned = velocity != Vectors.pack(bullet.velocityX(), bullet.velocityY());
        boolean moved = position != Vectors.pack(bullet.x(), bullet.y());
        // Left against the pixel, one that has bounced would hit it again with its next step.
        if (turned
                && (!moved
                        || Vectors.dist(bullet.x() - at.x, bullet.y() - at.y)
                                <= bullet.shape().reach())) {
            BulletMoveMethods.setPosition(bullet, lastX, lastY);
        }
        return !turned && !moved;
    }

    private static void run(Bullet bullet, Outcome outcome, PixelHitPoint at) {
        BulletType type = bullet.type();
        ScriptGuard guard = RunningWorld.of(bullet).guard;
        int mark = guard.enter(bullet);
        try {
            guard.step(type.traits.site);
            switch (outcome) {
                case HIT_PIXEL -> type.onHitPixel(bullet, at.x, at.y, at.normalX, at.normalY, at, at.unit);
                case DESTROYED_PIXEL -> type.onDestroyPixel(bullet, at.x, at.y, at.normalX, at.normalY, at, at.unit);
                case HIT_PART -> type.onHitPart(bullet, at.x, at.y, at.normalX, at.normalY, at, at.unit, at.part);
                case HIT_PROTECTED_PART ->
                    type.onHitPartProtected(bullet, at.x, at.y, at.normalX, at.normalY, at, at.unit, at.part);
            }
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        } finally {
            guard.leave(mark);
        }
    }

    /** Fires its impact pattern, facing out of the pixel that took the last of its damage. */
    public static void burst(Bullet bullet, PixelHitPoint at) {
        if (bullet.type().impactPattern(bullet) instanceof PatternType impact) {
            PatternRunner patterns = RunningWorld.of(bullet).patterns;
            PatternInstance pattern =
                    patterns.create(impact, at.x, at.y, Angles.vecToAngle(at.normalX, at.normalY), bullet.group());
            if (pattern != null) {
                pattern.unit = spared(bullet);
            }
            patterns.launch(pattern);
        }
    }

    /** Despawns it, unless it is a laser. If anything will see where, that is where it met the pixel, and not at the end of its step. */
    public static void stop(Bullet bullet, PixelHitPoint at) {
        if (bullet.isLaser()) {
            return;
        }
        float step = Vectors.dist(bullet.stepX(), bullet.stepY());
        if (step > 0
                && !bullet.isDespawning()
                && (bullet.traits().has(BulletTraits.ON_DESPAWN) || BulletEndingRules.fadeTicks(bullet) > 0)) {
            float along =
                    Vectors.dot(at.x - bullet.lastX(), at.y - bullet.lastY(), bullet.stepX(), bullet.stepY()) / step;
            float nose = Math.abs(bullet.shape().length()) / 2;
            BulletAttachmentAccess.cutShort(bullet, Scalars.clamp01((along - nose) / step));
        }
        BulletMethods.despawn(bullet);
    }
}
