package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.BitSet;

/**
 * Hands out a body's pixels by their distance from a point, and of two as near, the first in reading order. Most hits take
 * only a few, so its heap holds just the nearest on each side of the point in each row, and taking one lets in the next.
 */
public final class NearestFirst {
    private final BitSet solid;
    private final Blueprint blueprint;
    /** The first and last columns of each row that are to be handed out. */
    private final int[] firsts, lasts;
    /** The bits of each squared distance, which sort as it does, above a row and a column. */
    private final long[] heap;

    private int size;
    private float fromX, fromY;
    /** The column at which the right side starts. */
    private int split;

    public NearestFirst(Remains remains) {
        solid = remains.solid;
        blueprint = remains.blueprint;
        firsts = new int[blueprint.height];
        lasts = new int[blueprint.height];
        heap = new long[2 * blueprint.height];
    }

    /** Empties it, and sets the point, in pixel coordinates. */
    public void start(float x, float y) {
        size = 0;
        fromX = x;
        fromY = y;
        split = Scalars.clamp((int) (x + 0.5f), 0, blueprint.width);
    }

    public float fromX() {
        return fromX;
    }

    public float fromY() {
        return fromY;
    }

    /** Adds every pixel that is left. */
    public void addAll() {
        for (int row = 0; row < blueprint.height; row++) {
            addRow(row, 0, blueprint.width - 1);
        }
    }

    /** Adds the pixels that are left between two columns, both included, of a row that it does not have yet. */
    void addRow(int row, int first, int last) {
        firsts[row] = first;
        lasts[row] = last;
        addLeftward(row, Math.min(last, split - 1));
        addRightward(row, Math.max(first, split));
    }

    private void addLeftward(int row, int column) {
        int start = row * blueprint.stride;
        if (column >= firsts[row]) {
            add(row, solid.previousSetBit(start + column) - start);
        }
    }

    private void addRightward(int row, int column) {
        int start = row * blueprint.stride;
        if (column <= lasts[row]) {
            add(row, solid.nextSetBit(start + column) - start);
        }
    }

    private void add(int row, int column) {
        if (column < firsts[row] || column > lasts[row]) {
            return;
        }
        float squared = Vectors.distSqr(column + 0.5f - fromX, row + 0.5f - fromY);
        long entry = (long) Float.floatToIntBits(squared) << Integer.SIZE | (long) row << Short.SIZE | column;
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Removes the nearest, and returns its cell. The pixel may have gone since it was added. */
    public int take() {
        int row = (int) heap[0] >>> Short.SIZE;
        int column = (short) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * at + 1) {
            child += (child + 1 < size && heap[child + 1] < heap[child]) ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
        }
        heap[at] = entry;
        if (column < split) {
            addLeftward(row, column - 1);
        } else {
            addRightward(row, column + 1);
        }
        return row * blueprint.stride + column;
    }
}
