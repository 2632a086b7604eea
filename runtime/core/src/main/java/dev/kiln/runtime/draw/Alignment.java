package dev.kiln.runtime.draw;

/** The point of a block of text that lies at its position. Lines are aligned to the same side. */
public enum Alignment {
    CENTER(0.5f, 0.5f),
    LEFT(0, 0.5f),
    RIGHT(1, 0.5f),
    TOP_LEFT(0, 0),
    TOP_RIGHT(1, 0),
    BOTTOM_LEFT(0, 1),
    BOTTOM_RIGHT(1, 1),
    TOP_CENTER(0.5f, 0),
    BOTTOM_CENTER(0.5f, 1);

    /** The share of the block's width that lies to the left of the point. */
    final float across;
    /** The share of the block's height that lies above it. */
    final float down;

    Alignment(float across, float down) {
        this.across = across;
        this.down = down;
    }
}
