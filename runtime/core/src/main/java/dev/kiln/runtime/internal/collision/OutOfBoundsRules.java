package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.ColumnIds;

/** What happens to a bullet at the edge of its bounds: the handler, the clamp, and removal further out. */
public final class OutOfBoundsRules {
    private final Bounds arena;
    private final ScriptGuard guard;
    private final BulletEndingRules endings;
    private final Bounds own = new Bounds();

    public OutOfBoundsRules(Bounds arena, ScriptGuard guard, BulletEndingRules endings) {
        this.arena = arena;
        this.guard = guard;
        this.endings = endings;
    }

    boolean isWithinArena(Bullet bullet) {
        return arena.holds(bullet.x(), bullet.y(), 0);
    }

    /** Whether {@link #settle} has anything to do to a bullet. */
    @OutOfLine
    boolean concerns(Bullet bullet) {
        if (bullet.value(BulletValueIds.DONT_CHECK_BOUNDS) != 0) {
            return !isFinite(bullet);
        }
        Bounds bounds = boundsOf(bullet);
        if (bounds.holds(bullet.x(), bullet.y(), 0)) {
            return bullet.has(BulletFlags.OUTSIDE) || isGone(bullet, bounds);
        }
        return !isFinite(bullet) || isClamped(bullet) || isLeaving(bullet, bounds) || isGone(bullet, bounds);
    }

    /** Takes a bullet, and whether it is one that it {@link #concerns} and that nothing has moved or reshaped since. */
    @OutOfLine
    void settle(Bullet bullet, boolean unchanged) {
        if (!isFinite(bullet)) {
            guard.report(bullet.traits().site, "a bullet's position is not a number, so it was removed");
            endings.remove(bullet);
            return;
        }
        boolean crosses = bullet.traits().has(BulletTraits.ON_OUT_OF_BOUNDS) || isClamped(bullet);
        if (unchanged && !crosses && !bullet.has(BulletFlags.OUTSIDE) && !bullet.isLaser()) {
            endings.remove(bullet);
            return;
        }
        if (bullet.value(BulletValueIds.DONT_CHECK_BOUNDS) != 0) {
            return;
        }
        if (crosses) {
            cross(bullet);
        }
        if (!bullet.isDespawning() && bullet.age() > 0 && isGone(bullet, boundsOf(bullet))) {
            endings.remove(bullet);
        }
    }

    private Bounds boundsOf(Bullet bullet) {
        float width = bullet.getFloat(ColumnIds.BOUNDS + 2);
        if (Float.isNaN(width)) {
            return arena;
        }
        own.set(
                bullet.getFloat(ColumnIds.BOUNDS),
                bullet.getFloat(ColumnIds.BOUNDS + 1),
                width,
                bullet.getFloat(ColumnIds.BOUNDS + 3));
        return own;
    }

    private static boolean isFinite(Bullet bullet) {
        return Float.isFinite(bullet.x()) && Float.isFinite(bullet.y());
    }

    private static boolean isClamped(Bullet bullet) {
        return bullet.value(BulletValueIds.CLAMP_TO_BOUNDS) != 0;
    }

    /** Whether the handler of a bullet that is outside has yet to hear of it. */
    private static boolean isLeaving(Bullet bullet, Bounds bounds) {
        return bullet.traits().has(BulletTraits.ON_OUT_OF_BOUNDS)
                && !bullet.has(BulletFlags.OUTSIDE)
                && !isComingIn(bullet, bounds);
    }

    @OutOfLine
    private static boolean isGone(Bullet bullet, Bounds bounds) {
        float margin = bullet.value(BulletValueIds.OUT_OF_BOUNDS_RADIUS_FACTOR)
                * bullet.drawnShape().boundsRadius();
        return !bounds.holds(bullet.x(), bullet.y(), margin)
                && (bullet.traits().isLeavingAtOnce() || !isComingIn(bullet, bounds))
                && !(bullet.isLaser() && reachesInto(bullet, bounds, margin));
    }

    /** Whether any part of a laser is within a margin of its bounds; or, for a beam that stands or turns, could swing there. */
    private static boolean reachesInto(Bullet laser, Bounds bounds, float margin) {
        float around = Math.max(margin, laser.shape().boundsRadius());
        if (laser.hasTrail()) {
            return laser.trail().isNear(bounds, around);
        }
        boolean flies = laser.turned() == 0 && (laser.stepX() != 0 || laser.stepY() != 0);
        return flies
                ? bounds.nears(laser.x(), laser.y(), laser.posBX(), laser.posBY(), around)
                : bounds.holds(laser.x(), laser.y(), around + Math.abs(laser.length()));
    }

    private static boolean isComingIn(Bullet bullet, Bounds bounds) {
        return bounds.isEnteredBy(bullet.x(), bullet.y(), bullet.stepX(), bullet.stepY());
    }

    @OutOfLine
    private void cross(Bullet bullet) {
        Bounds bounds = boundsOf(bullet);
        float x = Scalars.clamp(bullet.x(), bounds.xMin(), bounds.xMax());
        float y = Scalars.clamp(bullet.y(), bounds.yMin(), bounds.yMax());
        float pastX = bullet.x() - x, pastY = bullet.y() - y;
        boolean leaving = (pastX != 0 || pastY != 0) && isLeaving(bullet, bounds);
        // The shares of its step that it made beyond each edge. It crossed first where that is greater.
        float shareX = shareBeyond(pastX, bullet.stepX()), shareY = shareBeyond(pastY, bullet.stepY());
        float share = Math.max(shareX, shareY);
        float crossX =
                shareX == share ? x : Scalars.clamp(bullet.x() - bullet.stepX() * share, bounds.xMin(), bounds.xMax());
        float crossY =
                shareY == share ? y : Scalars.clamp(bullet.y() - bullet.stepY() * share, bounds.yMin(), bounds.yMax());
        if ((pastX != 0 || pastY != 0) && isClamped(bullet)) {
            float keep = 1 - bullet.type().clampToBoundsVelocityDamping(bullet);
            BulletMoveMethods.setPosition(bullet, x, y);
            BulletMoveMethods.setVelocity(
                    bullet, bullet.velocityX() * (pastX == 0 ? 1 : keep), bullet.velocityY() * (pastY == 0 ? 1 : keep));
        }
        if (leaving) {
            setOutside(bullet, true);
            tell(
                    bullet,
                    crossX,
                    crossY,
                    shareX == share ? -Math.signum(pastX) : 0,
                    shareY == share ? -Math.signum(pastY) : 0);
        }
        // The handler may have brought it back, in which case its very next step can take it out again.
        if (boundsOf(bullet).holds(bullet.x(), bullet.y(), 0)) {
            setOutside(bullet, false);
        }
    }

    private static void setOutside(Bullet bullet, boolean outside) {
        if (bullet.has(BulletFlags.OUTSIDE) != outside) {
            bullet.setFlag(BulletFlags.OUTSIDE, outside);
            bullet.chunk().mostOutside += outside ? 1 : -1;
        }
    }

    /** From 0 to 1, where 1 also stands for a bullet that was beyond the edge already; or -1 if it is not beyond. */
    private static float shareBeyond(float past, float step) {
        return past == 0 ? -1 : past / step > 0 ? Math.min(1, past / step) : 1;
    }

    @OutOfLine
    private void tell(Bullet bullet, float x, float y, float inwardX, float inwardY) {
        int mark = guard.enter(bullet);
        try {
            bullet.type()
                    .onOutOfBounds(
                            bullet,
                            x,
                            y,
                            Vectors.normalizeX(inwardX, inwardY) + 0f,
                            Vectors.normalizeY(inwardX, inwardY) + 0f);
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        } finally {
            guard.leave(mark);
        }
    }
}
