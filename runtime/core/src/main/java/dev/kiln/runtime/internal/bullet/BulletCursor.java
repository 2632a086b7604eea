package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.WordHeap;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * Points at one bullet's entry, and reads its {@link BulletValueIds}. A bullet is not an object: a world has a short stack of
 * cursors, and one is good only until the call that it was passed to returns.
 */
public abstract class BulletCursor {
    public final BulletStore store;
    public final WordHeap heap;
    Chunk chunk;
    BulletPool pool;
    int index;
    private final KeyframeState keys = new KeyframeState();
    private final BulletShape shape = new BulletShape();
    private final LaserTrail trail;
    private final TrailHits trailHits;

    @SuppressWarnings("NullAway.Init") // It is pointed at a bullet before each use.
    BulletCursor(BulletStore store) {
        this.store = store;
        heap = store.heap;
        trail = new LaserTrail(heap);
        trailHits = new TrailHits(trail);
    }

    /** A value that its type's traits say is scripted. */
    abstract float scriptedValue(int value);

    public final void moveTo(Chunk newChunk, int newIndex) {
        if (chunk != newChunk || pool != newChunk.pool()) {
            chunk = newChunk;
            pool = BulletPool.of(newChunk);
        }
        index = newIndex;
    }

    final boolean isAt(Chunk someChunk, int someIndex) {
        return chunk == someChunk && index == someIndex;
    }

    public final Chunk chunk() {
        return chunk;
    }

    public final int index() {
        return index;
    }

    /** Names it for life, for whoever must find it again later. */
    public final long handle() {
        return store.chunks.track(chunk, index);
    }

    /** The same number as its handle, only for comparing: the store may not be able to follow it. */
    public final long serial() {
        return chunk.handle(index);
    }

    public final long reference() {
        return BulletStore.referenceTo(chunk, index);
    }

    public final BulletType type() {
        return pool.state.type;
    }

    public final BulletTraits traits() {
        return pool.state.traits;
    }

    public final BulletGroup group() {
        return pool.group;
    }

    /** The pattern that fired it, or else one that stands still at the origin. */
    public final BulletOwner owner() {
        return store.owners[getInt(ColumnIds.PATTERN)];
    }

    /** Steps taken; it stops when the bullet starts to despawn. */
    public final int age() {
        return pool.clock() - chunk.born[index];
    }

    /** The address of the block of whatever drives it from outside its type, or 0. The block is freed with the bullet. */
    public final int attachment() {
        return getInt(ColumnIds.ATTACHMENT);
    }

    public final float getFloat(int column) {
        return chunk.getFloat(column, index);
    }

    public final void setFloat(int column, float value) {
        chunk.setFloat(column, index, value);
    }

    public final int getInt(int column) {
        return chunk.getInt(column, index);
    }

    public final void setInt(int column, int value) {
        chunk.setInt(column, index, value);
    }

    public final long getLong(int column) {
        return chunk.getLong(column, index);
    }

    public final void setLong(int column, long value) {
        chunk.setLong(column, index, value);
    }

    /** Whether it has one of some {@link BulletFlags}. */
    public final boolean has(int flags) {
        return (getInt(ColumnIds.FLAGS) & flags) != 0;
    }

    public final void setFlag(int flag, boolean on) {
        setInt(ColumnIds.FLAGS, on ? getInt(ColumnIds.FLAGS) | flag : getInt(ColumnIds.FLAGS) & ~flag);
    }

    /** A word of the values that its type keeps for each bullet. Whole numbers among them are small, such as enums. */
    public final float ownFloat(int word) {
        return getFloat(ColumnIds.FIRST_OF_TYPE + word);
    }

    public final int ownInt(int word) {
        return (int) ownFloat(word);
    }

    public final boolean ownBoolean(int word) {
        return ownFloat(word) != 0;
    }

    public final void setOwn(int word, float value) {
        setFloat(ColumnIds.FIRST_OF_TYPE + word, value);
    }

    public final void setOwn(int word, int value) {
        setOwn(word, (float) value);
    }

    public final void setOwn(int word, boolean value) {
        setOwn(word, value ? 1 : 0);
    }

    @OutOfLine
    public final KeyframeState keys() {
        int age = age();
        int row = isStarting() ? 0 : AgeTable.rowOf(awaitsKeyframeTurn() ? age - 1 : age);
        return keys.at(chunk, index, traits(), pool.state.table, age, row);
    }

    /** One of its {@link BulletValueIds} now, as its shot and any script have changed it. */
    public final float value(int value) {
        BulletTraits traits = traits();
        int override = traits.overrideColumns[value];
        if (override != 0 && !Float.isNaN(getFloat(override))) {
            return getFloat(override);
        }
        int factor = traits.factorColumns[value];
        return factor == 0 ? typeValue(traits, value) : typeValue(traits, value) * getFloat(factor);
    }

    /** The shape that hits. */
    public final BulletShape shape() {
        if (!traits().hasHitRadius) {
            return drawnShape();
        }
        shape.type = ContentEnums.ShapeType.CIRCLE;
        shape.width = 2 * value(BulletValueIds.HIT_RADIUS);
        shape.length = shape.width;
        return shape;
    }

    /** The shape that its picture fills, which is also the one that must leave the arena. */
    @OutOfLine
    public final BulletShape drawnShape() {
        shape.type = pool.shape;
        shape.back = 1;
        shape.front = 1;
        if (pool.shape == ContentEnums.ShapeType.CIRCLE) {
            shape.width = 2 * value(BulletValueIds.RADIUS);
            shape.length = shape.width;
        } else if (pool.shape == ContentEnums.ShapeType.DIAMOND) {
            shape.width = value(BulletValueIds.CROSS_WIDTH);
            shape.length = value(BulletValueIds.LENGTH);
            shape.cross = value(BulletValueIds.CROSS_DISTANCE);
        } else if (pool.shape == ContentEnums.ShapeType.LASER) {
            shape.width = value(BulletValueIds.WIDTH);
            shape.length = value(BulletValueIds.LENGTH);
        } else if (pool.shape == ContentEnums.ShapeType.TRAIL) {
            shape.width = value(BulletValueIds.WIDTH);
            shape.length = 0;
            shape.trailReach = trail().reachFrom(chunk.x[index], chunk.y[index]);
        } else {
            shape.width = value(BulletValueIds.RECT_SIZE);
            shape.length = value(BulletValueIds.RECT_SIZE + 1);
            shape.back = value(BulletValueIds.RECT_WIDTH_MODS);
            shape.front = value(BulletValueIds.RECT_WIDTH_MODS + 1);
        }
        return shape;
    }

    public final boolean hasTrail() {
        return getInt(ColumnIds.TRAIL) != 0;
    }

    /** Its body, which has no segments unless it is a Trail. It is good until this cursor is asked for another. */
    public final LaserTrail trail() {
        return trail.at(getInt(ColumnIds.TRAIL));
    }

    final TrailHits trailHits() {
        trail();
        return trailHits;
    }

    /** Whether it has yet to enter its first keyframe. */
    public final boolean isStarting() {
        return store.starting.size() != 0 && store.starting.contains(serial());
    }

    /** Whether keyframes are being entered and its turn is yet to come, so that its keyframe state is of the step before. */
    final boolean awaitsKeyframeTurn() {
        return pool.group.entering != BulletGroup.NOT_ENTERING
                && !pool.fading
                && age() > 0
                && serial() > pool.group.entering;
    }

    /** Puts a new entry at rest at a point. */
    final void place(float x, float y, float angle) {
        chunk.x[index] = x;
        chunk.y[index] = y;
        chunk.vx[index] = 0;
        chunk.vy[index] = 0;
        chunk.facing[index] = angle;
    }

    private float typeValue(BulletTraits traits, int value) {
        return traits.sources[value] == BulletTraits.Source.CONSTANT
                ? traits.constants[value]
                : varyingValue(traits, value);
    }

    @OutOfLine
    private float varyingValue(BulletTraits traits, int value) {
        BulletTraits.Source source = traits.sources[value];
        int place = traits.places[value];
        if (source == BulletTraits.Source.COLUMN) {
            return getFloat(place);
        }
        AgeTable table = pool.state.table;
        if (chunk.tabled && traits.byAge[value] && age() <= table.lastAge && !awaitsKeyframeTurn() && !isStarting()) {
            return table.value(value).at(AgeTable.rowOf(age()));
        }
        return switch (source) {
            case FROM -> keys().from(place);
            case GOAL -> keys().goal(place);
            case EASED -> keys().eased(place);
            case EASED_ANGLE -> keys().easedAngle(place);
            default -> scriptedValue(value);
        };
    }
}
