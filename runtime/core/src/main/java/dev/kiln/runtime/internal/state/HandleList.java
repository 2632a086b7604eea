package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/** A growable list of handles that never allocates once it has reached its size. */
public final class HandleList {
    private static final long[] EMPTY = {};
    private static final int LONGEST_KEPT = 1 << 18, LONGEST_IDLE = 1 << 14;
    private long[] items = EMPTY;
    private long[] spare = EMPTY;
    private int size;

    public int size() {
        return size;
    }

    public long get(int index) {
        return items[index];
    }

    public void set(int index, long handle) {
        items[index] = handle;
    }

    public void add(long handle) {
        if (size == items.length) {
            grow();
        }
        items[size++] = handle;
    }

    @OutOfLine
    private void grow() {
        items = Arrays.copyOf(items, size + Math.max(8, size < LONGEST_KEPT ? size : size / 4));
    }
    /** Adds a handle to a sorted list, near whose end it belongs. */
    public void insert(long handle) {
        add(handle);
        for (int at = size - 1; at > 0 && items[at - 1] > handle; at--) {
            items[at] = items[at - 1];
            items[at - 1] = handle;
        }
    }

    /** Moves its handles, in order, to the end of another list. */
    public void drainTo(HandleList other) {
        for (int i = 0; i < size; i++) {
            other.add(items[i]);
        }
        clear();
    }

    /** Where a handle is in a sorted list; negative if it is not. */
    public int indexOf(long handle) {
        return Arrays.binarySearch(items, 0, size, handle);
    }

    /** The place of the first entry of a sorted list that is at least a value; or, if there is none, the size. */
    public int firstAtLeast(long value) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (items[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether it holds a handle, looking from the end. */
    public boolean contains(long handle) {
        return lastIndexOf(handle) >= 0;
    }

    /** Takes out a handle if it is there, and keeps the order of the rest. */
    public void remove(long handle) {
        int at = lastIndexOf(handle);
        if (at >= 0 && at < --size) {
            System.arraycopy(items, at + 1, items, at, size - at);
        }
    }

    /** Takes out of a sorted list the handles that are in another. */
    public void removeAll(HandleList sorted) {
        int from = 0, kept = 0;
        for (int i = 0; i < sorted.size; i++) {
            int at = Arrays.binarySearch(items, from, size, sorted.items[i]);
            if (at >= 0) {
                System.arraycopy(items, from, items, kept, at - from);
                kept += at - from;
                from = at + 1;
            }
        }
        System.arraycopy(items, from, items, kept, size - from);
        size -= from - kept;
    }

    private int lastIndexOf(long handle) {
        int at = size - 1;
        while (at >= 0 && items[at] != handle) {
            at--;
        }
        return at;
    }

    /** Drops the repeats from a sorted list. */
    public void dropRepeats() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (kept == 0 || items[kept - 1] != items[i]) {
                items[kept++] = items[i];
            }
        }
        size = kept;
    }

    public void truncate(int size) {
        this.size = size;
    }

    /** Empties it. A very long array that its latest contents had little use for is given back. */
    public void clear() {
        if (items.length > LONGEST_KEPT && size < items.length / 8) {
            release();
        }
        size = 0;
    }

    /** For a list whose contents are done with: gives back its array if that is very long. */
    public void trim() {
        if (items.length > LONGEST_KEPT) {
            release();
        }
    }

    /** Empties a list that may not be needed again for long, and gives back its array unless that is short. */
    public void release() {
        if (items.length > LONGEST_IDLE) {
            items = EMPTY;
            spare = EMPTY;
        }
        size = 0;
    }
    /** Puts the list in spawn order by merging its ascending runs, which are usually few. The JDK's sort allocates. */
    @OutOfLine
    public void sort() {
        // Lists gathered chunk by chunk are out of order only among neighbours, which insertion puts right at once.
        int next = 1;
        for (int moves = 0; next < size && moves < 2 * size; next++) {
            long handle = items[next];
            int at = next;
            for (; at > 0 && items[at - 1] > handle; at--, moves++) {
                items[at] = items[at - 1];
            }
            items[at] = handle;
        }
        while (next < size && runEnd(0) < size) {
            if (spare.length < items.length) {
                spare = new long[items.length];
            }
            for (int start = 0; start < size; ) {
                int middle = runEnd(start);
                int end = runEnd(middle);
                int left = start;
                int right = middle;
                while (start < end) {
                    spare[start++] = right == end || (left < middle && items[left] <= items[right])
                            ? items[left++]
                            : items[right++];
                }
            }
            long[] merged = spare;
            spare = items;
            items = merged;
        }
    }

    private int runEnd(int start) {
        int end = start + 1;
        while (end < size && items[end - 1] <= items[end]) {
            end++;
        }
        return Math.min(end, size);
    }
}
