package dev.kiln.sample;

import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;

/** Shows a world behind the HUD, and converts between their units. */
final class Camera {
    private final float zoom;
    private final float rise;
    private final DrawList list = new DrawList();

    /**
     * A camera on the middle of the arena.
     *
     * @param zoom HUD pixels to a world unit
     * @param rise how far up the HUD the world's origin is
     */
    Camera(float zoom, float rise) {
        this.zoom = zoom;
        this.rise = rise;
    }

    void draw(World world, Screen screen, float alpha) {
        fill(world, alpha);
        screen.draw(list);
    }

    /** Works out a frame without showing it. */
    void fill(World world, float alpha) {
        world.draw(list, alpha);
        list.setView(list.viewX(), list.viewY() - rise / zoom, Hud.WIDTH / zoom, Hud.HEIGHT / zoom);
        list.setBackground(Hud.NIGHT);
    }

    float hudX(float worldX) {
        return worldX * zoom;
    }

    float hudY(float worldY) {
        return worldY * zoom + rise;
    }

    float worldX(float hudX) {
        return hudX / zoom;
    }

    float worldY(float hudY) {
        return (hudY - rise) / zoom;
    }
}
