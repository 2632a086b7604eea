package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.entity.BodyPart;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.EntityType;
import dev.kiln.runtime.internal.entity.SpareEntities;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.entity.TerrainRenderer;
import dev.kiln.runtime.internal.entity.UnitRenderer;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.play.Key;
import org.jspecify.annotations.Nullable;

/** The battle of one world. It wires the parts together, and lists what they do in a tick, in order. */
public final class CombatSubsystem implements Subsystem {
    public static final Key<CombatSubsystem> KEY =
            new Key<>(SubsystemOrder.COMBAT, CombatSubsystem.class, CombatSubsystem::new);

    /** What a unit, alive or lately dead, and a card in its deck count for in the budget of memory. */
    private static final long UNIT_BYTES = 2048, CARD_BYTES = 8;

    public final EntityContext context;
    public final Terrain terrain;
    public final EntityRegistry units;

    final ActionScheduler actions;

    private final RunningWorld stage;
    private final UnitRenderer unitRenderer = new UnitRenderer();
    private final AttackVisuals effects = new AttackVisuals();
    private final ProjectileState state;
    private final WaitingActions waiting;
    private final ProjectileClashes clashes;
    private final ProjectileTracker projectiles;
    private final ProjectileMotion motion;
    private final ProjectileWalls walls;
    private final ProjectileHits projectileHits;
    private final UnitDependencies services;

    /** What the scripts of a card's pattern see as the player. */
    private final Player prey = new Player();

    private CombatSubsystem(RunningWorld stage) {
        this.stage = stage;
        context = new EntityContext(stage);
        terrain = context.terrain;
        units = new EntityRegistry(context, new SpareEntities(this::create));
        state = new ProjectileState(stage.heap, terrain, units);
        Targeting targeting = new Targeting(stage, units, state);
        FollowUps followUps = new FollowUps(context.invoker, this::launch);
        AttackHits hits = new AttackHits(context, units, targeting, followUps, effects);
        waiting = new WaitingActions(stage.guard, this::launch);
        BulletColumnBatch batch = new BulletColumnBatch(stage.bullets, stage.settings.fastPaths());
        clashes = new ProjectileClashes(context, state, effects, batch);
        projectiles = new ProjectileTracker(stage, state, clashes);
        motion = new ProjectileMotion(context, units, state, targeting);
        walls = new ProjectileWalls(context, state, followUps, batch);
        projectileHits = new ProjectileHits(context, units, state, hits, followUps);
        ProjectileSpawner spawner = new ProjectileSpawner(context, units, state, projectiles, followUps, walls);
        actions = new ActionScheduler(
                context, new DeliveryTable(stage, spawner, hits, followUps, waiting), waiting, new Aiming(targeting));
        services = new UnitDependencies(context, units, actions, projectileHits);
    }

    private Entity create(EntityType type, long handle, int team) {
        return ((UnitType) type).create(services, handle, team);
    }

    private void launch(ActionParent origin, ActionType action) {
        actions.launch(origin, action);
    }

    public static CombatSubsystem of(RunningWorld stage) {
        return stage.system(KEY);
    }

    /** Follows a reference to a unit, which may have left play. */
    public static Entity unit(RunningWorld stage, long handle, String site) {
        Entity unit = of(stage).units.find(handle);
        if (unit == null) {
            throw stage.guard.deadReference(site);
        }
        return unit;
    }

    public static boolean unitExists(RunningWorld stage, long handle) {
        return of(stage).units.find(handle) != null;
    }

    /** Follows a reference to a part, which may be dead. */
    public static BodyPart part(RunningWorld stage, long handle, String site) {
        BodyPart part = of(stage).units.findPart(handle);
        if (part == null) {
            throw stage.guard.deadReference(site);
        }
        return part;
    }

    public static boolean partExists(RunningWorld stage, long handle) {
        return of(stage).units.findPart(handle) != null;
    }

    public static int numUnits(RunningWorld stage, int team) {
        return of(stage).units.count(team);
    }

    public static boolean isBlocked(RunningWorld stage, float x, float y) {
        return of(stage).terrain.isBlocked(x, y);
    }

    /** Whether no action is waiting and no unit bears a status. */
    public boolean isSettled() {
        return waiting.isEmpty() && !context.hasStatuses();
    }

    /** The priority that a bullet has left, or 0. */
    public int priority(BulletView view) {
        long bullet = stage.epoch.fromGame(view.handle());
        int mark = stage.bullets.mark();
        int block = stage.bullets.isLive(bullet) ? stage.bullets.at(bullet).attachment() : 0;
        stage.bullets.release(mark);
        return state.isProjectile(block) ? state.get(block, ProjectileState.PRIORITY) : 0;
    }

    @Override
    public void beforePatterns() {
        units.takeTurns();
        motion.steer(projectiles.steered());
    }

    @Override
    public void afterMovement() {
        walls.meet();
        clashes.settle();
    }

    @Override
    public void afterHits() {
        projectileHits.watch(projectiles.watched());
        walls.settle();
        if (units.isAboutToForget()) {
            projectiles.keepCastersReadable();
        }
        units.endTick();
    }

    @Override
    public long bytes() {
        return units.size() * UNIT_BYTES + context.cards * CARD_BYTES;
    }

    @Override
    public void tallyBytes(UsageTally holdings) {
        for (int i = 0; i < units.size(); i++) {
            int cards = units.get(i) instanceof UnitInstance unit ? unit.deck.size() : 0;
            holdings.add(
                    units.get(i), UNIT_BYTES + cards * CARD_BYTES + units.get(i).heapBytes());
        }
    }

    @Override
    public void removeRunaways() {
        units.removeRunaways();
    }

    @Override
    public void bulletInherited(Bullet bullet) {
        if (state.isProjectile(bullet.attachment())) {
            projectiles.adopt(bullet);
        }
    }

    @Override
    public void bulletEnded(Bullet bullet) {
        if (state.isProjectile(bullet.attachment())) {
            projectiles.release(bullet);
            projectileHits.end(bullet);
        }
    }

    @Override
    public @Nullable Player playerFor(int attachment, float x, float y) {
        Entity enemy = state.isProjectile(attachment)
                ? units.peekAtNearestEnemy(
                        terrain.tileX(x), terrain.tileY(y), state.get(attachment, ProjectileState.TEAM))
                : null;
        if (enemy == null) {
            return null;
        }
        prey.setSize(enemy.hitbox.reach(), 0);
        prey.teleportTo(
                enemy.x() - enemy.movement.walkedX() * Terrain.TILE,
                enemy.y() - enemy.movement.walkedY() * Terrain.TILE);
        prey.moveTo(enemy.x(), enemy.y());
        return prey;
    }

    @Override
    public @Nullable String siteOf(int attachment) {
        return state.isProjectile(attachment) ? state.attack(attachment).action.site() : null;
    }

    @Override
    public void ceaseFire() {
        for (int i = 0; i < units.turns.size(); i++) {
            waiting.finishAll(Caster.of(units.turns.get(i)));
        }
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        if (depth == ContentEnums.DepthLevel.BACKGROUND) {
            TerrainRenderer.draw(terrain, stage.ticks(), list);
        } else if (depth == ContentEnums.DepthLevel.UNIT) {
            for (int i = 0; i < units.turns.size() && !waiting.isEmpty(); i++) {
                WaitingActions.drawMarks(Caster.of(units.turns.get(i)), terrain, list);
            }
            unitRenderer.draw(units.turns, list, lag);
            context.debris.draw(list, stage.ticks(), lag);
        } else if (depth == ContentEnums.DepthLevel.BULLET_TOP) {
            effects.draw(terrain, list, stage.ticks() - lag);
        }
    }

    @Override
    public boolean isIdle() {
        return terrain.isBare() && units.size() == 0;
    }

    @Override
    public void clear() {
        terrain.clear();
        context.distances.clear();
        units.clear();
        projectiles.clear();
        walls.clear();
        effects.clear();
        context.debris.clear();
    }

    @Override
    public void archive(SnapshotArchive archive) {
        terrain.archive(archive);
        context.distances.archive(archive);
        units.archive(archive);
        if (archive.isLoading()) {
            projectiles.rebuild();
        }
    }
}
