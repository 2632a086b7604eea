package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sprites that the game has chosen for floors, rocks and walls. */
public final class TileSprites {
    private static final List<Obstacle> KINDS = List.of(Obstacle.values());

    private final Map<Obstacle, Sprite> sprites = new EnumMap<>(Obstacle.class);

    /** With null, that kind of tile goes back to its plain shape. */
    public void set(Obstacle tile, @Nullable Sprite sprite) {
        if (sprite == null) {
            sprites.remove(tile);
        } else {
            sprites.put(tile, sprite);
        }
    }

    @Nullable
    Sprite of(Obstacle tile) {
        return sprites.get(tile);
    }

    boolean isEmpty() {
        return sprites.isEmpty();
    }

    void clear() {
        sprites.clear();
    }

    void archive(SnapshotArchive archive) {
        for (int i = 0; i < KINDS.size(); i++) {
            set(KINDS.get(i), archive.reference(of(KINDS.get(i))));
        }
    }
}
