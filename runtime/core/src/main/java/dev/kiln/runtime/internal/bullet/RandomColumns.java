package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Randoms;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Draws from the random streams of all a chunk's bullets. */
final class RandomColumns {
    private final BulletStore store;

    /** By entry, the key of its stream. */
    private long[] keys = {};

    private boolean hasKeys;

    RandomColumns(BulletStore store) {
        this.store = store;
    }

    /** Forgets the keys, which must be done before it draws for another chunk. */
    void forget() {
        hasKeys = false;
    }

    /** Writes for each entry what {@link Bullet#randomAhead} gives. */
    @OutOfLine
    void drawAhead(float[] out, Chunk chunk, float[] numbers) {
        if (!hasKeys) {
            findKeys(chunk);
        }
        int[] draws = chunk.ints(ColumnIds.DRAWS);
        for (int i = 0, count = chunk.count(); i < count; i++) {
            out[i] = store.random.drawByKey(keys[i], draws[i] + (int) numbers[i]);
        }
    }

    /** Moves each entry's stream on. */
    @OutOfLine
    static void skip(Chunk chunk, float[] more) {
        int[] draws = chunk.ints(ColumnIds.DRAWS);
        for (int i = 0, count = chunk.count(); i < count; i++) {
            draws[i] += (int) more[i];
        }
    }

    @OutOfLine
    private void findKeys(Chunk chunk) {
        keys = keys.length == 0 ? new long[Chunk.MAX_ENTRIES] : keys;
        int idHash = BulletPool.of(chunk).state.idHash, count = chunk.count();
        for (int i = 0; i < count; i++) {
            long parent = store.owners[chunk.getInt(ColumnIds.PATTERN, i)].stream;
            keys[i] = Randoms.childStream(parent, idHash, Shot.childNumber(chunk, i));
        }
        for (int i = 0; i < count; i++) {
            keys[i] = store.random.keyOf(keys[i]);
        }
        hasKeys = true;
    }
}
