package dev.kiln.runtime.internal.store;

/** The bullets of a chunk that could soon pass the arena's edge, and those that could soon reach one target. */
public final class Watch {
    public final Roster leaving = new Roster();
    public final Roster nearing = new Roster();

    /** Where the target was when it was listed for, and how far it may reach from there along either axis. */
    float listedX, listedY, listedReach;

    /** The step whose suspects the lists give, and the target's circle as it then was. */
    int sifted = -1;

    float siftedX, siftedY, siftedRadius;

    /** How many of the chunk's entries the lists know of. */
    int known;

    boolean expired;
    boolean leavingCertain;

    /** Whether every leaving suspect is at a finite position past the margin in its table. */
    public boolean isLeavingCertain() {
        return leavingCertain;
    }

    /** Called when a bullet of the chunk, or the arena, has changed in a way that the lists did not foresee. */
    public void expire() {
        expired = true;
    }
}
