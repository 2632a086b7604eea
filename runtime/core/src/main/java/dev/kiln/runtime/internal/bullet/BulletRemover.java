package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Takes bullets out of the store, and runs no script. */
public final class BulletRemover {
    private final BulletStore store;
    private final BulletRelocator placer;

    public BulletRemover(BulletStore store, BulletRelocator placer) {
        this.store = store;
        this.placer = placer;
    }

    /**
     * Removes the live bullets at some places, in no set order, if nothing could tell in which they went. Returns whether it
     * has. Only for when no script is running.
     */
    @OutOfLine
    public boolean removeQuietly(HandleList places) {
        Chunk checked = null;
        for (int i = 0; i < places.size(); i++) {
            int place = (int) places.get(i);
            Chunk chunk = store.chunks.chunkAt(place);
            if ((chunk != checked && !allGoQuietly(chunk)) || !isStillQuiet(chunk, ChunkTable.indexAt(place))) {
                return false;
            }
            checked = chunk;
        }
        for (int i = 0; i < places.size(); i++) {
            int place = (int) places.get(i), index = ChunkTable.indexAt(place);
            Chunk chunk = store.chunks.chunkAt(place);
            if (!chunk.isRemoved(index) && !BulletFlags.isDespawning(chunk, index)) {
                free(chunk, index, false);
                placer.park(chunk, index);
            }
        }
        return true;
    }

    /** Whether none of a chunk's bullets has a handler, or anything attached, that would hear of its end. */
    static boolean allGoQuietly(Chunk chunk) {
        return !BulletPool.of(chunk).state.traits.has(BulletTraits.ON_DESPAWN)
                && !chunk.has(ColumnIds.ANCHORED_PATTERN)
                && !chunk.has(ColumnIds.ATTACHMENT)
                && !chunk.has(ColumnIds.CHILD + 1);
    }

    /** A bullet that has moved to another chunk is in the table of handles, and may be of another type. */
    private boolean isStillQuiet(Chunk chunk, int index) {
        return chunk.isRemoved(index)
                ? !store.isLive(chunk.handle(index))
                : !store.owners[chunk.getInt(ColumnIds.PATTERN, index)].linksVolleys;
    }

    /** Removes all of a group's bullets at once, running no handlers. Only for when none of its scripts is running. */
    public void removeAll(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount(); c++) {
                Chunk chunk = pool.chunk(c);
                for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                    bullet.moveTo(chunk, i);
                    free(bullet);
                }
            }
        }
        store.release(mark);
    }

    /** Only for when no script is running, since one might still hold a cursor on it. */
    void free(Bullet bullet) {
        free(bullet.chunk, bullet.index, bullet.isDespawning());
    }

    @OutOfLine
    void free(Chunk chunk, int index, boolean despawning) {
        BulletOwner owner = store.owners[chunk.getInt(ColumnIds.PATTERN, index)];
        if (despawning) {
            store.despawningCount--;
        } else {
            BulletPool.of(chunk).state.liveCount--;
            owner.liveBullets--;
        }
        if (chunk.hasBlocks()) {
            store.freeBlocks(chunk, index);
        }
        if (chunk.getInt(ColumnIds.HANDLE_NODE, index) != 0) {
            store.chunks.handles.remove(chunk.getInt(ColumnIds.HANDLE_NODE, index));
        }
        if (chunk.mostOutside > 0 && (chunk.getInt(ColumnIds.FLAGS, index) & BulletFlags.OUTSIDE) != 0) {
            chunk.mostOutside--;
        }
        chunk.remove(index);
        store.heldCount--;
        if (--owner.heldBullets == 0) {
            owner.lostLastBullet();
        }
    }
}
