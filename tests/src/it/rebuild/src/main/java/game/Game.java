package game;

import content.Patterns;
import dev.kiln.runtime.World;

class Game {
    public static void main(String[] arguments) {
        World world = World.builder().build();
        world.spawn(Patterns.BOSS_SLOW, 0, 0, 0);
        world.tick();
        System.out.print(world.bulletCount());
    }
}
