package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.content.EnemyKind;
import dev.kiln.runtime.internal.combat.UnitDependencies;
import dev.kiln.runtime.internal.combat.UnitInstance;
import dev.kiln.runtime.internal.combat.UnitType;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import java.util.List;

/** The base of every generated enemy: a kind of unit whose own lengths are in world units. */
@CalledByGeneratedCode
public abstract class EnemyType extends UnitType implements EnemyKind {
    final List<PhaseType> phases;

    protected EnemyType(
            String id, String site, String name, String description, int propertyWords, PhaseType... phases) {
        super(id, site, name, description, propertyWords, 0);
        this.phases = List.of(phases);
    }

    @Override
    protected final UnitInstance create(UnitDependencies services, long handle, int team) {
        return new EnemyInstance(services, this, handle, team);
    }

    @Override
    protected final float lengthsPerTile() {
        return Terrain.TILE;
    }

    /** Few, so that it flickers under steady fire and keeps its own colours. */
    @Override
    protected final int hurtTicks() {
        return 1;
    }

    /** Its sprite is shown as it was drawn. */
    @Override
    protected final int facing(int team) {
        return 1;
    }

    @Override
    protected float hp(Entity unit) {
        return body() == null ? 1 : super.hp(unit);
    }

    @Override
    protected float radius(Entity unit) {
        return body() == null ? 8 : super.radius(unit) * Terrain.TILE;
    }

    @Override
    protected float speed(Entity unit) {
        return 60;
    }

    protected int score(Entity unit) {
        return 0;
    }

    /** Starts it on its path. */
    protected void fly(Entity unit) {}

    /** Starts its patterns. */
    protected void arm(Entity unit) {}

    /** Spawns the items that it drops. */
    protected void drop(Entity unit) {}
}
