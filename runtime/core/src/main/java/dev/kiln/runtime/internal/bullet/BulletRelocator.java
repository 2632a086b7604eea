package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Gives bullets their entries, and moves one to another pool with its handle and every bit of its state. */
public final class BulletRelocator {
    private final BulletStore store;
    private final KeyframeSequencer sequencer;
    private final AgeTables tables;
    private final Bounds arena;
    private final boolean fastPaths;

    /** Without {@code fastPaths} no chunk is tabled, and each has the columns that rule out every shortcut. */
    public BulletRelocator(
            BulletStore store, KeyframeSequencer sequencer, AgeTables tables, Bounds arena, boolean fastPaths) {
        this.store = store;
        this.sequencer = sequencer;
        this.tables = tables;
        this.arena = arena;
        this.fastPaths = fastPaths;
    }

    /** A chunk of a pool with room for a bullet of an age. */
    Chunk chunkFor(BulletPool pool, int age) {
        Chunk chunk = pool.chunkWithRoom(age == 0 && pool.group.beforeMovement && !pool.fading);
        if (chunk.count() == 0) {
            furnish(pool.state, chunk);
        }
        return chunk;
    }

    /** Changes the targets that a live bullet can hit. */
    public void setLayers(Bullet bullet, int layers) {
        BulletPool pool = bullet.pool;
        if (layers != pool.layers && !pool.fading) {
            move(bullet, store.poolOf(pool.group, pool.state, layers, pool.depth, pool.shape, false));
        }
    }

    /** Moves a live bullet to the depth that its script has given it. */
    void settleDepth(Bullet bullet) {
        BulletPool pool = bullet.pool;
        int depth = Scalars.clamp(bullet.type().depthLevel(bullet), 0, ContentEnums.DepthLevel.FOREGROUND);
        if (depth != pool.depth && !pool.fading) {
            move(bullet, store.poolOf(pool.group, pool.state, pool.layers, depth, pool.shape, false));
        }
    }

    /** Makes a bullet a still picture, whose age and keyframe state stay as they are now. */
    void freeze(Bullet bullet) {
        BulletPool pool = bullet.pool;
        if (bullet.isStarting() || bullet.awaitsKeyframeTurn()) {
            sequencer.untable(bullet.chunk);
        }
        move(bullet, store.poolOf(pool.group, pool.state, pool.layers, pool.depth, pool.shape, true));
    }

    /**
     * Has a bullet, and some of the same age that follow it in its chunk, start to fade once they have moved. They cannot be
     * followed by reference afterward. Returns how many it has taken, which may be fewer or none.
     */
    @OutOfLine
    int freezeTogether(Bullet first, int wanted, int fadeTicks) {
        BulletPool pool = first.pool;
        Chunk from = first.chunk;
        if (!from.tabled) {
            return 0;
        }
        Chunk to =
                chunkFor(store.poolOf(pool.group, pool.state, pool.layers, pool.depth, pool.shape, true), first.age());
        int start = to.count(), count = to.tabled ? Math.min(wanted, Chunk.MAX_ENTRIES - start) : 0;
        if (count == 0) {
            return 0;
        }
        to.appendCopies(from, first.index, count, -first.age());
        int[] flags = to.ints(ColumnIds.FLAGS),
                steps = to.ints(ColumnIds.DESPAWN_STEP),
                ticks = to.ints(ColumnIds.END_AGE);
        for (int i = start; i < start + count; i++) {
            flags[i] |= BulletFlags.DESPAWNING;
            steps[i] = pool.group.step;
            ticks[i] = fadeTicks;
            store.chunks.handles.move(to.getInt(ColumnIds.HANDLE_NODE, i), to.place(i));
            from.remove(first.index + i - start);
        }
        to.nextEndStep = Math.min(to.nextEndStep, pool.group.step + fadeTicks);
        return count;
    }

    /** Moves a bullet to a chunk of its own, with keyframe state of its own, in which it can be stepped alone. */
    Chunk isolate(Bullet bullet) {
        Chunk alone = bullet.pool.addChunk(true, 1);
        furnish(bullet.pool.state, alone);
        alone.tabled = false;
        moveInto(bullet, alone);
        return alone;
    }

    /** Moves a bullet to the end of a pool of its own type. */
    void move(Bullet bullet, BulletPool pool) {
        moveInto(bullet, chunkFor(pool, bullet.age()));
    }

    /** Moves a bullet to a pool of any type, at age 0, and with only the columns that do not belong to a type. */
    void restart(Bullet bullet, BulletPool pool) {
        Chunk to = chunkFor(pool, 0);
        int index = to.append(bullet.serial(), pool.clock());
        copyCommon(bullet, to, index);
        to.setInt(ColumnIds.KEYFRAME_AGE, index, 0);
        to.setInt(ColumnIds.NEXT_KEYFRAME_AGE, index, Ticks.NEVER);
        leave(bullet, to, index);
    }

    /** Rests a removed entry in the arena's upper left, away from the edges and from where players tend to be. */
    public void park(Chunk chunk, int index) {
        chunk.park(index, arena.xMin() + arena.width() * 0.25f, arena.yMax() - arena.height() * 0.25f);
    }

    @OutOfLine
    private void furnish(BulletTypeState state, Chunk chunk) {
        chunk.tabled = state.traits.tabled && fastPaths;
        if (chunk.tabled) {
            tables.extend(state, 0);
        }
        if (state.keepsDirections) {
            chunk.floats(ColumnIds.DIRECTION_X);
            chunk.floats(ColumnIds.DIRECTION_Y);
        }
        if (state.traits.turns() || !fastPaths) {
            chunk.keepSpawnAngles();
        }
        if (!fastPaths) {
            chunk.keepSteps();
            chunk.floats(ColumnIds.IMPULSE_X);
            chunk.floats(ColumnIds.IMPULSE_Y);
        }
    }

    @OutOfLine
    private void moveInto(Bullet bullet, Chunk to) {
        Chunk from = bullet.chunk;
        if (!from.tabled) {
            sequencer.untable(to);
        }
        BulletPool pool = BulletPool.of(to);
        int index = to.append(bullet.serial(), pool.clock() - bullet.age());
        copyCommon(bullet, to, index);
        for (int k = 0; k < from.keptCount(); k++) {
            if (from.kept(k) >= ColumnIds.FIRST_OF_TYPE) {
                to.setFloat(from.kept(k), index, bullet.getFloat(from.kept(k)));
            }
        }
        if (!to.tabled) {
            bullet.keys().copyTo(to, index);
        }
        if (!pool.fading) {
            to.nextEndStep = Math.min(to.nextEndStep, to.born[index] + bullet.getInt(ColumnIds.END_AGE));
        }
        leave(bullet, to, index);
    }

    @OutOfLine
    private static void copyCommon(Bullet bullet, Chunk to, int index) {
        Chunk from = bullet.chunk;
        int at = bullet.index;
        to.x[index] = from.x[at];
        to.y[index] = from.y[at];
        to.vx[index] = from.vx[at];
        to.vy[index] = from.vy[at];
        to.facing[index] = from.facing[at];
        to.floats(ColumnIds.SPAWN_ANGLE)[index] = bullet.startAngle();
        to.keepSteps();
        to.floats(ColumnIds.STEP_X)[index] = bullet.stepX();
        to.floats(ColumnIds.STEP_Y)[index] = bullet.stepY();
        to.directionsStale = true;
        to.initFloat(ColumnIds.SPAWN_X, bullet.spawnX());
        to.initFloat(ColumnIds.SPAWN_Y, bullet.spawnY());
        for (int column = ColumnIds.PATTERN; column <= ColumnIds.SEED; column++) {
            to.initInt(column, bullet.getInt(column));
        }
        for (int k = 0; k < from.keptCount(); k++) {
            int column = from.kept(k);
            if (column > ColumnIds.DIRECTION_Y
                    && column < ColumnIds.FIRST_OF_TYPE
                    && (column < ColumnIds.BORN || column > ColumnIds.SEED)) {
                to.setBits(column, index, from.getBits(column, at));
            }
        }
    }

    @OutOfLine
    private void leave(Bullet bullet, Chunk to, int index) {
        Chunk from = bullet.chunk;
        int at = bullet.index;
        store.chunks.track(to, index);
        store.chunks.handles.move(to.getInt(ColumnIds.HANDLE_NODE, index), to.place(index));
        to.changes++;
        to.mostOutside += bullet.has(BulletFlags.OUTSIDE) ? 1 : 0;
        from.remove(at);
        store.redirectCursors(from, at, to, index);
    }
}
