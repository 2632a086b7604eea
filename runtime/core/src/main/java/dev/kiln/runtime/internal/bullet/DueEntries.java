package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;

/** Finds the entries of a chunk whose time has come, where each has a step that it counts from and a number of steps to go. */
final class DueEntries {
    private DueEntries() {}

    /** Adds the places of the live ones to a list, and returns a step before which no other will be due. */
    @OutOfLine
    static int collect(Chunk chunk, int[] starts, int[] steps, int now, HandleList into) {
        int count = chunk.count(), found = into.size();
        for (int i = next(starts, steps, now, 0, count); i < count; i = next(starts, steps, now, i + 1, count)) {
            if (chunk.isRemoved(i)) {
                steps[i] = Ticks.NEVER;
            } else {
                into.add(chunk.place(i));
            }
        }
        // Where some are due, more are likely to be in the next step, and it would be a waste to look further ahead.
        return into.size() > found ? now : earliest(starts, steps, count);
    }

    private static int next(int[] starts, int[] steps, int now, int from, int count) {
        int i = from;
        while (i < count && starts[i] + steps[i] > now) {
            i++;
        }
        return i;
    }

    @OutOfLine
    private static int earliest(int[] starts, int[] steps, int count) {
        int earliest = Ticks.NEVER;
        for (int i = 0; i < count; i++) {
            earliest = Math.min(earliest, starts[i] + steps[i]);
        }
        return earliest;
    }
}
