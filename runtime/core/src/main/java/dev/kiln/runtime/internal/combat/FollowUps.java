package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.RepeatTimer;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.state.Handles;
import java.util.List;

/** Runs what an attack sets off: its action's own lists first, and then those that its chord added. */
final class FollowUps {
    /** One of the lists of an action or a chord effect. */
    @FunctionalInterface
    private interface Occasion extends ScriptInvoker.Procedure<ActionType, ActionOrigin> {
        void run(ActionType type, Entity caster, ActionOrigin parent, int shotIndex, long victim);

        @Override
        default void run(ActionType type, ActionOrigin cast, int unused, long none) {
            run(type, cast.caster(), cast, cast.shotIndex, cast.victim);
        }
    }

    private final ScriptInvoker invoker;
    private final ScratchPool<ActionOrigin> casts;

    FollowUps(ScriptInvoker invoker, ActionOrigin.Launcher launcher) {
        this.invoker = invoker;
        casts = new ScratchPool<>(() -> new ActionOrigin(launcher));
    }

    void spawned(AttackShot strike) {
        run(ActionType::onSpawn, strike.attack().onSpawn, strike, Handles.NONE);
    }

    void inflict(AttackShot strike, Entity victim) {
        run(ActionType::inflicts, strike.attack().inflicts, strike, victim.handle());
    }

    void hit(AttackShot strike, Entity victim) {
        run(ActionType::onHit, strike.attack().onHit, strike, victim.handle());
    }

    void metWall(AttackShot strike) {
        run(ActionType::onWall, strike.attack().onWall, strike, Handles.NONE);
    }

    void ended(AttackShot strike) {
        run(ActionType::onEnd, strike.attack().onEnd, strike, strike.victim);
    }

    /** Runs the intervals that end as a projectile reaches an age. */
    void intervals(AttackShot strike, int age) {
        List<Chord.Effect> sources = strike.attack().onInterval;
        for (int i = 0; i < sources.size() && strike.caster != null; i++) {
            for (int left = RepeatTimer.endingAt(age, sources.get(i).interval()); left > 0; left--) {
                ActionOrigin cast = begin(strike, strike.caster, Handles.NONE);
                invoker.run((Occasion) ActionType::onInterval, sources.get(i).type(), cast, 0, Handles.NONE);
                casts.give(cast);
            }
        }
    }

    /** Plays a spellcaster's cards at an enemy. */
    void cast(AttackShot strike, Entity enemy) {
        if (strike.caster != null) {
            ActionOrigin cast = begin(strike, strike.caster, Handles.NONE);
            cast.spells++;
            cast.aimX = enemy.positionX();
            cast.aimY = enemy.positionY();
            runEach(
                    (type, caster, parent, shotIndex, none) ->
                            type.spellcaster().act(caster, parent, 0),
                    strike.attack().spells,
                    cast);
        }
    }

    private void run(Occasion occasion, List<ActionType> sources, AttackShot strike, long victim) {
        if (!sources.isEmpty() && strike.caster != null) {
            runEach(occasion, sources, begin(strike, strike.caster, victim));
        }
    }

    private void runEach(Occasion occasion, List<ActionType> sources, ActionOrigin cast) {
        for (int i = 0; i < sources.size(); i++) {
            invoker.run(occasion, sources.get(i), cast, 0, Handles.NONE);
        }
        casts.give(cast);
    }

    /** A cast from where a strike now is, aimed a tile ahead of it. */
    private ActionOrigin begin(AttackShot strike, Entity caster, long victim) {
        ActionOrigin cast = casts.take();
        cast.begin(
                caster,
                strike.play,
                Chord.NONE,
                strike.x + Angles.angleToVecX(strike.heading),
                strike.y + Angles.angleToVecY(strike.heading));
        cast.spells = strike.spells;
        cast.parent = strike.attack();
        cast.shotIndex = strike.shotIndex;
        cast.x = strike.x;
        cast.y = strike.y;
        cast.heading = strike.heading;
        cast.bullet = strike.bullet;
        cast.victim = victim;
        return cast;
    }
}
