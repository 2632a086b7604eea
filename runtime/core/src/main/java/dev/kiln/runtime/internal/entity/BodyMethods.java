package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import dev.kiln.runtime.internal.pattern.PatternType;

/** What scripts ask of a unit's body and of the patterns that it carries. A unit with no body has no pixels, and never turns. */
public final class BodyMethods {
    private BodyMethods() {}

    public static int numPixels(Entity unit) {
        DestructibleBody body = unit.pixels();
        return body == null ? 0 : body.pixelCount();
    }

    public static int maxPixels(Entity unit) {
        DestructibleBody body = unit.pixels();
        return body == null ? 0 : body.maxPixelCount();
    }

    public static float angle(Entity unit) {
        DestructibleBody body = unit.pixels();
        return body == null ? 0 : body.angle();
    }

    public static void setAngle(Entity unit, float degrees) {
        DestructibleBody body = unit.pixels();
        if (body != null) {
            body.setAngle(degrees);
        }
    }

    /** Like {@link UnitMethods#damage}, but a body takes it on the pixels nearest to a point of the world. */
    public static void damageNear(Entity unit, float amount, float x, float y) {
        DestructibleBody body = unit.pixels();
        if (body == null) {
            UnitMethods.damage(unit, amount);
        } else {
            unit.health.lose(
                    body.damage.blast(amount * Math.max(0, unit.health.takenFactor()), x, y), null, false, null);
            unit.health.settle();
        }
    }

    public static long addPattern(
            Entity unit, PatternType pattern, float angle, int mirrorMode, float size, int level) {
        return unit.mounts.add(EntityBodyAndPatternLink.CENTER, pattern, angle, mirrorMode, size, level);
    }

    public static void removeChildPattern(Entity unit, PatternType pattern) {
        unit.mounts.finish(pattern, EntityBodyAndPatternLink.CENTER, BodyPixelTemplate.MAX_PATCHES);
    }

    public static void clearChildPatterns(Entity unit) {
        unit.mounts.finish(null, EntityBodyAndPatternLink.CENTER, BodyPixelTemplate.MAX_PATCHES);
    }

    /** The handle of a unit's part. */
    public static long part(Entity unit, String name, String site) {
        return require(unit, name, site).handle();
    }

    /** The handle of one patch of a unit's part, or none if it has fewer. */
    public static long patch(Entity unit, String name, int index, String site) {
        return require(unit, name, site).patchHandle(index);
    }

    private static BodyPart require(Entity unit, String name, String site) {
        DestructibleBody body = unit.pixels();
        BodyPart part = body == null ? null : body.find(name);
        if (part == null) {
            throw unit.stage.guard.fault(
                    site, "a script asked for a part that `" + unit.type.id() + "` does not have, so it was stopped");
        }
        return part;
    }
}
