package dev.kiln.sample;

import dev.kiln.runtime.World;
import dev.kiln.sample.content.Patterns;

/** Runs the sample content for ten seconds of game time. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        World world = World.builder().build();
        world.spawn(Patterns.RING_PATTERN, 0, 0, 0);
        while (world.ticks() < 600) {
            world.tick();
        }
        System.out.println(world.bulletCount() + " bullets are in flight");
    }
}
