package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/** A unit's health, and its death. */
public final class Health {
    private final Entity unit;
    float hp;
    float maxHp;

    /** Whether its {@code onDeath} is running. */
    private boolean dying;

    /** The damage of the hit whose {@code onHit} is about to run. */
    private float hitDamage;

    Health(Entity unit) {
        this.unit = unit;
    }

    void begin() {
        maxHp = Math.max(0, unit.read((type, self, none) -> type.hp(self)));
        hp = maxHp;
    }

    float takenFactor() {
        return unit.isVulnerable()
                ? unit.read((type, self, none) -> type.takenFactor(self)) * unit.statuses.takenFactor()
                : 0;
    }

    /**
     * Takes the damage of a hit, but does not yet die of it. Returns that damage, after both sides' factors and the defense.
     *
     * @param cause the card, or the kind of unit, that the listener is told of
     * @param projectile what bores into a body; without one the damage falls on the pixels nearest a point, in tiles
     */
    public float wound(
            Entity attacker,
            Content cause,
            float base,
            boolean ignoresDefense,
            @Nullable Bullet projectile,
            float x,
            float y) {
        float damage = base
                * (attacker.read((type, self, none) -> type.damageFactor(self)) * attacker.statuses.damageFactor());
        float chance = attacker.read((type, self, none) -> type.critChance(self));
        boolean critical = chance >= 1 || (chance > 0 && Scalars.passes(attacker.random(), chance));
        damage *= critical ? attacker.read((type, self, none) -> type.critFactor(self)) : 1;
        damage -= ignoresDefense ? 0 : unit.read((type, self, none) -> type.defense(self));
        damage = Math.max(0, SafeNumbers.finite(Math.max(0, damage) * takenFactor()));
        DestructibleBody body = unit.pixels();
        if (body == null || damage == 0) {
            lose(damage, attacker, critical, cause);
        } else if (projectile != null) {
            lose(body.damage.bore(damage, projectile), attacker, critical, cause);
        } else if (x == unit.positionX() && y == unit.positionY()) {
            // A hit on the very centre comes from its attacker's side.
            lose(body.damage.blast(damage, attacker.x(), attacker.y()), attacker, critical, cause);
        } else {
            lose(
                    body.damage.blast(damage, unit.context.terrain.worldX(x), unit.context.terrain.worldY(y)),
                    attacker,
                    critical,
                    cause);
        }
        if (damage > 0
                && unit != attacker
                && unit.isActing()
                && unit.read((type, self, none) -> type.flinches(self) ? 1 : 0) != 0) {
            unit.interrupt();
        }
        return damage;
    }

    /** Takes the hit of a bullet that no unit fired, runs its {@code onHit}, and may die. */
    public void takeShot(float base, Bullet bullet) {
        float damage = Math.max(0, base - unit.read((type, self, none) -> type.defense(self)));
        damage = Math.max(0, SafeNumbers.finite(damage * takenFactor()));
        DestructibleBody body = unit.pixels();
        lose(body == null || damage == 0 ? damage : body.damage.bore(damage, bullet), null, false, null);
        hitDamage = damage;
        unit.context.invoker.run(
                (type, self, unused, none) -> type.onHit(self, none, self.health.hitDamage),
                unit.type,
                unit,
                0,
                Handles.NONE);
        settle();
    }

    /** Starts again with a new amount of health, all of which it has. */
    public void refill(float amount) {
        maxHp = amount;
        hp = amount;
    }

    /** Takes special damage that is not a hit. */
    void suffer(float amount, @Nullable Entity source, @Nullable Content cause) {
        if (unit.isAlive() && amount > 0) {
            DestructibleBody body = unit.pixels();
            float taken = amount * takenFactor();
            lose(body == null ? taken : body.suffer(taken), source, false, cause);
            settle();
        }
    }

    /** Loses health, but does not yet die of it. */
    void lose(float amount, @Nullable Entity source, boolean critical, @Nullable Content cause) {
        if (amount > 0) {
            hp = reconcile(Math.max(0, hp - amount));
            unit.appearance.hurtAt = unit.stage.ticks();
            unit.context.events.damaged(unit, source, amount, critical, cause);
        }
    }

    /** Its health, which a body may know better than its own count does. */
    private float reconcile(float counted) {
        DestructibleBody body = unit.pixels();
        return body == null || !unit.isAlive() ? counted : body.unitHealth(counted);
    }

    /** Runs its own {@code onHit}, and then for a hit by another, those of its statuses. */
    public void feel(Entity attacker, float damage) {
        hitDamage = damage;
        unit.context.invoker.run(
                (type, self, unused, other) -> type.onHit(self, other, self.health.hitDamage),
                unit.type,
                unit,
                0,
                attacker.handle());
        if (attacker != unit) {
            unit.statuses.feel(attacker.handle(), damage);
        }
    }

    /** At 0 HP runs {@code onDeath}, and then leaves play unless that revived it. */
    public void settle() {
        if (hp > 0 || dying || !unit.isAlive() || unit.survivesWithoutHealth()) {
            return;
        }
        dying = true;
        try {
            unit.context.invoker.run(
                    (type, self, unused, none) -> type.onDeath(self), unit.type, unit, 0, Handles.NONE);
        } finally {
            dying = false;
        }
        if (hp == 0) {
            if (unit.isAlive()) {
                unit.killed();
            }
            DestructibleBody body = unit.pixels();
            if (body != null) {
                body.shatter();
            }
            depart();
        }
    }

    void depart() {
        if (unit.isAlive()) {
            hp = 0;
            unit.leftAt = unit.stage.ticks();
            unit.registry.leave(unit);
            unit.leftPlay();
            unit.statuses.drop();
            unit.mounts.releaseLost();
            unit.context.events.died(unit);
        }
    }

    /** Tells no listener. A body gains or loses the difference. */
    void set(float amount) {
        if (!unit.isAlive()) {
            return;
        }
        float wanted = Scalars.clamp(amount, 0, maxHp);
        DestructibleBody body = unit.pixels();
        if (body != null && wanted < hp) {
            body.suffer(hp - wanted);
        } else if (body != null && wanted > hp) {
            body.recover(wanted - hp);
        }
        hp = reconcile(wanted);
        settle();
    }

    void setMax(float amount) {
        if (!(amount > 0)) {
            throw new IllegalArgumentException("the most health must be more than 0, not " + amount);
        }
        set(Math.min(hp, amount));
        maxHp = amount;
    }

    void heal(float amount) {
        DestructibleBody body = unit.pixels();
        regain(body == null || !(amount > 0) ? amount : body.recover(amount));
    }

    /** Gains health that any body has gained already. */
    void regain(float amount) {
        if (unit.isAlive() && hp > 0) {
            gain(amount);
        }
    }

    void revive(float amount) {
        EntityRegistry units = unit.registry;
        if (hp > 0 || !(amount > 0) || maxHp == 0 || units.find(unit.handle()) != unit) {
            return;
        }
        if (!unit.isAlive() && units.admits(unit.positionX(), unit.positionY())) {
            units.enter(unit);
            unit.movement.confine();
        }
        if (unit.isAlive()) {
            DestructibleBody body = unit.pixels();
            if (body != null) {
                body.revive(amount);
            }
            gain(amount);
        }
    }

    private void gain(float amount) {
        float gained = Math.min(amount, maxHp - hp);
        if (gained > 0) {
            hp = reconcile(Math.min(maxHp, hp + amount));
            unit.context.events.healed(unit, gained);
        }
    }

    void archive(SnapshotArchive archive) {
        hp = archive.of(hp);
        maxHp = archive.of(maxHp);
    }
}
