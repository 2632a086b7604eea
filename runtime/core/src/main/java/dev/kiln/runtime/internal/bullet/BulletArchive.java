package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Passes a world's bullets through an archive. A snapshot copies them as they lie, and a hash takes them for what they are. */
public final class BulletArchive {
    private final BulletStore store;
    private final AgeTables tables;

    public BulletArchive(BulletStore store, AgeTables tables) {
        this.store = store;
        this.tables = tables;
    }

    /** Passes the groups' clocks, which must come before anything that belongs to a group. */
    public void archiveGroups(SnapshotArchive archive) {
        int used = store.groupCount();
        while (used > 1 && store.group(used - 1).ticks == 0) {
            used--;
        }
        for (int g = 0, count = archive.of(used); g < count; g++) {
            BulletGroup group = store.group(g);
            group.restAt(archive.of(group.ticks));
            if (g == 0 || group.ticks > 0) {
                group.player.archive(archive);
            }
        }
    }

    /** The store must be clear to load. */
    public void archiveBullets(SnapshotArchive archive) {
        store.serial = archive.of(store.serial);
        store.heldCount = archive.of(store.heldCount);
        store.despawningCount = archive.of(store.despawningCount);
        if (archive.isLoading()) {
            while (archive.of(false)) {
                load(archive);
            }
            return;
        }
        long sum = 0;
        for (int g = 0; g < store.groupCount(); g++) {
            for (int p = 0; p < store.group(g).poolCount(); p++) {
                BulletPool pool = store.group(g).pool(p);
                for (int c = 0; c < pool.chunkCount(); c++) {
                    if (archive.isHashing()) {
                        sum += hash(pool.chunk(c));
                    } else if (pool.chunk(c).liveCount() > 0) {
                        save(pool, pool.chunk(c), archive);
                    }
                }
            }
        }
        archive.of(false);
        if (archive.isHashing()) {
            archive.of(sum);
        }
    }

    private void save(BulletPool pool, Chunk chunk, SnapshotArchive archive) {
        archive.of(true);
        archive.of(pool.group.number);
        archive.reference(pool.state.type);
        archive.of(pool.layers);
        archive.of(pool.depth);
        archive.of(pool.shape);
        archive.of(pool.fading);
        chunk.archive(archive);
        archiveBlocks(chunk, archive);
    }

    private void load(SnapshotArchive archive) {
        BulletGroup group = store.group(archive.of(0));
        BulletTypeState state = store.stateOf(archive.<BulletType>required(null));
        BulletPool pool = store.poolOf(group, state, archive.of(0), archive.of(0), archive.of(0), archive.of(false));
        Chunk chunk = pool.addChunk(false, 1);
        chunk.archive(archive);
        archiveBlocks(chunk, archive);
        state.liveCount += pool.fading ? 0 : chunk.liveCount();
        if (chunk.tabled) {
            tables.extend(state, pool.clock() - chunk.runs.earliestBorn());
        }
        for (int i = chunk.nextLive(0);
                i < chunk.count() && chunk.has(ColumnIds.HANDLE_NODE);
                i = chunk.nextLive(i + 1)) {
            if (chunk.getInt(ColumnIds.HANDLE_NODE, i) != 0) {
                chunk.setInt(ColumnIds.HANDLE_NODE, i, 0);
                store.chunks.track(chunk, i);
            }
        }
    }

    private void archiveBlocks(Chunk chunk, SnapshotArchive archive) {
        for (int column = ColumnIds.FIRST_BLOCK; column < ColumnIds.FIRST_OF_TYPE; column++) {
            for (int i = chunk.nextLive(0); i < chunk.count() && chunk.has(column); i = chunk.nextLive(i + 1)) {
                chunk.setInt(column, i, store.heap.archive(archive, chunk.getInt(column, i)));
            }
        }
    }

    /** A sum over the bullets, so that the order in which they lie does not count. */
    private long hash(Chunk chunk) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        SnapshotArchive each = SnapshotArchive.hashing();
        long sum = 0;
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.moveTo(chunk, i);
            hash(bullet, each.restart());
            sum += each.hash();
        }
        store.release(mark);
        return sum;
    }

    private void hash(Bullet bullet, SnapshotArchive archive) {
        BulletPool pool = bullet.pool;
        archive.of(pool.state.idHash
                + 31 * (pool.layers + 31 * (pool.depth + 31 * (pool.shape + 31 * pool.group.number))));
        archive.of(bullet.startAngle() + 0f);
        archive.of(bullet.stepX());
        archive.of(bullet.stepY());
        for (int column = 0; column < bullet.traits().keyframeColumn(); column++) {
            if (ColumnIds.isBlock(column)) {
                if (bullet.getInt(column) != 0) {
                    archive.of(column);
                    store.heap.archive(archive, bullet.getInt(column));
                }
            } else if (!ColumnIds.isDerived(column)) {
                int bits = ColumnIds.isInt(column)
                        ? bullet.getInt(column)
                        : Float.floatToIntBits(bullet.getFloat(column) + 0f);
                if (bits != pool.defaultBits(column)) {
                    archive.of(column * 0x1_0000_0000L + bits);
                }
            }
        }
        KeyframeState keys = bullet.keys();
        archive.of(keys.enteredAge());
        for (int word = 0; word < KeyframeState.words(bullet.traits()); word++) {
            archive.of(keys.get(word));
        }
    }
}
