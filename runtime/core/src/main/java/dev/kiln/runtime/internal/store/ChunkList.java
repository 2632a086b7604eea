package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.ArrayList;
import java.util.List;

/** A list of chunks whose bullets have the same columns and the same defaults. */
public class ChunkList {
    final int[] defaults;
    private final ChunkTable table;
    private final List<Chunk> chunks = new ArrayList<>();

    protected ChunkList(ChunkTable table, int[] defaults) {
        this.table = table;
        this.defaults = defaults;
    }

    public final int chunkCount() {
        return chunks.size();
    }

    public final Chunk chunk(int number) {
        return chunks.get(number);
    }

    /** The bits that a new bullet has in a column. */
    public final int defaultBits(int column) {
        return defaults[column];
    }

    /** A chunk with room for another bullet, which waits or does not. One that is new has no entries. */
    public final Chunk chunkWithRoom(boolean waiting) {
        // A bullet with a head start joins the others while a waiting chunk is being filled.
        for (int number = chunks.size() - 1; number >= Math.max(0, chunks.size() - 2); number--) {
            Chunk chunk = chunks.get(number);
            if (chunk.waiting == waiting) {
                return chunk.count() < Chunk.MAX_ENTRIES ? chunk : addChunk(waiting, Chunk.MAX_ENTRIES);
            }
        }
        return addChunk(waiting, 1);
    }

    /** Adds an empty chunk, with room for some entries before it must grow. */
    @OutOfLine
    public final Chunk addChunk(boolean waiting, int entries) {
        Chunk chunk = table.take();
        chunk.open(this, entries);
        chunk.waiting = waiting;
        chunks.add(chunk);
        return chunk;
    }

    /** Takes a chunk off its list, for the caller to {@linkplain ChunkTable#giveBack give back}. */
    public final void unlist(Chunk chunk) {
        chunks.remove(chunks.lastIndexOf(chunk));
    }

    /** Puts back a chunk that was taken off its list. */
    public final void relist(Chunk chunk) {
        chunks.add(0, chunk);
    }

    /** Drops empty chunks, squeezes sparse ones and joins neighbours that fit in one. The order of bullets is kept. */
    @OutOfLine
    public final void tidy() {
        int kept = 0;
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            if (chunk.liveCount() == 0) {
                table.giveBack(chunk);
            } else if (kept > 0 && canJoin(chunks.get(kept - 1), chunk, i == chunks.size() - 1)) {
                table.absorb(chunks.get(kept - 1), chunk);
                table.giveBack(chunk);
            } else {
                if (chunk.isSparse()) {
                    table.absorb(chunk, chunk);
                }
                if (kept++ != i) {
                    chunks.set(kept - 1, chunk);
                }
            }
        }
        while (chunks.size() > kept) {
            chunks.remove(chunks.size() - 1);
        }
    }

    /** Drops every chunk, whatever is in it. */
    public final void clear() {
        while (!chunks.isEmpty()) {
            table.giveBack(chunks.remove(chunks.size() - 1));
        }
    }

    /** Joining costs a copy, so only a small chunk at the end is worth joining to one that is nearly full. */
    private static boolean canJoin(Chunk first, Chunk second, boolean isLast) {
        int most = isLast && second.count() <= Chunk.MAX_ENTRIES / 8 ? Chunk.MAX_ENTRIES : Chunk.MAX_ENTRIES * 3 / 4;
        return first.tabled == second.tabled && first.count() + second.liveCount() <= most;
    }
}
