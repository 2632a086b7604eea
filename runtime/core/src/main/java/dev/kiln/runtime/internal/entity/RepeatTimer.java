package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/**
 * Turns a time that repeats into whole ticks, and carries the fraction that is left over into the next, so that the rate is true
 * whatever the time.
 */
public final class RepeatTimer {
    /** The shortest interval, in seconds. It bounds how many can end in one tick. */
    public static final float SHORTEST = 0.001f;

    /** Rounds to the nearest tick, as {@link Ticks#of} does. */
    private static final double HALF = 0.501;

    /** The ticks by which the true time is past the whole ticks handed out so far. */
    private float carry;

    /** The whole ticks of the next time. One that does not follow straight on from the last starts afresh. */
    public int next(float seconds, boolean followsOn) {
        double exact =
                Math.max(0, Math.min(Ticks.NEVER, seconds * Ticks.PER_SECOND)) + (followsOn ? (double) carry : 0);
        int ticks = (int) (exact + HALF);
        carry = (float) (exact - ticks);
        return ticks;
    }

    /** How many of a run of equal intervals end in the tick that brings it to an age of 1 or more. */
    public static int endingAt(int age, float seconds) {
        double ticks = Math.max(SHORTEST, seconds) * Ticks.PER_SECOND;
        return (int) ((long) ((age + 1 - HALF) / ticks) - (age == 1 ? 0 : (long) ((age - HALF) / ticks)));
    }

    /** A tick some time after another, or as late as a tick can be. */
    public static int later(int tick, int ticks) {
        return (int) Math.min(Integer.MAX_VALUE, (long) tick + ticks);
    }

    public void archive(SnapshotArchive archive) {
        carry = archive.of(carry);
    }
}
