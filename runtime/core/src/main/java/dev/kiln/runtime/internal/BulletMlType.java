package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Handles;
import java.util.Objects;

/** The base of every generated BulletML pattern, whose {@link #behave} starts a {@link Pilot} on each top action. */
public abstract class BulletMlType extends PatternType {
    /** The layout of a pattern's properties. */
    private static final int LOOK = 0, SCALE = 1, WORDS = 2;

    private final float scale;

    /** Takes the definition's id, its content file and line, and the world units to one of BulletML's. */
    protected BulletMlType(String id, String site, float scale) {
        super(id, site, HANDLERS, WORDS);
        this.scale = scale;
    }

    /** What its bullets are, unless whoever spawns it says otherwise. */
    protected abstract BulletType look(Emitter pattern);

    @Override
    protected final void declare(Emitter pattern) {
        pattern.stage.frames.setReference(pattern.properties + LOOK, look(pattern));
        pattern.stage.frames.setFloat(pattern.properties + SCALE, scale);
    }

    @Override
    protected final int patternShape(Emitter pattern) {
        return Enums.PatternShape.MANUAL;
    }

    /** {@link Pilots#fly} runs and finishes every file but one that has no top action. */
    @Override
    protected final void onUpdate(Emitter pattern) {
        if (pattern.pilot == null) {
            pattern.stage.emitters.finish(pattern);
        }
    }

    /** Gives a pattern that was just spawned a look, and returns its handle. */
    public static long withLook(Stage stage, long pattern, BulletType look, String site) {
        if (isBulletMl(stage, pattern, site)) {
            stage.frames.setReference(stage.emitters.at(Handles.slot(pattern)).properties + LOOK, look);
        }
        return pattern;
    }

    /** Gives a pattern that was just spawned a scale, and returns its handle. */
    public static long withScale(Stage stage, long pattern, float scale, String site) {
        if (isBulletMl(stage, pattern, site)) {
            stage.frames.setFloat(stage.emitters.at(Handles.slot(pattern)).properties + SCALE, scale);
        }
        return pattern;
    }

    private static boolean isBulletMl(Stage stage, long handle, String site) {
        Emitter pattern = stage.emitters.find(handle);
        if (pattern != null && !(pattern.type instanceof BulletMlType)) {
            stage.guard.report(site, "`look` and `scale` do nothing to a pattern that is not BulletML");
            return false;
        }
        return pattern != null;
    }

    static BulletType lookOf(Emitter pattern) {
        return (BulletType) Objects.requireNonNull(pattern.stage.frames.getReference(pattern.properties + LOOK));
    }

    static float scale(Emitter pattern) {
        return pattern.stage.frames.getFloat(pattern.properties + SCALE);
    }

    /** The world's units a second to one of BulletML's units a tick. */
    static double rate(Emitter pattern) {
        return (double) scale(pattern) * Ticks.PER_SECOND;
    }

    /** -1 if a pattern is mirrored from left to right, and else 1. */
    static float handedness(Emitter pattern) {
        return pattern.mirrorMode == Enums.MirrorMode.NONE ? 1 : -1;
    }

    /** One of BulletML's clockwise directions as the world's anticlockwise angle, or the other way about. */
    static float angle(Emitter pattern, double direction) {
        return (float) -direction * handedness(pattern);
    }
}
