package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.runtime.internal.store.Motion;
import java.util.List;

/**
 * The path that a bullet takes through the runtime, and what kept it off a faster one.
 *
 * @param tabled whether all its bullets share one table of keyframe state by age
 * @param shapeByAge whether that table also settles its shape
 * @param paintByAge whether bullets of one age look alike
 * @param turns whether its facing can change
 * @param live whether scripts must run for each bullet in each step
 */
public record Route(
        Motion motion,
        boolean tabled,
        boolean shapeByAge,
        boolean paintByAge,
        boolean turns,
        boolean live,
        List<Obstacle> obstacles) {
    /** A place in the content, and what it costs. */
    public record Obstacle(Span span, String cost) {}
}
