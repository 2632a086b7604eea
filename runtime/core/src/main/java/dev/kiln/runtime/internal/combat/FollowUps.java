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
    private interface Occasion extends ScriptInvoker.Procedure<ActionType, ActionParent> {
        void run(ActionType type, Entity caster, ActionParent parent, int shotIndex, long victim);

        @Override
        default void run(ActionType type, ActionParent origin, int unused, long none) {
            run(type, origin.caster(), origin, origin.shotIndex, origin.victim);
        }
    }

    private final ScriptInvoker invoker;
    private final ScratchPool<ActionParent> origins;

    FollowUps(ScriptInvoker invoker, ActionParent.Launcher launcher) {
        this.invoker = invoker;
        origins = new ScratchPool<>(() -> new ActionParent(launcher));
    }

    void spawned(AttackShotPose shot) {
        run(ActionType::onSpawn, shot.attack().onSpawn, shot, Handles.NONE);
    }

    void inflict(AttackShotPose shot, Entity victim) {
        run(ActionType::inflicts, shot.attack().inflicts, shot, victim.handle());
    }

    void hit(AttackShotPose shot, Entity victim) {
        run(ActionType::onHit, shot.attack().onHit, shot, victim.handle());
    }

    void metWall(AttackShotPose shot) {
        run(ActionType::onWall, shot.attack().onWall, shot, Handles.NONE);
    }

    void ended(AttackShotPose shot) {
        run(ActionType::onEnd, shot.attack().onEnd, shot, shot.victim);
    }

    /** Runs the intervals that end as a projectile reaches an age. */
    void intervals(AttackShotPose shot, int age) {
        List<Chord.Effect> sources = shot.attack().onInterval;
        for (int i = 0; i < sources.size() && shot.caster != null; i++) {
            for (int left = RepeatTimer.endingAt(age, sources.get(i).interval()); left > 0; left--) {
                ActionParent origin = begin(shot, shot.caster, Handles.NONE);
                invoker.run((Occasion) ActionType::onInterval, sources.get(i).type(), origin, 0, Handles.NONE);
                origins.give(origin);
            }
        }
    }

    /** Plays a spellcaster's cards at an enemy. */
    void cast(AttackShotPose shot, Entity enemy) {
        if (shot.caster != null) {
            ActionParent origin = begin(shot, shot.caster, Handles.NONE);
            origin.spells++;
            origin.aimX = enemy.positionX();
            origin.aimY = enemy.positionY();
            runEach(
                    (type, caster, parent, shotIndex, none) ->
                            type.spellcaster().act(caster, parent, 0),
                    shot.attack().spells,
                    origin);
        }
    }

    private void run(Occasion occasion, List<ActionType> sources, AttackShotPose shot, long victim) {
        if (!sources.isEmpty() && shot.caster != null) {
            runEach(occasion, sources, begin(shot, shot.caster, victim));
        }
    }

    private void runEach(Occasion occasion, List<ActionType> sources, ActionParent origin) {
        for (int i = 0; i < sources.size(); i++) {
            invoker.run(occasion, sources.get(i), origin, 0, Handles.NONE);
        }
        origins.give(origin);
    }

    /** An origin where a shot now is, aimed a tile ahead of it. */
    private ActionParent begin(AttackShotPose shot, Entity caster, long victim) {
        ActionParent origin = origins.take();
        origin.begin(
                caster,
                shot.play,
                Chord.NONE,
                shot.x + Angles.angleToVecX(shot.heading),
                shot.y + Angles.angleToVecY(shot.heading));
        origin.spells = shot.spells;
        origin.parent = shot.attack();
        origin.shotIndex = shot.shotIndex;
        origin.x = shot.x;
        origin.y = shot.y;
        origin.heading = shot.heading;
        origin.bullet = shot.bullet;
        origin.victim = victim;
        return origin;
    }
}
