package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A spatial hash of the boxes that objects sweep in what is left of a frame. An object whose course changes is added again. */
final class Neighbours {
    /** Room for rounding, in pixels, which also makes boxes that abut neighbours. */
    private static final float PADDING = 0.125f;

    /** A box over more cells than this is kept aside, and compared with every other. */
    private static final int MOST_CELLS = 36;

    private static final int COLUMN_STRIDE = 0x9E37_79B1;

    private final List<Actor> owners = new ArrayList<>();
    private final List<Actor> found = new ArrayList<>();

    /** Left, top, right and bottom of each box. */
    private float[] boxes = new float[64];

    /** For each box, the latest search that met it. */
    private int[] seen = new int[16];

    /** Lists of boxes, as pairs of a box and the next link. Link 0 ends a list. */
    private int[] links = new int[64];

    private int linkCount;
    private int[] buckets = {};
    private int mask;
    private int oversized;
    private int search;
    private float cellsPerPixel;

    /** The box being added or searched for, and its cells. */
    private float left, top, right, bottom;

    private int firstColumn, firstRow, lastColumn, lastRow;

    /** Empties it, for about so many boxes of about this size. */
    void reset(int expected, float size) {
        int capacity = Integer.highestOneBit(Math.max(32, expected)) * 8;
        if (buckets.length < capacity) {
            buckets = new int[capacity];
        }
        Arrays.fill(buckets, 0, capacity, 0);
        mask = capacity - 1;
        cellsPerPixel = size > 1 ? 0.5f / size : 0.5f;
        owners.clear();
        linkCount = 2;
        oversized = 0;
        search = 0;
    }

    void add(Actor actor) {
        int box = owners.size();
        owners.add(actor);
        if (box == seen.length) {
            seen = Arrays.copyOf(seen, 2 * box);
            boxes = Arrays.copyOf(boxes, 8 * box);
        }
        boolean small = measure(actor);
        seen[box] = 0;
        boxes[4 * box] = left;
        boxes[4 * box + 1] = top;
        boxes[4 * box + 2] = right;
        boxes[4 * box + 3] = bottom;
        if (!small) {
            oversized = link(box, oversized);
            return;
        }
        for (long column = firstColumn; column <= lastColumn; column++) {
            for (long row = firstRow; row <= lastRow; row++) {
                int bucket = bucket(column, row);
                buckets[bucket] = link(box, buckets[bucket]);
            }
        }
    }

    /** The objects whose boxes meet that of one. The list is reused by the next call. */
    List<Actor> near(Actor actor) {
        if (!found.isEmpty()) {
            found.clear();
        }
        search++;
        if (!measure(actor)) {
            for (int box = 0; box < owners.size(); box++) {
                visit(box);
            }
            return found;
        }
        visitAll(oversized);
        for (long column = firstColumn; column <= lastColumn; column++) {
            for (long row = firstRow; row <= lastRow; row++) {
                visitAll(buckets[bucket(column, row)]);
            }
        }
        return found;
    }

    /** Returns whether the box lies in few cells. */
    private boolean measure(Actor actor) {
        float rest = (float) (1 - actor.time);
        float dx = actor.motionX() * rest;
        float dy = actor.motionY() * rest;
        left = actor.x + (dx < 0 ? dx : 0) - PADDING;
        top = actor.y + (dy < 0 ? dy : 0) - PADDING;
        right = actor.x + actor.width + (dx > 0 ? dx : 0) + PADDING;
        bottom = actor.y + actor.height + (dy > 0 ? dy : 0) + PADDING;
        firstColumn = (int) (left * cellsPerPixel);
        firstRow = (int) (top * cellsPerPixel);
        lastColumn = (int) (right * cellsPerPixel);
        lastRow = (int) (bottom * cellsPerPixel);
        return (lastColumn + 1.0 - firstColumn) * (lastRow + 1.0 - firstRow) <= MOST_CELLS;
    }

    private int bucket(long column, long row) {
        return (int) (((column * COLUMN_STRIDE) >> 12) + row) & mask;
    }

    private int link(int box, int next) {
        if (linkCount == links.length) {
            links = Arrays.copyOf(links, 2 * linkCount);
        }
        links[linkCount] = box;
        links[linkCount + 1] = next;
        linkCount += 2;
        return linkCount - 2;
    }

    private void visitAll(int first) {
        for (int link = first; link != 0; link = links[link + 1]) {
            visit(links[link]);
        }
    }

    private void visit(int box) {
        int at = 4 * box;
        if (boxes[at] <= right
                && boxes[at + 2] >= left
                && boxes[at + 1] <= bottom
                && boxes[at + 3] >= top
                && seen[box] != search) {
            seen[box] = search;
            found.add(owners.get(box));
        }
    }
}
