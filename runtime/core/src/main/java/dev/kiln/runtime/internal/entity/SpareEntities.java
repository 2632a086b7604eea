package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;

/**
 * Makes entities, and uses again those that the world has forgotten. One that a game or a snapshot may still hold is never used
 * again, since that must go on reading it as the unit that it was.
 */
public final class SpareEntities implements EntityRegistry.Factory {
    /** Past this many, they are all let go, so that those of types which no longer spawn cannot pile up. */
    private static final int MOST_KEPT = 1 << 13;

    /** The spare entities of one type, and the state of a new one. Loading that leaves no trace of an earlier life. */
    private record Stock(ArrayDeque<Entity> entities, SnapshotArchive blank) {}

    private final EntityRegistry.Factory factory;
    private final IdentityHashMap<EntityType, Stock> stocks = new IdentityHashMap<>();
    private int kept;

    public SpareEntities(EntityRegistry.Factory factory) {
        this.factory = factory;
    }

    @Override
    public Entity create(EntityType type, long handle, int team) {
        Stock stock = stocks.get(type);
        Entity unit = stock == null ? null : stock.entities.poll();
        if (stock != null && unit != null) {
            kept--;
            unit.archive(stock.blank.restart());
            unit.identify(handle, team);
            return unit;
        }
        unit = factory.create(type, handle, team);
        if (stock == null && !unit.isHeldOutside()) {
            SnapshotArchive blank = SnapshotArchive.saving();
            unit.archive(blank);
            stocks.put(type, new Stock(new ArrayDeque<>(), blank.loading()));
        }
        return unit;
    }

    @Override
    public void giveBack(Entity unit) {
        if (kept == MOST_KEPT) {
            stocks.clear();
            kept = 0;
        }
        Stock stock = stocks.get(unit.type);
        if (stock != null && !unit.isHeldOutside()) {
            stock.entities.add(unit);
            kept++;
        }
    }
}
