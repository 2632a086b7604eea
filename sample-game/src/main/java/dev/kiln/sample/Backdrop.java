package dev.kiln.sample;

import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.Screen;

/** One pattern, filling the window, with a player that nothing can hit. */
final class Backdrop {
    private static final float WIDTH = 320;
    private static final float HEIGHT = 180;

    private final World world =
            World.builder().arena(WIDTH, HEIGHT).player(0, -60).ghost(true).build();
    private final Camera camera = new Camera(Hud.WIDTH / WIDTH, 0);

    World world() {
        return world;
    }

    /** Starts a pattern in place of the last. */
    void show(Pattern pattern, float x, float y) {
        world.reset();
        world.spawn(pattern, x, y, 0);
    }

    /** Moves the player to a point of the HUD. */
    void movePlayer(float x, float y) {
        world.movePlayer(camera.worldX(x), camera.worldY(y));
    }

    void tick() {
        world.tick();
    }

    void draw(Screen screen, float alpha) {
        camera.draw(world, screen, alpha);
    }
}
