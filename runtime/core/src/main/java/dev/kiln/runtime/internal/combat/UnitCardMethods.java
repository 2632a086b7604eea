package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Ticks;

/** What scripts ask of a unit's cards and action points. */
public final class UnitCardMethods {
    private UnitCardMethods() {}

    public static float ap(Entity unit) {
        return (float) of(unit).plays.ap;
    }

    public static float maxAp(Entity unit) {
        return of(unit).plays.maxAp;
    }

    public static boolean canPlay(Entity unit, CardType card) {
        return of(unit).plays.allows(card);
    }

    public static float cooldown(Entity unit, CardType card) {
        CardPlay plays = of(unit).plays;
        return Ticks.toSeconds(plays.ticksToCool(card, plays.slotOf(card, false)));
    }

    public static float charge(Entity unit) {
        return of(unit).plays.charge();
    }

    public static void startCharging(Entity unit) {
        of(unit).plays.setCharging(unit.isAlive());
    }

    public static CardType attack(Entity unit) {
        return of(unit).unitType.attack();
    }

    public static boolean isAttacking(Entity unit) {
        return of(unit).plays.isActingOn(attack(unit));
    }

    public static void reduceCooldowns(Entity unit, float seconds) {
        of(unit).plays.cooldowns.shorten(Ticks.of(seconds));
    }

    /** Starts to choose the cards of a play. */
    public static Entity choose(Entity unit) {
        of(unit).plays.chosen.clear();
        return unit;
    }

    public static Entity with(Entity unit, CardType card) {
        of(unit).plays.choose(card);
        return unit;
    }

    public static Entity withSlot(Entity unit, int slot) {
        of(unit).plays.chooseSlot(slot);
        return unit;
    }

    /** Plays the chosen cards. An aim that is not a number is a tile ahead. */
    public static boolean playChosen(Entity unit, float aimX, float aimY, float hold) {
        return of(unit).plays.play(aimX, aimY, hold) == PlayResult.PLAYED;
    }

    private static UnitInstance of(Entity unit) {
        return (UnitInstance) unit;
    }
}
