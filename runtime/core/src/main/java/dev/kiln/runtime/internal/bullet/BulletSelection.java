package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some bullets, chosen at one moment and then visited in spawn order. One that despawns before its turn is passed over.
 * A world reuses its selections, so each must be closed.
 */
@CalledByGeneratedCode
public final class BulletSelection implements AutoCloseable {
    private final HandleList references = new HandleList();
    private final BulletStore store;

    /** The selection to use while this one is open. */
    private @Nullable BulletSelection inner;

    private @Nullable Bullet bullet;
    private boolean open;
    private int at;
    private int mark;

    /** Makes a world's outermost selection. */
    public BulletSelection(BulletStore store) {
        this.store = store;
    }

    /** An empty selection, for the caller to fill and {@linkplain #sorted sort}: this one, or if that is open another. */
    public BulletSelection open() {
        if (open) {
            if (inner == null) {
                inner = new BulletSelection(store);
            }
            return inner.open();
        }
        open = true;
        references.clear();
        at = -1;
        mark = store.mark();
        bullet = store.cursor();
        return this;
    }

    public boolean isOpen() {
        return open;
    }

    public void add(long reference) {
        references.add(reference);
    }

    /** Adds every bullet of the world. */
    public BulletSelection addAll() {
        for (int g = 0; g < store.groupCount(); g++) {
            addAll(store.group(g).pools, false);
        }
        return sorted();
    }

    /** Adds every bullet of a group. */
    public BulletSelection addAll(BulletGroup group) {
        addAll(group.pools, false);
        return sorted();
    }

    /** Adds the bullets that come from a type's definition: all of them, or only enough to hold the oldest. */
    public BulletSelection addAllOf(BulletType type, boolean onlyOldest) {
        List<BulletTypeState> states = store.stateOf(type).ofDefinition;
        for (int i = 0; i < states.size(); i++) {
            addAll(states.get(i).pools, onlyOldest);
        }
        return sorted();
    }

    /** Adds the bullets that have a tag. */
    public BulletSelection addTagged(String tag) {
        for (int s = 0; s < store.states.size(); s++) {
            if (store.states.get(s).type.hasTag(tag)) {
                addAll(store.states.get(s).pools, false);
            }
        }
        return sorted();
    }

    public BulletSelection sorted() {
        references.sort();
        references.dropRepeats();
        return this;
    }

    /** How many it holds, counting any that have since despawned. */
    public int size() {
        return references.size();
    }

    /** Goes on to the next bullet that is still live, and returns whether there is one. */
    public boolean next() {
        store.release(mark + 1);
        do {
            at++;
        } while (at < references.size() && !store.followLive(bullet(), references.get(at)));
        return at < references.size();
    }

    /** The bullet whose turn it is. */
    public Bullet bullet() {
        return Objects.requireNonNull(bullet);
    }

    /** Leaves the bullet whose turn it is out of any later walk. */
    public void drop() {
        references.set(at, Handles.NONE);
    }

    /** Starts again from the first bullet that was neither dropped nor found to be gone. */
    public BulletSelection restart() {
        int kept = 0;
        for (int i = 0; i < references.size(); i++) {
            if (references.get(i) != Handles.NONE) {
                references.set(kept++, references.get(i));
            }
        }
        references.truncate(kept);
        at = -1;
        return this;
    }

    @Override
    public void close() {
        store.release(mark);
        references.trim();
        open = false;
    }

    private void addAll(List<BulletPool> pools, boolean onlyOldest) {
        for (int p = 0; p < pools.size(); p++) {
            BulletPool pool = pools.get(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                Chunk chunk = pool.chunk(c);
                for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                    if ((chunk.getInt(ColumnIds.FLAGS, i) & BulletFlags.DESPAWNING) == 0) {
                        references.add(BulletStore.referenceTo(chunk, i));
                        if (onlyOldest && chunk.isInSpawnOrder()) {
                            break;
                        }
                    }
                }
            }
        }
    }
}
