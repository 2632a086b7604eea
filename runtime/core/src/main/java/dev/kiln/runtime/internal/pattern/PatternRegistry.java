package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.Coroutines;
import dev.kiln.runtime.internal.state.HandleAllocator;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.RandomSource;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SlotObjectPool;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The patterns of a world: which exist, in what order they run, and when each can be forgotten. It runs no script. */
public final class PatternRegistry {
    private static final int MAX_RUNNING = 1 << 18;

    /** What a pattern counts for in the budget of memory, with the spare ones that are made along with it. */
    private static final long PATTERN_BYTES = 640;

    /** The work of making one, in steps of a script. */
    private static final int CREATION_STEPS = 8;

    /** Patterns' serials follow this, so that no pattern's handle is a bullet's. */
    private static final long SERIAL_ORIGIN = 1L << 38;

    /** What a world knows of one definition. */
    private static final class TypeRecord {
        int timesShot;

        /** Whether its patterns keep lists of their bullets, because a script has asked one for them. */
        boolean listsBullets;
    }

    private final BulletStore store;
    private final ScriptGuard guard;
    private final Coroutines coroutines;

    private final HandleAllocator handles = new HandleAllocator(SERIAL_ORIGIN);
    private final IdentityHashMap<PatternType, TypeRecord> types = new IdentityHashMap<>();

    /** The definitions that have been shot, in the order of their first shots. */
    private final List<PatternType> shotTypes = new ArrayList<>();

    /** For each group, the handles of the patterns that have not finished, oldest first, and of those in {@link #stopped}. */
    private final List<HandleList> orders = new ArrayList<>();

    /** The patterns that have finished since it was last tidied. */
    private final HandleList stopped = new HandleList();

    /** Finished patterns that may have lost their last bullet. */
    private final HandleList idle = new HandleList();

    private final SlotObjectPool<PatternInstance> slots;
    private int spawned;
    private int running;

    public PatternRegistry(BulletStore store, ScriptGuard guard, Coroutines coroutines, RandomSource random) {
        this.store = store;
        this.guard = guard;
        this.coroutines = coroutines;

        slots = new SlotObjectPool<>(
                handles, new PatternInstance[0], slot -> new PatternInstance(store, coroutines, random, idle, slot));
        store.owners = slots.array();
    }

    /** How many have been spawned. */
    public int spawned() {
        return spawned;
    }

    /** How many have yet to finish. */
    public int running() {
        return running;
    }

    /** What they count for in the budget of memory, not counting their blocks in the heap. */
    public long bytes() {
        return handles.count() * PATTERN_BYTES;
    }

    /** Counts each pattern and its blocks against its definition. */
    public void tally(UsageTally holdings) {
        for (PatternInstance pattern : slots.array()) {
            if (exists(pattern.handle)) {
                holdings.add(
                        pattern,
                        PATTERN_BYTES + store.heap.bytesOf(pattern.properties) + coroutines.bytesOf(pattern.scripts));
            }
        }
    }

    public PatternInstance at(int slot) {
        return slots.array()[slot];
    }

    /** The pattern of a handle that {@linkplain #exists exists}. */
    PatternInstance of(long handle) {
        return at(Handles.slot(handle));
    }

    /** Whether the pattern of a handle is running, or has bullets left that can read it. */
    public boolean exists(long handle) {
        return handles.holds(handle);
    }

    /** The pattern of this handle if it has not finished. */
    public @Nullable PatternInstance find(long handle) {
        return exists(handle) && !of(handle).finished ? of(handle) : null;
    }

    /** Makes a pattern in the group of the script that is running, or none if there are too many. */
    @Nullable
    @OutOfLine
    PatternInstance create(PatternType type, float x, float y, float angle, @Nullable BulletGroup group) {
        if (running >= MAX_RUNNING || handles.count() >= Handles.MAX_SLOT) {
            guard.report(type.site, "there are already 262,144 patterns, so new ones are being dropped");
            return null;
        }
        guard.charge(CREATION_STEPS, type.site);
        RandomParent parent = guard.parent();
        TypeRecord record = recordOf(type);
        if (record.timesShot == 0 && !shotTypes.contains(type)) {
            shotTypes.add(type);
        }
        PatternInstance pattern = occupy(handles.take(), type, x, y, angle);
        pattern.group = group != null ? group : store.groupOf(parent);
        pattern.stream = parent.nextChildStream(type.id.hashCode());
        pattern.origin = parent.origin();
        pattern.firstTick = pattern.group.ticks + (pattern.group.patternsRan ? 1 : 0);
        pattern.patternNum = record.timesShot++;
        pattern.earlierPatterns = spawned++;
        pattern.runningPatterns = running++;
        pattern.listsBullets = record.listsBullets || pattern.has(PatternType.CARRIES);
        pattern.properties = store.heap.allocate(type.propertyWords);
        orderOf(pattern.group).add(pattern.handle);
        return pattern;
    }

    @OutOfLine
    HandleList orderOf(BulletGroup group) {
        while (orders.size() <= group.number) {
            orders.add(new HandleList());
        }
        return orders.get(group.number);
    }

    /** Marks a pattern as finished, and returns whether it was running. */
    @OutOfLine
    boolean stop(PatternInstance pattern) {
        if (pattern.finished || pattern.handle == Handles.NONE) {
            return false;
        }
        pattern.finished = true;
        running--;
        stopped.add(pattern.handle);
        idle.add(pattern.handle);
        return true;
    }

    /** Stops every pattern of a group, and does nothing that would follow from their finishing. */
    public void abandonAll(BulletGroup group) {
        HandleList order = orderOf(group);
        for (int i = 0; i < order.size(); i++) {
            stop(of(order.get(i)));
        }
    }

    public int timesShot(PatternType type) {
        return recordOf(type).timesShot;
    }

    public void clearTimesShot(PatternType type) {
        recordOf(type).timesShot = 0;
    }

    /** A pattern's bullets in spawn order, dead ones among them. It only grows while scripts run. */
    public HandleList bulletsOf(PatternInstance pattern) {
        if (!pattern.listsBullets && pattern.handle != Handles.NONE) {
            startListing(pattern.type);
        }
        return pattern.bullets;
    }

    /** Lets go of finished patterns. Only for when no script is running. */
    @OutOfLine
    public void tidy() {
        stopped.sort();
        for (int g = 0; g < orders.size() && stopped.size() > 0; g++) {
            orders.get(g).removeAll(stopped);
        }
        stopped.clear();
        for (int i = 0; i < idle.size(); i++) {
            if (exists(idle.get(i)) && of(idle.get(i)).heldBullets == 0) {
                free(of(idle.get(i)));
            }
        }
        idle.clear();
    }

    /** What the patterns that it keeps for later would count for. */
    public long spareBytes() {
        return slots.spareCount() * PATTERN_BYTES;
    }

    /** Gives memory back, if it holds much that it no longer uses. */
    public void trim() {
        slots.trim();
    }

    public void clear() {
        for (int slot = 1; slot < slots.array().length; slot++) {
            if (exists(at(slot).handle)) {
                free(at(slot));
            }
        }
        for (int i = 0; i < shotTypes.size(); i++) {
            clearTimesShot(shotTypes.get(i));
        }
        for (int g = 0; g < orders.size(); g++) {
            orders.get(g).clear();
        }
        at(0).reset(PatternInstance.NO_TYPE, Handles.NONE, 0, 0, 0);
        shotTypes.clear();
        stopped.clear();
        idle.clear();
        handles.restart();
        spawned = 0;
        running = 0;
    }

    public void archive(SnapshotArchive archive) {
        handles.archive(archive);
        spawned = archive.of(spawned);
        running = archive.of(running);
        for (int i = 0, count = archive.of(shotTypes.size()); i < count; i++) {
            PatternType type = archive.required(archive.isLoading() ? null : shotTypes.get(i));
            recordOf(type).timesShot = archive.of(timesShot(type));
            if (archive.isLoading()) {
                shotTypes.add(type);
            }
        }
        HandleList all = new HandleList();
        handles.collect(all);
        archive.of(all);
        for (int i = 0; i < all.size(); i++) {
            if (archive.isLoading()) {
                load(all.get(i), archive);
            } else {
                of(all.get(i)).archive(archive);
            }
        }
    }

    private void load(long handle, SnapshotArchive archive) {
        handles.claim(handle);
        PatternInstance pattern = occupy(handle, PatternInstance.NO_TYPE, 0, 0, 0);
        pattern.archive(archive);
        if (pattern.finished) {
            idle.add(handle);
        } else {
            orderOf(pattern.group).add(handle);
        }
    }

    /** Has every pattern of a definition list its bullets, in one pass over the store, so that no other needs one. */
    private void startListing(PatternType type) {
        recordOf(type).listsBullets = true;
        int mark = store.mark();
        Bullet bullet = store.cursor();
        HandleList found = new HandleList();
        for (int g = 0; g < store.groupCount(); g++) {
            for (int p = 0; p < store.group(g).poolCount(); p++) {
                collectUnlisted(store.group(g).pool(p), type, found);
            }
        }
        found.sort();
        for (int i = 0; i < found.size(); i++) {
            store.follow(bullet, found.get(i));
            bullet.owner().bullets.add(bullet.handle());
            bullet.owner().volleys.add(bullet.volleyNum());
        }
        for (PatternInstance pattern : slots.array()) {
            pattern.listsBullets |= pattern.type == type;
        }
        store.release(mark);
    }

    private void collectUnlisted(BulletPool pool, PatternType type, HandleList into) {
        for (int c = 0; c < pool.chunkCount(); c++) {
            Chunk chunk = pool.chunk(c);
            for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                PatternInstance pattern = at(chunk.getInt(ColumnIds.PATTERN, i));
                if (pattern.type == type && !pattern.listsBullets) {
                    into.add(BulletStore.referenceTo(chunk, i));
                }
            }
        }
    }

    @OutOfLine
    private TypeRecord recordOf(PatternType type) {
        TypeRecord record = types.get(type);
        if (record == null) {
            record = new TypeRecord();
            types.put(type, record);
        }
        return record;
    }

    @OutOfLine
    private PatternInstance occupy(long handle, PatternType type, float x, float y, float angle) {
        PatternInstance pattern = slots.take(Handles.slot(handle));
        if (store.owners != slots.array()) {
            store.owners = slots.array();
        }
        pattern.reset(type, handle, x, y, angle);
        return pattern;
    }

    @OutOfLine
    private void free(PatternInstance pattern) {
        pattern.freeBlocks();
        pattern.bullets.release();
        pattern.volleys.release();
        handles.free(pattern.slot);
    }
}
