package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.Deck;
import dev.kiln.runtime.combat.Pile;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** A unit's deck. The hand is short of its size only while the other two piles are empty. */
final class DeckPiles implements Deck {
    private static final List<Pile> PILES = List.of(Pile.values());

    private final Entity owner;
    private final Cooldowns cooldowns;
    private final List<CardType> hand = new ArrayList<>();
    private final List<CardType> draw = new ArrayList<>();
    private final List<CardType> discards = new ArrayList<>();
    private final List<Card> handView = Collections.unmodifiableList(hand);
    private int handSize;

    /** How many of its cards the battle has counted. */
    private int counted;

    /** Scratch: the slots that are about to be refilled. */
    private final BitSet emptied = new BitSet(0);

    DeckPiles(Entity owner, Cooldowns cooldowns) {
        this.owner = owner;
        this.cooldowns = cooldowns;
    }

    /** Deals a type's deck in the order written. */
    void begin(UnitType type, int size) {
        handSize = Math.max(0, size);
        for (int i = 0; i < type.deckSize; i++) {
            (i < handSize ? hand : draw).add(type.deck(i));
        }
        recount(size());
    }

    /** The card at a place, or none. */
    CardType at(Pile pile, int index) {
        return index >= 0 && index < count(pile) ? list(pile).get(index) : CardType.NONE;
    }

    int count(Pile pile) {
        return list(pile).size();
    }

    int size() {
        return hand.size() + draw.size() + discards.size();
    }

    /** Hears that its unit has been forgotten. */
    void release() {
        recount(0);
    }

    private void recount(int cards) {
        owner.context.cards += cards - counted;
        counted = cards;
    }

    /** Counts the work of going through all its cards, so many in a step. */
    private void charge(int cardsInStep) {
        owner.stage.guard.charge(size() / cardsInStep, owner.type.site());
    }

    int copies(Card edition) {
        charge(16);
        Card card = known(edition);
        return Collections.frequency(hand, card)
                + Collections.frequency(draw, card)
                + Collections.frequency(discards, card);
    }

    /** Discards the cards of some slots, and draws into them from the lowest up. It empties the set. */
    void replace(BitSet slots) {
        for (int slot = slots.length() - 1; slot >= 0 && hand.size() > handSize; slot = slots.length() - 1) {
            slots.clear(slot);
            discards.add(dropSlot(slot));
        }
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            if (draw.isEmpty()) {
                reshuffle(slots);
                return;
            }
            discards.add(hand.set(slot, draw.remove(0)));
            slots.clear(slot);
        }
    }

    /** Gathers all the cards, and deals a new hand. */
    void shuffle() {
        while (hand.size() > handSize) {
            discards.add(0, dropSlot(hand.size() - 1));
        }
        discards.addAll(draw);
        draw.clear();
        emptied.set(0, hand.size());
        reshuffle(emptied);
    }

    /** With nothing to draw, shuffles the cards of some slots with the discards, and refills those slots. It empties the set. */
    private void reshuffle(BitSet slots) {
        charge(1);
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            draw.add(hand.get(slot));
        }
        while (!discards.isEmpty()) {
            draw.add(discards.remove(0));
        }
        for (int i = 0; i < draw.size(); i++) {
            Collections.swap(draw, i, i + Scalars.wholeBetween(owner.random(), 0, draw.size() - i));
        }
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            hand.set(slot, draw.remove(0));
        }
        slots.clear();
    }

    private void fillHand() {
        while (hand.size() < handSize && canDraw()) {
            hand.add(draw.remove(0));
        }
    }

    /** Shuffles the discards back if it must. */
    private boolean canDraw() {
        if (draw.isEmpty()) {
            reshuffle(emptied);
        }
        return !draw.isEmpty();
    }

    private CardType dropSlot(int slot) {
        cooldowns.dropSlot(slot);
        return hand.remove(slot);
    }

    private List<CardType> list(Pile pile) {
        return switch (pile) {
            case HAND -> hand;
            case DRAW -> draw;
            case DISCARD -> discards;
        };
    }

    @Override
    public List<Card> pile(Pile pile) {
        return pile == Pile.HAND ? handView : Collections.unmodifiableList(list(pile));
    }

    @Override
    public List<Card> cards() {
        List<Card> all = new ArrayList<>(hand);
        all.addAll(draw);
        all.addAll(discards);
        return all;
    }

    @Override
    public boolean add(Card card, Pile pile) {
        boolean fits = card != CardType.NONE && size() < MAX_CARDS;
        if (fits) {
            list(pile).add(known(card));
            recount(size());
            fillHand();
        }
        return fits;
    }

    @Override
    public Card remove(Pile pile, int index) {
        Objects.checkIndex(index, count(pile));
        recount(size() - 1);
        if (pile != Pile.HAND) {
            return list(pile).remove(index);
        }
        return hand.size() <= handSize && canDraw() ? hand.set(index, draw.remove(0)) : dropSlot(index);
    }

    @Override
    public boolean remove(Card card) {
        Pile pile = holding(card);
        int index = list(pile).indexOf(known(card));
        if (index >= 0) {
            remove(pile, index);
        }
        return index >= 0;
    }

    @Override
    public boolean upgrade(Pile pile, int index) {
        CardType next =
                ReloadableContent.<CardType>latest(list(pile).get(index)).nextLevel();
        if (next != null) {
            list(pile).set(index, known(next));
        }
        return next != null;
    }

    @Override
    public boolean upgrade(Card card) {
        Pile pile = holding(card);
        int index = list(pile).indexOf(known(card));
        return index >= 0 && upgrade(pile, index);
    }

    private Pile holding(Card card) {
        charge(16);
        return hand.contains(known(card)) ? Pile.HAND : draw.contains(known(card)) ? Pile.DRAW : Pile.DISCARD;
    }

    @Override
    public void discard(int slot) {
        emptied.set(Objects.checkIndex(slot, hand.size()));
        replace(emptied);
    }

    @Override
    public void set(List<Card> newHand, List<Card> newDraw, List<Card> newDiscards) {
        if (newHand.size() + newDraw.size() + newDiscards.size() > MAX_CARDS) {
            throw new IllegalArgumentException("a deck holds at most 1,000 cards");
        }
        // Copied first, since the arguments may be views of the piles, and a null must change nothing.
        List<List<CardType>> copies = List.of(copy(newHand), copy(newDraw), copy(newDiscards));
        while (hand.size() > copies.get(0).size()) {
            dropSlot(hand.size() - 1);
        }
        for (int i = 0; i < PILES.size(); i++) {
            list(PILES.get(i)).clear();
            list(PILES.get(i)).addAll(copies.get(i));
        }
        recount(size());
        fillHand();
    }

    private static List<CardType> copy(List<Card> cards) {
        List<CardType> copy = new ArrayList<>();
        cards.forEach(card -> copy.add(known(card)));
        return copy;
    }

    private static CardType known(Card card) {
        Objects.requireNonNull(card, "a card is null; `byId` gives null for an id that is gone");
        return (CardType) ReloadableContent.constant(card);
    }

    void archive(SnapshotArchive archive) {
        handSize = archive.of(handSize);
        for (int p = 0; p < PILES.size(); p++) {
            List<CardType> cards = list(PILES.get(p));
            int count = archive.of(cards.size());
            if (archive.isLoading()) {
                cards.clear();
            }
            for (int i = 0; i < count; i++) {
                if (archive.isLoading()) {
                    cards.add(archive.required(null));
                } else {
                    archive.reference(cards.get(i));
                }
            }
        }
        recount(size());
    }
}
