package dev.kiln.runtime.combat;

/** Whether a play went ahead, or else the first reason why not. A refused play changes nothing. */
public enum PlayResult {
    /** It went ahead. */
    PLAYED,
    /** The unit has left play. */
    DEAD,
    /** The unit is still acting on its last play. */
    ACTING,
    /** A status silences or stuns the unit. */
    SILENCED,
    /** There are no cards or too many, or one after the first is neither red nor blue. */
    ILLEGAL_CHORD,
    /** One of the cards is cooling down. */
    COOLING_DOWN,
    /** The unit has less AP than the play costs. */
    SHORT_OF_AP
}
