package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/** A world's random numbers, and the parent of whatever the game spawns in it. */
public final class RandomSource implements RandomParent {
    private final WorldSettings settings;
    private final WordHeap heap;
    private int childCounts;

    public RandomSource(WorldSettings settings, WordHeap heap) {
        this.settings = settings;
        this.heap = heap;
    }

    /** Draw number {@code count} of a stream, from 0 up to 1. */
    public float draw(long stream, int count) {
        return drawByKey(keyOf(stream), count);
    }

    /** The part of a draw's work that is the same for all of a stream. */
    public long keyOf(long stream) {
        return CounterBasedRandom.key(settings.seed(), stream);
    }

    public float drawByKey(long key, int count) {
        return Float.isNaN(settings.fixedRandom()) ? CounterBasedRandom.drawByKey(key, count) : settings.fixedRandom();
    }

    /** Writes a draw for each of the first {@code n} of some keys: the one that comes some way after its count. */
    @OutOfLine
    public void drawByKeys(float[] out, long[] keys, int[] counts, int ahead, int n) {
        if (!Float.isNaN(settings.fixedRandom())) {
            Arrays.fill(out, 0, n, settings.fixedRandom());
            return;
        }
        for (int i = 0; i < n; i++) {
            out[i] = CounterBasedRandom.drawByKey(keys[i], counts[i] + ahead);
        }
    }

    @Override
    public long nextChildStream(int idHash) {
        childCounts = ChildSpawnCounters.withRoomFor(heap, childCounts, idHash);
        return CounterBasedRandom.childStream(0, idHash, ChildSpawnCounters.next(heap, childCounts, idHash));
    }

    public void clear() {
        heap.free(childCounts);
        childCounts = 0;
    }

    public void archive(SnapshotArchive archive) {
        childCounts = heap.archive(archive, childCounts);
    }
}
