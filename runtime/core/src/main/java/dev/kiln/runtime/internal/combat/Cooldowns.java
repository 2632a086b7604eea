package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.entity.RepeatTimer;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One unit's timers: one for each card that it has played, which the card's levels share, and one for each slot of its hand. */
final class Cooldowns {
    /** Times are ticks of the stage. */
    static final class Timer {
        /** The card's first level, or none for a slot. */
        final CardType card;

        /** Where a card is in its combo, and the last tick in which that goes on. */
        int nextInCombo, comboEnds;

        private final RepeatTimer cadence = new RepeatTimer();

        /** The number of the play that last started it. */
        private int play;

        private int coolsFrom, readyAt, length;

        private Timer(CardType card) {
            this.card = card;
        }

        /** Starts it at a later tick, once in a play. */
        void start(int number, float seconds, int now, int from) {
            if (play != number) {
                play = number;
                length = cadence.next(seconds, now == readyAt);
                coolsFrom = from;
                readyAt = RepeatTimer.later(from, length);
            }
        }

        /** Leaves some ticks to go, out of a whole cooldown of at least so many. */
        void set(int ticks, int whole, int now) {
            play = 0;
            length = Math.max(ticks, whole);
            coolsFrom = now;
            readyAt = RepeatTimer.later(now, ticks);
        }

        boolean endsAt(int tick) {
            return readyAt == tick;
        }

        int ticksLeft(int now) {
            return Math.max(0, readyAt - Math.max(now, coolsFrom));
        }

        float shareLeft(int now) {
            return length == 0 ? 0 : ticksLeft(now) / (float) length;
        }

        private void archive(SnapshotArchive archive) {
            nextInCombo = archive.of(nextInCombo);
            comboEnds = archive.of(comboEnds);
            cadence.archive(archive);
            play = archive.of(play);
            coolsFrom = archive.of(coolsFrom);
            readyAt = archive.of(readyAt);
            length = archive.of(length);
        }
    }

    /** The slots' in order, and then the cards' in order of id, so that the order of a chord leaves no trace. */
    private final List<Timer> timers = new ArrayList<>();

    private int slots;

    /** The timer of a slot or, for a slot less than 0, of a card; null if it has never run. */
    @Nullable
    Timer find(CardType card, int slot) {
        if (slot >= 0) {
            return slot < slots ? timers.get(slot) : null;
        }
        CardType base = ReloadableContent.constant(card.base());
        for (int i = slots; i < timers.size(); i++) {
            if (timers.get(i).card == base) {
                return timers.get(i);
            }
        }
        return null;
    }

    /** Like {@link #find}, and makes it if it must. */
    Timer get(CardType card, int slot) {
        while (slots <= slot) {
            timers.add(slots++, new Timer(CardType.NONE));
        }
        Timer timer = find(card, slot);
        if (timer == null) {
            timer = new Timer(ReloadableContent.constant(card.base()));
            timers.add(timer);
            timers.subList(slots, timers.size()).sort(Comparator.comparing(each -> each.card.id()));
        }
        return timer;
    }

    /** The hand has lost a slot, so those after it move down. */
    void dropSlot(int slot) {
        if (slot < slots) {
            timers.remove(slot);
            slots--;
        }
    }

    /** Moves the start of those that a play has started. */
    void postpone(int play, int from) {
        for (int i = 0; i < timers.size(); i++) {
            Timer timer = timers.get(i);
            if (timer.play == play && play != 0) {
                timer.readyAt = RepeatTimer.later(from, timer.readyAt - timer.coolsFrom);
                timer.coolsFrom = from;
            }
        }
    }

    void shorten(int ticks) {
        for (int i = 0; i < timers.size(); i++) {
            Timer timer = timers.get(i);
            timer.readyAt = Math.max(timer.coolsFrom, timer.readyAt - ticks);
        }
    }

    void archive(SnapshotArchive archive) {
        slots = archive.of(slots);
        int count = archive.of(timers.size());
        if (archive.isLoading()) {
            timers.clear();
        }
        for (int i = 0; i < count; i++) {
            CardType card = archive.required(archive.isLoading() ? null : timers.get(i).card);
            if (archive.isLoading()) {
                timers.add(new Timer(card));
            }
            timers.get(i).archive(archive);
        }
    }
}
