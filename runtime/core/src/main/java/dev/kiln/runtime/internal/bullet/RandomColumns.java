package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.RandomSource;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.function.IntToLongFunction;

/** Draws from the random streams of all a chunk's bullets. */
final class RandomColumns {
    private final RandomSource random;
    private final IntToLongFunction patternStreams;

    /** By entry, the key of its stream. */
    private long[] keys = {};

    private boolean hasKeys;

    /** Takes what gives the stream of the pattern in a slot. */
    RandomColumns(RandomSource random, IntToLongFunction patternStreams) {
        this.random = random;
        this.patternStreams = patternStreams;
    }

    /** Forgets the keys, which must be done before it draws for another chunk. */
    void forget() {
        hasKeys = false;
    }

    /** Writes for each entry what {@link Bullet#randomAhead} gives. Takes the hash of the id of their type. */
    @OutOfLine
    void drawAhead(float[] out, Chunk chunk, int idHash, Column numbers) {
        if (!hasKeys) {
            findKeys(chunk, idHash);
        }
        int[] draws = chunk.ints(ColumnIds.DRAWS);
        if (numbers.isUniform()) {
            random.drawByKeys(out, keys, draws, (int) numbers.value(), chunk.count());
            return;
        }
        for (int i = 0, count = chunk.count(); i < count; i++) {
            out[i] = random.drawByKey(keys[i], draws[i] + (int) numbers.get(i));
        }
    }

    /** Moves each entry's stream on. */
    @OutOfLine
    static void skip(Chunk chunk, Column more) {
        int[] draws = chunk.ints(ColumnIds.DRAWS);
        int count = chunk.count();
        if (more.isUniform()) {
            for (int i = 0, each = (int) more.value(); i < count; i++) {
                draws[i] += each;
            }
        } else {
            for (int i = 0; i < count; i++) {
                draws[i] += (int) more.get(i);
            }
        }
    }

    @OutOfLine
    private void findKeys(Chunk chunk, int idHash) {
        keys = keys.length == 0 ? new long[Chunk.MAX_ENTRIES] : keys;
        int count = chunk.count();
        for (int i = 0; i < count; i++) {
            long parent = patternStreams.applyAsLong(chunk.getInt(ColumnIds.PATTERN, i));
            keys[i] = CounterBasedRandom.childStream(parent, idHash, ShotParameters.childNumber(chunk, i));
        }
        for (int i = 0; i < count; i++) {
            keys[i] = random.keyOf(keys[i]);
        }
        hasKeys = true;
    }
}
