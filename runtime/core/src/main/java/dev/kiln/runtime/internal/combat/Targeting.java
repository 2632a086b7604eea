package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Handles;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the unit that a shot goes for. Unless told to, it never picks the shot's caster, nor a unit that the shot spares or is done with. */
final class Targeting {
    /** Looking through this many units counts as one step of a script. */
    static final int UNITS_A_STEP = 16;

    private final RunningWorld stage;
    private final EntityRegistry registry;
    private final ProjectileState state;
    private final Predicate<Entity> isFresh = this::isFresh;

    /** What the query under way leaves out: two handles, and the units that a projectile has hit, or 0. */
    private long caster, spared;

    private int projectile;

    Targeting(RunningWorld stage, EntityRegistry registry, ProjectileState state) {
        this.stage = stage;
        this.registry = registry;
        this.state = state;
    }

    /** As an attack's {@code target} says, for a shot that is about to start. */
    @Nullable
    Entity pick(AttackShotPose shot, ActionParent origin) {
        return switch (shot.attack().aim.target()) {
            case ActionFieldConstants.Pick.CURSOR -> nearest(shot, origin.aimX, origin.aimY);
            case ActionFieldConstants.Pick.VICTIM -> touchable(origin.victim);
            default -> pickAgain(shot, 0);
        };
    }

    /** For a shot in flight, to which the aim point and its parent's victim are lost: it takes the nearest in their place. */
    @Nullable
    Entity pickAgain(AttackShotPose shot, int block) {
        leaveOut(shot, block);
        return switch (shot.attack().aim.target()) {
            case ActionFieldConstants.Pick.CASTER -> shot.caster;
            case ActionFieldConstants.Pick.RANDOM -> random(shot);
            case ActionFieldConstants.Pick.ALLY ->
                registry.nearest(shot.x, shot.y, Target.teamLayer(shot.team), isFresh);
            default -> registry.nearest(shot.x, shot.y, shot.layers(), isFresh);
        };
    }

    /** Of those that a shot affects, the one nearest a point. */
    @Nullable
    Entity nearest(AttackShotPose shot, float x, float y) {
        leaveOut(shot, 0);
        return registry.nearest(x, y, shot.layers(), isFresh);
    }

    /** The unit of any team nearest a point, other than one. */
    @Nullable
    Entity nearestBut(Entity other, float x, float y) {
        caster = other.handle();
        spared = Handles.NONE;
        projectile = 0;
        return registry.nearest(x, y, EntityRegistry.EVERY_TEAM, isFresh);
    }

    /** The unit of a handle, if an attack can find it. */
    @Nullable
    Entity touchable(long handle) {
        Entity unit = registry.find(handle);
        return unit != null && unit.isTouchable() ? unit : null;
    }

    /** Whether a shot could pick a unit of a team that it affects. */
    boolean accepts(AttackShotPose shot, int block, Entity unit) {
        leaveOut(shot, block);
        return isFresh(unit);
    }

    private void leaveOut(AttackShotPose shot, int block) {
        caster = shot.caster == null ? Handles.NONE : shot.caster.handle();
        spared = shot.spared;
        projectile = block;
    }

    private boolean isFresh(Entity unit) {
        return unit.handle() != caster
                && unit.handle() != spared
                && unit.isTouchable()
                && (projectile == 0 || state.canHit(projectile, unit.handle(), stage.ticks()));
    }

    /** Goes by the order of age, so that the choice does not depend on where anyone stands. */
    private @Nullable Entity random(AttackShotPose shot) {
        stage.guard.charge(registry.size(), shot.attack().action.site());
        stage.guard.spend(registry.size() / UNITS_A_STEP, shot.attack().action.site());
        int count = 0;
        for (int i = 0; i < registry.size(); i++) {
            count += isCandidate(shot, registry.get(i)) ? 1 : 0;
        }
        int left = count == 0 || shot.caster == null ? 0 : Scalars.wholeBetween(shot.caster.random(), 0, count);
        for (int i = 0; i < registry.size(); i++) {
            if (isCandidate(shot, registry.get(i)) && left-- == 0) {
                return registry.get(i);
            }
        }
        return null;
    }

    private boolean isCandidate(AttackShotPose shot, Entity unit) {
        return (Target.teamLayer(unit.team()) & shot.layers()) != 0 && isFresh(unit);
    }
}
