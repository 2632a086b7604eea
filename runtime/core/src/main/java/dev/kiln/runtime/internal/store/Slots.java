package dev.kiln.runtime.internal.store;

import java.util.Arrays;

/**
 * Hands out handles. The lowest free slot is always taken, so a handle follows from which are live and not from the
 * order in which others were freed. Slot 0 is never handed out.
 */
public final class Slots {
    private long[] handles = new long[64];
    private long[] taken = {1};
    private int firstOpenWord;
    private long lastSerial;
    private int count;

    public long take() {
        int word = firstOpenWord;
        while (word < taken.length && taken[word] == -1L) {
            word++;
        }
        firstOpenWord = word;
        int slot = word * 64 + (word < taken.length ? Long.numberOfTrailingZeros(~taken[word]) : 0);
        long handle = Handles.of(++lastSerial, slot);
        claim(handle);
        return handle;
    }
    /** Makes a particular handle live, as when a snapshot is restored. */
    public void claim(long handle) {
        int slot = Handles.slot(handle);
        if (slot >= handles.length) {
            handles = Arrays.copyOf(handles, Integer.highestOneBit(slot) * 2);
            taken = Arrays.copyOf(taken, handles.length / 64);
        }
        handles[slot] = handle;
        taken[slot >> 6] |= 1L << slot;
        count++;
    }

    public void free(int slot) {
        handles[slot] = Handles.NONE;
        taken[slot >> 6] &= ~(1L << slot);
        firstOpenWord = Math.min(firstOpenWord, slot >> 6);
        count--;
    }

    public boolean holds(long handle) {
        int slot = Handles.slot(handle);
        return slot < handles.length && handles[slot] == handle && handle != Handles.NONE;
    }

    public long handle(int slot) {
        return handles[slot];
    }
    /** Appends every live handle, and sorts the list. */
    public void collect(HandleList into) {
        for (long handle : handles) {
            if (handle != Handles.NONE) {
                into.add(handle);
            }
        }
        into.sort();
    }

    public int capacity() {
        return handles.length;
    }

    public int count() {
        return count;
    }

    public long lastSerial() {
        return lastSerial;
    }

    public void setLastSerial(long serial) {
        lastSerial = serial;
    }
}
