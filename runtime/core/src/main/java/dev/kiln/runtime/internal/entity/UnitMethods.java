package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.internal.state.Handles;
import java.util.List;

/** What scripts and games ask of a unit's health and statuses, and of the units about it. */
public final class UnitMethods {
    private UnitMethods() {}

    public static void damage(Entity unit, float amount) {
        unit.health.suffer(amount, null, null);
    }

    public static void heal(Entity unit, float amount) {
        unit.health.heal(amount);
    }

    public static void revive(Entity unit, float hp) {
        unit.health.revive(hp);
    }

    public static void remove(Entity unit) {
        unit.health.depart();
    }

    public static void setHp(Entity unit, float hp) {
        unit.health.set(hp);
    }

    public static void setMaxHp(Entity unit, float maxHp) {
        unit.health.setMax(maxHp);
    }

    public static void inflict(Entity unit, Status status) {
        inflictFrom(unit, (StatusType) status, unit.handle());
    }

    public static void inflictFrom(Entity unit, StatusType status, long caster) {
        unit.statuses.inflict(status, caster);
    }

    public static void removeStatus(Entity unit, Status status) {
        unit.statuses.remove(status);
    }

    public static void cleanse(Entity unit) {
        unit.statuses.remove(null);
    }

    public static boolean hasStatus(Entity unit, Status status) {
        return stacks(unit, status) > 0;
    }

    /** How many stacks or copies of a status it bears. */
    public static int stacks(Entity unit, Status status) {
        return unit.statuses.stacks(status);
    }

    public static float statusTime(Entity unit, Status status) {
        return SafeNumbers.finite(unit.statuses.timeLeft(status));
    }

    public static List<ActiveStatus> statuses(Entity unit) {
        return unit.statuses.list();
    }

    public static void setStatuses(Entity unit, List<ActiveStatus> borne) {
        unit.statuses.set(borne);
    }

    /** The handle of the nearest enemy, or none. */
    public static long nearestEnemy(Entity unit) {
        Entity enemy = unit.registry.nearestEnemy(unit.positionX(), unit.positionY(), unit.team());
        return enemy == null ? Handles.NONE : enemy.handle();
    }

    /** Spawns an ally on the first free tile of ahead, left, right and behind; returns its handle, or none. */
    public static long summon(Entity unit, EntityType type) {
        EntityRegistry units = unit.registry;
        for (int side = 0; side < 4 && units.find(unit.handle()) == unit && units.hasRoomFor(type); side++) {
            int column = unit.column() + unit.facing() * (side == 0 ? 1 : side == 3 ? -1 : 0);
            int row = unit.row() + unit.facing() * (side == 1 ? 1 : side == 2 ? -1 : 0);
            if (units.isVacant(column, row, null)) {
                return units.spawn(type, unit.team(), column, row).handle();
            }
        }
        return Handles.NONE;
    }

    /** Takes it out of play and spawns another of its team where it stood; returns the new handle, or none. */
    public static long replace(Entity unit, EntityType type) {
        EntityRegistry units = unit.registry;
        if (!unit.isAlive() || !units.hasRoomFor(type)) {
            return Handles.NONE;
        }
        remove(unit);
        return !unit.context.terrain.isGrid() || units.isVacant(unit.column(), unit.row(), null)
                ? units.spawn(type, unit.team(), unit.positionX(), unit.positionY())
                        .handle()
                : Handles.NONE;
    }
}
