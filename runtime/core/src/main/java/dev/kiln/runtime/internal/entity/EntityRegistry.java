package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.spatial.CircleTree;
import dev.kiln.runtime.internal.spatial.Region;
import dev.kiln.runtime.internal.state.HandleAllocator;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entities of a world: their spawning, their turns, finding them, and the forgetting of those that are long dead. */
public final class EntityRegistry {
    /** Makes the entity of a type. */
    public interface Factory {
        Entity create(EntityType type, long handle, int team);

        /** Hears of one that the world has forgotten. */
        default void giveBack(Entity unit) {}
    }

    /** The layers of all teams. */
    public static final int EVERY_TEAM = Target.enemyLayers(0) | Target.teamLayer(0);

    /** Serials start past those of any bullet or pattern, so that handles of different kinds never collide. */
    static final long FIRST_SERIAL = 1L << 39;

    /** What scripts can summon: entities, the remembered dead among them, and the cells of their bodies. */
    private static final int MAX_ENTITIES = 100_000, MAX_BODY_CELLS = 1 << 23;

    /** The work of a search, in steps of a script. */
    private static final int SEARCH_STEPS = 16, PILED_A_STEP = 4;

    /** The dead stay readable for this many ticks at least, and for good while there are few. */
    private static final int REMEMBERED_TICKS = 60 * Ticks.PER_SECOND, FEW_DEAD = 256;

    /** The idle dead leave the turn order once in so many ticks. */
    private static final int TICKS_A_SWEEP = 10;

    public final EntityUpdateList<Entity> turns = new EntityUpdateList<>();

    /** Scratch for one move at a time. */
    final ObstacleCircleCast clearance = new ObstacleCircleCast();

    /** Scratch for one test at a time. */
    final Region probe = new Region();

    private final EntityContext context;
    private final Factory factory;
    private final HandleAllocator slots = new HandleAllocator(FIRST_SERIAL);
    private final CircleTree<Entity> tree = new CircleTree<>();

    /** Those that have moved since the tree was last asked anything. A world that never asks never pays for it. */
    private final List<Entity> strayed = new ArrayList<>();

    private final List<Entity> found = new ArrayList<>();

    /** Oldest first, the dead among them. */
    private final List<Entity> all = new ArrayList<>();

    private final Predicate<Entity> staysRemembered = this::staysRemembered;
    private final int[] byTeam = new int[Target.MAX_TEAM + 1];
    private @Nullable Entity[] bySlot = {};
    private int inPlay;
    private long bodyCells;

    /** The version of the arena that everyone is known to be inside. */
    private int confinedTo;

    public EntityRegistry(EntityContext context, Factory factory) {
        this.context = context;
        this.factory = factory;
    }

    /** Entities that can be read, dead ones among them. */
    public int size() {
        return all.size();
    }

    /** By age, oldest first. */
    public Entity get(int index) {
        return all.get(index);
    }

    public @Nullable Entity find(long handle) {
        return slots.holds(handle) ? bySlot[Handles.slot(handle)] : null;
    }

    public @Nullable BodyPart findPart(long handle) {
        Entity unit = find(BodyPart.unitOf(handle));
        DestructibleBody body = unit == null ? null : unit.pixels();
        return body == null ? null : body.numbered(BodyPart.numberOf(handle));
    }

    /** The entities of a team that are in play. */
    public int count(int team) {
        return team >= 0 && team < byTeam.length ? byTeam[team] : 0;
    }

    /**
     * At least those in play, of the teams of some layers, whose circles come within a distance of a point. They are in no set
     * order, and the next query reuses the list.
     */
    public List<Entity> near(float x, float y, float distance, int layers) {
        updateTree();
        found.clear();
        tree.near(x, y, distance + Terrain.SLACK, layers, found);
        context.stage.guard.chargeScript(SEARCH_STEPS + found.size());
        return found;
    }

    /** Of the teams of some layers, the one nearest a point that a filter accepts; of two as near, the older. */
    public @Nullable Entity nearest(float x, float y, int layers, Predicate<Entity> filter) {
        updateTree();
        Entity nearest = tree.nearest(x, y, layers, filter);
        context.stage.guard.chargeScript(SEARCH_STEPS + latestPileSteps());
        return nearest;
    }

    /** The work that a pile of units added to the latest search for the nearest, in steps of a script. */
    public int latestPileSteps() {
        return tree.latestPile() / PILED_A_STEP;
    }

    /** Like {@link #nearestEnemy}, but not charged for, since how often a bullet's values are worked out depends on how it is kept. */
    public @Nullable Entity peekAtNearestEnemy(float x, float y, int team) {
        updateTree();
        return tree.nearest(x, y, Target.enemyLayers(team), unit -> true);
    }

    public @Nullable Entity nearestEnemy(float x, float y, int team) {
        return nearest(x, y, Target.enemyLayers(team), unit -> true);
    }

    /** Whether a tile is free of obstacles, and of the centre of any entity but one. */
    public boolean isVacant(int column, int row, @Nullable Entity other) {
        List<Entity> near = near(column, row, 0.5f, EVERY_TEAM);
        for (int i = 0; i < near.size(); i++) {
            Entity unit = near.get(i);
            if (unit != other && unit.column() == column && unit.row() == row) {
                return false;
            }
        }
        return !context.terrain.isSolid(column, row);
    }

    /** Whether a unit can be put at a point. Off a grid, units that are put there may overlap. */
    public boolean admits(float x, float y) {
        return !context.terrain.isBlocked(x, y)
                && (!context.terrain.isGrid() || isVacant(Terrain.tile(x), Terrain.tile(y), null));
    }

    /** Puts an entity in play. One that stands on the terrain needs a point that {@linkplain #admits admits} it. */
    public Entity spawn(EntityType type, int team, float x, float y) {
        Entity unit = create(type, team);
        return launch(unit, unit.toOwnX(x), unit.toOwnY(y));
    }

    /** Makes an entity, for the caller to adjust and {@linkplain #launch launch} at once. */
    public Entity create(EntityType type, int team) {
        context.terrain.anchor();
        Entity unit = factory.create(type, slots.take(), team);
        register(unit);
        return unit;
    }

    /** Puts an entity that has just been made in play, at a point in the lengths of its own definition. */
    public Entity launch(Entity unit, float x, float y) {
        EntityType type = unit.type;
        boolean snaps = context.terrain.isGrid() && unit.standsOnTerrain();
        unit.begin(snaps ? Terrain.tile(x) : x, snaps ? Terrain.tile(y) : y);
        enter(unit);
        unit.arm();
        type.behave(unit);
        context.events.spawned(unit);
        context.invoker.run((kind, self, unused, none) -> kind.onSpawn(self), type, unit, 0, Handles.NONE);
        return unit;
    }

    /** Whether a script may add one more of a type. If not, that is reported. */
    public boolean hasRoomFor(EntityType type) {
        boolean crowded = all.size() >= MAX_ENTITIES;
        if (crowded || bodyCells + cellsOf(type) > MAX_BODY_CELLS) {
            context.stage.guard.report(
                    type.site(),
                    crowded
                            ? "there are already 100,000 units, so no more are summoned"
                            : "bodies already take 8,388,608 pixels, so no more are summoned");
            return false;
        }
        return true;
    }

    private static int cellsOf(EntityType type) {
        BodyType body = type.body();
        return body == null ? 0 : body.cells;
    }

    void enter(Entity unit) {
        unit.setInPlay(true);
        unit.appearance.jump();
        tree.add(
                unit.circle,
                unit.positionX(),
                unit.positionY(),
                Math.max(unit.radius(), unit.hitbox.reach() / Terrain.TILE),
                Target.teamLayer(unit.team()),
                unit.handle());
        turns.add(unit);
        context.stage.targets.add(unit.hitbox);
        byTeam[unit.team()]++;
        inPlay++;
        unit.enteredPlay();
    }

    void leave(Entity unit) {
        unit.setInPlay(false);
        tree.remove(unit.circle);
        context.stage.targets.remove(unit.hitbox);
        byTeam[unit.team()]--;
        inPlay--;
    }

    void moved(Entity unit) {
        if (!unit.hasStrayed) {
            unit.hasStrayed = true;
            strayed.add(unit);
        }
        context.stage.targets.moved(unit.hitbox);
    }

    private void updateTree() {
        while (!strayed.isEmpty()) {
            Entity unit = strayed.remove(strayed.size() - 1);
            unit.hasStrayed = false;
            if (unit.isAlive()) {
                tree.move(unit.circle, unit.positionX(), unit.positionY());
            }
        }
    }

    /** An entity that is spawned on the way has its first turn in the next tick. */
    public void takeTurns() {
        turns.takeTurns(all.isEmpty() ? Handles.NONE : all.get(all.size() - 1).handle());
        for (int i = 0; i < turns.size() && context.latestWalk == context.stage.ticks(); i++) {
            turns.get(i).sweepWalk();
        }
    }

    /** Takes out of play the entities whose definitions have been stopped, to be forgotten at the next chance. */
    public void removeRunaways() {
        for (int i = all.size() - 1; i >= 0; i--) {
            Entity unit = all.get(i);
            if (context.stage.guard.runaways.contains(unit.type.id())) {
                unit.health.depart();
                unit.leftAt = context.stage.ticks() - REMEMBERED_TICKS;
            }
        }
    }

    /** Whether this tick ends by forgetting those that are long dead. */
    public boolean isAboutToForget() {
        return all.size() - inPlay > FEW_DEAD && context.stage.ticks() % Ticks.PER_SECOND == 0;
    }

    public void endTick() {
        context.stage.targets.moved();
        boolean resized = confinedTo != context.stage.arena.version();
        confinedTo = context.stage.arena.version();
        for (int i = 0; i < turns.size() && (resized || bodyCells > 0); i++) {
            if (resized) {
                turns.get(i).movement.confine();
            }
            DestructibleBody body = turns.get(i).pixels();
            if (body != null) {
                body.endTick();
            }
        }
        context.endedTicks++;
        if (turns.size() > inPlay && context.stage.ticks() % TICKS_A_SWEEP == 0) {
            turns.dropIdle();
        }
        if (isAboutToForget()) {
            forgetLongDead();
        }
    }

    private void forgetLongDead() {
        InPlaceListFilter.retain(strayed, unit -> {
            unit.hasStrayed = unit.isAlive();
            return unit.hasStrayed;
        });
        InPlaceListFilter.retain(all, staysRemembered);
        turns.dropIdle();
    }

    private boolean staysRemembered(Entity unit) {
        boolean stays = unit.isAlive() || context.stage.ticks() - unit.leftAt <= REMEMBERED_TICKS;
        if (!stays) {
            forget(unit);
        }
        return stays;
    }

    public void clear() {
        turns.clear();
        while (!strayed.isEmpty()) {
            strayed.remove(strayed.size() - 1).hasStrayed = false;
        }
        while (!all.isEmpty()) {
            forget(all.remove(all.size() - 1));
        }
        tree.clear();
        slots.restart();
        Arrays.fill(byTeam, 0);
        inPlay = 0;
    }

    public void archive(SnapshotArchive archive) {
        slots.archive(archive);
        int version = context.stage.arena.version();
        confinedTo = archive.layout(confinedTo == version ? 1 : 0) == 1 ? version : version - 1;
        for (int i = 0, count = archive.of(all.size()); i < count; i++) {
            // Only what never changes is read from a saved entity. Its own world takes it back, so the game's object
            // stays good.
            Entity unit = archive.required(archive.isLoading() ? null : all.get(i));
            archive.reference(unit.type);
            archive.of(unit.handle());
            archive.of(unit.team());
            if (archive.isLoading()) {
                unit = unit.registry == this ? unit : factory.create(unit.type, unit.handle(), unit.team());
                slots.claim(unit.handle());
                register(unit);
            }
            if (!archive.isHashing() && !archive.isLoading()) {
                unit.enterSnapshot();
            }
            unit.archive(archive);
            if (archive.of(unit.isAlive()) && archive.isLoading()) {
                enter(unit);
            } else if (unit.hasActionsLeft()) {
                turns.add(unit);
            }
        }
    }

    private void register(Entity unit) {
        if (bySlot.length < slots.capacity()) {
            bySlot = Arrays.copyOf(bySlot, slots.capacity());
        }
        bySlot[Handles.slot(unit.handle())] = unit;
        all.add(unit);
        if (unit.pixels() != null) {
            // A game may hold a part, and ask it for its unit after a reset.
            unit.view();
        }
        bodyCells += cellsOf(unit.type);
    }

    private void forget(Entity unit) {
        context.stage.targets.remove(unit.hitbox);
        unit.release();
        bodyCells -= cellsOf(unit.type);
        bySlot[Handles.slot(unit.handle())] = null;
        slots.free(Handles.slot(unit.handle()));
        factory.giveBack(unit);
    }
}
