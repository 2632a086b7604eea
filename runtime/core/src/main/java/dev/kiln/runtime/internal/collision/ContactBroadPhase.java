package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.AccelerationBounds;
import dev.kiln.runtime.internal.bullet.BulletBatch;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPlacer;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletValues;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.Columns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The coarse tests: it lists the bullets that may have touched a target, and those that an edge may concern. A chunk is
 * best searched straight after it has moved, while it is in the cache, and is searched again if anything has since changed.
 */
public final class ContactBroadPhase {
    /** Room for rounding, as a share of a distance and in world units. */
    private static final float SLACK = 1.001f, PADDING = 0.01f;

    /** A margin beyond any position, and small enough to do sums with. */
    private static final float FAR = 1e30f;

    /** References to the bullets found, in no set order and maybe more than once. */
    final HandleList nearTargets = new HandleList(), nearEdges = new HandleList();

    private final BulletBatch batch;
    private final BulletPlacer placer;
    private final Bounds arena;
    private final PlayerTarget player;
    private final TargetGrid targets;
    private final TargetSearch targetSearch;

    /** By chunk id: its count of changes when it was searched in this step, and the number of that step. */
    private int[] searchedChanges = {}, searchedIn = {};

    private @Nullable WatchList[] watches = {};

    private int search;
    private int arenaVersion;
    private float playerX, playerY, playerReach;
    private int playerLayer;

    public ContactBroadPhase(
            BulletBatch batch, BulletPlacer placer, Bounds arena, PlayerTarget player, TargetGrid targets) {
        this.batch = batch;
        this.placer = placer;
        this.arena = arena;
        this.player = player;
        this.targets = targets;
        targetSearch = new TargetSearch(batch, targets);
    }

    /** Forgets what it has found, before a group's bullets move. */
    public void begin() {
        nearTargets.clear();
        nearEdges.clear();
        restart();
    }

    /** Searches a chunk for the player and the edges. */
    @OutOfLine
    public void search(Chunk chunk) {
        if (chunk.id() >= searchedIn.length) {
            searchedIn = Arrays.copyOf(searchedIn, 2 * chunk.id() + 16);
            searchedChanges = Arrays.copyOf(searchedChanges, searchedIn.length);
            watches = Arrays.copyOf(watches, searchedIn.length);
        }
        searchedIn[chunk.id()] = search;
        searchedChanges[chunk.id()] = chunk.changes;
        batch.open(chunk);
        BulletPool pool = batch.pool();
        Column reach = ShapeColumns.mostReach(batch);
        Column margin = margin(chunk, reach), graze = batch.value(BulletValues.GRAZE_SIZE);
        Column playerReaches = graze.is(0) ? reach : reach.plus(graze.abs());
        boolean seesPlayer = (pool.layers & player.layer()) != 0 && pool.group.number == 0;
        if (!searchWatched(chunk, margin, playerReaches, seesPlayer)) {
            searchEdges(chunk, margin);
            if (seesPlayer) {
                searchPlayer(chunk, playerReaches);
            }
        }
        findReturning(chunk);
    }

    /** Searches only the bullets on a chunk's watch list, if it can have one. */
    @OutOfLine
    private boolean searchWatched(Chunk chunk, Column margin, Column reach, boolean seesPlayer) {
        boolean suits = chunk.count() >= WatchList.LEAST_ENTRIES
                && margin.isUniform()
                && reach.isUniform()
                && batch.pool().group.number == 0;
        Column accelerations = suits ? AccelerationBounds.mostAcceleration(batch) : null;
        WatchList watch = watches[chunk.id()];
        if (accelerations == null) {
            if (watch != null) {
                watch.forget();
            }
            return false;
        }
        if (watch == null) {
            watch = new WatchList();
            watches[chunk.id()] = watch;
        }
        float width = margin.value() + inside(arena.centerX(), arena.width()),
                height = margin.value() + inside(arena.centerY(), arena.height());
        if (!watch.update(
                batch, accelerations, arena, width, height, player, (reach.value() + playerReach) * SLACK + PADDING)) {
            return false;
        }
        float[] x = chunk.x, y = chunk.y;
        float centerX = arena.centerX(), centerY = arena.centerY();
        for (int at = 0; at < watch.edgeCount; at++) {
            int i = watch.nearEdges[at];
            if (!(Math.abs(x[i] - centerX) <= width && Math.abs(y[i] - centerY) <= height)) {
                addNearEdge(chunk, i);
            }
        }
        for (int at = 0; at < watch.playerCount && seesPlayer; at++) {
            int i = watch.nearPlayer[at];
            addIfNearPlayer(chunk, i, chunk.vx[i] * Ticks.DT, chunk.vy[i] * Ticks.DT, reach.value());
        }
        return true;
    }

    /** Searches whatever of a group is not up to date, and all of it for the other targets. */
    void finish(BulletGroup group) {
        player.follow();
        if (arenaVersion != arena.version()
                || playerX != player.x()
                || playerY != player.y()
                || playerReach != player.sweptReach()
                || playerLayer != player.layer()) {
            restart();
        }
        int targetLayers = targetLayersOf(group, targets.layers());
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                Chunk chunk = pool.chunk(c);
                if (!isUpToDate(chunk)) {
                    search(chunk);
                }
                if ((pool.layers & targetLayers) != 0) {
                    targetSearch.search(chunk, pool.layers & targetLayers, nearTargets);
                }
            }
        }
    }

    /** Whether a chunk and the arena are as they were when that was searched. */
    boolean isUpToDate(Chunk chunk) {
        int id = chunk.id();
        return id < searchedIn.length
                && searchedIn[id] == search
                && searchedChanges[id] == chunk.changes
                && arenaVersion == arena.version();
    }

    /** Of some layers, those on which a group's bullets look for targets besides the player. */
    static int targetLayersOf(BulletGroup group, int layers) {
        return group.number == 0 ? layers & ~TargetLayers.PLAYER : layers;
    }

    private void restart() {
        search++;
        player.follow();
        arenaVersion = arena.version();
        playerX = player.x();
        playerY = player.y();
        playerReach = player.sweptReach();
        playerLayer = player.layer();
    }

    @OutOfLine
    private void searchEdges(Chunk chunk, Column margin) {
        MarkColumn flags = batch.scratch.flags();
        flags.markOutside(
                batch.stored(Columns.X),
                batch.stored(Columns.Y),
                arena.centerX(),
                arena.centerY(),
                margin.plus(inside(arena.centerX(), arena.width())),
                margin.plus(inside(arena.centerY(), arena.height())));
        for (int i = flags.next(0); i >= 0; i = flags.next(i + 1)) {
            addNearEdge(chunk, i);
        }
    }

    private void addNearEdge(Chunk chunk, int index) {
        if (chunk.isRemoved(index)) {
            placer.park(chunk, index);
        } else {
            nearEdges.add(BulletStore.referenceTo(chunk, index));
        }
    }

    /** One that has left must be seen to come back, so that it can leave again. */
    private void findReturning(Chunk chunk) {
        if (batch.pool().state.traits.has(BulletTraits.ON_OUT_OF_BOUNDS)
                && chunk.has(Columns.FLAGS)
                && chunk.mayHaveOutside) {
            int[] bulletFlags = chunk.ints(Columns.FLAGS);
            chunk.mayHaveOutside = false;
            for (int i = 0; i < chunk.count(); i++) {
                if ((bulletFlags[i] & BulletFlags.OUTSIDE) != 0 && !chunk.isRemoved(i)) {
                    chunk.mayHaveOutside = true;
                    nearEdges.add(BulletStore.referenceTo(chunk, i));
                }
            }
        }
    }

    /** At most how far past the arena each bullet can be before it needs looking at. */
    private Column margin(Chunk chunk, Column reach) {
        Column none = batch.uniform(0);
        Column factor = batch.value(BulletValues.OUT_OF_BOUNDS_RADIUS_FACTOR);
        Column margin = factor.isUniform() && factor.value() >= 0
                ? ShapeColumns.leastBoundsRadius(batch, reach).times(factor.value() / SLACK)
                : factor.ifLess(
                        none,
                        batch.uniform(-FAR),
                        ShapeColumns.leastBoundsRadius(batch, reach)
                                .times(factor)
                                .times(1 / SLACK));
        margin = batch.pool().state.traits.has(BulletTraits.ON_OUT_OF_BOUNDS)
                ? margin.min(none)
                : batch.value(BulletValues.CLAMP_TO_BOUNDS).is(0) ? margin : margin.min(none);
        if (chunk.has(Columns.BOUNDS + 2)) {
            Column ownWidth = batch.stored(Columns.BOUNDS + 2);
            margin = ownWidth.ifEqual(ownWidth, batch.uniform(-FAR), margin);
        }
        return batch.value(BulletValues.DONT_CHECK_BOUNDS).ifEqual(0, margin, batch.uniform(FAR));
    }

    /** Half the arena's size on one axis, less room for rounding. */
    private static float inside(float center, float size) {
        return size / 2 - PADDING - 4 * Math.ulp(Math.abs(center) + size);
    }

    @OutOfLine
    private void searchPlayer(Chunk chunk, Column reach) {
        boolean stepped = chunk.has(Columns.STEP_X);
        Column rateX = batch.stored(stepped ? Columns.STEP_X : Columns.VELOCITY_X);
        Column rateY = batch.stored(stepped ? Columns.STEP_Y : Columns.VELOCITY_Y);
        float time = stepped ? 1 : Ticks.DT;
        MarkColumn flags = batch.scratch.flags();
        flags.markNear(
                batch.stored(Columns.X),
                batch.stored(Columns.Y),
                rateX,
                rateY,
                time * SLACK,
                playerX,
                playerY,
                reach.scaleAndOffset(SLACK, playerReach * SLACK + PADDING));
        for (int i = flags.next(0); i >= 0; i = flags.next(i + 1)) {
            addIfNearPlayer(chunk, i, rateX.get(i) * time, rateY.get(i) * time, reach.get(i));
        }
    }

    private void addIfNearPlayer(Chunk chunk, int index, float stepX, float stepY, float reach) {
        float endX = playerX - chunk.x[index], endY = playerY - chunk.y[index];
        float startX = endX + stepX - player.stepX(), startY = endY + stepY - player.stepY();
        float most = (reach + player.reach() + Math.abs(startX) * 1e-3f + Math.abs(startY) * 1e-3f) * SLACK + PADDING;
        // Most are far off, which takes less to tell than how near the line passes.
        float far = most + Math.abs(startX - endX) + Math.abs(startY - endY);
        if (Vectors.distSqr(endX, endY) <= far * far
                && Vectors.doesLineIntersectCircle(startX, startY, endX, endY, 0, 0, most)) {
            if (chunk.isRemoved(index)) {
                placer.park(chunk, index);
            } else {
                nearTargets.add(BulletStore.referenceTo(chunk, index));
            }
        }
    }
}
