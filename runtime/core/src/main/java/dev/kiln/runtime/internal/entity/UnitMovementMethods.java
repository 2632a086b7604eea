package dev.kiln.runtime.internal.entity;

/** The forms of a unit's ways to move and look that only scripts use. A unit that is null or out of play is nowhere. */
public final class UnitMovementMethods {
    private UnitMovementMethods() {}

    public static void move(Entity unit, float directionX, float directionY, float share) {
        unit.move(directionX, directionY, share);
    }

    public static boolean moveTowardUnit(Entity unit, long handle) {
        Entity target = unit.registry.find(handle);
        return target != null && target.isAlive() && unit.moveToward(target.positionX(), target.positionY());
    }

    public static boolean canSeeUnit(Entity unit, long handle) {
        Entity target = unit.registry.find(handle);
        return target != null && target.isAlive() && unit.canSee(target.positionX(), target.positionY());
    }

    public static boolean moveTowardPoint(Entity unit, float x, float y) {
        return unit.moveToward(unit.toTileX(x), unit.toTileY(y));
    }

    public static boolean canSeePoint(Entity unit, float x, float y) {
        return unit.canSee(unit.toTileX(x), unit.toTileY(y));
    }
}
