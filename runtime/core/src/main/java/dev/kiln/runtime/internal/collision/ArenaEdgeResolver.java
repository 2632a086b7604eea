package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletRemover;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.ChunkTable;

/** Tests exactly the bullets that the coarse search has found near an edge, and settles their bounds once hits are settled. */
public final class ArenaEdgeResolver {
    private final BulletStore store;
    private final ContactBroadPhase search;
    private final OutOfBoundsRules bounds;
    private final BulletRemover remover;

    /** The places of the bullets that are only to be removed. */
    private final HandleList gone;

    /** References to those that may need more. */
    private final HandleList concerned = new HandleList();

    public ArenaEdgeResolver(
            BulletStore store, ContactBroadPhase search, OutOfBoundsRules bounds, BulletRemover remover) {
        this.store = store;
        this.search = search;
        this.bounds = bounds;
        this.remover = remover;
        gone = search.edges.gone;
    }

    /** Finds the bullets that their bounds concern, before any handler can change the answer. */
    @OutOfLine
    void find(Bullet bullet) {
        HandleList near = search.edges.near;
        int kept = 0;
        for (int i = 0; i < gone.size(); i++) {
            int place = (int) gone.get(i);
            if (store.chunks.chunkAt(place).isRemoved(ChunkTable.indexAt(place))) {
                near.add(place);
            } else {
                gone.set(kept++, place);
            }
        }
        gone.truncate(kept);
        concerned.clear();
        for (int i = 0; i < near.size(); i++) {
            if (store.followLive(bullet, near.get(i)) && bullet.age() > 0 && bounds.concerns(bullet)) {
                concerned.add(bullet.reference());
            }
        }
    }

    /** Takes the bullets that have touched a target, in spawn order. A hit may have moved one, so they are settled too. */
    @OutOfLine
    void settle(HandleList touching, Bullet bullet) {
        if (concerned.size() == 0 && isUnchanged(touching, bullet) && remover.removeQuietly(gone)) {
            return;
        }
        for (int i = 0; i < gone.size(); i++) {
            concerned.add(store.referenceAt(gone.get(i)));
        }
        for (int i = 0; i < touching.size(); i++) {
            concerned.add(touching.get(i));
        }
        concerned.sort();
        concerned.dropRepeats();
        for (int i = 0; i < concerned.size(); i++) {
            if (store.followLive(bullet, concerned.get(i)) && bullet.age() > 0) {
                bounds.settle(bullet, search.isUpToDate(bullet.chunk()) && touching.indexOf(concerned.get(i)) < 0);
            }
        }
    }

    /** Whether the hits have left those that were gone where they were, and have taken no other out. */
    private boolean isUnchanged(HandleList touching, Bullet bullet) {
        for (int i = 0; i < touching.size(); i++) {
            if (store.followLive(bullet, touching.get(i))
                    && (!bounds.isWithinArena(bullet)
                            || (!search.isUpToDate(bullet.chunk()) && bounds.concerns(bullet)))) {
                return false;
            }
        }
        for (int i = 0; i < gone.size(); i++) {
            if (!search.isUpToDate(store.chunks.chunkAt((int) gone.get(i)))) {
                return false;
            }
        }
        return true;
    }
}
