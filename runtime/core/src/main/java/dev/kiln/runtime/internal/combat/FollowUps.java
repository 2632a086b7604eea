package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.BulletMethods;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Handles;

/** Runs what an attack sets off: its action's own lists first, and then those that its chord added. */
final class FollowUps {
    /** How many spells deep a spellcaster still casts, so that one which casts itself comes to an end. */
    private static final int MAX_SPELLS = 3;

    /** A spellcaster's range, in sizes. */
    private static final float SPELL_RANGE = 3;

    private final Combat combat;
    private final Attacks attacks;
    private final Victims neared = new Victims();

    FollowUps(Combat combat) {
        this.combat = combat;
        attacks = combat.attacks;
    }

    void inflict(int attack, Fighter caster, Fighter victim) {
        if (attacks.has(attack, Stat.INFLICTS)) {
            runAll(
                    (action, unit, unused, other) -> action.inflicts(unit, other),
                    Stat.INFLICTS,
                    attack,
                    caster,
                    0,
                    victim.handle());
        }
    }

    void hit(int attack, Fighter caster, Fighter victim) {
        if (attacks.has(attack, Stat.ON_HIT)) {
            int cast = attacks.followUp(caster, attack);
            attacks.setHandle(cast, Slot.SPARED, victim.handle());
            runAll(ActionType::onHit, Stat.ON_HIT, attack, caster, cast, victim.handle());
            combat.stage.frames.free(cast);
        }
    }

    void end(int attack) {
        Fighter caster = attacks.caster(attack);
        if (attacks.has(attack, Stat.ON_END) && caster != null) {
            int cast = attacks.followUp(caster, attack);
            runAll(
                    (action, unit, from, none) -> action.onEnd(unit, from),
                    Stat.ON_END,
                    attack,
                    caster,
                    cast,
                    Handles.NONE);
            combat.stage.frames.free(cast);
        }
    }

    /** Runs a projectile's intervals that end in this step, and casts its spells. */
    void watch(Bullet bullet) {
        int attack = bullet.rider();
        Fighter caster = attacks.caster(attack);
        if (caster == null || bullet.age() == 0) {
            return;
        }
        attacks.locate(attack, bullet, 1);
        if (attacks.has(attack, Stat.ON_INTERVAL)) {
            interval(
                    bullet,
                    caster,
                    attacks.action(attack),
                    Math.max(1, Ticks.of(attacks.number(attack, Stat.INTERVAL))));
            for (int i = 0; i < effects(attack, Stat.ON_INTERVAL); i++) {
                interval(bullet, caster, attacks.effect(attack, i), attacks.effectNumber(attack, i));
            }
        }
        if (attacks.has(attack, Stat.SPELLCASTER) && attacks.whole(attack, Slot.SPELLS) < MAX_SPELLS) {
            neared.addNear(combat, attack, SPELL_RANGE * attacks.number(attack, Stat.SIZE));
            for (int i = 0; i < neared.size() && !bullet.isDespawning(); i++) {
                near(bullet, caster, neared.get(i));
            }
            neared.truncate(0);
        }
    }

    private void interval(Bullet bullet, Fighter caster, ActionType action, int ticks) {
        if (bullet.age() % ticks == 0) {
            int cast = attacks.followUp(caster, bullet.rider());
            combat.invoker.run(
                    (self, unit, from, none) -> self.onInterval(unit, from), action, caster, cast, Handles.NONE);
            combat.stage.frames.free(cast);
        }
    }

    /** Casts at an enemy in range, unless it was there in the last step too. */
    private void near(Bullet bullet, Fighter caster, Fighter enemy) {
        int met = attacks.encounter(bullet, enemy);
        int attack = bullet.rider();
        int since = attacks.whole(attack, met + Attacks.NEARED);
        attacks.set(attack, met + Attacks.NEARED, combat.stage.ticks() + 1);
        if (!enemy.isAlive() || (since != 0 && since == combat.stage.ticks())) {
            return;
        }
        int cast = attacks.followUp(caster, attack);
        attacks.set(cast, Slot.SPELLS, attacks.whole(attack, Slot.SPELLS) + 1);
        attacks.set(cast, Slot.AIM_X, enemy.positionX());
        attacks.set(cast, Slot.AIM_Y, enemy.positionY());
        runAll(
                (action, unit, from, none) -> action.spellcaster(unit).act(unit, from, 0),
                Stat.SPELLCASTER,
                attack,
                caster,
                cast,
                Handles.NONE);
        combat.stage.frames.free(cast);
        if (!attacks.pierces(attack)) {
            attacks.set(attack, Stat.TARGETS, attacks.whole(attack, Stat.TARGETS) - 1);
            if (attacks.whole(attack, Stat.TARGETS) <= 0) {
                BulletMethods.despawn(bullet);
            }
        }
    }

    private void runAll(Invoker.Deed<ActionType> list, Stat stat, int attack, Fighter caster, int cast, long victim) {
        combat.invoker.run(list, attacks.action(attack), caster, cast, victim);
        for (int i = 0; i < effects(attack, stat); i++) {
            combat.invoker.run(list, attacks.effect(attack, i), caster, cast, victim);
        }
    }

    /** How many chord effects to ask for a list: none if the action locks it. */
    private int effects(int attack, Stat stat) {
        return attacks.isChorded(attack, stat) ? attacks.effects(attack) : 0;
    }
}
