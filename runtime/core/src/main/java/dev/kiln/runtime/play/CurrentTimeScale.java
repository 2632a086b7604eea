package dev.kiln.runtime.play;

/**
 * Hands a loop's time scale to the default {@code Game.ticksPerSecond}, for the length of that one call. An interface has no
 * fields to hold it, and a loop cannot tell by the answer whether a game has a pace of its own.
 */
final class CurrentTimeScale {
    private static final ThreadLocal<float[]> CURRENT = ThreadLocal.withInitial(() -> new float[] {1});

    private CurrentTimeScale() {}

    static float current() {
        return CURRENT.get()[0];
    }

    static void set(float scale) {
        CURRENT.get()[0] = scale;
    }
}
