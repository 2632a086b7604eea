package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Lists the bullets whose latest steps may have touched the player, a chunk at a time. */
final class PlayerContactSearch {
    /**
     * The places of the bullets that have surely touched a player whose touches are only counted. They need no exact test and no
     * order, so long as no script can run among the step's hits.
     */
    final HandleList touching = new HandleList();

    private final BulletColumnBatch batch;
    private final PlayerTarget player;

    /** Takes the places of the bullets that need an exact test. */
    private final HandleList near;

    /** The player as it was last followed. */
    private float x, y, stepX, stepY, reach;

    private int layer;

    /** The radius about the middle of the player's step that holds all that it has covered. */
    private float sweptReach;

    private float rounding;

    /** Whether bullets may still be put in {@link #touching} in this step. */
    private boolean counting;

    /** How near the player's centre a bullet of the open chunk must have come to be put there; or NaN, if none is. */
    private float sureReach;

    PlayerContactSearch(BulletColumnBatch batch, PlayerTarget player, HandleList near) {
        this.near = near;
        this.batch = batch;
        this.player = player;
    }

    void begin() {
        touching.clear();
        counting = player.onlyCountsTouches();
    }

    /** Has the rest of the step settle every touch in its turn, those found so far among them. */
    void stopCounting() {
        touching.drainTo(near);
        counting = false;
    }

    /** Goes by the player as it is now, and returns whether that has changed. Takes the most that rounding can be out by. */
    boolean follow(float mostRounding) {
        rounding = mostRounding;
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

    /** Starts on the batch's chunk, and adds marks for the bullets that may have come near. */
    @OutOfLine
    void mark(MarkColumn marks, Column reaches) {
        if (counting && !batch.value(BulletValueIds.GRAZE_SIZE).is(0)) {
            stopCounting();
        }
        sureReach = counting
                ? (ShapeColumns.leastReachOfPlayerHits(batch) + reach) / RoundingSlack.SHARE - rounding
                : Float.NaN;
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

    /** Lists one of them if the circle round it has come near. */
    void test(Chunk chunk, int index, float bulletReach) {
        float byX = chunk.stepX(index), byY = chunk.stepY(index);
        float aside = batch.pool().group.hasArcs() ? Vectors.dist(byX, byY) / 2 : 0;
        float endX = x - chunk.x[index], endY = y - chunk.y[index];
        float startX = endX + byX - stepX, startY = endY + byY - stepY;
        float doubt = (Math.abs(startX) + Math.abs(startY)) * 1e-3f + RoundingSlack.PADDING;
        float most = (bulletReach + aside + reach + doubt) * RoundingSlack.SHARE;
        // Most are far off, which takes less to tell than how near the line passes.
        float far = most + Math.abs(startX - endX) + Math.abs(startY - endY);
        if (Vectors.distSqr(endX, endY) <= far * far) {
            float gap = Vectors.distSqrFromLine(startX, startY, endX, endY, 0, 0), least = sureReach - doubt;
            if (gap <= most * most) {
                (gap < least * Math.abs(least) ? touching : near).add(chunk.place(index));
            }
        }
    }
}
