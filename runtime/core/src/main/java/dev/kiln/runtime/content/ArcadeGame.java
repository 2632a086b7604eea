package dev.kiln.runtime.content;

/** A compiled {@code <game>}, for an {@code Arcade} to play. */
public interface ArcadeGame extends Content {
    /** The name of its window. */
    String title();

    /** Pixels across. */
    int width();

    /** Pixels down. */
    int height();

    /** Whether it asks for the whole screen. */
    boolean isFullscreen();

    /** Frames a second. */
    int framerate();
}
