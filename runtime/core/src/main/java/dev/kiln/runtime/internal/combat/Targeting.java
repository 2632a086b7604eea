package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.state.Handles;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the unit that a shot goes for. Unless told to, it never picks the shot's caster, nor a unit that the shot spares or is done with. */
final class Targeting {
    /** Looking through this many units counts as one step of a script. */
    static final int UNITS_A_STEP = 16;

    private final ScriptStage stage;
    private final EntityRegistry registry;
    private final ProjectileState state;
    private final Predicate<Entity> isFresh = this::isFresh;

    /** What the query under way leaves out: two handles, and the units that a projectile has hit, or 0. */
    private long caster, spared;

    private int projectile;

    Targeting(ScriptStage stage, EntityRegistry registry, ProjectileState state) {
        this.stage = stage;
        this.registry = registry;
        this.state = state;
    }

    /** As an attack's {@code target} says, for a shot that is about to start. */
    @Nullable
    Entity pick(AttackShot strike, ActionOrigin cast) {
        return switch (strike.attack().aim.target()) {
            case ActionEnums.Pick.CURSOR -> nearest(strike, cast.aimX, cast.aimY);
            case ActionEnums.Pick.VICTIM -> touchable(cast.victim);
            default -> pickAgain(strike, 0);
        };
    }

    /** For a shot in flight, to which the aim point and its parent's victim are lost: it takes the nearest in their place. */
    @Nullable
    Entity pickAgain(AttackShot strike, int block) {
        leaveOut(strike, block);
        return switch (strike.attack().aim.target()) {
            case ActionEnums.Pick.CASTER -> strike.caster;
            case ActionEnums.Pick.RANDOM -> random(strike);
            case ActionEnums.Pick.ALLY -> registry.nearest(strike.x, strike.y, Target.teamLayer(strike.team), isFresh);
            default -> registry.nearest(strike.x, strike.y, strike.layers(), isFresh);
        };
    }

    /** Of those that a shot affects, the one nearest a point. */
    @Nullable
    Entity nearest(AttackShot strike, float x, float y) {
        leaveOut(strike, 0);
        return registry.nearest(x, y, strike.layers(), isFresh);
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
    boolean accepts(AttackShot strike, int block, Entity unit) {
        leaveOut(strike, block);
        return isFresh(unit);
    }

    private void leaveOut(AttackShot strike, int block) {
        caster = strike.caster == null ? Handles.NONE : strike.caster.handle();
        spared = strike.spared;
        projectile = block;
    }

    private boolean isFresh(Entity unit) {
        return unit.handle() != caster
                && unit.handle() != spared
                && unit.isTouchable()
                && (projectile == 0 || state.canHit(projectile, unit.handle(), stage.ticks()));
    }

    /** Goes by the order of age, so that the choice does not depend on where anyone stands. */
    private @Nullable Entity random(AttackShot strike) {
        stage.guard.charge(registry.size(), strike.attack().action.site());
        stage.guard.spend(registry.size() / UNITS_A_STEP, strike.attack().action.site());
        int count = 0;
        for (int i = 0; i < registry.size(); i++) {
            count += isCandidate(strike, registry.get(i)) ? 1 : 0;
        }
        int left = count == 0 || strike.caster == null ? 0 : Scalars.wholeBetween(strike.caster.random(), 0, count);
        for (int i = 0; i < registry.size(); i++) {
            if (isCandidate(strike, registry.get(i)) && left-- == 0) {
                return registry.get(i);
            }
        }
        return null;
    }

    private boolean isCandidate(AttackShot strike, Entity unit) {
        return (Target.teamLayer(unit.team()) & strike.layers()) != 0 && isFresh(unit);
    }
}
