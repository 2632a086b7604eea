package dev.kiln.compiler.model;

/** What a value can depend on, from the steadiest to the least. A value with no inputs is a constant. */
public enum Input {
    /** The age of the bullet whose script it is. */
    AGE,
    /** That bullet's lifetime. */
    LIFETIME,
    /** Which keyframe it is in, and since when. */
    KEYFRAME,
    /** What it was told when it was fired. */
    SPAWN,
    /** Its own eased values. */
    EASED,
    /** The rest of its state, or its pattern's. */
    OWNER,
    /** What all bullets see alike: the stage, the player and the host. */
    WORLD,
    /** A random draw, or something else that must be evaluated exactly once, such as a division that can fail. */
    DRAW,
    /** Not an input: working it out changes the world. */
    EFFECT
}
