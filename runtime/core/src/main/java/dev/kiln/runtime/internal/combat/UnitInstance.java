package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.CardNumbers;
import dev.kiln.runtime.combat.Deck;
import dev.kiln.runtime.combat.Pile;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.internal.asset.Reloadable;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.internal.state.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An entity with action points and a deck, which plays cards by the rules and is hit by their projectiles. */
public class UnitInstance extends Caster {
    final UnitType unitType;
    final CardPlay plays;
    final DeckPiles deck;
    private final ActionScheduler actions;
    private final ProjectileHits projectiles;

    protected UnitInstance(UnitServices services, UnitType type, long handle, int team) {
        super(services.field, services.registry, type, handle, team);
        actions = services.actions;
        projectiles = services.projectiles;
        unitType = type;
        plays = new CardPlay(this, actions);
        deck = new DeckPiles(this, plays.cooldowns);
    }

    @Override
    protected void begin(float x, float y) {
        super.begin(x, y);
        plays.begin();
        deck.begin(unitType, (int) value((type, self, none) -> type.handSize(self)));
    }

    @Override
    protected void takeTurn() {
        if (isAlive()) {
            plays.regenerate();
        }
        super.takeTurn();
        actions.performDue(this);
    }

    @Override
    protected void interrupt() {
        plays.flinch();
    }

    @Override
    protected void leftPlay() {
        plays.abandon();
    }

    @Override
    boolean holdActing(int play) {
        return plays.hold(play);
    }

    @Override
    void releaseActing(int play) {
        plays.release(play);
    }

    @Override
    protected void release() {
        super.release();
        actions.forget(this);
        deck.release();
    }

    @Override
    protected void archive(Archive archive) {
        super.archive(archive);
        plays.archive(archive);
        deck.archive(archive);
        actions.archive(archive, this);
    }

    @Override
    public void hit(Bullet bullet) {
        if (!projectiles.touch(bullet, this)) {
            super.hit(bullet);
        }
    }

    /** One of its definition's values. */
    float value(ScriptInvoker.Getter<UnitType, Entity> getter) {
        return field.invoker.read(getter, unitType, this, Handles.NONE);
    }

    @Override
    public float ap() {
        return (float) plays.ap;
    }

    @Override
    public float maxAp() {
        return plays.maxAp;
    }

    @Override
    public void setAp(float ap) {
        plays.ap = Scalars.clamp(SafeNumbers.given(ap, "the AP"), 0, plays.maxAp);
    }

    @Override
    public void setMaxAp(float maxAp) {
        plays.maxAp = Math.max(0, SafeNumbers.given(maxAp, "the most AP"));
        plays.ap = Math.min(plays.ap, plays.maxAp);
    }

    @Override
    public boolean isActing() {
        return plays.isActing();
    }

    @Override
    public PlayResult play(Card card, float aimX, float aimY) {
        plays.chosen.clear();
        plays.choose((CardType) card);
        return plays.play(aimX, aimY, charge());
    }

    @Override
    public PlayResult play(List<Card> chord, float aimX, float aimY) {
        plays.chosen.clear();
        for (int i = 0; i < chord.size(); i++) {
            plays.choose((CardType) chord.get(i));
        }
        return plays.play(aimX, aimY, charge());
    }

    @Override
    public PlayResult playSlots(List<Integer> slots, float aimX, float aimY) {
        plays.chosen.clear();
        for (int i = 0; i < slots.size(); i++) {
            plays.chooseSlot(slots.get(i));
        }
        return plays.play(aimX, aimY, charge());
    }

    @Override
    public CardNumbers numbers(Card card) {
        return numbers(List.of(card));
    }

    @Override
    public CardNumbers numbers(List<Card> chord) {
        if (chord.isEmpty()) {
            throw new IllegalArgumentException("a chord needs a card");
        }
        List<CardType> cards = new ArrayList<>();
        chord.forEach(card -> cards.add(Reloadable.latest(card)));
        return plays.numbers(cards);
    }

    @Override
    public boolean canPlay(Card card) {
        return plays.allows((CardType) card);
    }

    @Override
    public float cost(Card card) {
        return plays.peek((self, unit, none) -> self.cost(unit), Reloadable.<CardType>latest(card), 0);
    }

    @Override
    public float cooldown(Card card) {
        return Ticks.toSeconds(plays.ticksToCool((CardType) card, slotOf(card)));
    }

    @Override
    public float cooldownShare(Card card) {
        return plays.shareToCool((CardType) card, slotOf(card));
    }

    @Override
    public float slotCooldown(int slot) {
        return Ticks.toSeconds(plays.ticksToCool(held(slot), slot));
    }

    @Override
    public float slotCooldownShare(int slot) {
        return plays.shareToCool(held(slot), slot);
    }

    @Override
    public void setCooldown(Card card, float seconds) {
        plays.setCooldown((CardType) card, slotOf(card), seconds);
    }

    @Override
    public void setSlotCooldown(int slot, float seconds) {
        plays.setCooldown(held(slot), slot, seconds);
    }

    private int slotOf(Card card) {
        return plays.slotOf((CardType) card, false);
    }

    private CardType held(int slot) {
        return (CardType) hand().get(slot);
    }

    @Override
    public int maxChord() {
        return plays.maxChord;
    }

    @Override
    public void startCharging() {
        plays.setCharging(isAlive());
    }

    @Override
    public void stopCharging() {
        plays.setCharging(false);
    }

    @Override
    public float charge() {
        return plays.charge();
    }

    @Override
    public int chargeLevel(Card card) {
        return plays.chargeLevel(Reloadable.latest(card), charge());
    }

    @Override
    public float chargeTime(Card card, int level) {
        return plays.hold(Reloadable.latest(card), Objects.checkIndex(level, card.chargeLevels()));
    }

    @Override
    public Deck deck() {
        return deck;
    }

    @Override
    public List<Card> hand() {
        return deck.pile(Pile.HAND);
    }

    @Override
    public int deckCount() {
        return deck.count(Pile.DRAW);
    }

    @Override
    public int discardCount() {
        return deck.count(Pile.DISCARD);
    }

    @Override
    public void shuffle() {
        deck.shuffle();
    }
}
