package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletRelocator;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.Arrays;

/**
 * The coarse tests: it lists the bullets that may have touched a target, and those that an edge may concern. A chunk is
 * best searched straight after it has moved, while it is in the cache, and is searched again if anything has since changed.
 */
public final class ContactBroadPhase {
    /** What it remembers of one chunk. */
    private static final class Searched {
        final ContactForecast forecast = new ContactForecast();

        /** The step and the round in which the chunk was last searched, and its count of changes then. */
        int step, round, changes;
    }

    /** References to the bullets near a target, or just their places, in no set order and maybe more than once. */
    final HandleList nearTargets = new HandleList();

    final ArenaEdgeSearch edges;
    final PlayerContactSearch playerSearch;

    private final BulletColumnBatch batch;
    private final BulletRelocator placer;
    private final Bounds arena;
    private final PlayerTarget player;
    private final TargetGrid targets;
    private final TargetContactSearch targetSearch;

    /** By the id of the chunk. */
    private Searched[] searched = {};

    /** These count steps of any group, and the times that every chunk has become due for a search. */
    private int step, round;

    private int arenaVersion;

    public ContactBroadPhase(
            BulletColumnBatch batch, BulletRelocator placer, Bounds arena, PlayerTarget player, TargetGrid targets) {
        this.batch = batch;
        this.placer = placer;
        this.arena = arena;
        this.player = player;
        this.targets = targets;
        edges = new ArenaEdgeSearch(batch, arena);
        playerSearch = new PlayerContactSearch(batch, player, nearTargets);
        targetSearch = new TargetContactSearch(batch, targets);
    }

    /** Forgets what it has found, before a group's bullets move. */
    public void begin() {
        nearTargets.clear();
        edges.near.clear();
        edges.gone.clear();
        playerSearch.begin();
        step++;
        round++;
        follow();
    }

    /** Searches a chunk for the player and the edges. */
    @OutOfLine
    public void search(Chunk chunk) {
        Searched last = searchedOf(chunk);
        if (last.step == step) {
            edges.doubtGone();
        }
        last.step = step;
        last.round = round;
        last.changes = chunk.changes;
        batch.open(chunk);
        Column reach = ShapeColumns.mostReach(batch), radius = ShapeColumns.leastBoundsRadius(batch, reach);
        Column margin = edges.open(radius), graze = batch.value(BulletValueIds.GRAZE_SIZE);
        Column playerReach = graze.is(0) ? reach : reach.plus(graze.abs());
        boolean foreseeable = chunk.count() >= ContactForecast.LEAST_ENTRIES
                && margin.isUniform()
                && playerReach.isUniform()
                && batch.pool().group.number == 0;
        boolean clear = foreseeable
                && last.forecast.isClear(
                        batch,
                        arena,
                        edges.halfWidth + margin.value(),
                        edges.halfHeight + margin.value(),
                        player,
                        playerSearch.range(playerReach.value()));
        if (!clear && (scan(chunk, margin, radius, playerReach) || !foreseeable)) {
            last.forecast.postpone(batch.pool().clock());
        }
        edges.close(chunk);
    }

    /** Searches whatever of a group is not up to date, and all of it for the other targets. */
    void finish(BulletGroup group) {
        round += follow() ? 1 : 0;
        if (!player.onlyCountsTouches()) {
            playerSearch.stopCounting();
        }
        int targetLayers = targetLayersOf(group, targets.layers());
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                Chunk chunk = pool.chunk(c);
                if (!isUpToDate(chunk)) {
                    playerSearch.stopCounting();
                    search(chunk);
                }
                if ((pool.layers & targetLayers) != 0) {
                    playerSearch.stopCounting();
                    targetSearch.search(chunk, pool.layers & targetLayers, nearTargets);
                }
            }
        }
    }

    /** Whether a chunk and the arena are as they were when that was searched. */
    boolean isUpToDate(Chunk chunk) {
        Searched last = searchedOf(chunk);
        return last.round == round && last.changes == chunk.changes && arenaVersion == arena.version();
    }

    /** Of some layers, those on which a group's bullets look for targets besides the player. */
    static int targetLayersOf(BulletGroup group, int layers) {
        return group.number == 0 ? layers & ~TargetLayers.PLAYER : layers;
    }

    /** Goes by the arena and the player as they are now, and returns whether either has changed. */
    private boolean follow() {
        boolean changed = playerSearch.follow(edges.followArena()) || arenaVersion != arena.version();
        arenaVersion = arena.version();
        return changed;
    }

    /** Lists the bullets that are near an edge or the player, and returns whether any came close to being so. */
    @OutOfLine
    private boolean scan(Chunk chunk, Column margin, Column radius, Column playerReach) {
        MarkColumn marks = batch.scratch.flags();
        boolean seesPlayer = playerSearch.concerns(batch.pool());
        edges.mark(marks, margin);
        if (seesPlayer) {
            playerSearch.mark(marks, playerReach);
        }
        boolean any = false;
        for (int i = marks.next(0); i >= 0; i = marks.next(i + 1)) {
            if (chunk.isRemoved(i)) {
                placer.park(chunk, i);
                continue;
            }
            any = true;
            edges.test(chunk, i, margin.get(i), radius);
            if (seesPlayer) {
                playerSearch.test(chunk, i, playerReach.get(i));
            }
        }
        return any;
    }

    private Searched searchedOf(Chunk chunk) {
        if (chunk.id() >= searched.length) {
            grow(2 * chunk.id() + 16);
        }
        return searched[chunk.id()];
    }

    @OutOfLine
    private void grow(int length) {
        int old = searched.length;
        searched = Arrays.copyOf(searched, length);
        for (int id = old; id < length; id++) {
            searched[id] = new Searched();
        }
    }
}
