package dev.kiln.runtime.internal.store;

import java.util.ArrayList;
import java.util.List;

/** The arrays that chunks have given back, by size, so that a world that has stopped growing stops allocating. */
public final class ArrayRecycler {
    /** Each size holds this many times as many entries as the one before. */
    private static final int GROWTH_BITS = 2;

    static final int SIZES = 3;

    /**
     * With its header, an array of a capacity plus this many is a whole and odd number of cache lines long. Columns then
     * align alike, but on different cache sets.
     */
    private static final int PADDING = 12;

    /** Free arrays past these are left to the collector: at any time, and when it is trimmed. */
    private static final long MOST_FREE_BYTES = 128 << 20, TRIMMED_BYTES = 24 << 20;

    private final List<List<Object>> free = new ArrayList<>();
    private long bytesInUse, bytesFree;

    ArrayRecycler() {
        for (int i = 0; i < 2 * SIZES; i++) {
            free.add(new ArrayList<>());
        }
    }

    /** The entries that an array of a size holds. */
    static int capacity(int size) {
        return Chunk.MAX_ENTRIES >> (GROWTH_BITS * (SIZES - 1 - size));
    }

    /** The least size that holds so many entries. */
    static int sizeFor(int entries) {
        int size = 0;
        while (capacity(size) < entries) {
            size++;
        }
        return size;
    }

    /** The length of the largest arrays. */
    public static int maxLength() {
        return Chunk.MAX_ENTRIES + PADDING;
    }

    /** The bytes of the arrays that chunks now hold. */
    public long bytesInUse() {
        return bytesInUse;
    }

    /** The bytes of the arrays that it keeps for later. */
    public long bytesFree() {
        return bytesFree;
    }

    /** Lets go of most of those, the largest first, so that the memory can serve for something else. */
    public void trim() {
        for (int list = free.size() - 1; bytesFree > TRIMMED_BYTES; list--) {
            List<Object> arrays = free.get(list);
            while (bytesFree > TRIMMED_BYTES && !arrays.isEmpty()) {
                arrays.remove(arrays.size() - 1);
                bytesFree -= (long) capacity(list / 2) * Integer.BYTES;
            }
        }
    }

    /** An array of ints or of floats, which holds anything. */
    Object take(boolean ints, int size) {
        bytesInUse += (long) capacity(size) * Integer.BYTES;
        List<Object> arrays = listOf(ints, size);
        if (arrays.isEmpty()) {
            return ints ? new int[capacity(size) + PADDING] : new float[capacity(size) + PADDING];
        }
        bytesFree -= (long) capacity(size) * Integer.BYTES;
        return arrays.remove(arrays.size() - 1);
    }

    void giveBack(Object array, int size) {
        bytesInUse -= (long) capacity(size) * Integer.BYTES;
        if (bytesFree < MOST_FREE_BYTES) {
            bytesFree += (long) capacity(size) * Integer.BYTES;
            listOf(array instanceof int[], size).add(array);
        }
    }

    private List<Object> listOf(boolean ints, int size) {
        return free.get(2 * size + (ints ? 1 : 0));
    }
}
