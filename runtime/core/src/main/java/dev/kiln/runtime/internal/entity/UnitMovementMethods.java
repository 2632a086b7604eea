package dev.kiln.runtime.internal.entity;

/** What scripts and games ask of a unit's ways to move and look. A unit that is null or out of play is nowhere. */
public final class UnitMovementMethods {
    private UnitMovementMethods() {}

    public static void move(Entity unit, float directionX, float directionY, float share) {
        unit.movement.walk(directionX, directionY, share, Float.POSITIVE_INFINITY);
    }

    public static boolean step(Entity unit, float directionX, float directionY) {
        return unit.movement.step(directionX, directionY);
    }

    public static void face(Entity unit, float directionX, float directionY) {
        unit.appearance.turn(directionX, directionY, true);
    }

    public static void animate(Entity unit, String name) {
        unit.appearance.show(name);
    }

    public static boolean moveTowardUnit(Entity unit, long handle) {
        Entity target = unit.registry.find(handle);
        return target != null && target.isAlive() && unit.movement.walkToward(target.positionX(), target.positionY());
    }

    public static boolean canSeeUnit(Entity unit, long handle) {
        Entity target = unit.registry.find(handle);
        return target != null && target.isAlive() && unit.movement.canSee(target.positionX(), target.positionY());
    }

    public static boolean moveTowardPoint(Entity unit, float x, float y) {
        return unit.movement.walkToward(unit.toTileX(x), unit.toTileY(y));
    }

    public static boolean canSeePoint(Entity unit, float x, float y) {
        return unit.movement.canSee(unit.toTileX(x), unit.toTileY(y));
    }
}
