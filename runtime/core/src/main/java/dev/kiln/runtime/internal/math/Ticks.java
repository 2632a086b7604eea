package dev.kiln.runtime.internal.math;

/** The length of a tick, and how seconds become ticks. */
public final class Ticks {
    public static final int PER_SECOND = 60;
    /** Seconds a tick. */
    public static final float DT = 1f / PER_SECOND;
    /** Further off than any world will run, and still safe to add to a tick count. */
    public static final int NEVER = 1 << 30;

    private Ticks() {}
    /** The nearest whole number of ticks, from 0 to {@link #NEVER}. */
    public static int of(double seconds) {
        return Math.max(0, Math.min(NEVER, (int) (seconds * PER_SECOND + 0.501)));
    }

    public static float toSeconds(int ticks) {
        return ticks / (float) PER_SECOND;
    }
}
