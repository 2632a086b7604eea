package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.kernel.MotionLoops;
import dev.kiln.runtime.internal.kernel.ScratchColumns;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.store.ArrayRecycler;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * Changes the velocities of BulletML's bullets smoothly between the visits of their runners. In each tick a bullet gains a
 * constant vector and, if it is turning, one that turns with it. Every other entry of those columns is zero, so vector
 * loops can pass over them all.
 */
final class VelocityRamps {
    /** The constant part of what its velocity gains in a tick. */
    private static final int GAIN_X = ColumnIds.RAMP, GAIN_Y = GAIN_X + 1;

    /** The turning part of it, and what that part gains in a tick while its speed changes too. */
    private static final int ARC_X = GAIN_X + 2, ARC_Y = GAIN_X + 3, GROWTH_X = GAIN_X + 4, GROWTH_Y = GAIN_X + 5;

    /** A tick's turn, and what its facing gains by it. */
    private static final int COSINE = GAIN_X + 6, SINE = GAIN_X + 7, SPIN = GAIN_X + 8;

    private final ScratchColumns scratch = new ScratchColumns(ArrayRecycler.maxLength());

    /** Changes the velocities of a chunk's bullets, before a step. */
    void advance(Chunk chunk) {
        boolean turning = chunk.has(COSINE) || chunk.has(SINE);
        if (!chunk.has(GAIN_X) && !chunk.has(GAIN_Y) && !turning) {
            return;
        }
        scratch.begin(chunk.count());
        chunk.keepSteps();
        add(chunk, GAIN_X, ColumnIds.VELOCITY_X);
        add(chunk, GAIN_Y, ColumnIds.VELOCITY_Y);
        if (turning) {
            chunk.keepSpawnAngles();
            add(chunk, ARC_X, ColumnIds.VELOCITY_X);
            add(chunk, ARC_Y, ColumnIds.VELOCITY_Y);
            add(chunk, SPIN, ColumnIds.FACING);
            add(chunk, GROWTH_X, ARC_X);
            add(chunk, GROWTH_Y, ARC_Y);
            rotate(chunk, ARC_X);
            if (chunk.has(GROWTH_X) || chunk.has(GROWTH_Y)) {
                rotate(chunk, GROWTH_X);
            }
        }
    }

    /** Has a bullet gain a velocity in each tick. */
    static void start(Bullet bullet, float x, float y) {
        bullet.setFloat(GAIN_X, x);
        bullet.setFloat(GAIN_Y, y);
    }

    /**
     * Has a bullet turn as well. Speeds are in units a second, and angles in the world's degrees.
     *
     * @param speed how much of its velocity lies along the angle, and so turns
     * @param gain what that speed gains in a tick
     */
    static void turn(Bullet bullet, float angle, float turn, double speed, double gain) {
        double aheadX = Angles.angleToVecX(angle), aheadY = Angles.angleToVecY(angle);
        double sin = Angles.preciseSine(turn), half = Angles.preciseSine(turn / 2.0), cos = 1 - 2 * half * half;
        double shiftX = (cos - 1) * aheadX - sin * aheadY, shiftY = sin * aheadX + (cos - 1) * aheadY;
        bullet.setFloat(ARC_X, (float) ((speed + gain) * shiftX + gain * aheadX));
        bullet.setFloat(ARC_Y, (float) ((speed + gain) * shiftY + gain * aheadY));
        bullet.setFloat(GROWTH_X, (float) (gain * shiftX) + 0f);
        bullet.setFloat(GROWTH_Y, (float) (gain * shiftY) + 0f);
        bullet.setFloat(COSINE, (float) cos);
        bullet.setFloat(SINE, (float) sin);
        bullet.setFloat(SPIN, bullet.traits().turns() ? 0 : turn);
    }

    /** Ends a bullet's ramp, if it has one. */
    static void stop(Bullet bullet) {
        for (int column = ColumnIds.RAMP; column < ColumnIds.RAMP + ColumnIds.RAMP_WORDS; column++) {
            bullet.setFloat(column, 0);
        }
    }

    private void add(Chunk chunk, int gains, int values) {
        if (chunk.has(gains)) {
            scratch.wrap(chunk.floats(gains)).addTo(chunk.floats(values), 1);
        }
    }

    private void rotate(Chunk chunk, int vectors) {
        MotionLoops.turn(
                chunk.floats(vectors),
                chunk.floats(vectors + 1),
                chunk.floats(COSINE),
                chunk.floats(SINE),
                scratch.lanes());
    }
}
