package game;

import content.Patterns;
import dev.kiln.runtime.World;

class Game {
    public static void main(String[] arguments) {
        World world = World.builder().build();
        world.spawn(Patterns.LONG, 0, 0, 0);
        while (world.ticks() < 1100) {
            world.tick();
        }
    }
}
