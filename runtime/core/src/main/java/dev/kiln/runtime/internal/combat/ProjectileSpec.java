package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import org.jspecify.annotations.Nullable;

/** What all the projectiles of one attack have in common. It is immutable. */
final class ProjectileSpec {
    enum Path {
        STRAIGHT,
        ORBIT,
        /** An orbit that points outward. */
        SWEEP,
        /** Straight, while it hits a sector that widens from its start. */
        SECTOR
    }

    /** What it does as its centre meets an obstacle. */
    enum AtWall {
        END,
        BOUNCE,
        REST,
        PASS
    }

    final Path path;
    final AtWall atWall;

    /** Whether it hits the units that its shape touches. */
    final boolean touches;

    final int shape;
    final float width, length, lifetime;
    final float speed, speedLeft, acceleration, minSpeed, maxSpeed;
    final float orbitRadius, range, arc;

    /** 1 for anticlockwise, and -1 for clockwise. */
    final int spin;

    /** Whether it moves with what it started at, on top of its own motion. */
    final boolean follows;

    final boolean rehits;

    /** The seconds between its hits on a unit that stays inside it, or 0. */
    final float tickDamage;

    final AttackSpec.@Nullable Homing homing;
    final AttackSpec.Clash clash;

    ProjectileSpec(ActionValues v, Path path, AtWall atWall, boolean touches) {
        this.path = path;
        this.touches = touches;
        follows = v.has(ActionField.FOLLOWS);
        this.atWall = follows || v.has(ActionField.PASSES_WALLS)
                ? AtWall.PASS
                : v.has(ActionField.BOUNCY) ? AtWall.BOUNCE : atWall;
        width = v.number(ActionField.SIZE);
        length = v.has(ActionField.LENGTH) ? v.number(ActionField.LENGTH) : width;
        // A long circle hits as a rectangle, so it wears a square's look too. A sector hits by its own rule.
        boolean isLongCircle = v.whole(ActionField.SHAPE) == ActionFieldConstants.Shape.CIRCLE && length != width;
        shape = isLongCircle && path != Path.SECTOR ? ActionFieldConstants.Shape.SQUARE : v.whole(ActionField.SHAPE);
        lifetime = Math.max(Ticks.DT, v.number(ActionField.LIFETIME));
        maxSpeed = v.number(ActionField.MAX_SPEED);
        minSpeed = Math.min(maxSpeed, v.number(ActionField.MIN_SPEED));
        speed = v.number(ActionField.VELOCITY) + Scalars.clamp(v.number(ActionField.SPEED), minSpeed, maxSpeed);
        speedLeft = v.number(ActionField.VELOCITY_LEFT);
        acceleration = v.number(ActionField.ACCELERATION);
        orbitRadius = v.number(ActionField.ORBIT_RADIUS);
        range = v.number(ActionField.RANGE);
        arc = v.number(ActionField.ARC);
        spin = v.has(ActionField.CLOCKWISE) ? -1 : 1;
        rehits = v.has(ActionField.REHIT);
        tickDamage = v.number(ActionField.TICK_DAMAGE);
        homing = AttackSpec.Homing.of(v);
        clash = AttackSpec.Clash.of(v);
    }

    boolean circles() {
        return path == Path.ORBIT || path == Path.SWEEP;
    }

    /** Whether its velocity is set again in each tick. */
    boolean isSteered() {
        return circles() || follows || homing != null || acceleration != 0;
    }

    /** Whether it travels away from where it starts, and so spares whoever stands there. */
    boolean departs() {
        return !circles() && (touches || path == Path.SECTOR) && (speed != 0 || acceleration != 0);
    }
}
