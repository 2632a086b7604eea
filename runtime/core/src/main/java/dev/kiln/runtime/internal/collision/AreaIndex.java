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
 * Finds the bullets that may lie near a point. The first few queries of a step read the position columns. If more follow,
 * it builds a grid, and then reads only the chunks that have changed since.
 */
final class AreaIndex {
    /** Building the grid costs about as much as this many readings of every position. */
    private static final int QUERIES_BEFORE_GRID = 12;

    /** What is known of one chunk. */
    private static final class Entry {
        int version = -1;
        int changes;

        /** How many of its entries the reach covers, and how many the grid holds. */
        int measured, gridded;

        /** The furthest that any of them has reached from its position, in its latest step. */
        float reach;
    }

    private final BulletStore store;
    private final CircleGrid grid = new CircleGrid();
    private final HandleList gridded = new HandleList();
    private Entry[] entries = {};
    private int version;
    private int queries;

    AreaIndex(BulletStore store) {
        this.store = store;
    }

    /** Says that any bullet may have moved or changed its size, or that places have been reused. */
    void invalidate() {
        version++;
        queries = 0;
    }

    /** Adds to a selection every bullet whose latest step may have come within a radius of a point, and some others. */
    void addNear(BulletSelection into, float x, float y, float radius) {
        boolean builds = ++queries == QUERIES_BEFORE_GRID;
        if (builds) {
            grid.clear();
            gridded.clear();
        }
        for (int g = 0; g < store.groupCount(); g++) {
            BulletGroup group = store.group(g);
            for (int p = 0; p < group.poolCount() && !group.hidden; p++) {
                BulletPool pool = group.pool(p);
                for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                    Entry entry = measure(pool.chunk(c));
                    // A laser would fill the cells of all that it might reach.
                    if (builds && !pool.state.traits.isLaser()) {
                        addToGrid(pool.chunk(c), entry);
                    }
                    read(
                            pool.chunk(c),
                            entry.gridded,
                            into,
                            x,
                            y,
                            (radius + entry.reach) * Slack.SHARE + Slack.PADDING);
                }
            }
        }
        if (builds) {
            grid.build(0);
        }
        if (queries >= QUERIES_BEFORE_GRID) {
            float span = radius * Slack.SHARE + Slack.PADDING;
            for (int i = 0, count = grid.query(x - span, y - span, x + span, y + span, CircleGrid.EVERY_LAYER);
                    i < count;
                    i++) {
                into.add(gridded.get(grid.found(i)));
            }
        }
    }

    private Entry measure(Chunk chunk) {
        if (chunk.id() >= entries.length) {
            int old = entries.length;
            entries = Arrays.copyOf(entries, 2 * chunk.id() + 16);
            for (int id = old; id < entries.length; id++) {
                entries[id] = new Entry();
            }
        }
        Entry entry = entries[chunk.id()];
        if (entry.version != version || entry.changes != chunk.changes) {
            entry.version = version;
            entry.changes = chunk.changes;
            entry.measured = 0;
            entry.gridded = 0;
            entry.reach = 0;
        }
        if (entry.measured < chunk.count()) {
            float reach = mostReach(chunk, entry.measured) + longestStep(chunk, entry.measured);
            entry.reach = reach > entry.reach ? reach : entry.reach;
            entry.measured = chunk.count();
        }
        return entry;
    }

    private float mostReach(Chunk chunk, int from) {
        float most = ShapeColumns.mostReachAtAnyAge(chunk);
        if (!Float.isNaN(most)) {
            return most;
        }
        most = 0;
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int i = chunk.nextLive(from); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.moveTo(chunk, i);
            float reach = bullet.shape().reach();
            most = reach > most ? reach : most;
        }
        store.release(mark);
        return most;
    }

    private static float longestStep(Chunk chunk, int from) {
        float most = 0;
        for (int i = from; i < chunk.count(); i++) {
            float step = Math.abs(chunk.stepX(i)) + Math.abs(chunk.stepY(i));
            most = step > most ? step : most;
        }
        return most;
    }

    private void addToGrid(Chunk chunk, Entry entry) {
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            grid.add(chunk.x[i], chunk.y[i], entry.reach * Slack.SHARE, CircleGrid.EVERY_LAYER);
            gridded.add(BulletStore.referenceTo(chunk, i));
        }
        entry.gridded = chunk.count();
    }

    private static void read(Chunk chunk, int from, BulletSelection into, float x, float y, float span) {
        float[] xs = chunk.x, ys = chunk.y;
        for (int i = from, count = chunk.count(); i < count; i++) {
            // Both axes in one test, which is then nearly always false, and so well predicted.
            if (Math.max(Float.floatToRawIntBits(Math.abs(xs[i] - x)), Float.floatToRawIntBits(Math.abs(ys[i] - y)))
                            <= Float.floatToRawIntBits(span)
                    && !chunk.isRemoved(i)) {
                into.add(BulletStore.referenceTo(chunk, i));
            }
        }
    }
}
