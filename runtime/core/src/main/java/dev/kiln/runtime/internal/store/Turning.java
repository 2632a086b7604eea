package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Angles;

/** The shared loop that turns bullets after they have moved, and the rules that it knows. */
public final class Turning {
    /** Turn by the rate, in degrees a step. */
    public static final int SPIN = 0;
    /** Turn by the rate's share of the way to the velocity. */
    public static final int TO_VELOCITY = 1;
    /** Likewise, to the direction of the step just made. */
    public static final int TO_STEP = 2;
    /** Likewise, to the goal angle. */
    public static final int TO_GOAL = 3;

    private Turning() {}

    static void turn(Chunk chunk, int from, int to) {
        for (int i = from; i < to; i++) {
            float rate = chunk.turnRate[i];
            float turn = switch ((int) chunk.turnRule[i]) {
                case TO_VELOCITY -> toward(chunk.vx[i], chunk.vy[i], chunk.facing[i], rate);
                case TO_STEP -> toward(chunk.stepX(i), chunk.stepY(i), chunk.facing[i], rate);
                case TO_GOAL -> rate * Angles.turn(chunk.facing[i], chunk.turnGoal[i]);
                default -> rate;
            };
            chunk.turned[i] = turn;
            chunk.facing[i] += turn;
        }
    }

    private static float toward(float x, float y, float facing, float rate) {
        return x == 0 && y == 0 ? 0 : rate * Angles.turn(facing, Angles.vecToAngle(x, y));
    }
}
