package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;

/**
 * Some of a chunk's entries, in order, and the quickest way to copy just those out of a column. It is quickest when it is
 * used for the same chunk time after time.
 */
public final class SelectedEntryCopier {
    /** Ranges of this mean length or more are copied whole, and shorter ones an entry at a time. */
    private static final int LONG_RANGE = 24;

    /** A bit for each entry, set if it is chosen. */
    private final long[] chosen = new long[Chunk.MAX_ENTRIES / Long.SIZE];

    /** The start and the end of each range, if they are long. */
    private final char[] bounds = new char[2 * (Chunk.MAX_ENTRIES / LONG_RANGE + 2)];

    private final EntryIndices scattered = new EntryIndices();
    private final char[] chosenBefore = new char[chosen.length];
    private boolean byRanges;
    private int boundCount;
    private int total;
    private int count;

    /** Starts with the entries of a chunk that have not been removed. */
    @OutOfLine
    public void startWithLive(Chunk chunk) {
        total = chunk.count();
        for (int word = 0; word < chosen.length; word++) {
            int left = total - word * Long.SIZE;
            chosen[word] = left <= 0 ? 0 : ~chunk.removed[word] & (left < Long.SIZE ? (1L << left) - 1 : -1L);
        }
    }

    public void omit(int from, int to) {
        for (int i = from; i < to; i++) {
            chosen[i / Long.SIZE] &= ~(1L << i);
        }
    }

    /** Ends the choosing, and returns how many entries are left. */
    @OutOfLine
    public int finish() {
        int words = (total + Long.SIZE - 1) / Long.SIZE;
        int ranges = 0, sum = 0;
        long before = 0;
        for (int word = 0; word < words; word++) {
            chosenBefore[word] = (char) sum;
            sum += Long.bitCount(chosen[word]);
            ranges += Long.bitCount(chosen[word] & ~(chosen[word] << 1 | before));
            before = chosen[word] >>> (Long.SIZE - 1);
        }
        count = sum;
        byRanges = (ranges - 1) * LONG_RANGE <= count;
        if (byRanges) {
            listBounds(words);
        } else {
            scattered.update(chosen);
        }
        return count;
    }

    private void listBounds(int words) {
        int at = 0;
        long before = 0;
        for (int word = 0; word < words; word++) {
            for (long edges = chosen[word] ^ (chosen[word] << 1 | before); edges != 0; edges &= edges - 1) {
                bounds[at++] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(edges));
            }
            before = chosen[word] >>> (Long.SIZE - 1);
        }
        boundCount = at;
        bounds[at] = (char) total;
    }

    public int count() {
        return count;
    }

    /** How many of the chosen entries come before an index. */
    public int countBefore(int index) {
        return index >= total
                ? count
                : chosenBefore[index / Long.SIZE] + Long.bitCount(chosen[index / Long.SIZE] & ((1L << index) - 1));
    }

    /** Copies the entries into a column from an index on. It may be the same column, if that index is 0. */
    @OutOfLine
    public void copy(float[] from, float[] to, int first) {
        if (byRanges) {
            for (int b = 0, at = first; b < boundCount; at += bounds[b + 1] - bounds[b], b += 2) {
                System.arraycopy(from, bounds[b], to, at, bounds[b + 1] - bounds[b]);
            }
        } else {
            GatherLoops.gather(to, first, from, scattered.indices, count);
        }
    }

    /** The same for ints. */
    @OutOfLine
    public void copy(int[] from, int[] to, int first) {
        if (byRanges) {
            for (int b = 0, at = first; b < boundCount; at += bounds[b + 1] - bounds[b], b += 2) {
                System.arraycopy(from, bounds[b], to, at, bounds[b + 1] - bounds[b]);
            }
        } else {
            GatherLoops.gather(to, first, from, scattered.indices, count);
        }
    }
}
