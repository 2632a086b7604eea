package dev.kiln.runtime.internal.store;

import java.util.Arrays;

/** The indirection from a slot to the chunk and index where its bullet now lies. */
public final class Places {
    private static final int INDEX_BITS = 13;
    private Chunk[] chunks = {};
    private int chunkCount;
    private int[] places = new int[64];

    public Chunk chunk(int slot) {
        return chunks[places[slot] >>> INDEX_BITS];
    }

    public int index(int slot) {
        return places[slot] & ((1 << INDEX_BITS) - 1);
    }

    /** Makes room for so many slots. */
    public void reserve(int slots) {
        if (slots > places.length) {
            places = Arrays.copyOf(places, slots);
        }
    }

    void set(int slot, Chunk chunk, int index) {
        places[slot] = chunk.id << INDEX_BITS | index;
    }

    Chunk newChunk(Pool pool) {
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, Math.max(16, chunkCount * 2));
        }
        Chunk chunk = new Chunk(pool, chunkCount);
        chunks[chunkCount++] = chunk;
        return chunk;
    }
}
