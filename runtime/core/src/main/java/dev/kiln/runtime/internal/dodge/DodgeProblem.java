package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.tick.Simulation;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What is to be survived, and how the player may move.
 *
 * @param worlds makes a world that is ready for its first tick, the same each time
 * @param ticks the most ticks that must be survived
 * @param isOver whether a world has come to its end before that
 * @param stride the furthest that the player goes in a tick
 * @param slowStride the same when it is focused
 * @param keyboard whether it has only eight directions, and those two speeds
 */
public record DodgeProblem(
        Supplier<Simulation> worlds,
        int ticks,
        Predicate<RunningWorld> isOver,
        float stride,
        float slowStride,
        boolean keyboard) {}
