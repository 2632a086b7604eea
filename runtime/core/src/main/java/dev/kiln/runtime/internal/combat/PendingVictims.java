package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Region;
import dev.kiln.runtime.internal.state.HandleList;
import java.util.List;
import java.util.Objects;

/** The units that an attack is about to fall on. All are found before any is hit, since a hit may push one onto another tile. */
final class PendingVictims {
    private final EntityRegistry registry;

    /** Their handles, which sort by age. */
    private final HandleList handles = new HandleList();

    private final HandleList batch = new HandleList(), ranks = new HandleList();

    PendingVictims(EntityRegistry registry) {
        this.registry = registry;
    }

    int size() {
        return handles.size();
    }

    Entity get(int index) {
        return Objects.requireNonNull(registry.find(handles.get(index)));
    }

    void clear() {
        handles.clear();
    }

    void add(Entity unit) {
        handles.add(unit.handle());
    }

    /** Adds those of the teams of some layers that touch a region, oldest first. */
    void addIn(Region region, int layers) {
        float half = Math.max(region.right() - region.left(), region.top() - region.bottom()) / 2;
        List<Entity> near =
                registry.near((region.left() + region.right()) / 2, (region.bottom() + region.top()) / 2, half, layers);
        for (int i = 0; i < near.size(); i++) {
            Entity unit = near.get(i);
            if (unit.isTouchable() && unit.hitbox.isIn(region)) {
                batch.add(unit.handle());
            }
        }
        addBatch();
    }

    /** Adds those that stand on a tile, oldest first. */
    void addOn(int column, int row, int layers) {
        List<Entity> near = registry.near(column, row, 0.5f, layers);
        for (int i = 0; i < near.size(); i++) {
            Entity unit = near.get(i);
            if (unit.isTouchable() && unit.column() == column && unit.row() == row) {
                batch.add(unit.handle());
            }
        }
        addBatch();
    }

    /** Orders them by their distance from a point. Those that are as near keep their order. */
    void sortByDistance(float x, float y) {
        ranks.clear();
        for (int i = 0; i < size(); i++) {
            // The bits of a float that is not negative sort as the float does.
            ranks.add((long) Float.floatToIntBits(Vectors.distSqr(get(i).positionX() - x, get(i).positionY() - y))
                            << Integer.SIZE
                    | i);
        }
        ranks.sort();
        for (int i = 0; i < size(); i++) {
            ranks.set(i, handles.get((int) ranks.get(i)));
        }
        for (int i = 0; i < size(); i++) {
            handles.set(i, ranks.get(i));
        }
    }

    void truncate(int most) {
        handles.truncate(Math.min(most, size()));
    }

    private void addBatch() {
        batch.sort();
        for (int i = 0; i < batch.size(); i++) {
            handles.add(batch.get(i));
        }
        batch.clear();
    }
}
