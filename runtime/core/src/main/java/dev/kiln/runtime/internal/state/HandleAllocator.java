package dev.kiln.runtime.internal.state;

import java.util.Arrays;

/**
 * Hands out handles. Slots are taken in turn around a ring half as large again as what is live, so things made together
 * lie together in memory. A handle follows from the one before it and from which are live, never from the order in which
 * others were freed. Slot 0 is never handed out.
 */
public final class HandleAllocator {
    private static final int LEAST_RING = 64;

    private long[] handles = new long[LEAST_RING];
    private long[] taken = {1};
    private final long origin;
    private long latest;
    private int count;

    public HandleAllocator() {
        this(0);
    }

    /** Hands out the serials that follow one. */
    public HandleAllocator(long serial) {
        origin = Handles.of(serial, 0);
        latest = origin;
    }

    public long take() {
        int ring = Math.min(Handles.MAX_SLOT + 1, LEAST_RING + count + (count >> 1));
        if (ring > handles.length) {
            grow(ring);
        }
        int slot = Handles.slot(latest) + 1;
        if (slot >= ring || (taken[slot >> 6] & 1L << slot) != 0) {
            slot = firstFree(slot, ring);
            slot = slot < ring ? slot : firstFree(1, ring);
        }
        latest = Handles.of(Handles.serial(latest) + 1, slot);
        occupy(slot, latest);
        return latest;
    }

    /** The first free slot from one on; or, if there is none before the end, the end or more. */
    private int firstFree(int from, int end) {
        int slot = from;
        while (slot < end) {
            long free = ~taken[slot >> 6] >>> slot;
            if (free != 0) {
                return slot + Long.numberOfTrailingZeros(free);
            }
            slot = (slot | 63) + 1;
        }
        return slot;
    }

    private void grow(int slots) {
        int words = (Math.min(Handles.MAX_SLOT + 1, slots + slots / 2) + 63) / 64;
        handles = Arrays.copyOf(handles, words * 64);
        taken = Arrays.copyOf(taken, words);
    }
    /** Makes a particular handle live, as when a snapshot is restored. */
    public void claim(long handle) {
        int slot = Handles.slot(handle);
        if (slot >= handles.length) {
            grow(slot + 1);
        }
        occupy(slot, handle);
    }

    private void occupy(int slot, long handle) {
        handles[slot] = handle;
        taken[slot >> 6] |= 1L << slot;
        count++;
    }

    public void free(int slot) {
        handles[slot] = Handles.NONE;
        taken[slot >> 6] &= ~(1L << slot);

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

    /** Starts the serials again. For when every slot is free. */
    public void restart() {
        latest = origin;
    }

    /** Passes what decides the next handle through an archive. The live handles are their owner's to pass. */
    public void archive(SnapshotArchive archive) {
        latest = archive.of(latest);
    }
}
