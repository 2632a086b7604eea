package dev.kiln.compiler.oracle;

/** The most that a random script may read. Each allows what those before it do. */
enum Reads {
    NOTHING,
    /** The bullet's age and keyframe. */
    AGE,
    /** What it was fired with. */
    SPAWN,
    /** Its state, and the player's. */
    STATE,
    /** Its random stream. */
    DRAWS,
    /** Its eased values. */
    EVERYTHING;

    boolean allows(Reads other) {
        return compareTo(other) >= 0;
    }
}
