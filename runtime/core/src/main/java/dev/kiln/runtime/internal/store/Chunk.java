package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.DirectionCache;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some bullets of one pool, in the order that they joined it. A removed one keeps its entry until enough have gathered to
 * be worth squeezing out.
 */
public final class Chunk extends ColumnArrays {
    static final int INDEX_BITS = 12;

    public static final int MAX_ENTRIES = 1 << INDEX_BITS;

    /** Whether its bullets read their keyframe state from their type's table by age, and not from columns. */
    public boolean tabled;

    /** Whether its bullets came after a step began, and so sit out that step's movement. */
    public boolean waiting;

    /** Whether spawn angles have changed since the directions were worked out from them. */
    public boolean directionsStale;

    /** At least the number of its bullets that are flagged as outside their bounds. */
    public int mostOutside;

    /** Counts the times that a script has moved, reshaped or added one of its bullets, so that an index can tell. */
    public int changes;

    /** No bullet enters a keyframe, and none ends, before these values of its pool's clock. */
    public int nextKeyframeStep, nextEndStep;

    /** A bit for each entry, set if its bullet has been removed. */
    final long[] removed = new long[MAX_ENTRIES / Long.SIZE];

    public final SameAgeRuns runs = new SameAgeRuns();

    private final int id;
    private @Nullable ChunkList pool;
    private int removedCount;
    private boolean inSpawnOrder;

    Chunk(ArrayRecycler stock, int id) {
        super(stock);
        this.id = id;
    }

    /** Its number among the world's chunks, which another takes once it is empty. */
    public int id() {
        return id;
    }

    public ChunkList pool() {
        return Objects.requireNonNull(pool);
    }

    /** Names one entry until its pool is tidied. */
    public int place(int index) {
        return id << INDEX_BITS | index;
    }

    public long handle(int index) {
        return (long) getInt(ColumnIds.SERIAL_HIGH, index) << 32 | (serial[index] & 0xFFFF_FFFFL);
    }

    public int liveCount() {
        return count - removedCount;
    }

    public boolean isRemoved(int index) {
        return (removed[index >> 6] & 1L << index) != 0;
    }

    /** The first entry from an index on that has not been removed; or, if there is none, the count or more. */
    public int nextLive(int from) {
        int at = from;
        while (at < count) {
            long live = ~removed[at >> 6] >>> at;
            if (live != 0) {
                return at + Long.numberOfTrailingZeros(live);
            }
            at = (at | (Long.SIZE - 1)) + 1;
        }
        return at;
    }

    /** How many entries in a row are live, from a live one on. It counts no further than the next multiple of 64. */
    public int liveInARow(int from) {
        int bits = Math.min(Long.numberOfTrailingZeros(removed[from >> 6] >>> from), Long.SIZE - from % Long.SIZE);
        return Math.min(bits, count - from);
    }

    /** The entry of the bullet that has a handle, or -1.  */
    public int indexOf(long handle) {
        if (!inSpawnOrder) {
            for (int i = nextLive(0); i < count; i = nextLive(i + 1)) {
                if (handle(i) == handle) {
                    return i;
                }
            }
            return -1;
        }
        int low = 0;
        for (int high = handle < handle(0) || handle > handle(count - 1) ? 0 : count - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (handle(middle) < handle) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return handle(low) == handle && !isRemoved(low) ? low : -1;
    }

    /** Whether any of its bullets may have a block in the heap. */
    public boolean hasBlocks() {
        return hasAny(ColumnIds.FIRST_BLOCK, ColumnIds.FIRST_OF_TYPE);
    }

    /** Sets a bullet's spawn angle, and faces it that way. */
    public void aim(int index, float angle, DirectionCache vectors) {
        facing[index] = angle;
        if (has(ColumnIds.SPAWN_ANGLE)) {
            floats(ColumnIds.SPAWN_ANGLE)[index] = angle;
        }
        if (has(ColumnIds.DIRECTION_X)) {
            floats(ColumnIds.DIRECTION_X)[index] = vectors.of(angle).x();
            floats(ColumnIds.DIRECTION_Y)[index] = vectors.y();
        }
    }

    /** Sets a bullet's velocity, along its spawn angle. */
    public void launch(int index, float speed, DirectionCache vectors) {
        if (speed == 0) {
            vx[index] = 0;
            vy[index] = 0;
        } else {
            vx[index] = speed * vectors.of(spawnAngle(index)).x();
            vy[index] = speed * vectors.y();
        }
    }

    /** Whether its handles ascend. */
    public boolean isInSpawnOrder() {
        return inSpawnOrder;
    }

    public void remove(int index) {
        removed[index >> 6] |= 1L << index;
        removedCount++;
    }

    /** Brings a removed entry, which loops still move, to rest at a point where they will seldom flag it. */
    public void park(int index, float restX, float restY) {
        x[index] = restX;
        y[index] = restY;
        vx[index] = 0;
        vy[index] = 0;
        if (has(ColumnIds.DIRECTION_X)) {
            floats(ColumnIds.DIRECTION_X)[index] = 0;
            floats(ColumnIds.DIRECTION_Y)[index] = 0;
        }
    }

    /** Makes its only bullet a step older. */
    public void ageAlone() {
        born[0]--;
        runs.addAll(born, 0, count);
    }

    @OutOfLine
    void open(ChunkList owner, int entries) {
        pool = owner;
        open(owner.defaults, entries);
        forgetRemoved();
        inSpawnOrder = true;
        runs.clear();
        tabled = false;
        waiting = false;
        directionsStale = false;
        mostOutside = 0;
        changes++;
        nextKeyframeStep = Ticks.NEVER;
        nextEndStep = Ticks.NEVER;
    }

    /** Adds an entry with its pool's defaults, and returns its index. The caller sets its position, velocity and facing. */
    public int append(long handle, int bornAt) {
        inSpawnOrder &= count == 0 || handle > handle(count - 1);
        int index = appendShared();
        serial[index] = (int) handle;
        initInt(ColumnIds.SERIAL_HIGH, (int) (handle >> 32));
        born[index] = bornAt;
        runs.add(born, index);
        return index;
    }

    /** Whether it has room, and its newest entry is that of a handle. */
    public boolean canAppendAfter(long handle) {
        return count > 0 && count < MAX_ENTRIES && serial[count - 1] == (int) handle && (int) (handle + 1) != 0;
    }

    /**
     * Like {@link #append}, for the handle after that of its newest entry, and with that entry's birth and counters. It must
     * {@linkplain #canAppendAfter have room}.
     */
    public int appendNext() {
        int index = appendAlike();
        born[index] = born[index - 1];
        serial[index] = serial[index - 1] + 1;
        runs.add(born, index);
        return index;
    }

    /** Adds copies of some entries of another chunk of the same type, with a birth of their own. It must have room. */
    @OutOfLine
    public void appendCopies(Chunk source, int from, int entries, int bornAt) {
        int first = count;
        inSpawnOrder &= source.inSpawnOrder && (first == 0 || source.handle(from) > handle(first - 1));
        appendRange(source, from, entries);
        for (int index = first; index < count; index++) {
            born[index] = bornAt;
        }
        runs.addAll(born, first, count);
        directionsStale |= source.directionsStale;
        changes++;
    }

    boolean isSparse() {
        return removedCount * 4 > count;
    }

    /** Moves the live bullets of another chunk to its end; or, given itself, squeezes out the removed ones. */
    @OutOfLine
    void absorb(Chunk source, SelectedEntryCopier live) {
        int first = source == this ? 0 : count;
        live.startWithLive(source);
        live.finish();
        replaceFrom(first, source, live);
        if (source == this) {
            forgetRemoved();
        } else {
            inSpawnOrder &= source.inSpawnOrder && handle(first) > handle(first - 1);
        }
        directionsStale |= source.directionsStale;
        mostOutside += source == this ? 0 : source.mostOutside;
        nextKeyframeStep = Math.min(nextKeyframeStep, source.nextKeyframeStep);
        nextEndStep = Math.min(nextEndStep, source.nextEndStep);
        changes++;
        runs.addAll(born, first, count);
    }

    /** Saves or loads it as it lies. */
    public void archive(SnapshotArchive archive) {
        archiveColumns(archive);
        for (int word = 0; word * Long.SIZE < count; word++) {
            removed[word] = archive.of(removed[word]);
        }
        removedCount = archive.of(removedCount);
        inSpawnOrder = archive.of(inSpawnOrder);
        tabled = archive.of(tabled);
        directionsStale = archive.of(directionsStale);
        nextKeyframeStep = archive.of(nextKeyframeStep);
        nextEndStep = archive.of(nextEndStep);
        mostOutside = archive.of(mostOutside);
        if (archive.isLoading()) {
            runs.addAll(born, 0, count);
        }
    }

    private void forgetRemoved() {
        Arrays.fill(removed, 0);
        removedCount = 0;
    }
}
