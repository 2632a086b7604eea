package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.Handles;
import dev.kiln.runtime.internal.store.Motion;
import dev.kiln.runtime.internal.store.Places;
import java.util.Arrays;

/**
 * BulletML bullets that are part way through a change: either those that are turning, or the rest. From one visit of a
 * bullet's pilot to the next its direction, speed and drift are straight lines in time, which lie here in columns so that
 * a tick reads nothing else. It holds no state: a row follows from its pilot.
 */
final class Glides {
    /** The most ticks that a row may cover, which keeps its floats close to its pilot's doubles. */
    static final int LONGEST = 1000;

    /** A row's words in {@link #lines}. Each value, in the world's units a second, is followed by what it gains in a tick. */
    private static final int DRIFT_X = 0, DRIFT_Y = 2, SPEED = 4;

    /** A greater change of velocity in a tick, in units a second, is cheaper watched afresh than allowed for. */
    private static final float GENTLE = 8;

    private final Bullets store;
    private final boolean turning;
    private final int stride;

    /** A row that is used up has no bullet, until there are enough such to be worth squeezing out. */
    private long[] bullets = {};

    private float[] lines = {};

    /** The ticks since its pilot's visit, and those from that visit to the next. */
    private float[] ticks = {}, span = {};

    /** If they are turning: the angle at the visit, and what it gains in a tick, in anticlockwise turns. */
    private float[] angle = {}, spin = {};

    /** Scratch for the present angles. */
    private float[] turns = {}, sines = {}, cosines = {};

    private int count;
    private int usedUp;

    Glides(Bullets store, boolean turning) {
        this.store = store;
        this.turning = turning;
        stride = turning ? SPEED + 2 : SPEED;
    }

    /** Steers a pilot's bullet in the ticks before its next visit, of which some may have passed. */
    void add(Pilot pilot, int passed) {
        if (count == bullets.length) {
            grow(Math.max(64, count * 2));
        }
        int row = count++;
        bullets[row] = pilot.owner;
        ticks[row] = passed;
        span[row] = pilot.nextVisit - pilot.visited;
        Changes changes = pilot.changes;
        Course course = pilot.course;
        double hand = BulletMlType.handedness(pilot.pattern);
        double speed = changes.value(Changes.SPEED, pilot.visited, course.speed);
        double gain = changes.slope(Changes.SPEED);
        double direction = changes.value(Changes.DIRECTION, pilot.visited, course.direction());
        double rate = BulletMlType.rate(pilot.pattern);
        double aheadX = 0, aheadY = 0;
        if (turning) {
            angle[row] = fraction(-direction * hand / 360);
            spin[row] = fraction(-changes.slope(Changes.DIRECTION) * hand / 360);
            draw(row, SPEED, speed, gain, rate);
        } else {
            // Its speed becomes a part of its drift, so that its ticks need no sine.
            aheadX = Angles.angleToVecX((float) -direction);
            aheadY = Angles.angleToVecY((float) -direction);
        }
        draw(
                row,
                DRIFT_X,
                aheadX * speed + changes.value(Changes.DRIFT_X, pilot.visited, course.driftX),
                aheadX * gain + changes.slope(Changes.DRIFT_X),
                rate * hand);
        draw(
                row,
                DRIFT_Y,
                aheadY * speed - changes.value(Changes.DRIFT_Y, pilot.visited, course.driftY),
                aheadY * gain - changes.slope(Changes.DRIFT_Y),
                rate);
    }

    private void draw(int row, int word, double value, double slope, double factor) {
        lines[row * stride + word] = (float) (value * factor);
        lines[row * stride + word + 1] = (float) (slope * factor);
    }

    private static float fraction(double turns) {
        return (float) (turns - Math.rint(turns));
    }

    private void grow(int rows) {
        bullets = Arrays.copyOf(bullets, rows);
        lines = Arrays.copyOf(lines, rows * stride);
        ticks = Arrays.copyOf(ticks, rows);
        span = Arrays.copyOf(span, rows);
        if (turning) {
            angle = Arrays.copyOf(angle, rows);
            spin = Arrays.copyOf(spin, rows);
            turns = new float[rows];
            sines = new float[rows];
            cosines = new float[rows];
        }
    }

    /** Sets the velocities for the next tick. */
    void steer() {
        if (usedUp * 4 > count) {
            squeeze();
        }
        advance(ticks, count);
        if (turning) {
            follow(angle, spin, ticks, turns, count);
            Angles.sinesOfTurns(turns, 0, sines, count);
            Angles.sinesOfTurns(turns, 0.25f, cosines, count);
        }
        scatter();
    }

    private static void advance(float[] ticks, int count) {
        for (int row = 0; row < count; row++) {
            ticks[row] += 1;
        }
    }

    private static void follow(float[] first, float[] slope, float[] ticks, float[] now, int count) {
        for (int row = 0; row < count; row++) {
            now[row] = first[row] + slope[row] * ticks[row];
        }
    }

    private void scatter() {
        Places places = store.pools.places;
        float[] line = lines;
        for (int row = 0; row < count; row++) {
            long bullet = bullets[row];
            if (bullet == Handles.NONE) {
                continue;
            }
            int slot = Handles.slot(bullet);
            float time = ticks[row];
            if (time >= span[row] || store.slots.handle(slot) != bullet) {
                bullets[row] = Handles.NONE;
                usedUp++;
                continue;
            }
            Chunk chunk = places.chunk(slot);
            int index = places.index(slot);
            int at = row * stride;
            float x = line[at + DRIFT_X] + line[at + DRIFT_X + 1] * time;
            float y = line[at + DRIFT_Y] + line[at + DRIFT_Y + 1] * time;
            if (turning) {
                float speed = line[at + SPEED] + line[at + SPEED + 1] * time;
                x -= sines[row] * speed;
                y += cosines[row] * speed;
                face(chunk, index, turns[row] * 360);
            }
            drive(chunk, index, x, y);
        }
    }

    private void squeeze() {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            if (bullets[row] != Handles.NONE) {
                move(row, kept++);
            }
        }
        count = kept;
        usedUp = 0;
    }

    private void move(int from, int to) {
        bullets[to] = bullets[from];
        ticks[to] = ticks[from];
        span[to] = span[from];
        for (int word = 0; word < stride; word++) {
            lines[to * stride + word] = lines[from * stride + word];
        }
        if (turning) {
            angle[to] = angle[from];
            spin[to] = spin[from];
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
        usedUp = 0;
    }
}
