package dev.kiln.runtime.internal.store;

/** The bullets of a chunk that could reach the arena's edge, or one target, before the list expires. */
public final class Watch {
    final int[] indices = new int[Chunk.CAPACITY];
    int size;
    /** The last step that the list covers. */
    int until = -1;
    /** Where the target was, and how far it may reach from there along either axis. */
    float targetX;

    float targetY;
    float targetReach;

    public int size() {
        return size;
    }

    public int index(int number) {
        return indices[number];
    }
    /** Called when a bullet of the chunk, or the arena, has changed in a way that the list did not foresee. */
    public void expire() {
        until = -1;
    }
}
