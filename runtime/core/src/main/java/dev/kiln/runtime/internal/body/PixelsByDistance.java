package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import java.util.BitSet;

/**
 * Hands out a body's pixels within a swept shape by their distance from its start, and of two as near, the first in reading order.
 * Most hits take only a few. So it opens a row only once that could hold the nearest, its heap holds just the nearest on each
 * side of the start in each open row, and taking one lets in the next.
 */
public final class PixelsByDistance {
    /** Room for rounding in a distance, in pixels. */
    private static final float ROUNDING = 0.01f;

    private final SweptPixels swept;
    private final BitSet solid;
    private final BodyPixelTemplate layout;
    /** The first and last columns of each row that are to be handed out. */
    private final int[] firsts, lasts;
    /** The bits of each squared distance, which sort as it does, above a row and a column. */
    private final long[] heap;

    private int size;
    private float fromX, fromY;
    /** The column at which the right side starts. */
    private int split;

    /** The swept's first and last rows, and the next to be opened on the way to each. */
    private int top, bottom, above, below;

    public PixelsByDistance(BodyState state, SweptPixels swept) {
        this.swept = swept;
        solid = state.solid;
        layout = state.layout;
        firsts = new int[layout.height];
        lasts = new int[layout.height];
        heap = new long[2 * layout.height];
    }

    /** Starts again, with the swept shape as it now is. That must not change while pixels are being taken. */
    public void start() {
        size = 0;
        fromX = swept.fromX();
        fromY = swept.fromY();
        split = Scalars.clamp((int) (fromX + 0.5f), 0, layout.width);
        top = swept.top();
        bottom = swept.bottom(layout.height);
        below = Math.max(top, Math.min(bottom + 1, (int) fromY));
        above = Math.min(bottom, below - 1);
    }

    public boolean hasNext() {
        while (below <= bottom && mayHoldNearest(below)) {
            open(below++);
        }
        while (above >= top && mayHoldNearest(above)) {
            open(above--);
        }
        return size > 0;
    }

    private boolean mayHoldNearest(int row) {
        if (size == 0) {
            return true;
        }
        float nearest = Scalars.sqrt(Float.intBitsToFloat((int) (heap[0] >>> Integer.SIZE)));
        return Math.abs(row + 0.5f - fromY) <= swept.riseWithin(nearest) + ROUNDING;
    }

    private void open(int row) {
        swept.cut(row);
        int first = swept.firstColumn();
        int last = swept.lastColumn(layout.width);
        firsts[row] = first;
        lasts[row] = last;
        addLeftward(row, Math.min(last, split - 1));
        addRightward(row, Math.max(first, split));
    }

    private void addLeftward(int row, int column) {
        int start = row * layout.stride;
        if (column >= firsts[row]) {
            add(row, solid.previousSetBit(start + column) - start);
        }
    }

    private void addRightward(int row, int column) {
        int start = row * layout.stride;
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

    /** Removes the nearest, once {@link #hasNext} has found one, and returns its cell. The pixel may have gone since it was added. */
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
        return row * layout.stride + column;
    }
}
