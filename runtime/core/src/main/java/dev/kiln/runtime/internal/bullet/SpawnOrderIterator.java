package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Walks the live bullets of some chunks in spawn order, a run of one chunk at a time. Those that join the chunks on the
 * way, and those that have yet to make a step, are left out.
 */
final class SpawnOrderIterator implements BulletIterator {
    private final ChunkTable chunks;
    private final ScriptGuard guard;

    /** A heap of the stretches whose handles ascend, least first: a reference to the next entry of each, and its end. */
    private long[] starts = new long[16];

    private int[] ends = new int[16];
    private int size;
    private Bullet bullet;
    private Chunk chunk;
    private int index;
    private int end;
    private int mark;

    /** The birth of the bullets that have yet to make a step. */
    private int clock;

    @SuppressWarnings("NullAway.Init") // The cursor and the chunk are set as each run begins.
    SpawnOrderIterator(ChunkTable chunks, ScriptGuard guard) {
        this.chunks = chunks;
        this.guard = guard;
    }

    void clear() {
        size = 0;
    }

    void add(Chunk added) {
        int from = 0;
        for (int i = 1; i < added.count() && !added.isInSpawnOrder(); i++) {
            if (added.handle(i) < added.handle(i - 1)) {
                push(added, from, i);
                from = i;
            }
        }
        push(added, from, added.count());
    }

    /**
     * Begins the next run, and returns its pool; or null if there is none. {@link #next} then moves the cursor through it,
     * starting a new script with each bullet.
     */
    @Nullable
    BulletPool nextRun(Bullet cursor, int cursorMark) {
        if (size == 0) {
            return null;
        }
        bullet = cursor;
        mark = cursorMark;
        int place = (int) starts[0] & ((1 << ChunkTable.PLACE_BITS) - 1);
        chunk = chunks.chunkAt(place);
        index = ChunkTable.indexAt(place);
        int last = ends[0];
        long limit = size == 1 ? Long.MAX_VALUE : size == 2 ? starts[1] : Math.min(starts[1], starts[2]);
        end = BulletStore.referenceTo(chunk, last - 1) < limit ? last : index + 1;
        while (end < last && BulletStore.referenceTo(chunk, end) < limit) {
            end++;
        }
        if (end < last) {
            siftDown(BulletStore.referenceTo(chunk, end), last);
        } else {
            size--;
            siftDown(starts[size], ends[size]);
        }
        cursor.moveTo(chunk, index);
        clock = cursor.pool.clock();
        return cursor.pool;
    }

    @Override
    public boolean next() {
        Chunk run = chunk;
        for (int at = index; at < end; at++) {
            if (!run.isRemoved(at) && run.born[at] != clock && !BulletFlags.isDespawning(run, at)) {
                index = at + 1;
                // A script may have moved the cursor's bullet to another chunk, and the cursor with it.
                if (bullet.chunk != run) {
                    bullet.moveTo(run, at);
                }
                bullet.index = at;
                guard.restart(mark);
                return true;
            }
        }
        index = end;
        return false;
    }

    private void push(Chunk source, int from, int to) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
        }
        long start = BulletStore.referenceTo(source, from);
        int at = size++;
        for (; at > 0 && starts[(at - 1) / 2] > start; at = (at - 1) / 2) {
            starts[at] = starts[(at - 1) / 2];
            ends[at] = ends[(at - 1) / 2];
        }
        starts[at] = start;
        ends[at] = to;
    }

    private void siftDown(long start, int to) {
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && starts[child + 1] < starts[child] ? 1 : 0;
            if (starts[child] >= start) {
                break;
            }
            starts[at] = starts[child];
            ends[at] = ends[child];
            at = child;
        }
        starts[at] = start;
        ends[at] = to;
    }
}
