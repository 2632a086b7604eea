package dev.kiln.runtime.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bullets that move alike, can hit the same targets and are drawn at the same depth. */
public final class Pool {
    private final Motion motion;
    private final boolean turns;
    private final int layers;
    private final int depth;
    private final @Nullable Object home;
    private final Places places;
    private final List<Chunk> chunks = new ArrayList<>();
    private final List<Chunk> spare = new ArrayList<>();
    private @Nullable Chunk last;
    /** Where a homing pool's bullets head in the coming step. */
    public float homeX;

    public float homeY;

    Pool(Motion motion, boolean turns, int layers, int depth, @Nullable Object home, Places places) {
        this.motion = motion;
        this.turns = turns;
        this.layers = layers;
        this.depth = depth;
        this.home = home;
        this.places = places;
    }

    public Motion motion() {
        return motion;
    }
    /** Whether its bullets change their facing. */
    public boolean turns() {
        return turns;
    }
    /** The layers of the targets that its bullets hit, as a mask. */
    public int layers() {
        return layers;
    }

    public int depth() {
        return depth;
    }
    /** What decides where a homing pool heads. */
    public @Nullable Object home() {
        return home;
    }

    public int chunkCount() {
        return chunks.size();
    }

    public Chunk chunk(int number) {
        return chunks.get(number);
    }
    /** Gives a slot a new last entry, all zero, and returns its chunk. */
    public Chunk append(int slot) {
        Chunk chunk = last;
        if (chunk == null || chunk.count() == Chunk.CAPACITY) {
            chunk = spare.isEmpty() ? places.newChunk(this) : spare.remove(spare.size() - 1);
            chunks.add(chunk);
            last = chunk;
        }
        places.set(slot, chunk, chunk.append(slot));
        return chunk;
    }
    /** Drops empty chunks, squeezes sparse ones and joins neighbours that fit in one. The order of bullets is kept. */
    void tidy(int[] scratch) {
        int kept = 0;
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            if (chunk.live() > 0 && kept > 0 && chunks.get(kept - 1).count() + chunk.live() <= Chunk.CAPACITY * 3 / 4) {
                chunks.get(kept - 1).absorb(chunk, scratch, places);
            } else if (chunk.live() > 0) {
                if (chunk.isSparse()) {
                    chunk.absorb(chunk, scratch, places);
                }
                chunks.set(kept++, chunk);
                continue;
            }
            chunk.reset();
            spare.add(chunk);
        }
        while (chunks.size() > kept) {
            chunks.remove(chunks.size() - 1);
        }
        last = kept == 0 ? null : chunks.get(kept - 1);
    }
}
