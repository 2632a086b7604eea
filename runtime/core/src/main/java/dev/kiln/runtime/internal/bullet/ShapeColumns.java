package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The sizes of a chunk's bullets: exactly, for drawing, and as bounds, for the coarse tests of hits and edges. */
public final class ShapeColumns {
    private ShapeColumns() {}

    /** The one of the {@link BulletValueIds} that gives a shape's width. A circle's is half of it. */
    public static int widthValue(int shape) {
        return shape >= ContentEnums.ShapeType.LASER
                ? BulletValueIds.WIDTH
                : shape == ContentEnums.ShapeType.CIRCLE
                        ? BulletValueIds.RADIUS
                        : shape == ContentEnums.ShapeType.DIAMOND
                                ? BulletValueIds.CROSS_WIDTH
                                : BulletValueIds.RECT_SIZE;
    }

    /** The same for its length. */
    public static int lengthValue(int shape) {
        return shape == ContentEnums.ShapeType.CIRCLE
                ? BulletValueIds.RADIUS
                : shape == ContentEnums.ShapeType.RECT ? BulletValueIds.RECT_SIZE + 1 : BulletValueIds.LENGTH;
    }

    /** The size of a circle's radius, which is both its reach and the radius that bounds are judged by. */
    public static Column radius(BulletColumnBatch batch) {
        return batch.value(BulletValueIds.RADIUS).abs();
    }

    /** At least the {@linkplain BulletShape#reach reach} of each bullet. */
    @OutOfLine
    public static Column mostReach(BulletColumnBatch batch) {
        if (isByAge(batch)) {
            return batch.uniform(batch.extreme(batch.pool().state.table.reach, 1));
        }
        return batch.pool().state.traits.hasHitRadius
                ? batch.value(BulletValueIds.HIT_RADIUS).abs()
                : drawnReach(batch);
    }

    /** The radius of a circle that each of a batch's bullets hits the player with all of; or NaN, if the table cannot tell. */
    @OutOfLine
    public static float leastReachOfPlayerHits(BulletColumnBatch batch) {
        BulletPool pool = batch.pool();
        BulletTraits traits = pool.state.traits;
        boolean known = isByAge(batch)
                && pool.shape < ContentEnums.ShapeType.LASER
                && (traits.hasHitRadius || pool.shape == ContentEnums.ShapeType.CIRCLE)
                && !traits.mayIgnorePlayer
                && batch.holds(pool.state.table.keys[KeyframeState.IGNORES_PLAYER])
                && batch.keyframeWord(KeyframeState.IGNORES_PLAYER).is(0)
                && batch.chunk().runs.latestBorn() < pool.clock();
        return known ? -batch.extreme(pool.state.table.reach, -1) : Float.NaN;
    }

    private static Column drawnReach(BulletColumnBatch batch) {
        int shape = batch.pool().shape;
        if (shape == ContentEnums.ShapeType.CIRCLE) {
            return radius(batch);
        }
        Column width = batch.value(widthValue(shape));
        if (shape == ContentEnums.ShapeType.LASER) {
            return width.times(0.5f).dist(batch.value(BulletValueIds.LENGTH));
        }
        if (shape == ContentEnums.ShapeType.TRAIL) {
            return TrailColumns.reach(batch).plusScaled(width.abs(), 0.5f);
        }
        if (shape == ContentEnums.ShapeType.RECT) {
            width = width.times(batch.value(BulletValueIds.RECT_WIDTH_MODS)
                    .abs()
                    .max(batch.value(BulletValueIds.RECT_WIDTH_MODS + 1).abs()));
        }
        return width.dist(batch.value(lengthValue(shape))).times(0.5f);
    }

    /** At most the {@linkplain BulletShape#boundsRadius radius that bounds are judged by}, given {@link #mostReach}. */
    @OutOfLine
    public static Column leastBoundsRadius(BulletColumnBatch batch, Column mostReach) {
        int shape = batch.pool().shape;
        if (isByAge(batch)) {
            return batch.uniform(-batch.extreme(batch.pool().state.table.boundsRadius, -1));
        }
        if (shape >= ContentEnums.ShapeType.LASER) {
            return batch.value(BulletValueIds.WIDTH).abs().times(0.5f);
        }
        if (shape == ContentEnums.ShapeType.CIRCLE) {
            return batch.pool().state.traits.hasHitRadius ? radius(batch) : mostReach;
        }
        return batch.value(lengthValue(shape))
                .abs()
                .max(batch.value(widthValue(shape)).abs())
                .times(0.5f);
    }

    /** Exactly the radius that the bounds of a bullet that is no laser are judged by, given {@link #leastBoundsRadius}. */
    public static float boundsRadius(BulletColumnBatch batch, Column least, int index) {
        return isByAge(batch) ? batch.byAge(batch.pool().state.table.boundsRadius, index) : least.get(index);
    }

    /** At least the reach of each of a chunk's bullets, at any moment of a step; or NaN if its type's table cannot tell. */
    public static float mostReachAtAnyAge(Chunk chunk) {
        BulletPool pool = BulletPool.of(chunk);
        boolean known = chunk.tabled
                && pool.state.shapeIsByAge
                && !chunk.has(ColumnIds.SIZE)
                && pool.clock() - chunk.runs.earliestBorn() <= pool.state.table.lastAge
                && pool.group.entering == BulletGroup.NOT_ENTERING;
        return known ? pool.state.table.reach.greatest() : Float.NaN;
    }

    /** Whether the table holds the size of all of a batch's bullets. */
    static boolean isByAge(BulletColumnBatch batch) {
        return batch.isWithinTable()
                && batch.pool().state.shapeIsByAge
                && !batch.chunk().has(ColumnIds.SIZE);
    }
}
