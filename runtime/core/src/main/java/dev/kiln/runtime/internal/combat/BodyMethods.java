package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.PatternType;
import dev.kiln.runtime.internal.body.Blueprint;

/** What scripts ask of a unit's body and of the patterns that it carries. A unit with no body has no pixels, and never turns. */
public final class BodyMethods {
    private BodyMethods() {}

    public static int numPixels(Fighter unit) {
        Hull hull = unit.hull();
        return hull == null ? 0 : hull.pixelCount();
    }

    public static int maxPixels(Fighter unit) {
        Hull hull = unit.hull();
        return hull == null ? 0 : hull.maxPixelCount();
    }

    public static float angle(Fighter unit) {
        Hull hull = unit.hull();
        return hull == null ? 0 : hull.angle();
    }

    public static void setAngle(Fighter unit, float degrees) {
        Hull hull = unit.hull();
        if (hull != null) {
            hull.setAngle(degrees);
        }
    }

    /** Like {@link Fighter#damage}, but a body takes it on the pixels nearest to a point of the world. */
    public static void damageNear(Fighter unit, float amount, float x, float y) {
        Hull hull = unit.hull();
        if (hull == null) {
            unit.damage(amount);
        } else {
            unit.health.lose(hull.chisel.blast(amount * Math.max(0, unit.health.takenFactor()), x, y), null, false);
            unit.health.settle();
        }
    }

    public static long addPattern(
            Fighter unit, PatternType pattern, float angle, int mirrorMode, float size, int level) {
        return unit.mounts.add(Rig.CENTER, pattern, angle, mirrorMode, size, level);
    }

    public static void removeChildPattern(Fighter unit, PatternType pattern) {
        unit.mounts.finish(pattern, Rig.CENTER, Blueprint.MAX_PATCHES);
    }

    public static void clearChildPatterns(Fighter unit) {
        unit.mounts.finish(null, Rig.CENTER, Blueprint.MAX_PATCHES);
    }
}
