package dev.kiln.runtime.internal;

/** Something that can own scripts that wait. */
public interface Scripted {
    /** The clock that its scripts wait by, in ticks. */
    int age();

    /** Whether it has ended, and its scripts with it. */
    boolean isFinished();
}
