package dev.kiln.runtime.internal.collision;

/** The room that coarse tests leave for rounding. */
final class RoundingSlack {
    /** As a factor of a distance, and in world units. */
    static final float SHARE = 1.001f, PADDING = 0.01f;

    private RoundingSlack() {}
}
