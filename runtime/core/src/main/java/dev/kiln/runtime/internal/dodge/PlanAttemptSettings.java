package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import java.util.List;

/**
 * How one attempt goes about planning. Attempt 0 is the cheap one that is used until it fails, and each later one differs.
 *
 * @param back how many ticks before the failure it starts
 * @param hold the ticks for which a plan keeps to one move
 * @param width the most places that a plan keeps open at once
 * @param horizon the ticks that a plan looks past what is certain
 * @param commit the ticks of an uncertain plan that are walked before the next is made
 * @param seed picks where in the arena it likes to be, and turns its moves; 0 leaves both alone
 */
record PlanAttemptSettings(int back, int hold, int width, int horizon, int commit, long seed) {
    static final int FURTHEST_BACK = 1200;

    private static final List<PlanAttemptSettings> FIRST = List.of(
            new PlanAttemptSettings(0, 6, 60, 72, 18, 0),
            new PlanAttemptSettings(60, 3, 150, 60, 12, 0),
            new PlanAttemptSettings(180, 10, 400, 120, 20, 0),
            new PlanAttemptSettings(40, 2, 60, 24, 4, 0),
            new PlanAttemptSettings(120, 2, 400, 50, 10, 0),
            new PlanAttemptSettings(400, 6, 2500, 120, 24, 0),
            new PlanAttemptSettings(240, 4, 100, 60, 8, 0),
            new PlanAttemptSettings(600, 3, 10_000, 90, 24, 0),
            new PlanAttemptSettings(150, 1, 2500, 40, 10, 0));

    static PlanAttemptSettings of(int attempt) {
        if (attempt < FIRST.size()) {
            return FIRST.get(attempt);
        }
        PlanAttemptSettings like = FIRST.get(attempt % FIRST.size());
        long seed = CounterBasedRandom.mix(1, attempt);
        int back = (int) (Math.max(90, like.back) * (0.5f + 1.5f * draw(seed, 0)));
        return new PlanAttemptSettings(back, like.hold, like.width, like.horizon, like.commit, seed);
    }

    /** One of its own random numbers, from 0 up to 1. */
    float draw(int number) {
        return draw(seed, number + 1);
    }

    private static float draw(long seed, int number) {
        return (CounterBasedRandom.mix(CounterBasedRandom.mix(seed, number), 0) >>> 40) / (float) (1 << 24);
    }
}
