package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.internal.math.Vectors;
import java.util.Arrays;

/** Hands out pixels by their distance from a point, and of two as near, the first in reading order. A binary heap. */
public final class NearestFirst {
    /** The bits of each squared distance, which sort as it does, above its cell. */
    private long[] heap = new long[64];

    private int size;
    private float fromX, fromY;

    /** Empties it, and sets the point, in pixel coordinates. */
    public void start(float x, float y) {
        size = 0;
        fromX = x;
        fromY = y;
    }

    public float fromX() {
        return fromX;
    }

    public float fromY() {
        return fromY;
    }

    /** Adds every pixel that a body has left. */
    public void addAll(Remains remains) {
        for (int row = 0; row < remains.blueprint.height; row++) {
            addRow(remains, row, 0, remains.blueprint.width - 1);
        }
    }

    /** Adds the pixels that are left between two columns, both included. */
    void addRow(Remains remains, int row, int first, int last) {
        int start = row * remains.blueprint.stride;
        for (int cell = remains.solid.nextSetBit(start + first);
                cell >= 0 && cell <= start + last;
                cell = remains.solid.nextSetBit(cell + 1)) {
            float squared = Vectors.distSqr(cell - start + 0.5f - fromX, row + 0.5f - fromY);
            add((long) Float.floatToIntBits(squared) << Integer.SIZE | cell);
        }
    }

    private void add(long entry) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Removes the nearest, and returns its cell. */
    public int take() {
        int cell = (int) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
        }
        heap[at] = entry;
        return cell;
    }
}
