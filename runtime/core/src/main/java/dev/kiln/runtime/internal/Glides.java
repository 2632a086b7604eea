package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.Handles;
import dev.kiln.runtime.internal.store.Motion;
import dev.kiln.runtime.internal.store.Places;
import java.util.Arrays;

/**
 * The BulletML bullets that are part way through a change. From one visit of a bullet's pilot to the next its direction,
 * speed and drift are straight lines in time, which lie here end to end so that a tick reads nothing else. It holds no
 * state: a row follows from its pilot.
 */
final class Glides {
    /** Each value is followed by what it gains in a tick. They are in the world's angles, and its units a second. */
    private static final int DRIFT_X = 0, DRIFT_Y = 2, ANGLE = 4, SPEED = 6, STRIDE = 8;

    /** A greater change of velocity in a tick, in units a second, is cheaper watched afresh than allowed for. */
    private static final float GENTLE = 8;

    private final Bullets store;
    private long[] bullets = {};

    /** For each row, the tick that its values are those of, and the first that it does not cover. */
    private int[] since = {}, until = {};

    private float[] lines = {};
    private int count;

    Glides(Bullets store) {
        this.store = store;
    }

    /** Steers a pilot's bullet in the ticks between its latest visit and its next. */
    void add(Pilot pilot) {
        if (count == bullets.length) {
            bullets = Arrays.copyOf(bullets, Math.max(64, count * 2));
            since = Arrays.copyOf(since, bullets.length);
            until = Arrays.copyOf(until, bullets.length);
            lines = Arrays.copyOf(lines, bullets.length * STRIDE);
        }
        bullets[count] = pilot.owner;
        since[count] = pilot.visited;
        until[count] = pilot.nextVisit;
        int at = count++ * STRIDE;
        double rate = BulletMlType.rate(pilot.pattern);
        double hand = BulletMlType.handedness(pilot.pattern);
        draw(at + DRIFT_X, pilot, Changes.DRIFT_X, pilot.course.driftX, rate * hand);
        draw(at + DRIFT_Y, pilot, Changes.DRIFT_Y, pilot.course.driftY, -rate);
        draw(at + ANGLE, pilot, Changes.DIRECTION, pilot.course.direction(), -hand);
        draw(at + SPEED, pilot, Changes.SPEED, pilot.course.speed, rate);
        if (lines[at + ANGLE + 1] == 0) {
            straighten(at);
        }
    }

    private void draw(int at, Pilot pilot, int kind, double steady, double factor) {
        lines[at] = (float) (pilot.changes.value(kind, pilot.visited, steady) * factor);
        lines[at + 1] = (float) (pilot.changes.slope(kind) * factor);
    }

    /** Makes the speed of a bullet that is not turning a part of its drift, so that its ticks need no sine. */
    private void straighten(int at) {
        float aheadX = Angles.angleToVecX(lines[at + ANGLE]);
        float aheadY = Angles.angleToVecY(lines[at + ANGLE]);
        for (int term = 0; term < 2; term++) {
            lines[at + DRIFT_X + term] += aheadX * lines[at + SPEED + term];
            lines[at + DRIFT_Y + term] += aheadY * lines[at + SPEED + term];
        }
    }

    /** Sets the velocities for a tick, and drops the rows that are used up. */
    void steer(int tick) {
        Places places = store.pools.places;
        int kept = 0;
        for (int row = 0; row < count; row++) {
            long bullet = bullets[row];
            if (tick < until[row] && store.slots.holds(bullet)) {
                int slot = Handles.slot(bullet);
                steer(row * STRIDE, tick - since[row], places.chunk(slot), places.index(slot));
                move(row, kept++);
            }
        }
        count = kept;
    }

    private void steer(int at, float ticks, Chunk chunk, int index) {
        float[] line = lines;
        float x = line[at + DRIFT_X] + line[at + DRIFT_X + 1] * ticks;
        float y = line[at + DRIFT_Y] + line[at + DRIFT_Y + 1] * ticks;
        if (line[at + ANGLE + 1] != 0) {
            float angle = line[at + ANGLE] + line[at + ANGLE + 1] * ticks;
            float speed = line[at + SPEED] + line[at + SPEED + 1] * ticks;
            x += Angles.angleToVecX(angle) * speed;
            y += Angles.angleToVecY(angle) * speed;
            face(chunk, index, angle);
        }
        drive(chunk, index, x, y);
    }

    private void move(int from, int to) {
        if (from != to) {
            bullets[to] = bullets[from];
            since[to] = since[from];
            until[to] = until[from];
            for (int word = 0; word < STRIDE; word++) {
                lines[to * STRIDE + word] = lines[from * STRIDE + word];
            }
        }
    }

    /** Faces a bullet the way that it goes, unless its look turns by itself. */
    static void face(Chunk chunk, int index, float angle) {
        if (!chunk.pool.turns() && chunk.pool.motion() != Motion.FADING) {
            chunk.facing[index] = angle;
        }
    }

    /** Sets a bullet's velocity before its step, and tells its chunk's watch lists as little as will keep them right. */
    static void drive(Chunk chunk, int index, float x, float y) {
        if (chunk.pool.motion() == Motion.FADING) {
            return;
        }
        float gain = Math.abs(x - chunk.vx[index]) + Math.abs(y - chunk.vy[index]);
        chunk.vx[index] = x;
        chunk.vy[index] = y;
        if (gain <= chunk.extremes.gain()) {
            return;
        }
        if (gain <= GENTLE) {
            // With room to spare, so that a gain that creeps up does not void the lists in every tick.
            chunk.coverMotion(gain * 1.25f, 1);
        } else {
            chunk.watch.expire();
        }
    }

    void clear() {
        count = 0;
    }
}
