package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.internal.state.Handles;

/** Starts actions, and performs each of their shots when it is due. */
final class ActionScheduler {
    final ChordResolver chords;
    final ActionResolver attacks;

    private final ScriptStage stage;
    private final ScriptInvoker invoker;
    private final DeliveryTable deliveries;
    private final WaitingActions waiting;
    private final Aiming aiming;
    private final ScratchPool<AttackShot> strikes = new ScratchPool<>(AttackShot::new);
    private final ScratchPool<ActionOrigin> casts = new ScratchPool<>(() -> new ActionOrigin(this::launch));
    private final ScriptInvoker.Procedure<ActionType, RunningAction> resuming =
            (type, action, unused, none) -> resume(action);

    ActionScheduler(EntityContext field, DeliveryTable deliveries, WaitingActions waiting, Aiming aiming) {
        this.deliveries = deliveries;
        this.waiting = waiting;
        this.aiming = aiming;
        stage = field.stage;
        invoker = field.invoker;
        chords = new ChordResolver(invoker);
        attacks = new ActionResolver(chords, deliveries);
    }

    /** Starts one of the lists of a card that has been paid for. */
    void play(Caster caster, int play, CardType root, int list, Chord chord, float aimX, float aimY) {
        ActionOrigin cast = casts.take();
        cast.begin(caster, play, chord, aimX, aimY);
        invoker.run(
                (card, from, number, none) -> card.act(from.caster(), from, number), root, cast, list, Handles.NONE);
        casts.give(cast);
    }

    /** Starts an action. Only for scripts, since it may throw their faults. */
    void launch(ActionOrigin cast, ActionType type) {
        Caster caster = Caster.of(cast.caster());
        Attack attack = attacks.resolve(cast, type, cast.shotIndex);
        int limit = attack.timing.limit();
        if (limit < SafeNumbers.HUGE && !caster.log.admits(cast.play, type, limit)) {
            return;
        }
        RunningAction action = waiting.take().begin(cast, attack, stage.ticks(), attack.timing.delay());
        if (advance(action) && !(action.isInterruptible() && caster.log.wasInterrupted(cast.play))) {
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
            if (action.isInterruptible() && caster.log.wasInterrupted(action.cast.play)) {
                waiting.finish(action);
            }
        }
    }

    /** Lets go of a caster that the world is forgetting. */
    void forget(Caster caster) {
        waiting.finishAll(caster);
        waiting.sweep(caster);
    }

    void archive(Archive archive, Caster caster) {
        caster.log.archive(archive);
        waiting.archive(archive, caster);
    }

    /** An action that goes wrong is not tried again. */
    private void resume(RunningAction action) {
        boolean waits = false;
        try {
            if (action.landing) {
                AttackShot strike = begin(action, action.attack());
                deliveries.targeted.land(action, strike);
                strikes.give(strike);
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
        Entity caster = action.cast.caster();
        while (action.repeats < timing.repeat() && action.isDue(stage.ticks())) {
            if (!caster.isAlive() && action.isInterruptible()) {
                return false;
            }
            stage.guard.step(action.attack().action.site());
            int first = action.shots;
            int end = timing.spawn() == ActionEnums.Spawn.SUBSEQUENT
                    ? Math.min(timing.count(), first + 1)
                    : timing.count();
            boolean last = end == timing.count();
            action.shots = last ? 0 : end;
            action.repeats += last ? 1 : 0;
            action.due += last ? timing.repeatDelay() : timing.spawnDelay();
            for (int shot = first; shot < end; shot++) {
                perform(action, shot);
            }
            if (last && (timing.moves() != 0 || timing.movesLeft() != 0)) {
                caster.movement.hop(caster.facing() * timing.moves(), caster.facing() * timing.movesLeft());
            }
        }
        return action.repeats < timing.repeat() && !action.done;
    }

    /** Performs one of an action's {@code count}. */
    private void perform(RunningAction action, int shot) {
        ActionOrigin cast = action.cast;
        Attack attack = action.attack();
        stage.guard.step(attack.action.site());
        if (action.fired > 0 && !cast.isFollowUp() && (attack.action.readsShotIndex() || cast.chord.readsShotIndex)) {
            attack = attacks.resolve(cast, attack.action, action.fired);
        }
        AttackShot strike = begin(action, attack);
        if (aiming.aim(cast, strike)) {
            deliveries.of(attack.form).perform(action, strike, shot);
        }
        action.fired = Math.max(action.fired, strike.shotIndex + 1);
        strikes.give(strike);
    }

    private AttackShot begin(RunningAction action, Attack attack) {
        ActionOrigin cast = action.cast;
        return strikes.take().begin(attack, cast.caster(), cast.caster().team(), cast.play, cast.spells, action.fired);
    }
}
