package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;

/**
 * The indices of the entries that some bits leave in, in order. From one frame to the next a chunk loses few entries, so it
 * mends the list that it has where it can.
 */
final class EntryIndices {
    /** With more than one in so many newly left out, listing them all again is quicker than closing the gaps. */
    private static final int MOST_GAPS = 24;

    final char[] indices = new char[Chunk.MAX_ENTRIES];

    /** A bit for each entry that is listed. */
    private final long[] listed = new long[Chunk.MAX_ENTRIES / Long.SIZE];

    private int count;

    /** Lists the entries whose bits are set. */
    @OutOfLine
    void update(long[] chosen) {
        int keptWords = 0, gaps = 0;
        for (; keptWords < listed.length && (chosen[keptWords] & ~listed[keptWords]) == 0; keptWords++) {
            gaps += Long.bitCount(listed[keptWords] & ~chosen[keptWords]);
        }
        if (gaps * MOST_GAPS > count) {
            keptWords = 0;
        }
        count = closeGaps(chosen, keptWords);
        for (int word = keptWords; word < listed.length; word++) {
            long bits = chosen[word];
            for (int end = count + Long.bitCount(bits); count < end; bits &= bits - 1) {
                indices[count++] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
        System.arraycopy(chosen, 0, listed, 0, listed.length);
    }

    /** Drops from the first words' part of the list the entries that are no longer chosen, and returns its new length. */
    private int closeGaps(long[] chosen, int words) {
        int before = 0, from = 0, to = 0;
        for (int word = 0; word < words; word++) {
            for (long gone = listed[word] & ~chosen[word]; gone != 0; gone &= gone - 1) {
                int gap = before + Long.bitCount(listed[word] & (Long.lowestOneBit(gone) - 1));
                to = shift(from, gap, to);
                from = gap + 1;
            }
            before += Long.bitCount(listed[word]);
        }
        return shift(from, before, to);
    }

    private int shift(int from, int end, int to) {
        if (from != to) {
            System.arraycopy(indices, from, indices, to, end - from);
        }
        return to + end - from;
    }
}
