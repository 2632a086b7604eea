package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.AccelerationBounds;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * Tells that no bullet of one chunk can come near an edge or the player within the next few steps, so that the chunk need not
 * be searched. A forecast is made with some room to spare, and holds until any of that is used up.
 */
final class ContactForecast {
    /** A smaller chunk is searched in less time than a forecast would take to check. */
    static final int LEAST_ENTRIES = 512;

    private static final int STEPS = 12;

    /** How far a velocity takes a bullet in those steps, and an acceleration; with room for rounding. */
    private static final float VELOCITY_TIME = 1.01f * STEPS * Ticks.DT,
            ACCELERATION_TIME = VELOCITY_TIME * (STEPS + 1) / 2 * Ticks.DT;

    /** The room to spare on reaches and margins, in world units, and on accelerations and the player's pace, as a factor. */
    private static final float ROOM = 0.5f, GROWTH = 1.25f;

    private boolean clear;
    private int changes, entries, step, arenaVersion;
    private float acceleration, halfWidth, halfHeight, playerX, playerY, playerRange;

    /**
     * Whether the step that a batch's bullets have just made has left them all clear. It must hear of every step that they make.
     *
     * @param width how far from the arena's centre a bullet can be, across, before it needs looking at; likewise height
     * @param reach how near the player's centre one can be
     */
    @OutOfLine
    boolean isClear(BulletColumnBatch batch, Bounds arena, float width, float height, Target player, float reach) {
        Chunk chunk = batch.chunk();
        int now = batch.pool().clock();
        // A chunk that is still filling would need a new forecast in every step, and so gets none.
        boolean settled = changes == chunk.changes && entries == chunk.count();
        boolean recent = settled && now >= step && now - step <= STEPS;
        changes = chunk.changes;
        entries = chunk.count();
        if (!settled || (recent && !clear)) {
            clear = false;
            return false;
        }
        Column accelerations = AccelerationBounds.mostAcceleration(batch);
        float strayed = Math.max(Math.abs(player.x() - playerX), Math.abs(player.y() - playerY));
        if (recent
                && accelerations != null
                && arenaVersion == arena.version()
                && (accelerations.isUniform() ? accelerations.value() <= acceleration : Float.isNaN(acceleration))
                && width >= halfWidth
                && height >= halfHeight
                && 1.5f * strayed + reach <= playerRange) {
            return true;
        }
        step = now;
        arenaVersion = arena.version();
        halfWidth = width - ROOM;
        halfHeight = height - ROOM;
        playerX = player.x();
        playerY = player.y();
        playerRange = reach + ROOM + (Math.abs(player.stepX()) + Math.abs(player.stepY())) * STEPS * GROWTH;
        clear = accelerations != null && foresee(batch, accelerations, arena);
        return clear;
    }

    /** Says that a bullet was found near something, or that no forecast could be tried, so that none is for a while. */
    void postpone(int now) {
        clear = false;
        step = Math.max(Math.min(step, now), now - STEPS + 1);
    }

    private boolean foresee(BulletColumnBatch batch, Column accelerations, Bounds arena) {
        acceleration = accelerations.isUniform() ? accelerations.value() * GROWTH : Float.NaN;
        Column x = batch.stored(ColumnIds.X), y = batch.stored(ColumnIds.Y);
        Column travel = (accelerations.isUniform() ? batch.uniform(acceleration) : accelerations.abs())
                .times(ACCELERATION_TIME)
                .plusScaled(batch.stored(ColumnIds.VELOCITY_X).dist(batch.stored(ColumnIds.VELOCITY_Y)), VELOCITY_TIME);
        MarkColumn marks = batch.scratch.flags();
        Column none = batch.uniform(0);
        marks.markOutside(x, y, arena.centerX(), arena.centerY(), halfWidth, halfHeight, travel.negate());
        marks.markAlsoNear(x, y, none, none, 0, playerX, playerY, travel.plus(playerRange));
        int marked = marks.next(0);
        while (marked >= 0 && batch.chunk().isRemoved(marked)) {
            marked = marks.next(marked + 1);
        }
        return marked < 0;
    }
}
