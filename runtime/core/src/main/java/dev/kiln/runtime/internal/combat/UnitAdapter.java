package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.combat.CardNumbers;
import dev.kiln.runtime.combat.Deck;
import dev.kiln.runtime.combat.Pile;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.UnitMethods;
import dev.kiln.runtime.internal.entity.UnitMovementMethods;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A unit as a game sees it. It keeps no state, and checks what the game gives it. */
public class UnitAdapter implements Unit {
    private final UnitInstance unit;
    private final CardPlay plays;
    private final DeckPiles deck;
    private final Optional<Body> body;

    /** It differs from one reset to the next, so it must never enter the world's state. */
    private final long handle;

    protected UnitAdapter(UnitInstance unit) {
        this.unit = unit;
        plays = unit.plays;
        deck = unit.deck;
        body = Optional.ofNullable(unit.pixels());
        handle = unit.stage.epoch.toGame(unit.handle());
    }

    /** The entity behind a view, for Kiln's own tools. */
    public static Entity entityOf(Unit view) {
        return ((UnitAdapter) view).unit;
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public UnitKind kind() {
        return ReloadableContent.constant(unit.type);
    }

    @Override
    public int team() {
        return unit.team();
    }

    @Override
    public float positionX() {
        return unit.positionX();
    }

    @Override
    public float positionY() {
        return unit.positionY();
    }

    @Override
    public int column() {
        return unit.column();
    }

    @Override
    public int row() {
        return unit.row();
    }

    @Override
    public float radius() {
        return unit.radius();
    }

    @Override
    public boolean isAlive() {
        return unit.isAlive();
    }

    @Override
    public float hp() {
        return unit.hp();
    }

    @Override
    public float maxHp() {
        return unit.maxHp();
    }

    @Override
    public boolean isActing() {
        return unit.isActing();
    }

    @Override
    public boolean isMoving() {
        return unit.isMoving();
    }

    @Override
    public int facing() {
        return unit.facing();
    }

    @Override
    public float headingX() {
        return unit.headingX();
    }

    @Override
    public float headingY() {
        return unit.headingY();
    }

    @Override
    public Optional<Body> body() {
        return body;
    }

    @Override
    public void setHp(float hp) {
        UnitMethods.setHp(unit, SafeNumbers.given(hp, "the health"));
    }

    @Override
    public void setMaxHp(float maxHp) {
        UnitMethods.setMaxHp(unit, SafeNumbers.given(maxHp, "the most health"));
    }

    @Override
    public void damage(float amount) {
        UnitMethods.damage(unit, amount);
    }

    @Override
    public void heal(float amount) {
        UnitMethods.heal(unit, amount);
    }

    @Override
    public void revive(float hp) {
        UnitMethods.revive(unit, hp);
    }

    @Override
    public void remove() {
        UnitMethods.remove(unit);
    }

    @Override
    public boolean hasStatus(Status status) {
        return UnitMethods.hasStatus(unit, status);
    }

    @Override
    public List<ActiveStatus> statuses() {
        return UnitMethods.statuses(unit);
    }

    @Override
    public void setStatuses(List<ActiveStatus> statuses) {
        UnitMethods.setStatuses(unit, statuses);
    }

    @Override
    public void inflict(Status status) {
        UnitMethods.inflict(unit, status);
    }

    @Override
    public void cleanse() {
        UnitMethods.cleanse(unit);
    }

    @Override
    public Optional<Unit> findNearestEnemy() {
        return Optional.ofNullable(unit.registry.find(UnitMethods.nearestEnemy(unit)))
                .map(Entity::view);
    }

    @Override
    public void move(float directionX, float directionY) {
        move(directionX, directionY, 1);
    }

    @Override
    public void move(float directionX, float directionY, float share) {
        UnitMovementMethods.move(unit, directionX, directionY, share);
    }

    @Override
    public boolean moveToward(float x, float y) {
        return unit.movement.walkToward(x, y);
    }

    @Override
    public boolean canSee(float x, float y) {
        return unit.movement.canSee(x, y);
    }

    @Override
    public boolean step(float directionX, float directionY) {
        return unit.movement.step(directionX, directionY);
    }

    @Override
    public boolean teleport(float x, float y) {
        return unit.movement.teleport(x, y);
    }

    @Override
    public void face(float directionX, float directionY) {
        UnitMovementMethods.face(unit, directionX, directionY);
    }

    @Override
    public String animation() {
        return unit.appearance.name();
    }

    @Override
    public void animate(String name) {
        UnitMovementMethods.animate(unit, name);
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
        plays.setMaxAp(Math.max(0, SafeNumbers.given(maxAp, "the most AP")));
        plays.ap = Math.min(plays.ap, plays.maxAp);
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
        chord.forEach(card -> cards.add(ReloadableContent.latest(card)));
        return plays.numbers(cards);
    }

    @Override
    public boolean canPlay(Card card) {
        return UnitCardMethods.canPlay(unit, (CardType) card);
    }

    @Override
    public float cost(Card card) {
        return plays.cost(ReloadableContent.latest(card));
    }

    @Override
    public float cooldown(Card card) {
        return UnitCardMethods.cooldown(unit, (CardType) card);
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
        UnitCardMethods.startCharging(unit);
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
        return plays.chargeLevel(ReloadableContent.latest(card), charge());
    }

    @Override
    public float chargeTime(Card card, int level) {
        return plays.hold(ReloadableContent.latest(card), Objects.checkIndex(level, card.chargeLevels()));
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

    @Override
    public String toString() {
        return unit.toString();
    }
}
