package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.DrawList;

/** Bounds the memory of the list that a world is drawn into. Four million plain bullets fit. */
public final class DrawListMemoryLimit {
    private static final long MOST_BYTES = 100_000_000;

    private DrawListMemoryLimit() {}

    /** Whether the world may add no more to a list. */
    public static boolean isReached(DrawList list) {
        return list.bytes(0) > MOST_BYTES;
    }

    /** Whether a list has room for columns of some attributes, given as bits. Each is as long as the whole list. */
    static boolean allowsColumns(DrawList list, int attributes) {
        return list.bytes(attributes) <= MOST_BYTES;
    }
}
