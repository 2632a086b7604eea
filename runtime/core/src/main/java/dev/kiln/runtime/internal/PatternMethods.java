package dev.kiln.runtime.internal;

/** The script methods of a pattern that set its variables or end it. */
public final class PatternMethods {
    private PatternMethods() {}

    public static void finish(Emitter pattern) {
        pattern.stage.emitters.finish(pattern);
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
