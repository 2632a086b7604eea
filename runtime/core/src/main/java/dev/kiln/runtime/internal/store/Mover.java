package dev.kiln.runtime.internal.store;

import static dev.kiln.runtime.internal.math.Ticks.DT;

/**
 * The shared loops that move bullets. They all do the same arithmetic, each leaving out what its motion makes an exact
 * no-op, so a bullet moves by the same bits in any pool that can hold it.
 */
public final class Mover {
    /** Added to the y of the way to a homing point, so that a bullet exactly on it heads up. Too small to show otherwise. */
    public static final float UPWARD = 1e-18f;
    /** Friction drives velocities subnormal, which is slow, so on every so many steps the tiny ones become 0. */
    private static final int FLUSH_PERIOD = 64;

    private static final float TINY = 1e-20f;
    private static final Loop DRIFT = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            drift(chunk.x, chunk.vx, to);
            drift(chunk.y, chunk.vy, to);
        }
    };
    private static final Loop THRUST = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float ahead, float left, float keep, float[] scratch) {
            thrust(chunk.x, chunk.vx, chunk.pushX, from, to, ahead, keep);
            thrust(chunk.y, chunk.vy, chunk.pushY, from, to, ahead, keep);
        }
    };
    private static final Loop CURVE = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float ahead, float left, float keep, float[] scratch) {
            curve(chunk.x, chunk.vx, chunk.pushX, chunk.pushY, from, to, ahead, -left, keep);
            curve(chunk.y, chunk.vy, chunk.pushY, chunk.pushX, from, to, ahead, left, keep);
        }
    };
    private static final Loop STEERED = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            steer(chunk.x, chunk.vx, chunk.pushX, chunk.keep, to);
            steer(chunk.y, chunk.vy, chunk.pushY, chunk.keep, to);
        }
    };
    private static final Loop HOMING = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float homeX, float homeY, float c, float[] pull) {
            homeAcross(chunk, pull, to, homeX, homeY);
            homeUp(chunk.y, chunk.vy, pull, chunk.keep, to, homeY);
        }
    };
    /** With one friction for the whole chunk the body is just small enough for C2 to take both axes at once. */
    private static final Loop HOMING_ALIKE = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float homeX, float homeY, float keep, float[] scratch) {
            float[] x = chunk.x, y = chunk.y, vx = chunk.vx, vy = chunk.vy, gain = chunk.pushX;
            for (int i = 0; i < to; i++) {
                float hereX = x[i], hereY = y[i];
                float wayX = homeX - hereX, wayY = homeY - hereY + UPWARD;
                float pull = gain[i] / (float) Math.sqrt(wayX * wayX + wayY * wayY);
                float speedX = (vx[i] + wayX * pull) * keep, speedY = (vy[i] + wayY * pull) * keep;
                vx[i] = speedX;
                vy[i] = speedY;
                x[i] = hereX + speedX * DT;
                y[i] = hereY + speedY * DT;
            }
        }
    };

    private static final Loop GENERAL = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] scratch) {
            accelerate(chunk.vx, chunk.pushX, chunk.keep, from, to);
            accelerate(chunk.vy, chunk.pushY, chunk.keep, from, to);
            flow(chunk.stepX, chunk.vx, chunk.impulseX, chunk.impulseKeep, chunk.flow, from, to);
            flow(chunk.stepY, chunk.vy, chunk.impulseY, chunk.impulseKeep, chunk.flow, from, to);
            approach(chunk.x, chunk.stepX, chunk.targetX, chunk.lerp, from, to);
            approach(chunk.y, chunk.stepY, chunk.targetY, chunk.lerp, from, to);
        }
    };
    private final float[] scratch = new float[Chunk.CAPACITY];
    private final MixedAges mixedAges;
    private final Ages ages;

    public Mover(Ages ages) {
        this.ages = ages;
        mixedAges = new MixedAges(ages);
    }
    /** Moves and turns a chunk's bullets in step number {@code step}. */
    public void move(Chunk chunk, int step) {
        Pool pool = chunk.pool;
        if (step % FLUSH_PERIOD == 0) {
            flush(chunk.vx, chunk.vy, chunk.count());
            flush(chunk.impulseX, chunk.impulseY, Math.min(chunk.count(), chunk.impulseX.length));
        }
        // Where all its bullets have one friction, that column need not be read.
        float keep = chunk.extremes.mostKeep;
        boolean alike = keep == chunk.extremes.leastKeep;
        switch (pool.motion()) {
            case DRIFT -> DRIFT.over(chunk, 0, chunk.count(), 0, 0, 0, scratch);
            case THRUST -> moveByAge(chunk, THRUST, step);
            case CURVE -> moveByAge(chunk, CURVE, step);
            case STEERED -> (alike ? THRUST : STEERED).over(chunk, 0, chunk.count(), 1, 0, keep, scratch);
            case HOMING ->
                (alike ? HOMING_ALIKE : HOMING).over(chunk, 0, chunk.count(), pool.homeX, pool.homeY, keep, scratch);
            case GENERAL -> GENERAL.over(chunk, 0, chunk.count(), 0, 0, 0, scratch);
            case WAITING, FADING -> {}
        }
        if (pool.turns()) {
            Turning.turn(chunk, 0, chunk.count());
        }
    }

    /** Moves and turns one bullet of a general pool. */
    public void moveAlone(Chunk chunk, int index) {
        GENERAL.over(chunk, index, index + 1, 0, 0, 0, scratch);
        if (chunk.pool.turns()) {
            Turning.turn(chunk, index, index + 1);
        }
    }

    /** Makes what patterns have carried a general chunk's bullets a part of the step that they have just made. */
    public static void addCarrying(Chunk chunk) {
        transfer(chunk.carriedX, chunk.stepX, chunk.count());
        transfer(chunk.carriedY, chunk.stepY, chunk.count());
    }

    private static void transfer(float[] carried, float[] step, int count) {
        for (int i = 0; i < count; i++) {
            step[i] += carried[i];
            carried[i] = 0;
        }
    }

    private void moveByAge(Chunk chunk, Loop loop, int step) {
        float[] table = ages.values;
        int spans = chunk.spans();
        for (int span = 0, from = 0; span < spans; span++) {
            int to = Math.abs(chunk.spanEnds[span]);
            if (chunk.spanEnds[span] < 0) {
                mixedAges.move(chunk, from, to, step);
            } else {
                int row = Ages.addressNear(chunk.origin[from] + step, table);
                loop.over(
                        chunk,
                        from,
                        to,
                        table[row + Ages.AHEAD],
                        table[row + Ages.LEFT],
                        table[row + Ages.KEEP],
                        scratch);
            }
            from = to;
        }
    }

    private static void drift(float[] at, float[] v, int count) {
        for (int i = 0; i < count; i++) {
            at[i] += v[i] * DT;
        }
    }

    private static void thrust(float[] at, float[] v, float[] along, int from, int to, float ahead, float keep) {
        for (int i = from; i < to; i++) {
            float speed = (v[i] + along[i] * ahead) * keep;
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    private static void curve(
            float[] at,
            float[] v,
            float[] along,
            float[] across,
            int from,
            int to,
            float ahead,
            float left,
            float keep) {
        for (int i = from; i < to; i++) {
            float speed = (v[i] + (along[i] * ahead + across[i] * left)) * keep;
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    private static void steer(float[] at, float[] v, float[] push, float[] keep, int count) {
        for (int i = 0; i < count; i++) {
            float speed = (v[i] + push[i]) * keep[i];
            v[i] = speed;
            at[i] += speed * DT;
        }
    }

    /** Finds the pull and applies it in x, so that the root and the division overlap the wait for memory. C2 gives up on more. */
    private static void homeAcross(Chunk chunk, float[] pull, int count, float homeX, float homeY) {
        float[] x = chunk.x, y = chunk.y, vx = chunk.vx, gain = chunk.pushX, keep = chunk.keep;
        for (int i = 0; i < count; i++) {
            float here = x[i];
            float wayX = homeX - here;
            float wayY = homeY - y[i] + UPWARD;
            float pulled = gain[i] / (float) Math.sqrt(wayX * wayX + wayY * wayY);
            float speed = (vx[i] + wayX * pulled) * keep[i];
            pull[i] = pulled;
            vx[i] = speed;
            x[i] = here + speed * DT;
        }
    }

    private static void homeUp(float[] y, float[] vy, float[] pull, float[] keep, int count, float homeY) {
        for (int i = 0; i < count; i++) {
            float here = y[i];
            float speed = (vy[i] + (homeY - here + UPWARD) * pull[i]) * keep[i];
            vy[i] = speed;
            y[i] = here + speed * DT;
        }
    }

    private static void accelerate(float[] v, float[] push, float[] keep, int from, int to) {
        for (int i = from; i < to; i++) {
            v[i] = (v[i] + push[i]) * keep[i];
        }
    }

    private static void flow(
            float[] step, float[] v, float[] impulse, float[] impulseKeep, float[] flow, int from, int to) {
        for (int i = from; i < to; i++) {
            float extra = impulse[i];
            step[i] = (v[i] + extra) * flow[i];
            impulse[i] = extra * impulseKeep[i];
        }
    }

    private static void approach(float[] at, float[] step, float[] target, float[] lerp, int from, int to) {
        for (int i = from; i < to; i++) {
            float flown = at[i] + step[i];
            float pulled = (target[i] - flown) * lerp[i];
            at[i] = flown + pulled;
            step[i] += pulled;
        }
    }

    private static void flush(float[] x, float[] y, int count) {
        for (int i = 0; i < count; i++) {
            // Above 0 and under the limit, in one test, so that tombstones do not make it hard to predict.
            if (Integer.compareUnsigned(
                            Float.floatToRawIntBits(Math.abs(x[i]) + Math.abs(y[i])) - 1,
                            Float.floatToRawIntBits(TINY) - 1)
                    < 0) {
                x[i] = 0;
                y[i] = 0;
            }
        }
    }
}
