package dev.kiln.runtime.internal.store;

/** The shapes of motion. Bullets that move alike share a pool and a loop, whatever their types. */
public enum Motion {
    /** No acceleration and no friction. */
    DRIFT,
    /** Acceleration along the spawn direction, and friction, from a table by age. */
    THRUST,
    /** Like {@link #THRUST}, with a table of turns away from the spawn direction too. */
    CURVE,
    /** An acceleration and a friction of each bullet's own. */
    STEERED,
    /** Like {@link #STEERED}, but always toward one point that the whole pool shares. */
    HOMING,
    /** Everything that a bullet can do: impulses, target positions, anchoring and being carried. */
    GENERAL,
    /** Spawned part way through a step, and held still until the next. */
    WAITING,
    /** Despawning: only a still picture. */
    FADING;

    public boolean isTabled() {
        return this == THRUST || this == CURVE;
    }
    /** Whether its chunks have the columns for impulses and steps. */
    public boolean isGeneral() {
        return compareTo(GENERAL) >= 0;
    }
}
