package dev.kiln.runtime.internal.state;

/**
 * What a stage starts with.
 *
 * @param fixedRandom the value of every random draw, or NaN for real ones
 * @param ghost whether touches of the player are counted but have no effect
 * @param fastPaths false keeps every bullet on the general path, to show that the others give the same bits
 */
public record WorldSettings(
        long seed,
        float fixedRandom,
        float difficulty,
        float arenaWidth,
        float arenaHeight,
        float playerX,
        float playerY,
        float playerRadius,
        float grazeDistance,
        int capacity,
        boolean ghost,
        boolean fastPaths) {}
