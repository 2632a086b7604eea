package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers a unit's plays, and remembers which were cut short and how often each has set off its limited follow-ups. */
final class CardPlayHistory {
    private static final int MAX_COUNTS = 256;

    /** How often one play has started one action. */
    private static final class Count {
        @Nullable
        ActionType action;

        int play, times;
    }

    /** Oldest first. */
    private final List<Count> counts = new ArrayList<>();

    /** The play that it last flinched in, and the last that it made before it left play. */
    private int latest, flinchedIn, leftAfter;

    /** The latest play of which a count has been forgotten. Its limits, and those of earlier ones, count as reached. */
    private int forgotten;

    /** Returns the new play's number, from 1. */
    int beginPlay() {
        return ++latest;
    }

    int latest() {
        return latest;
    }

    void interrupt() {
        flinchedIn = latest;
    }

    void interruptAll() {
        leftAfter = latest;
    }

    /** Whether a play has just been cut short. */
    boolean wasInterrupted(int play) {
        return play == flinchedIn || play <= leftAfter;
    }

    /** Counts one more start of an action in a play, and returns whether that is within a limit. */
    boolean admits(int play, ActionType action, int limit) {
        for (int i = counts.size() - 1; i >= 0; i--) {
            Count count = counts.get(i);
            if (count.play == play && count.action == action) {
                boolean within = count.times < limit;
                count.times += within ? 1 : 0;
                return within;
            }
        }
        if (limit < 1 || (forgotten > 0 && play <= forgotten)) {
            return false;
        }
        Count count = counts.size() == MAX_COUNTS ? counts.remove(0) : new Count();
        forgotten = Math.max(forgotten, count.play);
        count.action = action;
        count.play = play;
        count.times = 1;
        counts.add(count);
        return true;
    }

    void archive(SnapshotArchive archive) {
        latest = archive.of(latest);
        flinchedIn = archive.of(flinchedIn);
        leftAfter = archive.of(leftAfter);
        forgotten = archive.of(forgotten);
        int size = archive.of(counts.size());
        if (archive.isLoading()) {
            counts.clear();
        }
        for (int i = 0; i < size; i++) {
            if (archive.isLoading()) {
                counts.add(new Count());
            }
            Count count = counts.get(i);
            count.action = archive.reference(count.action);
            count.play = archive.of(count.play);
            count.times = archive.of(count.times);
        }
    }
}
