package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Unit;

/** A unit that can be shown to the game. */
public interface UnitViewProvider {
    /** The one object by which the game knows it, made when it is first asked for. */
    Unit view();
}
