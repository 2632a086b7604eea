package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** Starts actions, and performs each of their shots when it is due. */
final class ActionScheduler {
    final ChordResolver chords;
    final ActionFieldEvaluator attacks;

    private final RunningWorld stage;
    private final ScriptInvoker invoker;
    private final DeliveryTable deliveries;
    private final WaitingActions waiting;
    private final Aiming aiming;
    private final ScratchPool<AttackShotPose> shots = new ScratchPool<>(AttackShotPose::new);
    private final ScratchPool<ActionParent> origins = new ScratchPool<>(() -> new ActionParent(this::launch));
    private final ScriptInvoker.Procedure<ActionType, RunningAction> resuming =
            (type, action, unused, none) -> resume(action);

    ActionScheduler(EntityContext context, DeliveryTable deliveries, WaitingActions waiting, Aiming aiming) {
        this.deliveries = deliveries;
        this.waiting = waiting;
        this.aiming = aiming;
        stage = context.stage;
        invoker = context.invoker;
        chords = new ChordResolver(invoker);
        attacks = new ActionFieldEvaluator(chords, deliveries);
    }

    /** Starts one of the lists of a card that has been paid for. */
    void play(Caster caster, int play, CardType root, int list, Chord chord, float aimX, float aimY) {
        ActionParent origin = origins.take();
        origin.begin(caster, play, chord, aimX, aimY);
        invoker.run(
                (card, from, number, none) -> card.act(from.caster(), from, number), root, origin, list, Handles.NONE);
        origins.give(origin);
    }

    /** Starts an action. Only for scripts, since it may throw their faults. */
    void launch(ActionParent origin, ActionType type) {
        Caster caster = Caster.of(origin.caster());
        Attack attack = attacks.resolve(origin, type, origin.shotIndex);
        int limit = attack.timing.limit();
        if (limit < SafeNumbers.HUGE && !caster.log.admits(origin.play, type, limit)) {
            return;
        }
        RunningAction action = waiting.take().begin(origin, attack, stage.ticks(), attack.timing.delay());
        if (advance(action) && !(action.isInterruptible() && caster.log.wasInterrupted(origin.play))) {
            waiting.keep(action);
        } else {
            waiting.discard(action);
        }
    }

    /** Performs what is due of one unit's, alive or dead. */
    void performDue(Caster caster) {
        if (waiting.isEmpty()) {
            return;
        }
        for (int i = 0, count = caster.waiting.size(); i < count; i++) {
            RunningAction action = caster.waiting.get(i);
            caster.keepReadable();
            if (action.isDue(stage.ticks())) {
                invoker.run(resuming, action.attack().action, action, 0, Handles.NONE);
            }
        }
        waiting.sweep(caster);
    }

    /** Drops what the plays that have just been cut short have yet to fire. */
    void dropInterrupted(Caster caster) {
        for (int i = 0; i < caster.waiting.size(); i++) {
            RunningAction action = caster.waiting.get(i);
            if (action.isInterruptible() && caster.log.wasInterrupted(action.origin.play)) {
                waiting.finish(action);
            }
        }
    }

    /** Lets go of a caster that the world is forgetting. */
    void forget(Caster caster) {
        waiting.finishAll(caster);
        waiting.sweep(caster);
    }

    void archive(SnapshotArchive archive, Caster caster) {
        caster.log.archive(archive);
        waiting.archive(archive, caster);
    }

    /** An action that goes wrong is not tried again. */
    private void resume(RunningAction action) {
        boolean waits = false;
        try {
            if (action.landing) {
                AttackShotPose shot = begin(action, action.attack());
                deliveries.targeted.land(action, shot);
                shots.give(shot);
            } else {
                waits = advance(action);
            }
        } finally {
            if (!waits) {
                waiting.finish(action);
            }
        }
    }

    /** Performs whatever of an action is due, and returns whether more is to come. */
    private boolean advance(RunningAction action) {
        AttackSpec.Timing timing = action.attack().timing;
        Entity caster = action.origin.caster();
        while (action.repeats < timing.repeat() && action.isDue(stage.ticks())) {
            if (!caster.isAlive() && action.isInterruptible()) {
                return false;
            }
            stage.guard.step(action.attack().action.site());
            int first = action.shots;
            int end = timing.spawn() == ActionFieldConstants.Spawn.SUBSEQUENT
                    ? Math.min(timing.count(), first + 1)
                    : timing.count();
            boolean last = end == timing.count();
            action.shots = last ? 0 : end;
            action.repeats += last ? 1 : 0;
            action.due += last ? timing.repeatDelay() : timing.spawnDelay();
            for (int index = first; index < end; index++) {
                perform(action, index);
            }
            if (last && (timing.moves() != 0 || timing.movesLeft() != 0)) {
                caster.movement.hop(caster.facing() * timing.moves(), caster.facing() * timing.movesLeft());
            }
        }
        return action.repeats < timing.repeat() && !action.done;
    }

    /** Performs one of an action's {@code count}. */
    private void perform(RunningAction action, int index) {
        ActionParent origin = action.origin;
        Attack attack = action.attack();
        stage.guard.step(attack.action.site());
        if (action.fired > 0
                && !origin.isFollowUp()
                && (attack.action.readsShotIndex() || origin.chord.readsShotIndex)) {
            attack = attacks.resolve(origin, attack.action, action.fired);
        }
        AttackShotPose shot = begin(action, attack);
        if (aiming.aim(origin, shot)) {
            deliveries.of(attack.form).perform(action, shot, index);
        }
        action.fired = Math.max(action.fired, shot.shotIndex + 1);
        shots.give(shot);
    }

    private AttackShotPose begin(RunningAction action, Attack attack) {
        ActionParent origin = action.origin;
        return shots.take()
                .begin(attack, origin.caster(), origin.caster().team(), origin.play, origin.spells, action.fired);
    }
}
