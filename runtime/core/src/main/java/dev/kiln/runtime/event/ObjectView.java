package dev.kiln.runtime.event;

/**
 * One object of an XML game, as it is now. It stays valid for as long as the game that it came from. Units are pixels and
 * frames, and y grows downward.
 */
public interface ObjectView {
    /** Its name, which for a cell of a grid ends in its column and row, as in {@code bricks.3.1}. */
    String name();

    /** The left of its box. */
    float x();

    /** The top of its box. */
    float y();

    /** The width of its box. */
    float width();

    /** The height of its box. */
    float height();

    /** Pixels a frame, rightward. */
    float velocityX();

    /** Pixels a frame, downward. */
    float velocityY();

    /** Degrees clockwise from up, from 0 up to 360. */
    float heading();

    /** The frame that its animation shows, counted from 1. */
    int picture();

    /** Whether it is neither dead nor hidden. */
    boolean isInPlay();

    /** Whether it is in play, and listed by the top state. */
    boolean isShown();

    /** One of its variables, which it must have. */
    float variable(String name);
}
