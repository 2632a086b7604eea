package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.spatial.CircleGrid;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.Arrays;

/**
 * Finds the bullets that may lie near a point. The first queries of a step read the position columns. If more follow, it
 * builds a grid, to which it then adds a further circle for each bullet that has come or moved since.
 */
final class BulletAreaIndex {
    /** A grid of more bullets than this would take too much memory, so every query reads their positions. */
    static final int MOST_GRIDDED = 1 << 19;

    /** Building the grid costs about as much as this many readings of every position. */
    private static final int QUERIES_BEFORE_GRID = 12;

    /** What is known of one chunk. */
    private static final class Entry {
        int version = -1;
        int changes;

        /** How many of its entries it knows. */
        int known;

        /** Without the grid: the furthest that any of them has reached from its position, in its latest step. */
        float reach;

        /** With the grid: where they were when they were last added to it. */
        float[] x = {}, y = {};
    }

    private final BulletStore store;
    private CircleGrid grid = CircleGrid.forFewQueries();
    private final HandleList gridded = new HandleList();

    /** References to the bullets whose sizes may have changed since they were added to the grid. */
    private final HandleList reshaped = new HandleList();

    private Entry[] entries = {};
    private int version;
    private int queries, mostCircles;
    private boolean built, builtSinceTrim;

    /** How many more circles may be added to the grid, or be found in vain, before it is better to build it afresh. */
    private int slackLeft;

    BulletAreaIndex(BulletStore store) {
        this.store = store;
    }

    /** Says that any bullet may have moved or changed its size, or that places have been reused. */
    void invalidate() {
        version++;
        queries = 0;
        built = false;
    }

    /** Gives back the memory of a large grid that has not been needed since the last call. */
    void trim() {
        if (!builtSinceTrim && mostCircles > MOST_GRIDDED / 8) {
            mostCircles = 0;
            invalidate();
            grid = CircleGrid.forFewQueries();
            gridded.release();
            entries = new Entry[0];
        }
        builtSinceTrim = false;
    }

    /** Says that a bullet may have changed its size. */
    void reshaped(Bullet bullet) {
        if (built) {
            reshaped.add(bullet.reference());
        }
    }

    /** Hears that a bullet which the latest query named was indeed near. */
    void confirm() {
        slackLeft++;
    }

    /** Adds to a selection every bullet whose latest step may have come within a radius of a point, and some others. */
    void addNear(BulletSelection into, float x, float y, float radius) {
        slackLeft = ++queries == 1 ? store.count() : slackLeft;
        boolean reads = (!built && queries < QUERIES_BEFORE_GRID && slackLeft >= 0) || store.count() > MOST_GRIDDED;

        boolean builds = !reads && (!built || slackLeft < 0);
        if (builds || (reads && built)) {
            version++;
            grid.clear();
            gridded.clear();
            reshaped.clear();
        }
        built = !reads;
        builtSinceTrim |= built;
        int mark = store.mark();
        Bullet bullet = store.cursor();
        addReshaped(bullet);
        for (int g = 0; g < store.groupCount(); g++) {
            BulletGroup group = store.group(g);
            for (int p = 0; p < group.poolCount() && !group.hidden; p++) {
                BulletPool pool = group.pool(p);
                for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                    Chunk chunk = pool.chunk(c);
                    if (reads) {
                        read(
                                chunk,
                                into,
                                x,
                                y,
                                (radius + measure(chunk, bullet)) * RoundingSlack.SHARE + RoundingSlack.PADDING);
                    } else {
                        bringUpToDate(chunk, bullet);
                    }
                }
            }
        }
        store.release(mark);
        slackLeft -= into.size();
        if (builds) {
            grid.build(0);
            slackLeft = grid.size() + Chunk.MAX_ENTRIES;
        }
        if (built) {
            mostCircles = Math.max(mostCircles, grid.size());
            float span = radius * RoundingSlack.SHARE + RoundingSlack.PADDING;
            for (int i = grid.query(x - span, y - span, x + span, y + span, CircleGrid.EVERY_LAYER) - 1; i >= 0; i--) {
                into.add(gridded.get(grid.found(i)));
                slackLeft--;
            }
        }
    }

    private Entry entryOf(Chunk chunk) {
        if (chunk.id() >= entries.length) {
            int old = entries.length;
            entries = Arrays.copyOf(entries, 2 * chunk.id() + 16);
            for (int id = old; id < entries.length; id++) {
                entries[id] = new Entry();
            }
        }
        Entry entry = entries[chunk.id()];
        if (entry.version != version || (entry.changes != chunk.changes && (!built || entry.known > chunk.count()))) {
            entry.version = version;
            entry.known = 0;
            entry.reach = 0;
        }
        return entry;
    }

    /** The furthest that any bullet of a chunk has reached from its position, in its latest step. */
    private float measure(Chunk chunk, Bullet bullet) {
        Entry entry = entryOf(chunk);
        if (entry.known < chunk.count()) {
            float reach = mostReach(chunk, entry.known, bullet) + longestStep(chunk, entry.known);
            entry.reach = reach > entry.reach ? reach : entry.reach;
            // One that is still starting has yet to get its size.
            entry.known = mayBeStarting(chunk) ? entry.known : chunk.count();
        }
        entry.changes = chunk.changes;
        return entry.reach;
    }

    private boolean mayBeStarting(Chunk chunk) {
        return store.isAnyStarting()
                && chunk.runs.latestBorn() == BulletPool.of(chunk).clock();
    }

    private static float mostReach(Chunk chunk, int from, Bullet bullet) {
        float most = ShapeColumns.mostReachAtAnyAge(chunk);
        if (!Float.isNaN(most)) {
            return most;
        }
        most = 0;
        for (int i = chunk.nextLive(from); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.moveTo(chunk, i);
            float reach = bullet.shape().reach();
            most = reach > most ? reach : most;
        }
        return most;
    }

    private static float longestStep(Chunk chunk, int from) {
        float most = 0;
        for (int i = from; i < chunk.count(); i++) {
            float step = stepOf(chunk, i);
            most = step > most ? step : most;
        }
        return most;
    }

    private static float stepOf(Chunk chunk, int index) {
        return Math.abs(chunk.stepX(index)) + Math.abs(chunk.stepY(index));
    }

    private static void read(Chunk chunk, BulletSelection into, float x, float y, float span) {
        float[] xs = chunk.x, ys = chunk.y;
        for (int i = 0, count = chunk.count(); i < count; i++) {
            // Both axes in one test, which is then nearly always false, and so well predicted.
            if (Math.max(Float.floatToRawIntBits(Math.abs(xs[i] - x)), Float.floatToRawIntBits(Math.abs(ys[i] - y)))
                            <= Float.floatToRawIntBits(span)
                    && !chunk.isRemoved(i)) {
                into.add(BulletStore.referenceTo(chunk, i));
            }
        }
    }

    private void addReshaped(Bullet bullet) {
        int kept = 0;
        for (int i = 0, count = reshaped.size(); i < count; i++) {
            if (store.followLive(bullet, reshaped.get(i))) {
                add(bullet.chunk(), bullet.index(), bullet.shape().reach());
                if (bullet.isStarting()) {
                    reshaped.set(kept++, reshaped.get(i));
                }
            }
        }
        reshaped.truncate(kept);
    }

    /** Adds to the grid the bullets of a chunk that are new to it, or have moved. */
    private void bringUpToDate(Chunk chunk, Bullet bullet) {
        Entry entry = entryOf(chunk);
        for (int i = 0, known = entry.changes == chunk.changes ? 0 : entry.known; i < known; i++) {
            if ((chunk.x[i] != entry.x[i] || chunk.y[i] != entry.y[i]) && !chunk.isRemoved(i)) {
                bullet.moveTo(chunk, i);
                add(chunk, i, bullet.shape().reach());
                entry.x[i] = chunk.x[i];
                entry.y[i] = chunk.y[i];
            }
        }
        entry.changes = chunk.changes;
        if (entry.known < chunk.count()) {
            addNew(chunk, entry, bullet);
        }
    }

    private void addNew(Chunk chunk, Entry entry, Bullet bullet) {
        if (entry.x.length < chunk.count()) {
            entry.x = Arrays.copyOf(entry.x, chunk.x.length);
            entry.y = Arrays.copyOf(entry.y, chunk.x.length);
        }
        System.arraycopy(chunk.x, entry.known, entry.x, entry.known, chunk.count() - entry.known);
        System.arraycopy(chunk.y, entry.known, entry.y, entry.known, chunk.count() - entry.known);
        boolean anyStarting = mayBeStarting(chunk);
        boolean byAge = !anyStarting && !Float.isNaN(ShapeColumns.mostReachAtAnyAge(chunk));
        float reach = 0;
        for (int i = chunk.nextLive(entry.known), measured = -1; i < chunk.count(); i = chunk.nextLive(i + 1)) {
            if (!byAge || measured < 0 || chunk.born[i] != chunk.born[measured]) {
                bullet.moveTo(chunk, i);
                reach = bullet.shape().reach();
                measured = i;
            }
            add(chunk, i, reach);
            if (anyStarting && bullet.isStarting()) {
                reshaped.add(bullet.reference());
            }
        }
        entry.known = chunk.count();
    }

    private void add(Chunk chunk, int index, float reach) {
        grid.add(
                chunk.x[index],
                chunk.y[index],
                (reach + stepOf(chunk, index)) * RoundingSlack.SHARE,
                CircleGrid.EVERY_LAYER);
        gridded.add(BulletStore.referenceTo(chunk, index));
        slackLeft--;
    }
}
