package dev.kiln.sample;

import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;

/** One pattern, filling the window, with a player that nothing can hit. */
final class Backdrop {
    static final float WIDTH = 320;
    static final float HEIGHT = 180;

    private final World world =
            World.builder().arena(WIDTH, HEIGHT).player(0, -60).ghost(true).build();
    private final DrawList list = new DrawList();

    World world() {
        return world;
    }

    /** Starts a pattern in place of the last. */
    void show(Pattern pattern, float x, float y) {
        world.reset();
        world.spawn(pattern, x, y, 0);
    }

    void tick() {
        world.tick();
    }

    void draw(Screen screen, float alpha) {
        world.draw(list, alpha);
        list.setBackground(Hud.NIGHT);
        screen.draw(list);
    }
}
