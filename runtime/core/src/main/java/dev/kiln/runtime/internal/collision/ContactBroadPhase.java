package dev.kiln.runtime.internal.collision;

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
import dev.kiln.runtime.internal.store.ChunkTable;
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

    /** The bullets found, in no set order and maybe more than once: references to the first, and the places of the second. */
    final HandleList nearTargets = new HandleList(), nearEdges = new HandleList();

    private final BulletBatch batch;
    private final BulletPlacer placer;
    private final Bounds arena;
    private final PlayerTarget player;
    private final TargetGrid targets;
    private final TargetSearch targetSearch;

    /** By chunk id: its count of changes when it was searched in this step, and the number of that step. */
    private int[] searchedChanges = {}, searchedIn = {};

    private ContactForecast[] forecasts = {};

    private int search;
    private int arenaVersion;
    private float playerX, playerY, playerStepX, playerStepY, playerReach;
    private int playerLayer;

    /** The most that rounding can be out by in the arena, and half the arena's size less room for that. */
    private float rounding, halfWidth, halfHeight;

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
            int old = forecasts.length;
            forecasts = Arrays.copyOf(forecasts, searchedIn.length);
            for (int id = old; id < forecasts.length; id++) {
                forecasts[id] = new ContactForecast();
            }
        }
        searchedIn[chunk.id()] = search;
        searchedChanges[chunk.id()] = chunk.changes;
        batch.open(chunk);
        BulletPool pool = batch.pool();
        Column reach = ShapeColumns.mostReach(batch);
        Column margin = margin(chunk, reach), graze = batch.value(BulletValues.GRAZE_SIZE);
        Column playerReaches = graze.is(0) ? reach : reach.plus(graze.abs());
        boolean seesPlayer = (pool.layers & player.layer()) != 0 && pool.group.number == 0;
        ContactForecast forecast = forecasts[chunk.id()];
        boolean foreseeable = chunk.count() >= ContactForecast.LEAST_ENTRIES
                && margin.isUniform()
                && playerReaches.isUniform()
                && pool.group.number == 0;
        boolean clear = foreseeable
                && forecast.isClear(
                        batch,
                        arena,
                        halfWidth + margin.value(),
                        halfHeight + margin.value(),
                        player,
                        (playerReaches.value() + player.reach() + Vectors.dist(playerStepX, playerStepY)) * SLACK
                                + PADDING);
        int seenOutside = 0;
        if (!clear) {
            int marked = nearEdges.size();
            if (scan(chunk, margin, seesPlayer ? playerReaches : null) || !foreseeable) {
                forecast.postpone(pool.clock());
            }
            seenOutside = chunk.mostOutside == 0 ? 0 : countOutside(chunk, marked);
        }
        if (seenOutside < chunk.mostOutside) {
            findReturning(chunk);
        }
    }

    /** Searches whatever of a group is not up to date, and all of it for the other targets. */
    void finish(BulletGroup group) {
        player.follow();
        if (arenaVersion != arena.version()
                || playerX != player.x()
                || playerY != player.y()
                || playerReach != player.sweptReach()
                || playerStepX != player.stepX()
                || playerStepY != player.stepY()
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
        rounding = 8 * Math.ulp(Math.abs(arena.centerX()) + Math.abs(arena.centerY()) + arena.width() + arena.height());
        halfWidth = arena.width() / 2 - PADDING - rounding;
        halfHeight = arena.height() / 2 - PADDING - rounding;
        playerX = player.x();
        playerY = player.y();
        playerStepX = player.stepX();
        playerStepY = player.stepY();
        playerReach = player.sweptReach();
        playerLayer = player.layer();
    }

    /** Lists the bullets near an edge and, given their reaches, near the player. Returns whether any came close to that. */
    @OutOfLine
    private boolean scan(Chunk chunk, Column margin, @Nullable Column reach) {
        boolean stepped = chunk.has(Columns.STEP_X);
        Column x = batch.stored(Columns.X), y = batch.stored(Columns.Y);
        Column rateX = batch.stored(stepped ? Columns.STEP_X : Columns.VELOCITY_X);
        Column rateY = batch.stored(stepped ? Columns.STEP_Y : Columns.VELOCITY_Y);
        float time = stepped ? 1 : Ticks.DT;
        float centerX = arena.centerX(), centerY = arena.centerY();
        MarkColumn marks = batch.scratch.flags();
        marks.markOutside(x, y, centerX, centerY, halfWidth, halfHeight, margin);
        if (reach != null) {
            // All that the player has covered lies round the middle of its step.
            float halfX = player.stepX() / 2, halfY = player.stepY() / 2;
            Column reaches = reach.scaleAndOffset(
                    SLACK, (player.reach() + Vectors.dist(halfX, halfY)) * SLACK + PADDING + rounding);
            marks.markAlsoNear(x, y, rateX, rateY, time * SLACK, playerX - halfX, playerY - halfY, reaches);
        }
        boolean any = false;
        for (int i = marks.next(0); i >= 0; i = marks.next(i + 1)) {
            if (chunk.isRemoved(i)) {
                placer.park(chunk, i);
                continue;
            }
            any = true;
            float room = margin.get(i);
            if (!(Math.abs(chunk.x[i] - centerX) <= halfWidth + room
                    && Math.abs(chunk.y[i] - centerY) <= halfHeight + room)) {
                nearEdges.add(chunk.place(i));
            }
            if (reach != null && isNearPlayer(chunk, i, rateX.get(i) * time, rateY.get(i) * time, reach.get(i))) {
                nearTargets.add(BulletStore.referenceTo(chunk, i));
            }
        }
        return any;
    }

    /** How many of the bullets that are listed as near an edge, from a number on, are flagged as outside. */
    private int countOutside(Chunk chunk, int from) {
        int count = 0;
        for (int at = from; at < nearEdges.size(); at++) {
            int flags = chunk.getInt(Columns.FLAGS, ChunkTable.indexAt((int) nearEdges.get(at)));
            count += (flags & BulletFlags.OUTSIDE) != 0 ? 1 : 0;
        }
        return count;
    }

    /** One that has left must be seen to come back, so that it can leave again. */
    @OutOfLine
    private void findReturning(Chunk chunk) {
        int outside = 0;
        if (chunk.has(Columns.FLAGS)) {
            int[] flags = chunk.ints(Columns.FLAGS);
            for (int i = 0; i < chunk.count(); i++) {
                if ((flags[i] & BulletFlags.OUTSIDE) != 0 && !chunk.isRemoved(i)) {
                    outside++;
                    nearEdges.add(chunk.place(i));
                }
            }
        }
        chunk.mostOutside = outside;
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

    private boolean isNearPlayer(Chunk chunk, int index, float stepX, float stepY, float reach) {
        float endX = playerX - chunk.x[index], endY = playerY - chunk.y[index];
        float startX = endX + stepX - player.stepX(), startY = endY + stepY - player.stepY();
        float most = (reach + player.reach() + Math.abs(startX) * 1e-3f + Math.abs(startY) * 1e-3f) * SLACK + PADDING;
        // Most are far off, which takes less to tell than how near the line passes.
        float far = most + Math.abs(startX - endX) + Math.abs(startY - endY);
        return Vectors.distSqr(endX, endY) <= far * far
                && Vectors.doesLineIntersectCircle(startX, startY, endX, endY, 0, 0, most);
    }
}
