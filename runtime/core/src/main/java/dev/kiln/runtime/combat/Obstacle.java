package dev.kiln.runtime.combat;

/** What fills a tile. */
public enum Obstacle {
    /** Nothing. */
    NONE,
    /** An obstacle that explosive damage destroys. */
    ROCK,
    /** An obstacle for good. Every tile outside the arena is one. */
    WALL
}
