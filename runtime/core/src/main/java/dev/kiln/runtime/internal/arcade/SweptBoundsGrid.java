package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A spatial hash of what objects sweep in the rest of a frame. An object whose course changes is added again. */
final class SweptBoundsGrid {
    /** An extent over more cells than this is kept aside, and compared with every other. */
    private static final int MOST_CELLS = 36;

    /** Up to this many entries are sooner all compared than passed over. */
    private static final int FEW = 256;

    private static final int COLUMN_STRIDE = 0x9E37_79B1;

    private static final class Entry {
        final SweptBounds extent = new SweptBounds();
        GameObject owner;

        /** The latest search that met it. */
        int seen;

        Entry(GameObject owner) {
            this.owner = owner;
        }
    }

    /** The first {@link #count} are in use. */
    private final List<Entry> entries = new ArrayList<>();

    private final List<GameObject> found = new ArrayList<>();
    private int count;

    /** Lists of entries, as pairs of an entry and the next link. Link 0 ends a list. */
    private int[] links = new int[64];

    private int linkCount;
    private int[] buckets = {};
    private int mask;
    private int oversized;
    private int search;
    private float cellsPerPixel;

    /** The cells of the extent being added or searched for. */
    private int firstColumn, firstRow, lastColumn, lastRow;

    /** Empties it, for about so many objects of about this size. */
    void reset(int expected, float size) {
        cellsPerPixel = size > 1 ? 0.5f / size : 0.5f;
        count = 0;
        search = 0;
        grow(expected);
    }

    /** Makes room for about so many objects in all. */
    void grow(int expected) {
        int capacity = Integer.highestOneBit(Math.max(32, expected)) * 8;
        if (buckets.length < capacity) {
            buckets = new int[capacity];
        }
        Arrays.fill(buckets, 0, capacity, 0);
        mask = capacity - 1;
        linkCount = 2;
        oversized = 0;
        for (int number = 0; number < count; number++) {
            file(number);
        }
    }

    void add(GameObject object) {
        if (count == entries.size()) {
            entries.add(new Entry(object));
        }
        Entry entry = entries.get(count);
        entry.owner = object;
        entry.seen = 0;
        entry.extent.empty().cover(object);
        file(count++);
    }

    private void file(int number) {
        if (!measure(entries.get(number).extent)) {
            oversized = link(number, oversized);
            return;
        }
        for (long column = firstColumn; column <= lastColumn; column++) {
            for (long row = firstRow; row <= lastRow; row++) {
                int bucket = bucket(column, row);
                buckets[bucket] = link(number, buckets[bucket]);
            }
        }
    }

    /** False only if nothing meets an extent. It may say true of a large one rather than look. */
    boolean mayMeet(SweptBounds extent) {
        return (count > FEW && !measure(extent)) || !near(extent).isEmpty();
    }

    /** The objects that meet an extent. The list is reused by the next call. */
    List<GameObject> near(SweptBounds extent) {
        found.clear();
        search++;
        if (!measure(extent)) {
            for (int number = 0; number < count; number++) {
                visit(number, extent);
            }
            return found;
        }
        visitAll(oversized, extent);
        for (long column = firstColumn; column <= lastColumn; column++) {
            for (long row = firstRow; row <= lastRow; row++) {
                visitAll(buckets[bucket(column, row)], extent);
            }
        }
        return found;
    }

    /** Returns whether it lies in few cells. */
    private boolean measure(SweptBounds extent) {
        firstColumn = (int) (extent.left * cellsPerPixel);
        firstRow = (int) (extent.top * cellsPerPixel);
        lastColumn = (int) (extent.right * cellsPerPixel);
        lastRow = (int) (extent.bottom * cellsPerPixel);
        double columns = lastColumn + 1.0 - firstColumn;
        return columns <= MOST_CELLS && columns * (lastRow + 1.0 - firstRow) <= MOST_CELLS;
    }

    private int bucket(long column, long row) {
        return (int) (((column * COLUMN_STRIDE) >> 12) + row) & mask;
    }

    private int link(int entry, int next) {
        if (linkCount == links.length) {
            links = Arrays.copyOf(links, 2 * linkCount);
        }
        links[linkCount] = entry;
        links[linkCount + 1] = next;
        linkCount += 2;
        return linkCount - 2;
    }

    private void visitAll(int first, SweptBounds extent) {
        for (int link = first; link != 0; link = links[link + 1]) {
            visit(links[link], extent);
        }
    }

    private void visit(int number, SweptBounds extent) {
        Entry entry = entries.get(number);
        if (entry.seen != search && entry.extent.meets(extent)) {
            entry.seen = search;
            found.add(entry.owner);
        }
    }
}
