package dev.kiln.runtime;

import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.combat.UnitType;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.Terrain;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The units and obstacles of a world. It is a view: the world ticks, draws, saves and hashes them along with its bullets,
 * and any number of views of one world see the same battle.
 *
 * <p>Lengths are in tiles of {@link #TILE} world units. Tile 0,0 is at the arena's bottom left as the battle begins, and stays there if the arena changes. Centres are whole numbers.
 */
public final class Battle {
    /** World units across a tile. */
    public static final float TILE = Terrain.TILE;

    private final CombatSubsystem combat;

    /** The battle of a world. */
    public Battle(World world) {
        combat = CombatSubsystem.of(world.stage());
    }

    /** Sets who hears of plays, damage, deaths and clashes. */
    public void setListener(BattleListener listener) {
        combat.context.events.setListener(listener);
    }

    /**
     * Makes the world's arena a number of tiles, from 1 to 1,024 a side, centred on the origin and free of obstacles.
     *
     * @param grid whether units stand on whole tiles, one to a tile
     * @throws IllegalStateException if a unit has been spawned
     */
    public void setArena(int columns, int rows, boolean grid) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Terrain.MAX_SIDE) {
            throw new IllegalArgumentException("an arena is from 1 to 1,024 tiles a side");
        }
        if (combat.units.size() > 0) {
            throw new IllegalStateException("the arena must be set before any unit is spawned");
        }
        combat.terrain.lay(columns, rows, grid);
    }

    /** Tiles across. */
    public int columns() {
        return combat.terrain.columns();
    }

    /** Tiles up. */
    public int rows() {
        return combat.terrain.rows();
    }

    /** What fills a tile. */
    public Obstacle obstacle(int column, int row) {
        return combat.terrain.at(column, row);
    }

    /** Fills or empties a tile of the arena. Where that has grown to the left or down, columns and rows are negative. */
    public void setObstacle(int column, int row, Obstacle obstacle) {
        if (!combat.terrain.takesObstacle(column, row)) {
            throw new IndexOutOfBoundsException("tile " + column + "," + row + " is outside the arena");
        }
        combat.terrain.set(column, row, obstacle);
    }

    /** Draws every tile of one kind with a sprite, stretched to fill it, or with null as a plain shape. {@code NONE} is the floor. */
    public void setArt(Obstacle tile, @Nullable Sprite sprite) {
        combat.terrain.art.set(tile, sprite);
    }

    /**
     * Puts a unit in play and runs its {@code onSpawn}. On a grid it stands on the tile that holds the point.
     *
     * @param team from 0 to 28
     * @throws IllegalArgumentException if the point is in an obstacle or outside the arena, or on a tile of a grid that is taken
     */
    public Unit spawn(UnitKind kind, int team, float x, float y) {
        if (team < 0 || team > Target.MAX_TEAM) {
            throw new IllegalArgumentException("a team is from 0 to " + Target.MAX_TEAM + ", not " + team);
        }
        if (!combat.units.admits(x, y)) {
            throw new IllegalArgumentException(
                    "no unit can stand at " + x + ", " + y + ": it is blocked, taken or outside the arena");
        }
        return combat.units
                .spawn(ReloadableContent.<UnitType>latest(kind), team, x, y)
                .view();
    }

    /** Whether a unit could be spawned at a point. */
    public boolean canSpawnAt(float x, float y) {
        return combat.units.admits(x, y);
    }

    /** The unit of a handle. One that left play over a minute ago may have been forgotten. */
    public Optional<Unit> find(long handle) {
        return Optional.ofNullable(combat.units.find(combat.context.stage.epoch.fromGame(handle)))
                .map(Entity::view);
    }

    /** Shows each unit in play to a visitor, oldest first. The visitor may not tick, reset or restore the world. */
    public void forEachUnit(Consumer<Unit> visitor) {
        for (int i = 0, count = combat.units.size(); i < count; i++) {
            if (combat.units.get(i).isAlive()) {
                combat.context.events.visit(visitor, combat.units.get(i));
            }
        }
    }

    /** How many units of a team are in play. */
    public int unitCount(int team) {
        return combat.units.count(team);
    }

    /** The priority that a bullet has left, or 0 if it has none. */
    public int priority(BulletView bullet) {
        return combat.priority(bullet);
    }

    /** A world x in tiles. */
    public float tileX(float worldX) {
        return combat.terrain.tileX(worldX);
    }

    /** A world y in tiles. */
    public float tileY(float worldY) {
        return combat.terrain.tileY(worldY);
    }

    /** An x in tiles, in world units. */
    public float worldX(float tileX) {
        return combat.terrain.worldX(tileX);
    }

    /** A y in tiles, in world units. */
    public float worldY(float tileY) {
        return combat.terrain.worldY(tileY);
    }
}
