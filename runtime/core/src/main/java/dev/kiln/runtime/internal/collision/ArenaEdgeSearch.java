package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Lists the bullets that an edge may concern, a chunk at a time. Where their columns can tell, it finds those that are gone. */
final class ArenaEdgeSearch {
    /** A margin beyond any position, and small enough to do sums with. */
    private static final float FAR = 1e30f;

    /**
     * The places of the bullets found, in no set order and maybe more than once: those that need a closer look, and those that
     * have left the arena and are only to be removed.
     */
    final HandleList near = new HandleList(), gone = new HandleList();

    /** Half the arena's size, less room for rounding. */
    float halfWidth, halfHeight;

    private final BulletColumnBatch batch;
    private final Bounds arena;

    /** What the open chunk's radii are multiplied by for the margins past which bullets are gone; or NaN, if they cannot tell. */
    private float exactFactor;

    private int seenOutside;

    ArenaEdgeSearch(BulletColumnBatch batch, Bounds arena) {
        this.batch = batch;
        this.arena = arena;
    }

    /** Goes by the arena as it is now. Returns the most that rounding can be out by within it. */
    float followArena() {
        float rounding =
                8 * Math.ulp(Math.abs(arena.centerX()) + Math.abs(arena.centerY()) + arena.width() + arena.height());
        halfWidth = arena.width() / 2 - RoundingSlack.PADDING - rounding;
        halfHeight = arena.height() / 2 - RoundingSlack.PADDING - rounding;
        return rounding;
    }

    /** Says that the bullets found to be gone may have changed since. */
    void doubtGone() {
        gone.drainTo(near);
    }

    /**
     * Starts on the batch's chunk, and returns at most how far past the arena each bullet can be before it needs looking at.
     *
     * @param radius as {@link ShapeColumns#leastBoundsRadius} gives it
     */
    @OutOfLine
    Column open(Column radius) {
        Chunk chunk = batch.chunk();
        BulletTraits traits = batch.pool().state.traits;
        Column none = batch.uniform(0);
        Column factor = batch.value(BulletValueIds.OUT_OF_BOUNDS_RADIUS_FACTOR);
        boolean plain = traits.isAlways(BulletValueIds.DONT_CHECK_BOUNDS, 0)
                && traits.isAlways(BulletValueIds.CLAMP_TO_BOUNDS, 0)
                && !chunk.has(ColumnIds.BOUNDS + 2);
        boolean exact = plain
                && factor.isUniform()
                && chunk.runs.latestBorn() < batch.pool().clock()
                && batch.pool().shape < ContentEnums.ShapeType.LASER;
        exactFactor = exact ? factor.value() : Float.NaN;
        seenOutside = 0;

        Column margin = factor.isUniform() && factor.value() >= 0
                ? radius.times(factor.value() / RoundingSlack.SHARE)
                : factor.ifLess(none, batch.uniform(-FAR), radius.times(factor).times(1 / RoundingSlack.SHARE));
        if (traits.has(BulletTraits.ON_OUT_OF_BOUNDS)
                || (!plain && !batch.value(BulletValueIds.CLAMP_TO_BOUNDS).is(0))) {
            margin = margin.min(none);
        }
        if (plain) {
            return margin;
        }
        Column ownWidth = batch.stored(ColumnIds.BOUNDS + 2);
        margin = ownWidth.ifEqual(ownWidth, batch.uniform(-FAR), margin);
        return batch.value(BulletValueIds.DONT_CHECK_BOUNDS).ifEqual(0, margin, batch.uniform(FAR));
    }

    /** Marks the open chunk's bullets that may be past their margins, and no others. */
    @OutOfLine
    void mark(MarkColumn marks, Column margin) {
        Column x = batch.stored(ColumnIds.X), y = batch.stored(ColumnIds.Y);
        marks.markOutside(x, y, arena.centerX(), arena.centerY(), halfWidth, halfHeight, margin);
    }

    /** Lists one of them if it is past its margin. Takes the radii that the chunk was opened with. */
    void test(Chunk chunk, int index, float margin, Column radius) {
        float x = chunk.x[index], y = chunk.y[index];
        if (Math.max(Math.abs(x - arena.centerX()) - halfWidth, Math.abs(y - arena.centerY()) - halfHeight) <= margin) {
            return;
        }
        boolean flagged = chunk.mostOutside > 0 && isFlagged(chunk, index);
        seenOutside += flagged ? 1 : 0;
        BulletTraits traits = batch.pool().state.traits;
        if (!Float.isFinite(exactFactor + x + y) || flagged != traits.has(BulletTraits.ON_OUT_OF_BOUNDS)) {
            near.add(chunk.place(index));
        } else if (!arena.holds(x, y, exactFactor * ShapeColumns.boundsRadius(batch, radius, index))
                && (traits.isLeavingAtOnce() || !arena.isEnteredBy(x, y, chunk.stepX(index), chunk.stepY(index)))) {
            gone.add(chunk.place(index));
        } else if (flagged && arena.holds(x, y, 0)) {
            near.add(chunk.place(index));
        }
    }

    /** Ends the open chunk. A bullet that has left must be seen to come back, so that it can leave again. */
    void close(Chunk chunk) {
        if (seenOutside < chunk.mostOutside) {
            findReturning(chunk);
        }
    }

    @OutOfLine
    private void findReturning(Chunk chunk) {
        int outside = 0;
        for (int i = 0; i < chunk.count(); i++) {
            if (isFlagged(chunk, i) && !chunk.isRemoved(i)) {
                outside++;
                near.add(chunk.place(i));
            }
        }
        chunk.mostOutside = outside;
    }

    private static boolean isFlagged(Chunk chunk, int index) {
        return (chunk.getInt(ColumnIds.FLAGS, index) & BulletFlags.OUTSIDE) != 0;
    }
}
