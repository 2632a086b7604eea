package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.DirectionCache;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.BulletCursorStackDepth;
import dev.kiln.runtime.internal.state.HandleEpoch;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.RandomSource;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.internal.store.HandleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every bullet of a world: its groups, their pools, and the ways to reach a bullet.
 *
 * <p>A bullet's handle is its spawn serial, and names it for life. A reference is cheaper, since the table of handles need
 * not hear of it, but is good only until its group's tick ends. Both sort in spawn order.
 */
@CalledByGeneratedCode
public final class BulletStore {
    private static final long SERIAL_BITS_OF_REFERENCE = (1L << (Long.SIZE - 1 - ChunkTable.PLACE_BITS)) - 1;

    public final ChunkTable chunks = new ChunkTable();
    public final DirectionCache directions = new DirectionCache();
    public final BulletGroup root;
    public final WordHeap heap;
    public final BulletWorldServices hooks;
    final RandomSource random;
    final HandleEpoch epoch;

    /** The patterns by slot, which their registry keeps up to date. */
    public BulletOwner[] owners = {};

    /** The serials of the bullets that have yet to enter their first keyframes, outermost first. */
    final HandleList starting = new HandleList();

    /** The serial of the latest bullet. */
    long serial;

    /** Bullets that exist, and those of them that are despawning. */
    int heldCount, despawningCount;

    private final BulletCursorStackDepth depth;
    private final List<BulletGroup> groups = new ArrayList<>();
    final List<BulletTypeState> states = new ArrayList<>();
    private final List<BulletTypeState> itemStates = new ArrayList<>();
    private final IdentityHashMap<BulletType, BulletTypeState> statesByType = new IdentityHashMap<>();
    private final Map<String, List<BulletTypeState>> statesById = new HashMap<>();
    private @Nullable BulletTypeState latestState;
    private Bullet[] cursors = {};

    public BulletStore(
            WordHeap heap,
            BulletCursorStackDepth depth,
            RandomSource random,
            HandleEpoch epoch,
            Player player,
            BulletWorldServices hooks) {
        this.heap = heap;
        this.depth = depth;
        this.random = random;
        this.epoch = epoch;
        this.hooks = hooks;
        root = new BulletGroup(0, player);
        groups.add(root);
    }

    /** Live bullets, not counting those that are despawning. */
    public int count() {
        return heldCount - despawningCount;
    }

    /** Those of them that are items. */
    public int itemCount() {
        int count = 0;
        for (int i = 0; i < itemStates.size(); i++) {
            count += itemStates.get(i).liveCount;
        }
        return count;
    }

    /** The live bullets that come from a type's definition. */
    public int countOf(BulletType type) {
        List<BulletTypeState> all = stateOf(type).ofDefinition;
        int count = 0;
        for (int i = 0; i < all.size(); i++) {
            count += all.get(i).liveCount;
        }
        return count;
    }

    /** The number of live bullets that have a tag. */
    public int countTagged(String tag) {
        int count = 0;
        for (int s = 0; s < states.size(); s++) {
            count += states.get(s).type.hasTag(tag) ? states.get(s).liveCount : 0;
        }
        return count;
    }

    /** Whether any bullet has yet to enter its first keyframe. */
    public boolean isAnyStarting() {
        return starting.size() != 0;
    }

    public int groupCount() {
        return groups.size();
    }

    /** The group of a number. Any that are missing up to it are made, each with a player of its own. */
    public BulletGroup group(int number) {
        while (groups.size() <= number) {
            groups.add(new BulletGroup(groups.size(), new Player()));
        }
        return groups.get(number);
    }

    /** The group that the children of a parent join. */
    public BulletGroup groupOf(RandomParent parent) {
        return parent instanceof Bullet bullet
                ? bullet.group()
                : parent instanceof BulletOwner owner ? owner.group : root;
    }

    /** Whether a handle that a cursor gave out names a bullet that exists, even one that is despawning. */
    public boolean exists(long handle) {
        return chunks.handles.placeOf(handle) != HandleTable.NOWHERE;
    }

    public boolean isLive(long handle) {
        return livePlaceOf(handle) != HandleTable.NOWHERE;
    }

    /** Whether a live bullet lies at a place. */
    public boolean isLiveAt(int place) {
        return !chunks.chunkAt(place).isRemoved(ChunkTable.indexAt(place)) && !isDespawningAt(place);
    }

    /** Points a cursor at the bullet of a handle if that is live, and returns whether it is. */
    public boolean moveToLive(Bullet cursor, long handle) {
        int place = livePlaceOf(handle);
        if (place != HandleTable.NOWHERE) {
            cursor.moveTo(chunks.chunkAt(place), ChunkTable.indexAt(place));
        }
        return place != HandleTable.NOWHERE;
    }

    /** Makes a handle that no cursor may have given out work here, as one that the game holds must. Returns it. */
    public long recognize(long handle) {
        if (handle <= 0 || handle > serial || exists(handle)) {
            return handle;
        }
        for (int s = 0; s < states.size(); s++) {
            List<BulletPool> pools = states.get(s).pools;
            for (int p = 0; p < pools.size(); p++) {
                for (int c = 0; c < pools.get(p).chunkCount(); c++) {
                    Chunk chunk = pools.get(p).chunk(c);
                    int index = chunk.indexOf(handle);
                    if (index >= 0) {
                        return chunks.track(chunk, index);
                    }
                }
            }
        }
        return handle;
    }

    /** Lists the handles of the live bullets that have attachments, in spawn order. */
    public void collectAttached(HandleList into) {
        for (BulletGroup group : groups) {
            for (int p = 0; p < group.poolCount(); p++) {
                BulletPool pool = group.pool(p);
                for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                    collectAttached(pool.chunk(c), into);
                }
            }
        }
        into.sort();
    }

    private void collectAttached(Chunk chunk, HandleList into) {
        for (int i = chunk.nextLive(0);
                i < chunk.count() && chunk.has(ColumnIds.ATTACHMENT);
                i = chunk.nextLive(i + 1)) {
            if (chunk.getInt(ColumnIds.ATTACHMENT, i) != 0) {
                into.add(chunks.track(chunk, i));
            }
        }
    }

    public static long referenceTo(Chunk chunk, int index) {
        return (chunk.handle(index) & SERIAL_BITS_OF_REFERENCE) << ChunkTable.PLACE_BITS | chunk.place(index);
    }

    /** The chunk in which a reference's bullet lay when that was made. */
    Chunk chunkOf(long reference) {
        return chunks.chunkAt((int) reference & ((1 << ChunkTable.PLACE_BITS) - 1));
    }

    /** A reference to the bullet at a place. A place alone can be followed too, but does not sort. */
    public long referenceAt(long place) {
        return referenceTo(chunks.chunkAt((int) place), ChunkTable.indexAt((int) place));
    }

    /** Points a cursor at the bullet of a reference if that still exists, and returns whether it does. */
    public boolean follow(Bullet cursor, long reference) {
        int place = (int) reference & ((1 << ChunkTable.PLACE_BITS) - 1);
        Chunk chunk = chunks.chunkAt(place);
        if (chunk.isRemoved(ChunkTable.indexAt(place))) {
            // A bullet that moves to another chunk is always put in the table of handles.
            place = chunks.handles.placeOf(chunk.handle(ChunkTable.indexAt(place)));
            if (place == HandleTable.NOWHERE) {
                return false;
            }
            chunk = chunks.chunkAt(place);
        }
        cursor.moveTo(chunk, ChunkTable.indexAt(place));
        return true;
    }

    /** Like {@link #follow}, for a bullet that must also be live. */
    public boolean followLive(Bullet cursor, long reference) {
        return follow(cursor, reference) && !cursor.isDespawning();
    }

    /** A cursor on a bullet that exists, good until the stack is {@linkplain #release released} below it. */
    public Bullet at(long handle) {
        return Objects.requireNonNull(find(handle));
    }

    /** The same, or null if the bullet does not exist. */
    public @Nullable Bullet find(long handle) {
        int place = chunks.handles.placeOf(handle);
        if (place == HandleTable.NOWHERE) {
            return null;
        }
        Bullet bullet = cursor();
        bullet.moveTo(chunks.chunkAt(place), ChunkTable.indexAt(place));
        return bullet;
    }

    /** A cursor for the caller to point at bullets. */
    public Bullet cursor() {
        if (depth.count == cursors.length) {
            addCursors();
        }
        return cursors[depth.count++];
    }

    @OutOfLine
    private void addCursors() {
        cursors = Arrays.copyOf(cursors, 2 * depth.count + 4);
        for (int i = depth.count; i < cursors.length; i++) {
            cursors[i] = new Bullet(this);
        }
    }

    public int mark() {
        return depth.count;
    }

    public void release(int mark) {
        depth.count = mark;
    }

    /** Has every cursor that is on one entry go to another. */
    void redirectCursors(Chunk from, int fromIndex, Chunk to, int toIndex) {
        for (int i = 0; i < depth.count; i++) {
            if (cursors[i].isAt(from, fromIndex)) {
                cursors[i].moveTo(to, toIndex);
            }
        }
    }

    BulletTypeState stateOf(BulletType type) {
        BulletTypeState state = latestState;
        if (state == null || state.type != type) {
            state = statesByType.get(type);
            state = state != null ? state : addState(type);
            latestState = state;
        }
        return state;
    }

    /** The pool of this description, made if it is the first. */
    BulletPool poolOf(BulletGroup group, BulletTypeState state, int layers, int depthLevel, int shape, boolean fading) {
        BulletPool latest = fading ? state.fadingPool : state.spawnPool;
        if (latest != null && latest.group == group && isAlike(latest, layers, depthLevel, shape)) {
            return latest;
        }
        BulletPool pool = findPool(group, state, layers, depthLevel, shape, fading);
        if (fading) {
            state.fadingPool = pool;
        } else {
            state.spawnPool = pool;
        }
        return pool;
    }

    /** Forgets every bullet at once, whatever was under way, and starts the serials and the clocks again. */
    public void clear() {
        for (int g = 0; g < groups.size(); g++) {
            BulletGroup group = groups.get(g);
            for (int p = 0; p < group.poolCount(); p++) {
                clear(group.pool(p));
            }
            group.restAt(0);
            group.hidden = false;
        }
        chunks.handles.clear();
        chunks.restart();
        depth.count = 0;
        starting.clear();
        serial = 0;
        heldCount = 0;
        despawningCount = 0;
    }

    void freeBlocks(Chunk chunk, int index) {
        for (int column = ColumnIds.FIRST_BLOCK; column < ColumnIds.FIRST_OF_TYPE; column++) {
            heap.free(chunk.getInt(column, index));
        }
    }

    private void clear(BulletPool pool) {
        for (int c = 0; c < pool.chunkCount(); c++) {
            Chunk chunk = pool.chunk(c);
            for (int i = chunk.nextLive(0); i < chunk.count() && chunk.hasBlocks(); i = chunk.nextLive(i + 1)) {
                freeBlocks(chunk, i);
            }
        }
        pool.clear();
        pool.state.liveCount = 0;
    }

    int livePlaceOf(long handle) {
        int place = chunks.handles.placeOf(handle);
        return place != HandleTable.NOWHERE && isDespawningAt(place) ? HandleTable.NOWHERE : place;
    }

    private boolean isDespawningAt(int place) {
        return despawningCount > 0 && BulletFlags.isDespawning(chunks.chunkAt(place), ChunkTable.indexAt(place));
    }

    @OutOfLine
    private BulletTypeState addState(BulletType type) {
        if (!statesById.containsKey(type.id())) {
            statesById.put(type.id(), new ArrayList<>());
        }
        BulletTypeState state =
                new BulletTypeState(type, states.size(), Objects.requireNonNull(statesById.get(type.id())));
        state.ofDefinition.add(state);
        states.add(state);
        statesByType.put(type, state);
        if (type.traits.isItem) {
            itemStates.add(state);
        }
        return state;
    }

    @OutOfLine
    private BulletPool findPool(
            BulletGroup group, BulletTypeState state, int layers, int depthLevel, int shape, boolean fading) {
        List<BulletPool> few = state.pools.size() < group.pools.size() ? state.pools : group.pools;
        for (int p = 0; p < few.size(); p++) {
            BulletPool pool = few.get(p);
            if (pool.state == state
                    && pool.group == group
                    && pool.fading == fading
                    && isAlike(pool, layers, depthLevel, shape)) {
                return pool;
            }
        }
        BulletPool pool = new BulletPool(chunks, group, state, layers, depthLevel, shape, fading);
        state.pools.add(pool);
        group.pools.add(pool);
        group.addedPool();
        return pool;
    }

    private static boolean isAlike(BulletPool pool, int layers, int depthLevel, int shape) {
        return pool.layers == layers && pool.depth == depthLevel && pool.shape == shape;
    }
}
