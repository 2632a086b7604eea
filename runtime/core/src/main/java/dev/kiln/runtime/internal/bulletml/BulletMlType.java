package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Handles;
import java.util.Objects;

/** The base of every generated BulletML pattern, whose {@link #behave} starts a {@link BulletMlRunner} on each top action. */
public abstract class BulletMlType extends PatternType {
    /** The layout of a pattern's properties. */
    private static final int LOOK = 0, SCALE = 1, WORDS = 2;

    private final float scale;

    /** Takes the definition's id, its content file and line, and the world units to one of BulletML's. */
    protected BulletMlType(String id, String site, float scale) {
        super(id, site, HANDLERS, WORDS);
        patternShape = ContentEnums.PatternShape.MANUAL;
        this.scale = scale;
    }

    /** What its bullets are, unless whoever spawns it says otherwise. */
    public abstract BulletType look(PatternInstance pattern);

    @Override
    public final void declare(PatternInstance pattern) {
        pattern.heap.setReference(pattern.properties + LOOK, look(pattern));
        pattern.heap.setFloat(pattern.properties + SCALE, scale);
    }

    /** {@link BulletMlSubsystem#drive} runs and finishes every file but one that has no top action. */
    @Override
    public final void onUpdate(PatternInstance pattern) {
        if (pattern.driver == null) {
            RunningWorld.of(pattern).patterns.finish(pattern);
        }
    }

    /** Gives a pattern that was just spawned a look, and returns its handle. */
    public static long withLook(RunningWorld stage, long pattern, BulletType look, String site) {
        if (isBulletMl(stage, pattern, site)) {
            stage.heap.setReference(stage.patterns.registry.at(Handles.slot(pattern)).properties + LOOK, look);
        }
        return pattern;
    }

    /** Gives a pattern that was just spawned a scale, and returns its handle. */
    public static long withScale(RunningWorld stage, long pattern, float scale, String site) {
        if (isBulletMl(stage, pattern, site)) {
            stage.heap.setFloat(stage.patterns.registry.at(Handles.slot(pattern)).properties + SCALE, scale);
        }
        return pattern;
    }

    private static boolean isBulletMl(RunningWorld stage, long handle, String site) {
        PatternInstance pattern = stage.patterns.find(handle);
        if (pattern != null && !(pattern.type instanceof BulletMlType)) {
            stage.guard.report(site, "`look` and `scale` do nothing to a pattern that is not BulletML");
            return false;
        }
        return pattern != null;
    }

    static BulletType lookOf(PatternInstance pattern) {
        return (BulletType) Objects.requireNonNull(pattern.heap.getReference(pattern.properties + LOOK));
    }

    static float scale(PatternInstance pattern) {
        return pattern.heap.getFloat(pattern.properties + SCALE);
    }

    /** The world's units a second to one of BulletML's units a tick. */
    static double rate(PatternInstance pattern) {
        return (double) scale(pattern) * Ticks.PER_SECOND;
    }

    /** -1 if a pattern is mirrored from left to right, and else 1. */
    static float handedness(PatternInstance pattern) {
        return pattern.mirrorMode == ContentEnums.MirrorMode.NONE ? 1 : -1;
    }

    /** One of BulletML's clockwise directions as the world's anticlockwise angle, or the other way about. */
    static float angle(PatternInstance pattern, double direction) {
        return (float) -direction * handedness(pattern);
    }
}
