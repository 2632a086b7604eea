package game;

import content.Patterns;
import dev.kiln.runtime.World;

class Game {
    static long start(World world) {
        return world.spawn(Patterns.BOSS_RING_PATTERN, 0, 0, 0);
    }
}
