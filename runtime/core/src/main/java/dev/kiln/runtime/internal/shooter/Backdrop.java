package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;

/** A stage's layers: pictures that tile the arena and scroll, behind everything else. */
final class Backdrop {
    /** The most tiles along a side of the arena, however small the picture. */
    private static final int MAX_TILES = 64;

    private record Layer(Sprite sprite, float speedX, float speedY, float pixelSize, float opacity) {}

    private static final Layer[] NONE = {};

    /** Replaced and never changed, so that snapshots can share it. */
    private Layer[] layers = NONE;

    void add(Sprite sprite, float speedX, float speedY, float pixelSize, float opacity) {
        layers = Arrays.copyOf(layers, layers.length + 1);
        layers[layers.length - 1] = new Layer(
                sprite,
                SafeNumbers.finite(speedX),
                SafeNumbers.finite(speedY),
                SafeNumbers.finite(pixelSize),
                Scalars.clamp01(opacity));
    }

    void draw(Bounds arena, DrawList list, int age, float lag) {
        double seconds = Math.max(0, age - (double) lag) / Ticks.PER_SECOND;
        for (Layer layer : layers) {
            float size = Math.max(
                    layer.pixelSize,
                    Math.max(arena.width() / layer.sprite.width(), arena.height() / layer.sprite.height()) / MAX_TILES);
            float width = layer.sprite.width() * size, height = layer.sprite.height() * size;
            float left = firstEdge(arena.xMin(), arena.centerX() + layer.speedX * seconds, width);
            float bottom = firstEdge(arena.yMin(), arena.centerY() + layer.speedY * seconds, height);
            int argb = Math.round(255 * layer.opacity) << 24 | 0xFFFFFF;
            for (int row = 0; row <= MAX_TILES && bottom + row * height < arena.yMax(); row++) {
                for (int column = 0; column <= MAX_TILES && left + column * width < arena.xMax(); column++) {
                    layer.sprite
                            .draw(list, left + (column + 0.5f) * width, bottom + (row + 0.5f) * height, size, age)
                            .color(argb);
                }
            }
        }
    }

    /** The last edge of a tile that is not past the arena's least edge, where one tile is centred on a point. */
    private static float firstEdge(float least, double center, float size) {
        double edge = center - size / 2;
        return (float) (edge + Math.floor((least - edge) / size) * size);
    }

    void clear() {
        layers = NONE;
    }

    void archive(SnapshotArchive archive) {
        layers = archive.required(layers);
    }
}
