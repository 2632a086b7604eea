package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.ActionNumbers;
import dev.kiln.runtime.combat.CardNumbers;
import dev.kiln.runtime.combat.Pile;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.RepeatTimer;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of playing cards, for one unit: its action points, acting, cooldowns, combos and charge. */
final class CardPlay {
    private static final int NOT_CHARGING = -1;

    /** Regeneration adds sixtieths, so AP that is this near to a cost pays it. */
    private static final double AP_SLACK = 1e-6;

    final NextPlayCards chosen = new NextPlayCards();
    final Cooldowns cooldowns = new Cooldowns();

    double ap;
    float maxAp;
    int maxChord;

    private final UnitInstance unit;
    private final ActionScheduler actions;
    private final RepeatTimer acting = new RepeatTimer();
    private final boolean bySlot;
    private CardType acted = CardType.NONE;
    private int actsUntil;

    /** How many actions and projectiles of its latest play keep it acting, and the tick at which it would stop without them. */
    private int holds, actsAtLeastUntil;

    private int chargingSince = NOT_CHARGING;

    CardPlay(UnitInstance unit, ActionScheduler actions) {
        this.unit = unit;
        this.actions = actions;
        bySlot = unit.unitType.cooldownBy() == UnitType.CooldownBy.SLOT;
    }

    void begin() {
        setMaxAp(Math.max(0, unit.value((type, self, none) -> type.ap(self))));
        maxChord = (int) unit.value((type, self, none) -> type.maxChord(self));
        ap = maxAp;
    }

    void setMaxAp(float most) {
        maxAp = most;
        unit.hasAp = most != 0;
    }

    void regenerate() {
        ap = Math.max(
                0,
                Math.min(maxAp, ap + unit.value((type, self, none) -> type.apRegen(self)) / (double) Ticks.PER_SECOND));
    }

    boolean isActing() {
        return now() < actsUntil;
    }

    boolean isActingOn(CardType card) {
        return isActing() && ReloadableContent.same(acted, card);
    }

    float cost(CardType card) {
        return peek((self, unit, none) -> self.cost(unit), card, 0);
    }

    boolean allows(CardType card) {
        int draws = unit.draws;
        boolean allows = card != CardType.NONE
                && readiness() == PlayResult.PLAYED
                && ticksToCool(card, slotOf(card, false)) == 0
                && ap + AP_SLACK >= cost(ReloadableContent.latest(card));
        unit.draws = draws;
        return allows;
    }

    /** Adds a card to the next play. */
    void choose(CardType card) {
        chosen.add(card, slotOf(card, true));
    }

    /** Adds the card of a slot to the next play. */
    void chooseSlot(int slot) {
        CardType card = unit.deck.at(Pile.HAND, slot);
        chosen.add(card, card == CardType.NONE ? NextPlayCards.NO_SLOT : slot);
    }

    PlayResult play(float aimX, float aimY, float hold) {
        int draws = unit.draws;
        PlayResult result = readiness();
        result = result == PlayResult.PLAYED ? legality() : result;
        if (result == PlayResult.PLAYED) {
            boolean aimed = Float.isFinite(aimX) && Float.isFinite(aimY);
            result = pay(
                    chosen.cards.get(0),
                    aimed ? SafeNumbers.finite(aimX) : unit.positionX() + unit.facing(),
                    aimed ? SafeNumbers.finite(aimY) : unit.positionY(),
                    hold);
        }
        unit.draws = result == PlayResult.PLAYED ? unit.draws : draws;
        return result;
    }

    private PlayResult readiness() {
        if (!unit.isAlive()) {
            return PlayResult.DEAD;
        }
        return isActing() ? PlayResult.ACTING : unit.statuses.silences() ? PlayResult.SILENCED : PlayResult.PLAYED;
    }

    private PlayResult legality() {
        List<CardType> cards = chosen.cards;
        boolean legal = !cards.isEmpty() && cards.size() <= maxChord && cards.get(0) != CardType.NONE;
        boolean cool = true;
        for (int i = 0; i < cards.size(); i++) {
            int slot = chosen.slot(i);
            legal &= i == 0 || cards.get(i).joinsChords();
            // A script can change the hand while it works out the play's arguments.
            legal &= slot == NextPlayCards.NO_SLOT
                    || ReloadableContent.same(unit.deck.at(Pile.HAND, slot), cards.get(i));
            cool &= ticksToCool(cards.get(i), slot) == 0;
        }
        return !legal ? PlayResult.ILLEGAL_CHORD : cool ? PlayResult.PLAYED : PlayResult.COOLING_DOWN;
    }

    /** Pays for the chosen cards and starts the root's actions, unless AP is short. */
    private PlayResult pay(CardType root, float aimX, float aimY, float hold) {
        Chord chord = actions.chords.resolve(unit, chosen.cards);
        float cost = chorded(root, chord, ActionField.COST, (card, self, none) -> card.cost(self));
        if (ap + AP_SLACK < cost) {
            return PlayResult.SHORT_OF_AP;
        }
        float actionTime = chorded(root, chord, ActionField.ACTION_TIME, (card, self, none) -> card.actionTime(self));
        float cooldown = chorded(root, chord, ActionField.COOLDOWN, (card, self, none) -> card.cooldown(self));
        int list = listOf(root, hold);
        if (root.sequence == CardType.Sequence.COMBO) {
            advanceCombo(root, list);
        }
        int play = unit.log.beginPlay();
        ap = Math.max(0, ap - cost);
        acted = root;
        actsUntil = RepeatTimer.later(
                now(),
                acting.next(
                        actionTime,
                        now() == actsUntil || makeTimer(root, chosen.slot(0)).endsAt(now())));
        holds = 0;
        chargingSince = NOT_CHARGING;
        for (int i = 0; i < chosen.cards.size(); i++) {
            makeTimer(chosen.cards.get(i), chosen.slot(i)).start(play, cooldown, now(), actsUntil);
        }
        chosen.spend(unit.deck);
        unit.appearance.head(aimX - unit.positionX(), aimY - unit.positionY());
        unit.context.events.played(unit, root);
        actions.play(unit, play, root, list, chord, aimX, aimY);
        return PlayResult.PLAYED;
    }

    private float chorded(CardType root, Chord chord, ActionField price, ScriptInvoker.Getter<CardType, Entity> base) {
        float value = unit.context.invoker.read(base, root, unit, 0);
        return price.limit(root.locks.contains(price) ? value : chord.apply(price, value));
    }

    /** What some cards would come to, the root first. It leaves the unit's random numbers as they were. */
    CardNumbers numbers(List<CardType> cards) {
        int draws = unit.draws;
        CardType root = cards.get(0);
        Chord chord = actions.chords.resolve(unit, cards);
        float cost = chorded(root, chord, ActionField.COST, (card, self, none) -> card.cost(self));
        float actionTime = chorded(root, chord, ActionField.ACTION_TIME, (card, self, none) -> card.actionTime(self));
        float cooldown = chorded(root, chord, ActionField.COOLDOWN, (card, self, none) -> card.cooldown(self));
        List<ActionNumbers> started =
                ActionNumbersAdapter.of(root, listOf(root, charge()), chord, unit, actions.attacks);
        unit.draws = draws;
        return new CardNumbers(cost, cooldown, actionTime, started);
    }

    /** Which of a card's lists a play would start now. */
    private int listOf(CardType card, float hold) {
        if (card.sequence != CardType.Sequence.COMBO) {
            return chargeLevel(card, hold);
        }
        Cooldowns.Timer timer = cooldowns.find(card, NextPlayCards.NO_SLOT);
        return timer != null && now() <= timer.comboEnds ? timer.nextInCombo % card.lists : 0;
    }

    private void advanceCombo(CardType card, int list) {
        Cooldowns.Timer timer = cooldowns.get(card, NextPlayCards.NO_SLOT);
        timer.nextInCombo = (list + 1) % card.lists;
        timer.comboEnds = RepeatTimer.later(
                now(),
                Ticks.of(unit.context.invoker.read((self, caster, none) -> self.comboWindow(caster), card, unit, 0)));
    }

    /** The list with the longest hold that is reached, or else the first. */
    int chargeLevel(CardType card, float hold) {
        int level = 0;
        for (int i = 0, longest = -1; i < card.chargeLevels(); i++) {
            int needed = Ticks.of(hold(card, i));
            if (needed <= Ticks.of(hold) && needed > longest) {
                level = i;
                longest = needed;
            }
        }
        return level;
    }

    float hold(CardType card, int level) {
        return peek((self, caster, list) -> self.hold(caster, (int) list), card, level);
    }

    /** Reads a card's value, leaving the unit's random numbers as they were. */
    float peek(ScriptInvoker.Getter<CardType, Entity> getter, CardType card, int number) {
        int draws = unit.draws;
        float value = unit.context.invoker.read(getter, card, unit, number);
        unit.draws = draws;
        return Math.max(0, value);
    }

    void setCharging(boolean charging) {
        chargingSince = !charging ? NOT_CHARGING : chargingSince == NOT_CHARGING ? now() : chargingSince;
    }

    float charge() {
        return chargingSince == NOT_CHARGING ? 0 : Ticks.toSeconds(now() - chargingSince);
    }

    /** Ends its acting, and drops what that play has yet to fire. */
    void flinch() {
        stopActing();
        unit.log.interrupt();
        actions.dropInterrupted(unit);
        unit.context.events.flinched(unit);
    }

    /** Drops what any of its plays has yet to fire. */
    void abandon() {
        stopActing();
        setCharging(false);
        unit.log.interruptAll();
        actions.dropInterrupted(unit);
    }

    /** Keeps it acting until a {@link #release}, and returns true; unless the play is not its latest, or was cut short. */
    boolean hold(int play) {
        if (play != unit.log.latest() || unit.log.wasInterrupted(play) || (holds == 0 && now() > actsUntil)) {
            return false;
        }
        if (holds++ == 0) {
            actsAtLeastUntil = actsUntil;
            actUntil(RepeatTimer.later(now(), Ticks.NEVER / 2));
        }
        return true;
    }

    void release(int play) {
        if (play == unit.log.latest() && holds > 0 && --holds == 0) {
            actUntil(Math.max(now(), actsAtLeastUntil));
        }
    }

    private void stopActing() {
        holds = 0;
        actUntil(Math.min(actsUntil, now()));
    }

    /** Moves the end of its acting, and with it the cooldowns that start there. */
    private void actUntil(int tick) {
        cooldowns.postpone(unit.log.latest(), tick);
        actsUntil = tick;
    }

    /** The timer that a card in a slot goes by, if it has ever run. */
    private Cooldowns.@Nullable Timer timerOf(CardType card, int slot) {
        return cooldowns.find(card, bySlot ? slot : NextPlayCards.NO_SLOT);
    }

    private Cooldowns.Timer makeTimer(CardType card, int slot) {
        return cooldowns.get(card, bySlot ? slot : NextPlayCards.NO_SLOT);
    }

    int ticksToCool(CardType card, int slot) {
        Cooldowns.Timer timer = timerOf(card, slot);
        return timer == null ? 0 : timer.ticksLeft(now());
    }

    float shareToCool(CardType card, int slot) {
        Cooldowns.Timer timer = timerOf(card, slot);
        return timer == null ? 0 : timer.shareLeft(now());
    }

    void setCooldown(CardType card, int slot, float seconds) {
        float whole = peek((self, caster, none) -> self.cooldown(caster), card, 0);
        makeTimer(card, slot).set(Ticks.of(SafeNumbers.given(seconds, "the cooldown")), Ticks.of(whole), now());
    }

    /** The slot that a card would be played from: of those that hold it, the first that is ready soonest. */
    int slotOf(CardType card, boolean skipsChosen) {
        int best = NextPlayCards.NO_SLOT;
        for (int slot = 0; slot < unit.deck.count(Pile.HAND); slot++) {
            if (ReloadableContent.same(unit.deck.at(Pile.HAND, slot), card)
                    && !(skipsChosen && chosen.isTaken(slot))
                    && (best == NextPlayCards.NO_SLOT || ticksToCool(card, slot) < ticksToCool(card, best))) {
                best = slot;
            }
        }
        return best;
    }

    void archive(SnapshotArchive archive) {
        ap = archive.of(ap);
        setMaxAp(archive.of(maxAp));
        maxChord = archive.of(maxChord);
        acted = archive.required(acted);
        actsUntil = archive.of(actsUntil);
        holds = archive.of(holds);
        actsAtLeastUntil = archive.of(actsAtLeastUntil);
        acting.archive(archive);
        chargingSince = archive.of(chargingSince);
        cooldowns.archive(archive);
    }

    private int now() {
        return unit.stage.ticks();
    }
}
