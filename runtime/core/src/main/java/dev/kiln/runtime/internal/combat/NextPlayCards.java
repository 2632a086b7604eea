package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.asset.ReloadableContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The cards of a unit's next play, the root first, each with the slot of the hand that it comes from. */
final class NextPlayCards {
    /** The slot of a card that is not in the hand. */
    static final int NO_SLOT = -1;

    final List<CardType> cards = new ArrayList<>();
    private final BitSet taken = new BitSet(0);
    private int[] slots = {};

    void clear() {
        cards.clear();
        taken.clear();
    }

    /** A slot that is already taken counts as no card, so that the play is refused. */
    void add(CardType card, int slot) {
        if (cards.size() == slots.length) {
            slots = Arrays.copyOf(slots, 2 * slots.length + 2);
        }
        slots[cards.size()] = slot;
        cards.add(isTaken(slot) ? CardType.NONE : ReloadableContent.latest(card));
        if (slot != NO_SLOT) {
            taken.set(slot);
        }
    }

    int slot(int index) {
        return slots[index];
    }

    boolean isTaken(int slot) {
        return slot != NO_SLOT && taken.get(slot);
    }

    /** Has a deck replace the cards that came from its hand. */
    void spend(DeckPiles deck) {
        deck.replace(taken);
    }
}
