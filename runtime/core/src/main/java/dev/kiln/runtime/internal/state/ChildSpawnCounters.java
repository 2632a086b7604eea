package dev.kiln.runtime.internal.state;

/** How many children of each definition a parent has had. They lie in a block of the heap, as pairs of id hash and count. */
public final class ChildSpawnCounters {
    private ChildSpawnCounters() {}

    /** A block that has a pair for a definition: the one given, or a larger one in its place. Takes 0 for none. */
    public static int withRoomFor(WordHeap heap, int block, int idHash) {
        if (find(heap, block, idHash) != 0) {
            return block;
        }
        int size = heap.size(block);
        int larger = heap.resized(block, size + 2);
        heap.free(block);
        heap.setInt(larger + size, idHash);
        return larger;
    }

    /** Counts one more child of a definition that the block has a pair for, and returns how many came before it. */
    public static int next(WordHeap heap, int block, int idHash) {
        int address = find(heap, block, idHash);
        int count = heap.getInt(address);
        heap.setInt(address, count + 1);
        return count;
    }

    private static int find(WordHeap heap, int block, int idHash) {
        for (int pair = block, end = block + heap.size(block); pair < end; pair += 2) {
            if (heap.getInt(pair) == idHash) {
                return pair + 1;
            }
        }
        return 0;
    }
}
