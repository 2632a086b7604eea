package dev.kiln.runtime.internal.arcade;

/**
 * What a game's objects do when something happens to them. The classes that move objects and find their contacts call this,
 * and so know nothing of the rules. A side is always that of {@code self}.
 */
interface ObjectContactListener {
    /** Runs an object's rules for an edge of the window. */
    void atEdge(GameObject self, BoxSide side);

    /** Runs only the {@code stick} commands of those rules. */
    void stick(GameObject self, BoxSide side);

    /** Whether an object has any rule for touching another. */
    boolean reactsTo(GameObject self, GameObject other);

    /** Runs an object's rules for touching another. */
    void touch(GameObject self, GameObject other, BoxSide side);

    /** Whether an object has any rule for the bullets of patterns. */
    boolean reactsToBullets(GameObject self);

    /** Runs an object's rules for being hit by a bullet, which {@code standIn} represents. */
    void shot(GameObject self, GameObject standIn, BoxSide side);
}
