package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Angles;

/**
 * Columns beside a chunk's, for the bullets whose velocity something outside their type changes smoothly. In each tick a
 * bullet gains a constant vector and, if it is turning, one that turns with it. Every other entry is zero, so vector loops
 * can pass over them all. Whoever starts a glide keeps its state, and starts it again after a load.
 */
public final class Glides {
    /** A greater change of velocity in a tick, in units a second, is cheaper watched afresh than allowed for. */
    private static final float GENTLE = 8;

    /** The bits of an entry's kind. */
    private static final int GLIDING = 1, TURNING = 2, ABRUPT = 4;

    private static final Loop STRAIGHT = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            add(chunk.vx, chunk.glides.gainX, from, to);
            add(chunk.vy, chunk.glides.gainY, from, to);
        }
    };

    private static final Loop ARC = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            add(chunk.vx, chunk.glides.arcX, from, to);
            add(chunk.vy, chunk.glides.arcY, from, to);
            add(chunk.facing, chunk.glides.spin, from, to);
        }
    };

    private static final Loop BEND = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            Glides glides = chunk.glides;
            add(glides.arcX, glides.growthX, from, to);
            add(glides.arcY, glides.growthY, from, to);
            rotate(glides.arcX, glides.arcY, glides.cosine, glides.sine, from, to);
            rotate(glides.growthX, glides.growthY, glides.cosine, glides.sine, from, to);
        }
    };

    private static final float[] ABSENT = {};

    /** The first columns are all that a straight glide needs. */
    private static final int STRAIGHT_COLUMNS = 2;

    private final Chunk chunk;

    /** Empty until the chunk's first glide. */
    private byte[] kinds = {};

    private float[][] columns = {};

    /** The constant part of what its velocity gains in a tick. */
    private float[] gainX = ABSENT, gainY = ABSENT;

    /** The turning part of it, and what that part gains in a tick while its speed changes too. */
    private float[] arcX = ABSENT, arcY = ABSENT, growthX = ABSENT, growthY = ABSENT;

    /** A tick's turn, and what its facing gains by it. */
    private float[] cosine = ABSENT, sine = ABSENT, spin = ABSENT;

    /** How many entries have each bit of a kind. */
    private int gliding, turning, abrupt;

    /** A range that holds every glide. */
    private int from, to;

    Glides(Chunk chunk) {
        this.chunk = chunk;
    }

    /** Changes the velocities, before a step. */
    public void advance() {
        if (gliding > 0) {
            STRAIGHT.over(chunk, from, to, 0, 0, 0, ABSENT);
        }
        if (turning > 0) {
            ARC.over(chunk, from, to, 0, 0, 0, ABSENT);
            BEND.over(chunk, from, to, 0, 0, 0, ABSENT);
        }
        if (abrupt > 0) {
            chunk.watch.expire();
        }
    }

    /** Sets a bullet's velocity, before a step, and ends any glide of its. */
    public void set(int index, float x, float y) {
        stop(index);
        if (!allows(Math.abs(x - chunk.vx[index]) + Math.abs(y - chunk.vy[index]))) {
            chunk.watch.expire();
        }
        chunk.vx[index] = x;
        chunk.vy[index] = y;
    }

    /** Has a bullet that is not gliding gain a velocity in each tick. */
    public void start(int index, float x, float y) {
        enter(index, GLIDING | (allows(Math.abs(x) + Math.abs(y)) ? 0 : ABRUPT));
        gainX[index] = x;
        gainY[index] = y;
    }

    /**
     * Has a bullet that was just started turn as well. Speeds are in units a second, and angles in the world's degrees.
     *
     * @param speed how much of its velocity lies along the angle, and so turns
     * @param gain what that speed gains in a tick
     * @param ticks the most that the glide will last
     */
    public void turn(int index, float angle, float turn, double speed, double gain, int ticks) {
        double aheadX = Angles.angleToVecX(angle), aheadY = Angles.angleToVecY(angle);
        double cos = Angles.angleToVecY(turn), sin = -Angles.angleToVecX(turn);
        double shiftX = (cos - 1) * aheadX - sin * aheadY, shiftY = sin * aheadX + (cos - 1) * aheadY;
        arcX[index] = (float) ((speed + gain) * shiftX + gain * aheadX);
        arcY[index] = (float) ((speed + gain) * shiftY + gain * aheadY);
        growthX[index] = (float) (gain * shiftX);
        growthY[index] = (float) (gain * shiftY);
        cosine[index] = (float) cos;
        sine[index] = (float) sin;
        spin[index] = chunk.pool.turns() ? 0 : turn;
        float most = sum(gainX, gainY, index) + sum(arcX, arcY, index) + sum(growthX, growthY, index) * ticks;
        int kind = kinds[index] | TURNING | (allows(most * Foresight.SLACK) ? 0 : ABRUPT);
        count(kinds[index], -1);
        enter(index, kind);
    }

    /** Brings a glide that was just started to where it is after some ticks, leaving the bullet as it is. */
    public void skip(int index, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            BEND.over(chunk, index, index + 1, 0, 0, 0, ABSENT);
        }
    }

    /** Ends a bullet's glide, if it has one. */
    public void stop(int index) {
        if (gliding > 0 && kinds[index] != 0) {
            for (int c = 0, used = columnsOf(kinds[index]); c < used; c++) {
                columns[c][index] = 0;
            }
            count(kinds[index], -1);
            kinds[index] = 0;
        }
    }

    /** Takes over the glide of a bullet that has come from another pool, whose watch lists knew of it. */
    public void adopt(int index, Glides source, int sourceIndex) {
        if (source.gliding > 0 && source.kinds[sourceIndex] != 0) {
            move(source, sourceIndex, index, ABRUPT);
        }
    }

    /** Follows the surviving entries of a chunk, which may be its own, to where they now lie from {@code first} on. */
    void absorb(Glides source, int[] survivors, int moved, int first) {
        if (source.gliding == 0) {
            return;
        }
        if (source == this) {
            from = Chunk.CAPACITY;
            to = 0;
        }
        for (int i = 0; i < moved; i++) {
            if (source.kinds[survivors[i]] != 0) {
                move(source, survivors[i], first + i, 0);
            }
        }
    }

    private void move(Glides source, int sourceIndex, int index, int extraKind) {
        int kind = source.kinds[sourceIndex];
        source.kinds[sourceIndex] = 0;
        enter(index, kind | extraKind);
        source.count(kind, -1);
        for (int c = 0, used = columnsOf(kind); c < used; c++) {
            float value = source.columns[c][sourceIndex];
            source.columns[c][sourceIndex] = 0;
            columns[c][index] = value;
        }
    }

    private int columnsOf(int kind) {
        return (kind & TURNING) == 0 ? STRAIGHT_COLUMNS : columns.length;
    }

    private void enter(int index, int kind) {
        if (kinds.length == 0) {
            allocate();
        }
        from = gliding == 0 ? index : Math.min(from, index);
        to = gliding == 0 ? index + 1 : Math.max(to, index + 1);
        kinds[index] = (byte) kind;
        count(kind, 1);
    }

    private void count(int kind, int change) {
        gliding += change;
        turning += (kind & TURNING) == 0 ? 0 : change;
        abrupt += (kind & ABRUPT) == 0 ? 0 : change;
    }

    private void allocate() {
        kinds = new byte[Chunk.CAPACITY];
        columns = new float[9][Chunk.CAPACITY];
        gainX = columns[0];
        gainY = columns[1];
        arcX = columns[2];
        arcY = columns[3];
        growthX = columns[4];
        growthY = columns[5];
        cosine = columns[6];
        sine = columns[7];
        spin = columns[8];
    }

    /** Has the watch lists allow for a change of velocity in each tick if it is gentle, and returns whether they do. */
    private boolean allows(float gain) {
        if (chunk.pool.motion() != Motion.DRIFT) {
            return false;
        }
        if (gain > chunk.extremes.gain && gain <= GENTLE) {
            // With room to spare, so that a gain that creeps up does not void the lists in every tick.
            chunk.coverMotion(gain * 1.25f, 1);
        }
        return gain <= chunk.extremes.gain;
    }

    private static float sum(float[] x, float[] y, int index) {
        return Math.abs(x[index]) + Math.abs(y[index]);
    }

    private static void add(float[] values, float[] gains, int from, int to) {
        for (int i = from; i < to; i++) {
            values[i] += gains[i];
        }
    }

    private static void rotate(float[] x, float[] y, float[] cosine, float[] sine, int from, int to) {
        for (int i = from; i < to; i++) {
            float oldX = x[i], oldY = y[i], cos = cosine[i], sin = sine[i];
            x[i] = oldX * cos - oldY * sin;
            y[i] = oldX * sin + oldY * cos;
        }
    }
}
