package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Brings bullets into the store, and starts their lives. */
public final class BulletSpawner {
    /** A shot that changes neither the speed nor the lifetime of its bullet. */
    private static final ShotParameters UNCHANGED = new ShotParameters().reset(0, 0, 0);

    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletRelocator placer;
    private final KeyframeSequencer sequencer;
    private final BulletEndingRules endings;
    private final int capacity;
    private final ShotParameters shot = new ShotParameters();
    /** Where the latest shot was put. */
    private int latestPlace;

    private long dropped;
    private boolean reportedFull;

    public BulletSpawner(
            BulletStore store,
            ScriptGuard guard,
            BulletRelocator placer,
            KeyframeSequencer sequencer,
            BulletEndingRules endings,
            int capacity) {
        this.store = store;
        this.guard = guard;
        this.placer = placer;
        this.sequencer = sequencer;
        this.endings = endings;
        this.capacity = capacity;
    }

    /** A blank shot. There is one, so it must be fired before any script runs. */
    public ShotParameters shot(float x, float y, float angle) {
        return shot.reset(x, y, angle);
    }

    /**
     * Fires a shot, and returns the bullet's handle; or none, if the world is full.
     *
     * @param followed whether the caller will use the handle, which costs more
     */
    @OutOfLine
    public long spawn(BulletType type, ShotParameters fired, boolean followed) {
        if (store.heldCount >= capacity || store.chunks.isNearlyFull()) {
            drop(type, fired);
            return Handles.NONE;
        }
        BulletTypeState state = store.stateOf(type);
        BulletOwner owner = store.owners[fired.pattern];
        Chunk chunk = append(state, owner, fired);
        int index = chunk.count() - 1;
        long handle = store.serial;
        latestPlace = chunk.place(index);
        if (followed) {
            store.chunks.track(chunk, index);
        }
        if (!fired.isPlain()) {
            adjust(chunk, index, fired);
        }
        begin(state, owner, chunk, fired);
        return handle;
    }

    /**
     * Fires the next spoke of a volley in less time than {@link #spawn} would, if nothing has come between the two.
     *
     * @param previous the bullet of the spoke before, whose shot set nothing but its pattern's counters
     * @return the bullet's handle; or none, if the caller must fire it in the usual way
     */
    @OutOfLine
    public long spawnNextSpoke(long previous, int spoke, float x, float y, float angle) {
        Chunk chunk = store.chunks.chunkAt(latestPlace);
        if (previous != store.serial || store.heldCount >= capacity || !chunk.canAppendAfter(previous)) {
            return Handles.NONE;
        }
        BulletTypeState state = BulletPool.of(chunk).state;
        int index = chunk.appendNext();
        BulletOwner owner = store.owners[chunk.getInt(ColumnIds.PATTERN, index)];
        long handle = ++store.serial;
        owner.nextChildCount(state.idHash);
        chunk.initInt(ColumnIds.SPOKE, spoke);
        place(chunk, state, x, y, angle);
        begin(state, owner, chunk, UNCHANGED);
        return handle;
    }

    /** Like {@link #spawn}, for a shot that carries a copy of an attachment, unless that is 0. */
    public long spawnInheriting(BulletType type, ShotParameters fired, int attachment, boolean followed) {
        fired.attachment = store.heap.duplicateWhole(attachment);
        long handle = spawn(type, fired, followed || attachment != 0);
        if (attachment != 0 && store.isLive(handle)) {
            int mark = store.mark();
            store.hooks.bulletInherited(store.at(handle));
            store.release(mark);
        }
        return handle;
    }

    /** The number of bullets that did not fit. */
    public long dropped() {
        return dropped;
    }

    /** Counts a bullet that something else had no room for. */
    public void countDropped() {
        dropped++;
    }

    public void clear() {
        dropped = 0;
        reportedFull = false;
    }

    public void archive(SnapshotArchive archive) {
        dropped = archive.of(dropped);
    }

    /** Evaluates the properties of a bullet of age 0, runs its {@code onStart} and enters its first keyframe. */
    @OutOfLine
    void start(Bullet bullet, ShotParameters fired) {
        // Its scripts may fire the world's one shot again.
        float speedMultiplier = fired.speedMultiplier, lifetimeMultiplier = fired.lifetimeMultiplier;
        float addedX = fired.velocityX, addedY = fired.velocityY;
        BulletTraits traits = bullet.traits();
        long serial = bullet.serial();
        store.starting.add(serial);
        try {
            sequencer.prepare(bullet);
            if (traits.propertyWords > 0) {
                bullet.setInt(ColumnIds.PROPERTIES, store.heap.allocate(traits.propertyWords));
                bullet.type().declare(bullet);
            }
            bullet.type().start(bullet);
            addShotVelocity(bullet.chunk, bullet.index, speedMultiplier, addedX, addedY);
            setLifetime(bullet, bullet.lifetime() * lifetimeMultiplier);
            if (traits.depthVaries) {
                placer.settleDepth(bullet);
            }
            if (traits.has(BulletTraits.ON_START)) {
                guard.run(BulletHandler.START, bullet);
            }
            if (!bullet.isDespawning() && bullet.isStarting()) {
                sequencer.start(bullet);
                if (traits.live && !bullet.isDespawning() && bullet.traits() == traits) {
                    bullet.type().update(bullet, bullet.keys());
                }
            }
            endings.book(bullet);
        } catch (ScriptFault fault) {
            endings.discard(bullet, fault);
        }
        store.starting.remove(serial);
    }

    @OutOfLine
    private Chunk append(BulletTypeState state, BulletOwner owner, ShotParameters fired) {
        BulletTraits traits = state.traits;
        BulletGroup group = owner.group;
        int seed, origin = 0;
        if (fired.pattern != 0) {
            seed = owner.nextChildCount(state.idHash)
                    - ShotParameters.ordinal(fired.volleyNum, fired.numBullets, fired.bulletNum);
        } else {
            RandomParent parent = guard.parent();
            group = store.groupOf(parent);
            seed = (int) parent.nextChildStream(state.idHash);
            origin = parent.origin();
        }
        int layers = fired.layers == ShotParameters.OWN_LAYERS || state.type.isStrictlyVisual()
                ? traits.layers
                : fired.layers;
        int shape = fired.attachment == 0 ? traits.shape : state.type.shapeFor(store.heap, fired.attachment);
        Chunk chunk = placer.chunkFor(store.poolOf(group, state, layers, traits.depth, shape, false), 0);
        int index = chunk.append(++store.serial, group.step);
        place(chunk, state, fired.x, fired.y, fired.angle);
        chunk.initInt(ColumnIds.PATTERN, fired.pattern);
        chunk.initInt(ColumnIds.VOLLEY, fired.volleyNum);
        chunk.initInt(ColumnIds.SPOKE, fired.bulletNum);
        chunk.initInt(ColumnIds.SPOKES, fired.numBullets);
        chunk.initInt(ColumnIds.FAN, fired.fanNum);
        chunk.initInt(ColumnIds.PARALLEL, fired.parallelNum);
        chunk.initInt(ColumnIds.LEVEL, fired.level);
        chunk.initInt(ColumnIds.SEED, seed);
        if (origin != 0) {
            chunk.setInt(ColumnIds.ORIGIN, index, origin);
        }
        return chunk;
    }

    /** Sets where a chunk's newest bullet is and goes. */
    private void place(Chunk chunk, BulletTypeState state, float x, float y, float angle) {
        int index = chunk.count() - 1;
        chunk.x[index] = x;
        chunk.y[index] = y;
        chunk.aim(index, angle, store.directions);
        chunk.launch(index, Float.isNaN(state.traits.startSpeed) ? 0 : state.traits.startSpeed, store.directions);
        chunk.initFloat(ColumnIds.SPAWN_X, x);
        chunk.initFloat(ColumnIds.SPAWN_Y, y);
    }

    /** Counts a chunk's newest bullet, and starts its life. */
    private void begin(BulletTypeState state, BulletOwner owner, Chunk chunk, ShotParameters fired) {
        int index = chunk.count() - 1;
        store.heldCount++;
        state.liveCount++;
        owner.heldBullets++;
        owner.liveBullets++;
        if (owner.listsBullets) {
            owner.bullets.add(store.chunks.track(chunk, index));
            owner.volleys.add(chunk.getInt(ColumnIds.VOLLEY, index));
        }
        if (state.startsSilently && chunk.tabled && fired.lifetimeMultiplier == 1) {
            addShotVelocity(chunk, index, fired.speedMultiplier, fired.velocityX, fired.velocityY);
            chunk.nextEndStep = Math.min(chunk.nextEndStep, chunk.born[index] + state.defaults[ColumnIds.END_AGE]);
        } else {
            int mark = store.mark();
            Bullet bullet = store.cursor();
            bullet.moveTo(chunk, index);
            start(bullet, fired);
            store.release(mark);
        }
    }

    private static void adjust(Chunk chunk, int index, ShotParameters fired) {
        chunk.setFloat(ColumnIds.SIZE, index, fired.sizeMultiplier);
        chunk.setFloat(ColumnIds.OPACITY, index, fired.opacityMultiplier);
        chunk.setFloat(ColumnIds.MIRROR, index, fired.mirrored ? -1 : 1);
        chunk.setInt(ColumnIds.STACK, index, fired.stackNum);
        chunk.setLong(ColumnIds.PARENT, index, fired.parent);
        chunk.setInt(ColumnIds.ATTACHMENT, index, fired.attachment);
        if (fired.impulseX != 0 || fired.impulseY != 0) {
            BulletMoveMethods.setImpulse(chunk, index, fired.impulseX, fired.impulseY);
        }
    }

    private static void addShotVelocity(Chunk chunk, int index, float multiplier, float addedX, float addedY) {
        if (BulletPool.of(chunk).state.traits.fliesByHeading) {
            HeadingFlight.launch(chunk, index, multiplier, addedX, addedY);
        }
        chunk.vx[index] = chunk.vx[index] * multiplier + addedX;
        chunk.vy[index] = chunk.vy[index] * multiplier + addedY;
    }

    private void setLifetime(Bullet bullet, float seconds) {
        BulletTraits traits = bullet.traits();
        if (Float.isNaN(seconds)) {
            throw guard.fault(traits.site, "a bullet's lifetime is not a number, so it was removed");
        }
        bullet.initLifetime(seconds);
        if (traits.tableReadsLifetime && bullet.lifetime() != traits.lifetime) {
            sequencer.untable(bullet.chunk);
        }
    }

    private void drop(BulletType type, ShotParameters fired) {
        dropped++;
        store.heap.free(fired.attachment);
        if (!reportedFull) {
            reportedFull = true;
            guard.report(
                    type.traits.site,
                    "the world is full at " + capacity + ", so new bullets or patterns are being dropped");
        }
    }
}
