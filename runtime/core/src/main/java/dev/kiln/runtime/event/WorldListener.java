package dev.kiln.runtime.event;

/** Hears what happens in a world, during its tick. A listener may spawn and despawn, but not tick or restore. */
public interface WorldListener {
    /** A bullet hurt the player. */
    default void playerHit(BulletView bullet) {}
    /** A bullet came within grazing distance of the player for the first time, without hitting. */
    default void playerGrazed(BulletView bullet) {}
    /** Content did something wrong. Each fault is reported once. By default it goes to standard error. */
    default void fault(Fault fault) {
        System.err.println(fault);
    }
    /** Content ran a {@code Log} action. By default it goes to standard error. */
    default void log(String message) {
        System.err.println(message);
    }
}
