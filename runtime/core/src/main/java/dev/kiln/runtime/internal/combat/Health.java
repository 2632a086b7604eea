package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Archive;
import dev.kiln.runtime.internal.store.Handles;
import org.jspecify.annotations.Nullable;

/** A unit's health, and its death. */
final class Health {
    private final Fighter unit;
    float hp;
    float maxHp;

    /** The tick in which it last lost health, for drawing alone. */
    int hurtAt = -Ticks.NEVER;

    /** Whether its {@code onDeath} is running. */
    private boolean dying;

    /** The damage of the hit whose {@code onHit} is about to run. */
    private float hitDamage;

    Health(Fighter unit) {
        this.unit = unit;
    }

    void begin() {
        maxHp = Math.max(0, unit.read((type, self, none) -> type.hp(self)));
        hp = maxHp;
    }

    float takenFactor() {
        return unit.read((type, self, none) -> type.takenFactor(self)) * unit.statuses.product(StatusType::takenFactor);
    }

    /** Takes special damage that is not a hit. */
    void suffer(float amount, @Nullable Fighter source) {
        if (unit.isAlive() && amount > 0) {
            lose(amount * takenFactor(), source, false);
            settle();
        }
    }

    /** Loses health, but does not yet die of it. */
    void lose(float amount, @Nullable Fighter source, boolean critical) {
        if (amount > 0) {
            hp = Math.max(0, hp - amount);
            hurtAt = unit.stage.ticks();
            unit.combat.listener.damaged(unit, source, amount, critical);
        }
    }

    /** Runs its {@code onHit}. */
    void feel(Fighter attacker, float damage) {
        hitDamage = damage;
        unit.combat.invoker.run(
                (type, self, unused, other) -> type.onHit(self, other, self.health.hitDamage),
                unit.type,
                unit,
                0,
                attacker.handle());
    }

    /** At 0 HP runs {@code onDeath}, and then leaves play unless that revived it. */
    void settle() {
        if (hp > 0 || dying || !unit.isAlive()) {
            return;
        }
        dying = true;
        try {
            unit.combat.invoker.run((type, self, unused, none) -> type.onDeath(self), unit.type, unit, 0, Handles.NONE);
        } finally {
            dying = false;
        }
        if (hp == 0) {
            depart();
        }
    }

    void depart() {
        if (unit.isAlive()) {
            hp = 0;
            unit.leftAt = unit.stage.ticks();
            unit.combat.fighters.leave(unit);
            unit.plays.abandon();
            unit.statuses.drop();
            unit.combat.listener.died(unit);
        }
    }

    void heal(float amount) {
        if (unit.isAlive() && hp > 0) {
            gain(amount);
        }
    }

    void revive(float amount) {
        Fighters fighters = unit.combat.fighters;
        if (hp > 0 || !(amount > 0) || maxHp == 0 || fighters.find(unit.handle()) != unit) {
            return;
        }
        if (!unit.isAlive() && fighters.admits(unit.positionX(), unit.positionY())) {
            fighters.enter(unit);
        }
        if (unit.isAlive()) {
            gain(amount);
        }
    }

    private void gain(float amount) {
        float gained = Math.min(amount, maxHp - hp);
        if (gained > 0) {
            hp = Math.min(maxHp, hp + amount);
            unit.combat.listener.healed(unit, gained);
        }
    }

    void archive(Archive archive) {
        hp = archive.of(hp);
        maxHp = archive.of(maxHp);
        hurtAt = archive.layout(hurtAt);
    }
}
