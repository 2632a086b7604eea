package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * Flight by {@code speed} and {@code turnRate}. Each step works the velocity out afresh, and the bullet then moves as any
 * other does. The heading is kept as a turn from the spawn angle, so whatever turns that turns the heading too.
 */
final class HeadingFlight {
    /** Speeds that differ by less than this share of their size count as the same. */
    private static final float SAME_SPEED = 1e-4f;

    private HeadingFlight() {}

    /** Turns the headings of a batch, and sets its velocities. */
    static void steer(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        chunk.keepSpawnAngles();
        Column turn = batch.value(BulletValueIds.TURN_RATE).times(Ticks.DT);
        if (!turn.is(0)) {
            turn.addTo(chunk.floats(ColumnIds.HEADING_TURN), 1);
        }
        if (chunk.has(ColumnIds.HEADING_TURN)) {
            BulletTurner.wrapNowAndThen(batch, chunk.floats(ColumnIds.HEADING_TURN));
        }
        Column heading = heading(batch);
        Column speed = batch.value(BulletValueIds.SPEED).times(batch.stored(ColumnIds.SPEED_FACTOR));
        speed = chunk.has(ColumnIds.HELD_SPEED)
                ? batch.stored(ColumnIds.HELD_SPEED).orElse(speed)
                : speed;
        ColumnTrigonometry.angleToVecX(heading).times(speed).copyTo(chunk.vx);
        ColumnTrigonometry.angleToVecY(heading).times(speed).copyTo(chunk.vy);
        if (batch.pool().state.traits.facesHeading) {
            heading.copyTo(chunk.facing);
            if (!turn.is(0) || chunk.has(ColumnIds.TURNED)) {
                turn.copyTo(chunk.floats(ColumnIds.TURNED));
            }
        }
    }

    static Column heading(BulletColumnBatch batch) {
        return batch.startAngle().plus(batch.stored(ColumnIds.HEADING_TURN));
    }

    /** Makes what a shot does to a new bullet's start speed last for its whole flight. */
    static void launch(Chunk chunk, int index, float multiplier, float addedX, float addedY) {
        chunk.setFloat(ColumnIds.SPEED_FACTOR, index, multiplier);
        if (addedX == 0 && addedY == 0) {
            return;
        }
        float speed = chunk.getFloat(ColumnIds.START_SPEED, index);
        float x = chunk.vx[index] * multiplier + addedX, y = chunk.vy[index] * multiplier + addedY;
        if (speed > 0) {
            chunk.setFloat(ColumnIds.SPEED_FACTOR, index, Vectors.dist(x, y) / speed);
        } else {
            chunk.setFloat(ColumnIds.HELD_SPEED, index, Vectors.dist(x, y));
        }
        head(chunk, index, x, y);
    }

    /** Makes a bullet go on at a velocity that it is about to be given. Its keyframes keep its speed if that is unchanged. */
    static void follow(Bullet bullet, float x, float y) {
        float speed = Vectors.dist(x, y), before = signedSpeed(bullet);
        boolean onlyTurns = speed > 0 && Math.abs(speed - Math.abs(before)) <= SAME_SPEED * speed;
        if (!onlyTurns) {
            bullet.setFloat(ColumnIds.HELD_SPEED, speed);
        }
        float ahead = onlyTurns ? Math.signum(before) : 1;
        head(bullet.chunk, bullet.index, x * ahead, y * ahead);
    }

    /** Swings a bullet's heading, and its velocity with it, to a direction. */
    static void redirect(Bullet bullet, float x, float y) {
        float speed = signedSpeed(bullet);
        head(bullet.chunk, bullet.index, x, y);
        bullet.chunk.keepSteps();
        bullet.chunk.vx[bullet.index] = bullet.dirX() * speed;
        bullet.chunk.vy[bullet.index] = bullet.dirY() * speed;
    }

    /** Below 0 for a bullet that flies backward. */
    private static float signedSpeed(Bullet bullet) {
        float x = bullet.velocityX(), y = bullet.velocityY();
        return Math.copySign(Vectors.dist(x, y), Vectors.dot(x, y, bullet.dirX(), bullet.dirY()));
    }

    private static void head(Chunk chunk, int index, float x, float y) {
        if (x != 0 || y != 0) {
            chunk.keepSpawnAngles();
            float turn = Angles.turn(chunk.spawnAngle(index), Angles.vecToAngle(x, y));
            chunk.setFloat(ColumnIds.HEADING_TURN, index, turn);
            if (BulletPool.of(chunk).state.traits.facesHeading) {
                chunk.facing[index] = chunk.spawnAngle(index) + turn;
            }
        }
    }
}
