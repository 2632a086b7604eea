package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.Pile;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Ticks;

/** What scripts do with a unit's deck. A slot that does not exist holds no card, and changing it does nothing. */
public final class DeckMethods {
    /** The piles, as scripts number them. */
    public static final class Where {
        public static final int DRAW = 0, HAND = 1, DISCARD = 2;

        private Where() {}
    }

    private DeckMethods() {}

    public static CardType hand(Entity unit, int index) {
        return deck(unit).at(Pile.HAND, index);
    }

    public static CardType drawPile(Entity unit, int index) {
        return deck(unit).at(Pile.DRAW, index);
    }

    public static CardType discardPile(Entity unit, int index) {
        return deck(unit).at(Pile.DISCARD, index);
    }

    public static int handSize(Entity unit) {
        return deck(unit).count(Pile.HAND);
    }

    public static int drawCount(Entity unit) {
        return deck(unit).count(Pile.DRAW);
    }

    public static int discardCount(Entity unit) {
        return deck(unit).count(Pile.DISCARD);
    }

    public static void shuffle(Entity unit) {
        deck(unit).shuffle();
    }

    public static int countCards(Entity unit, CardType card) {
        return deck(unit).copies(card);
    }

    public static float slotCooldown(Entity unit, int slot) {
        return holds(unit, slot) ? Ticks.toSeconds(((UnitInstance) unit).plays.ticksToCool(hand(unit, slot), slot)) : 0;
    }

    public static boolean addCard(Entity unit, CardType card, int where) {
        return deck(unit)
                .add(card, where == Where.HAND ? Pile.HAND : where == Where.DISCARD ? Pile.DISCARD : Pile.DRAW);
    }

    public static boolean removeCard(Entity unit, CardType card) {
        return deck(unit).remove(card);
    }

    public static boolean upgradeCard(Entity unit, CardType card) {
        return deck(unit).upgrade(card);
    }

    public static boolean upgradeSlot(Entity unit, int slot) {
        return holds(unit, slot) && deck(unit).upgrade(Pile.HAND, slot);
    }

    public static void removeSlot(Entity unit, int slot) {
        if (holds(unit, slot)) {
            deck(unit).remove(Pile.HAND, slot);
        }
    }

    public static void discard(Entity unit, int slot) {
        if (holds(unit, slot)) {
            deck(unit).discard(slot);
        }
    }

    private static boolean holds(Entity unit, int slot) {
        return hand(unit, slot) != CardType.NONE;
    }

    private static DeckPiles deck(Entity unit) {
        return ((UnitInstance) unit).deck;
    }
}
