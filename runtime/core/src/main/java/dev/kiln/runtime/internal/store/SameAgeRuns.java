package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/** The runs into which a chunk's entries fall. A run is some neighbours that were born in the same step. */
public final class SameAgeRuns {
    private char[] ends = new char[Chunk.MAX_ENTRIES / 16];
    private int count;
    private int earliestBorn, latestBorn;
    private boolean inAgeOrder;

    SameAgeRuns() {}

    public int count() {
        return count;
    }

    /** The first entry of a run, or for the run after the last the count of entries. */
    public int start(int run) {
        return run == 0 ? 0 : ends[run - 1];
    }

    /** The entry after the last of a run. */
    public int end(int run) {
        return ends[run];
    }

    public int earliestBorn() {
        return earliestBorn;
    }

    public int latestBorn() {
        return latestBorn;
    }

    /** How many runs at the start were born by some step; or 0, if it cannot tell without looking at each. */
    public int countBornBy(int[] born, int step) {
        int low = 0;
        for (int high = inAgeOrder ? count : 0; low < high; ) {
            int middle = (low + high) >>> 1;
            if (born[ends[middle] - 1] <= step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void clear() {
        count = 0;
    }

    /** Takes in the entry after those that it has; or, given the first, starts again. */
    void add(int[] born, int index) {
        if (index == 0 || born[index] != born[index - 1]) {
            begin(born, index);
        }
        ends[count - 1] = (char) (index + 1);
    }

    /** The same for a range of entries. */
    @OutOfLine
    void addAll(int[] born, int from, int to) {
        for (int index = from; index < to; ) {
            add(born, index);
            int birth = born[index];
            do {
                index++;
            } while (index < to && born[index] == birth);
            ends[count - 1] = (char) index;
        }
    }

    @OutOfLine
    private void begin(int[] born, int index) {
        if (index == 0) {
            count = 1;
            earliestBorn = born[0];
            latestBorn = born[0];
            inAgeOrder = true;
            return;
        }
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, Chunk.MAX_ENTRIES);
        }
        count++;
        inAgeOrder &= born[index] > born[index - 1];
        earliestBorn = Math.min(earliestBorn, born[index]);
        latestBorn = Math.max(latestBorn, born[index]);
    }
}
