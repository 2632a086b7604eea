package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Lists the bullets whose latest steps may have touched the player, a chunk at a time. */
final class PlayerContactSearch {
    private final BulletColumnBatch batch;
    private final PlayerTarget player;

    /** The player as it was last followed. */
    private float x, y, stepX, stepY, reach;

    private int layer;

    /** The radius about the middle of the player's step that holds all that it has covered. */
    private float sweptReach;

    PlayerContactSearch(BulletColumnBatch batch, PlayerTarget player) {
        this.batch = batch;
        this.player = player;
    }

    /** Goes by the player as it is now, and returns whether that has changed. Takes the most that rounding can be out by. */
    boolean follow(float rounding) {
        player.follow();
        boolean same = x == player.x()
                && y == player.y()
                && stepX == player.stepX()
                && stepY == player.stepY()
                && reach == player.reach()
                && layer == player.layer();
        x = player.x();
        y = player.y();
        stepX = player.stepX();
        stepY = player.stepY();
        reach = player.reach();
        layer = player.layer();
        sweptReach = (reach + Vectors.dist(stepX, stepY) / 2) * RoundingSlack.SHARE + RoundingSlack.PADDING + rounding;
        return !same;
    }

    /** Whether a pool's bullets can hit the player. */
    boolean concerns(BulletPool pool) {
        return (pool.layers & layer) != 0 && pool.group.number == 0;
    }

    /** How far from where the player is now a bullet of some reach can have touched it. */
    float range(float bulletReach) {
        return bulletReach * RoundingSlack.SHARE + 2 * sweptReach;
    }

    /** Adds marks for the bullets of the batch that may have come near. */
    @OutOfLine
    void mark(MarkColumn marks, Column reaches) {
        boolean stepped = batch.chunk().has(ColumnIds.STEP_X);
        marks.markAlsoNear(
                batch.stored(ColumnIds.X),
                batch.stored(ColumnIds.Y),
                batch.stored(stepped ? ColumnIds.STEP_X : ColumnIds.VELOCITY_X),
                batch.stored(stepped ? ColumnIds.STEP_Y : ColumnIds.VELOCITY_Y),
                (stepped ? 1 : Ticks.DT) * RoundingSlack.SHARE,
                x - stepX / 2,
                y - stepY / 2,
                reaches.scaleAndOffset(RoundingSlack.SHARE, sweptReach));
    }

    /** Whether the circle round one of them has come near. */
    boolean isNear(Chunk chunk, int index, float bulletReach) {
        float aside = batch.pool().group.hasArcs() ? Vectors.dist(chunk.stepX(index), chunk.stepY(index)) / 2 : 0;
        float endX = x - chunk.x[index], endY = y - chunk.y[index];
        float startX = endX + chunk.stepX(index) - stepX, startY = endY + chunk.stepY(index) - stepY;
        float most = (bulletReach + aside + reach + (Math.abs(startX) + Math.abs(startY)) * 1e-3f) * RoundingSlack.SHARE
                + RoundingSlack.PADDING;
        // Most are far off, which takes less to tell than how near the line passes.
        float far = most + Math.abs(startX - endX) + Math.abs(startY - endY);
        return Vectors.distSqr(endX, endY) <= far * far
                && Vectors.doesLineIntersectCircle(startX, startY, endX, endY, 0, 0, most);
    }
}
