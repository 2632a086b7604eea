package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Has an entity hit the enemies that it touches, once in each interval. */
public final class ContactDamage {
    /** Tiles between two circles within which they touch. Units that walk into each other stop just short. */
    private static final float GAP = 0.05f;

    private static final Comparator<Entity> BY_AGE = Comparator.comparingLong(Entity::handle);

    private final Entity unit;
    private final RepeatTimer intervals = new RepeatTimer();
    private final List<Entity> touched = new ArrayList<>();
    private int readyAt;

    public ContactDamage(Entity unit) {
        this.unit = unit;
    }

    public void takeTurn() {
        int now = unit.stage.ticks();
        if (now < readyAt || !unit.isAlive() || unit.stage.guard.refuses(unit) || !findTouched()) {
            return;
        }
        float damage = unit.read((type, self, none) -> type.contactDamage(self));
        if (damage > 0 && !unit.statuses.stuns()) {
            float interval = unit.read((type, self, none) -> type.contactInterval(self));
            readyAt = RepeatTimer.later(now, intervals.next(interval, now == readyAt));
            for (int i = 0; i < touched.size(); i++) {
                hit(touched.get(i), damage);
            }
        }
    }

    /** On a grid, a unit also touches those on the four tiles beside its own. */
    private boolean findTouched() {
        float beside = unit.context.terrain.isGrid() ? 1 + GAP : 0;
        List<Entity> near = unit.registry.near(
                unit.positionX(),
                unit.positionY(),
                Math.max(beside, unit.radius() + GAP),
                Target.enemyLayers(unit.team()));
        unit.stage.guard.charge(near.size(), unit);
        touched.clear();
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            float apart = Vectors.dist(other.positionX() - unit.positionX(), other.positionY() - unit.positionY());
            if (other.isTouchable() && apart <= Math.max(beside, unit.radius() + other.radius() + GAP)) {
                touched.add(other);
            }
        }
        touched.sort(BY_AGE);
        return !touched.isEmpty();
    }

    private void hit(Entity victim, float damage) {
        if (victim.isAlive()) {
            float dealt = victim.health.wound(unit, unit.type, damage, false, null, unit.positionX(), unit.positionY());
            victim.health.feel(unit, dealt);
            victim.health.settle();
        }
    }

    public void archive(SnapshotArchive archive) {
        intervals.archive(archive);
        readyAt = archive.of(readyAt);
    }
}
