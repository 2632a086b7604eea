package dev.kiln.bench.bullets;

/** One way of running a workload: firing, moving, a swept test against the player, bounds and lifetimes. */
interface Contestant {
    void tick();

    /** Writes down what a renderer needs of each bullet, half way between two ticks, and returns how many there are. */
    int draw();

    int bullets();

    long hits();

    /** Runs until as many bullets go as come, and returns the mean number live over as long again. */
    default double settle() {
        long total = 0;
        for (int tick = 0; tick < 2 * Workload.SETTLING; tick++) {
            tick();
            total += tick < Workload.SETTLING ? 0 : bullets();
        }
        return total / (double) Workload.SETTLING;
    }
}
