package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.store.Handles;

/** The script methods that anchor, count, time or end patterns, or set their variables. */
public final class PatternMethods {
    private PatternMethods() {}

    public static void finish(Emitter pattern) {
        pattern.stage.emitters.finish(pattern);
    }

    public static void despawnPatterns(Stage stage, PatternType type) {
        stage.emitters.finishAll(type, Handles.NONE);
    }

    public static void despawnAddedPatterns(Stage stage, PatternType type) {
        stage.emitters.finishAdded(type);
    }

    public static void despawnAllAddedPatterns(Stage stage) {
        stage.emitters.finishAdded(null);
    }

    public static void clearChildPatterns(Bullet anchor) {
        anchor.stage.emitters.finishAll(null, anchor.handle());
    }

    public static void removeChildPattern(Bullet anchor, PatternType type) {
        anchor.stage.emitters.finishAll(type, anchor.handle());
    }

    public static int getNumTimesShot(Stage stage, PatternType type) {
        return stage.emitters.timesShot(type);
    }

    public static void clearNumTimesShot(Stage stage, PatternType type) {
        stage.emitters.clearTimesShot(type);
    }

    public static void setBulletAnchor(Emitter pattern, Bullet anchor) {
        if (!pattern.finished && pattern.handle != Handles.NONE) {
            Carrying.anchor(pattern, anchor);
        }
    }

    public static void removeAnchor(Emitter pattern) {
        Carrying.unanchor(pattern, false);
    }

    public static void despawnBulletAnchor(Emitter pattern) {
        if (pattern.hasParentBullet()) {
            BulletMethods.despawn(pattern.stage.bullets.at(pattern.anchor));
        }
    }

    /**
     * Seconds from its first tick to its last volley, if its scripts went on giving what they would now; 0 if it is endless
     * or Manual. Its random stream is left where it was.
     */
    public static float getTotalTimeEstimate(Emitter pattern) {
        PatternType type = pattern.type;
        Guard guard = pattern.stage.guard;
        int draws = pattern.draws;
        int volley = pattern.volleyNum;
        int mark = guard.enter();
        try {
            guard.step(type.site);
            int volleys = pattern.numVolleys > 0 ? pattern.numVolleys : PatternRun.plannedVolleys(pattern);
            if (volleys == 0 || type.patternShape(pattern) == Enums.PatternShape.MANUAL) {
                return 0;
            }
            double seconds = type.startDelay(pattern);
            for (pattern.volleyNum = 1; pattern.volleyNum < volleys; pattern.volleyNum++) {
                guard.step(type.site);
                seconds += type.shootDelay(pattern) * type.shootDelayMultiplier(pattern);
            }
            return (float) seconds;
        } finally {
            guard.leave(mark);
            pattern.draws = draws;
            pattern.volleyNum = volley;
        }
    }

    public static void setIntVar(Emitter pattern, int value) {
        pattern.intVar = value;
    }

    public static void setFloatVar(Emitter pattern, float value) {
        pattern.floatVar = value;
    }

    public static void setVectorVar(Emitter pattern, float x, float y) {
        pattern.vectorX = x;
        pattern.vectorY = y;
    }
}
