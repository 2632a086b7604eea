package dev.kiln.runtime.combat;

import dev.kiln.runtime.content.Card;
import org.jspecify.annotations.Nullable;

/** Hears what happens in a battle, as it happens. A listener may spawn units and command them, but not tick or restore. */
public interface BattleListener {
    /** A unit has entered play: spawned or summoned. */
    default void spawned(Unit unit) {}

    /** A unit has played a card, alone or as the first of a chord. */
    default void played(Unit unit, Card card) {}

    /** A unit has lost health. There is no attacker for a script's or the game's own damage. */
    default void damaged(Unit victim, @Nullable Unit attacker, float amount, boolean critical) {}

    /** A unit has gained health, by healing or by reviving. */
    default void healed(Unit unit, float amount) {}

    /** A hit has cut a unit's play short. */
    default void flinched(Unit unit) {}

    /** A unit has left play. */
    default void died(Unit unit) {}

    /** Opposing projectiles have met at a point, in tiles, and at least one has ended or been reflected. */
    default void clashed(float x, float y) {}
}
