package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A world's chunks by id, with the stock of arrays that they share and the table of their bullets' handles. */
public final class ChunkTable {
    /** The bits of a place. */
    public static final int PLACE_BITS = 28;

    public final ArrayRecycler stock = new ArrayRecycler();
    public final HandleTable handles = new HandleTable();
    private final SelectedEntryCopier live = new SelectedEntryCopier();
    private final List<Chunk> spare = new ArrayList<>();
    private Chunk[] chunks = {};
    private int count;

    public Chunk chunkAt(int place) {
        return chunks[place >>> Chunk.INDEX_BITS];
    }

    public static int indexAt(int place) {
        return place & (Chunk.MAX_ENTRIES - 1);
    }

    /** Whether so many chunks are in use that no new bullet may come, lest a bullet that must move find none. */
    public boolean isNearlyFull() {
        return count - spare.size() >= 1 << (PLACE_BITS - Chunk.INDEX_BITS - 1);
    }

    /** Makes a bullet's handle lead to it at once from now on, and returns that handle. */
    @OutOfLine
    public long track(Chunk chunk, int index) {
        long handle = chunk.handle(index);
        if (chunk.getInt(ColumnIds.HANDLE_NODE, index) == 0) {
            chunk.setInt(ColumnIds.HANDLE_NODE, index, handles.add(handle, chunk.place(index)));
        }
        return handle;
    }

    /** Makes the table of handles again, smaller, if it is large and nearly empty. Only for between ticks. */
    public void trim() {
        if (!handles.isSparse()) {
            return;
        }
        handles.release();
        for (int id = 0; id < count; id++) {
            Chunk chunk = chunks[id];
            for (int i = chunk.nextLive(0);
                    i < chunk.count() && chunk.has(ColumnIds.HANDLE_NODE);
                    i = chunk.nextLive(i + 1)) {
                if (chunk.getInt(ColumnIds.HANDLE_NODE, i) != 0) {
                    chunk.setInt(ColumnIds.HANDLE_NODE, i, handles.add(chunk.handle(i), chunk.place(i)));
                }
            }
        }
    }

    Chunk take() {
        if (!spare.isEmpty()) {
            return spare.remove(spare.size() - 1);
        }
        if (count == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * count + 16);
        }
        chunks[count] = new Chunk(stock, count);
        return chunks[count++];
    }

    /** Hands out its spare chunks in the order that they were made, so that a world that starts again needs no more memory. */
    public void restart() {
        spare.clear();
        for (int id = count - 1; id >= 0; id--) {
            if (chunks[id].keptCount() == 0) {
                spare.add(chunks[id]);
            }
        }
    }

    /** Takes back a chunk that has no bullet, and whose places nothing remembers. */
    public void giveBack(Chunk chunk) {
        chunk.close();
        spare.add(chunk);
    }

    void absorb(Chunk target, Chunk source) {
        int first = target == source ? 0 : target.count();
        target.absorb(source, live);
        if (source.has(ColumnIds.HANDLE_NODE)) {
            int[] nodes = target.ints(ColumnIds.HANDLE_NODE);
            for (int index = first; index < target.count(); index++) {
                handles.move(nodes[index], target.place(index));
            }
        }
    }
}
