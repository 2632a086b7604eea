package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/**
 * The places of the bullets whose handles something has asked for. A handle is a spawn serial, so neighbours in time are
 * neighbours here. Node 0 is none, and may be moved to no effect.
 */
public final class HandleTable {
    /** The place of a handle that is not in the table. */
    public static final int NOWHERE = -1;

    /** What one handle takes, in ints. */
    public static final int WORDS_A_NODE = 5;

    private static final int LEAST_NODES = 64, LEAST_SPARSE = 1 << 19;

    private int[] buckets = new int[LEAST_NODES];
    private long[] handles = new long[LEAST_NODES];
    private int[] places = new int[LEAST_NODES];

    /** The next node of the same bucket, or of the free list. */
    private int[] next = new int[LEAST_NODES];

    private int top = 1;
    private int free;
    private int count;

    public int placeOf(long handle) {
        for (int node = buckets[bucketOf(handle)]; node != 0; node = next[node]) {
            if (handles[node] == handle) {
                return places[node];
            }
        }
        return NOWHERE;
    }

    /** Adds a handle that is not in the table, and returns its node. */
    public int add(long handle, int place) {
        if (free == 0 && top == handles.length) {
            grow();
        }
        int node = free != 0 ? free : top++;
        free = free != 0 ? next[free] : 0;
        count++;
        handles[node] = handle;
        places[node] = place;
        link(node);
        return node;
    }

    public void move(int node, int place) {
        places[node] = place;
    }

    public void remove(int node) {
        int bucket = bucketOf(handles[node]);
        if (buckets[bucket] == node) {
            buckets[bucket] = next[node];
        } else {
            int before = buckets[bucket];
            while (next[before] != node) {
                before = next[before];
            }
            next[before] = next[node];
        }
        next[node] = free;
        free = node;
        count--;
    }

    public void clear() {
        Arrays.fill(buckets, 0);
        top = 1;
        free = 0;
        count = 0;
    }

    /** Whether it is large, and nearly empty. */
    boolean isSparse() {
        return handles.length > LEAST_SPARSE && count < handles.length / 8;
    }

    /** Forgets every handle, and gives its memory back. */
    void release() {
        buckets = new int[LEAST_NODES];
        handles = new long[LEAST_NODES];
        places = new int[LEAST_NODES];
        next = new int[LEAST_NODES];
        clear();
    }

    /** The high bits are folded in, so that handles at a steady stride do not share a few buckets. */
    private int bucketOf(long handle) {
        return (int) (handle + (handle >>> 7) + (handle >>> 14)) & (buckets.length - 1);
    }

    private void link(int node) {
        int bucket = bucketOf(handles[node]);
        next[node] = buckets[bucket];
        buckets[bucket] = node;
    }

    @OutOfLine
    private void grow() {
        handles = Arrays.copyOf(handles, 2 * top);
        places = Arrays.copyOf(places, 2 * top);
        next = new int[2 * top];
        buckets = new int[2 * top];
        for (int node = 1; node < top; node++) {
            link(node);
        }
    }
}
