package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.render.DrawListMemoryLimit;

/** Draws the arena's tiles and obstacles. */
public final class TerrainRenderer {
    private static final int FLOOR = 0x14FFFFFF, ROCK = 0xFF7D7468, ROCK_LIGHT = 0xFF9C9284, WALL = 0xFF465068;

    private TerrainRenderer() {}

    public static void draw(Terrain terrain, int ticks, DrawList list) {
        float tile = Terrain.TILE;
        int rows = terrain.isGrid() || terrain.hasObstacles() || !terrain.art.isEmpty()
                ? Math.min(terrain.rows(), Terrain.MAX_SIDE)
                : terrain.firstRow();
        for (int row = terrain.firstRow(); row < rows && !DrawListMemoryLimit.isReached(list); row++) {
            for (int column = terrain.firstColumn(), columns = Math.min(terrain.columns(), Terrain.MAX_SIDE);
                    column < columns;
                    column++) {
                if (!terrain.isInside(column, row)) {
                    continue;
                }
                float x = terrain.worldX(column);
                float y = terrain.worldY(row);
                Sprite floor = terrain.art.of(Obstacle.NONE);
                Sprite art = terrain.holdsObstacle(column, row) ? terrain.art.of(terrain.at(column, row)) : null;
                if (floor != null) {
                    fill(floor, x, y, ticks, list);
                } else if (terrain.isGrid()) {
                    list.addRectangle(x, y, tile * 0.94f, tile * 0.94f, FLOOR);
                }
                if (art != null) {
                    fill(art, x, y, ticks, list);
                } else if (terrain.at(column, row) == Obstacle.WALL) {
                    list.addRectangle(x, y, tile, tile, WALL);
                } else if (terrain.at(column, row) == Obstacle.ROCK) {
                    list.addCircle(x, y, tile * 0.45f, ROCK);
                    list.addCircle(x - tile * 0.1f, y + tile * 0.12f, tile * 0.24f, ROCK_LIGHT);
                }
            }
        }
    }

    private static void fill(Sprite sprite, float x, float y, int ticks, DrawList list) {
        list.addPicture(sprite.pictureAt(ticks), x, y, Terrain.TILE, Terrain.TILE, 0).crisp = sprite.isCrisp();
    }
}
