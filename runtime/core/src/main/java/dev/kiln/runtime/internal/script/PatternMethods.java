package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternRunner;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptGuard;

/** The script methods that anchor, count, time or end patterns, or set their variables. */
public final class PatternMethods {
    private PatternMethods() {}

    public static void finish(PatternInstance pattern) {
        RunningWorld.of(pattern).patterns.finish(pattern);
    }

    public static void setPosition(PatternInstance pattern, float x, float y) {
        RunningWorld.of(pattern).patterns.carrying.moveTo(pattern, x, y);
    }

    public static void despawnPatterns(RunningWorld stage, PatternType type) {
        stage.patterns.finishAll(type, false);
    }

    public static void despawnAddedPatterns(RunningWorld stage, PatternType type) {
        stage.patterns.finishAll(type, true);
    }

    public static void despawnAllAddedPatterns(RunningWorld stage) {
        stage.patterns.finishAll(null, true);
    }

    public static void clearChildPatterns(Bullet anchor) {
        RunningWorld.of(anchor).patterns.finishAnchored(anchor, null);
    }

    public static void removeChildPattern(Bullet anchor, PatternType type) {
        RunningWorld.of(anchor).patterns.finishAnchored(anchor, type);
    }

    public static int getNumTimesShot(RunningWorld stage, PatternType type) {
        return stage.patterns.registry.timesShot(type);
    }

    public static void clearNumTimesShot(RunningWorld stage, PatternType type) {
        stage.patterns.registry.clearTimesShot(type);
    }

    public static void setBulletAnchor(PatternInstance pattern, Bullet anchor) {
        if (!pattern.finished && pattern.handle != Handles.NONE) {
            RunningWorld.of(pattern).patterns.carrying.anchor(pattern, anchor);
        }
    }

    public static void removeAnchor(PatternInstance pattern) {
        RunningWorld.of(pattern).patterns.carrying.unanchor(pattern);
    }

    public static void despawnBulletAnchor(PatternInstance pattern) {
        if (pattern.hasParentBullet()) {
            BulletMethods.despawn(pattern.store.at(pattern.anchor));
        }
    }

    /**
     * Seconds from its first tick to its last volley, if its scripts went on giving what they would now; 0 if it is endless
     * or Manual. Its random stream is left where it was.
     */
    public static float getTotalTimeEstimate(PatternInstance pattern) {
        PatternType type = pattern.type;
        ScriptGuard guard = RunningWorld.of(pattern).guard;
        int draws = pattern.draws;
        int volley = pattern.volleyNum;
        int mark = guard.enter(pattern);
        try {
            guard.step(type.site);
            int volleys = pattern.numVolleys > 0 ? pattern.numVolleys : PatternRunner.plannedVolleys(pattern);
            if (volleys == 0 || type.patternShape(pattern) == ContentEnums.PatternShape.MANUAL) {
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

    public static void setIntVar(PatternInstance pattern, int value) {
        pattern.intVar = value;
    }

    public static void setFloatVar(PatternInstance pattern, float value) {
        pattern.floatVar = value;
    }

    public static void setVectorVar(PatternInstance pattern, float x, float y) {
        pattern.vectorX = x;
        pattern.vectorY = y;
    }
}
