package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.combat.UnitDependencies;
import dev.kiln.runtime.internal.combat.UnitInstance;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.entity.UnitMethods;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.ChildSpawnCounters;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.shooter.Enemy;
import dev.kiln.runtime.shooter.ShooterListener;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A unit that flies over the terrain, is hit by the player's bullets, and hits the player by touch. */
public final class EnemyInstance extends UnitInstance implements RandomParent {
    private static final int TEAM = 1;

    /** In tiles a second: the speed of which statuses are asked what share they leave. */
    private static final float USUAL_SPEED = 6;

    final EnemyType enemyType;
    private final Enemies enemies;
    private final Scoreboard board;
    private final EnemyPathFollower flight = new EnemyPathFollower();
    private final @Nullable BossPhases phases;

    /** Whether it is reflected in x, and whether the timeline waits for it. */
    private boolean mirrored, awaited;

    private boolean touchesPlayer, killed;

    /** What it has flown in this tick. */
    private float flownX, flownY;

    /** The {@link ChildSpawnCounters} of the patterns and bullets that its own scripts have spawned. */
    private int children;

    EnemyInstance(UnitDependencies services, EnemyType type, long handle, int team) {
        super(services, type, handle, team);
        enemyType = type;
        enemies = Enemies.of(stage);
        board = Scoreboard.of(stage);
        phases = type.phases.isEmpty() ? null : new BossPhases(this, type.phases, board);
    }

    /** Puts an enemy in play. */
    public static EnemyInstance spawn(
            RunningWorld stage, EnemyType type, float x, float y, boolean mirrored, boolean awaited) {
        EntityRegistry units = CombatSubsystem.of(stage).units;
        EnemyInstance enemy = (EnemyInstance) units.create(type, TEAM);
        enemy.mirrored = mirrored;
        enemy.awaited = awaited;
        units.launch(enemy, x, y);
        return enemy;
    }

    /** Takes its place in world units. */
    @Override
    protected void begin(float x, float y) {
        super.begin(context.terrain.tileX(x), context.terrain.tileY(y));
        placeInWorld(x, y);
        flight.curve.clear();
        run((kind, self, unused, none) -> kind.fly(self));
        if (flight.isUnderWay()) {
            placeInWorld(flight.x, flight.y);
        }
        appear();
        if (phases != null) {
            phases.prepare(0);
        }
    }

    @Override
    protected void arm() {
        super.arm();
        run((kind, self, unused, none) -> kind.arm(self));
        board.events.sendAbout(ShooterListener::enemySpawned, this);
        if (phases != null) {
            phases.startIfDue();
        }
    }

    @Override
    protected void takeTurn() {
        float fromX = x(), fromY = y();
        if (isAlive() && flight.isUnderWay()) {
            fly();
        }
        flownX = x() - fromX;
        flownY = y() - fromY;
        if (isAlive() && phases != null) {
            phases.takeTurn();
        }
        super.takeTurn();
        hitbox.sweep(flownX, flownY);
    }

    @Override
    protected void sweepWalk() {
        super.sweepWalk();
        hitbox.sweep(hitbox.stepX() + flownX, hitbox.stepY() + flownY);
    }

    private void fly() {
        flight.advance(x(), y(), pace(USUAL_SPEED));
        appearance.head(flight.x - x(), flight.y - y());
        relocateInWorld(flight.x, flight.y);
        if (!flight.isUnderWay() && flight.exits && !isInArena()) {
            UnitMethods.remove(this);
        }
    }

    /** Hits the player if it has just met it, and returns whether they touch. */
    boolean touchPlayer() {
        boolean touched = touchesPlayer;
        touchesPlayer = stage.playerTarget.isExposed() && meets(stage.player) && isTouchable();
        if (touchesPlayer && !touched && stage.playerTarget.strikeByTouch()) {
            board.events.sendAbout(ShooterListener::enemyHitPlayer, this);
        }
        return touchesPlayer;
    }

    boolean touchesPlayer() {
        return touchesPlayer;
    }

    private boolean meets(Player player) {
        float endX = player.x() - x(), endY = player.y() - y();
        float startX = player.lastX() - x() + hitbox.stepX(), startY = player.lastY() - y() + hitbox.stepY();
        float reach = hitbox.reach() + player.radius();
        return Math.min(startX, endX) <= reach
                && Math.max(startX, endX) >= -reach
                && Vectors.doesLineIntersectCircle(startX, startY, endX, endY, 0, 0, reach)
                && hitbox.hasPixelNear(player.x(), player.y(), player.radius());
    }

    private boolean isInArena() {
        return stage.arena.holds(x(), y(), 0);
    }

    @Override
    public boolean isTouchable() {
        return super.isTouchable() && isInArena();
    }

    @Override
    protected boolean isVulnerable() {
        return isInArena() && (phases == null || phases.isVulnerable());
    }

    @Override
    protected boolean standsOnTerrain() {
        return false;
    }

    /** A boss is under fire for as long as it is seen, so its tint is faint enough to leave it its colours. */
    @Override
    protected int hurtTint() {
        return phases == null ? super.hurtTint() : 0xFFFFE0E0;
    }

    @Override
    protected int ownLayers() {
        return TargetLayers.ENEMIES;
    }

    @Override
    protected boolean takeHit(Bullet bullet) {
        boolean bores = (bullet.layers() & hitbox.layer() & TargetLayers.BODIES) != 0;
        if ((bullet.layers() & TargetLayers.ENEMIES) == 0 || bores) {
            return super.takeHit(bullet);
        }
        if (isTouchable() && PlayerShotHits.hits(bullet, hitbox)) {
            health.takeShot(PlayerShotHits.damage(bullet), bullet);
            PlayerShotHits.spend(bullet);
        }
        return true;
    }

    @Override
    protected Unit makeView() {
        return new EnemyAdapter(this);
    }

    @Override
    public Enemy view() {
        return (Enemy) super.view();
    }

    @Override
    protected boolean survivesWithoutHealth() {
        return phases != null && phases.outOfHealth();
    }

    @Override
    protected void killed() {
        killed = true;
        run((kind, self, unused, none) -> self.board.addScore(kind.score(self)));
        run((kind, self, unused, none) -> kind.drop(self));
    }

    @Override
    protected void enteredPlay() {
        flownX = 0;
        flownY = 0;
        enemies.add(this);
    }

    @Override
    protected void leftPlay() {
        super.leftPlay();
        enemies.remove(this);
        touchesPlayer = false;
        if (phases != null) {
            phases.abandon();
        }
        board.events.sendAbout(killed ? ShooterListener::enemyKilled : ShooterListener::enemyLeft, this);
        killed = false;
    }

    @Override
    public int start(Routine<Entity> routine) {
        return phases != null && phases.adoptsScripts() ? phases.start(routine) : super.start(routine);
    }

    @Override
    public long nextChildStream(int idHash) {
        children = ChildSpawnCounters.withRoomFor(stage.heap, children, idHash);
        return CounterBasedRandom.childStream(stream(), idHash, ChildSpawnCounters.next(stage.heap, children, idHash));
    }

    @Override
    public int origin() {
        return phases == null ? 0 : phases.origin();
    }

    /** Adds a point to the path that it is about to follow. */
    void addPathPoint(float x, float y) {
        flight.curve.add(SafeNumbers.finite(mirrored ? -x : x), SafeNumbers.finite(y));
    }

    void followPath(boolean through, float seconds, int easing) {
        flight.curve.build(through);
        flight.start(x(), y(), seconds, easing, true);
    }

    void moveTo(float toX, float toY, float seconds, int easing) {
        flight.curve.clear();
        flight.curve.add(0, 0);
        flight.curve.add(SafeNumbers.finite(toX - x()), SafeNumbers.finite(toY - y()));
        flight.curve.build(true);
        flight.start(x(), y(), seconds, easing, false);
    }

    @Override
    public boolean teleportOwn(float x, float y) {
        boolean fits = isAlive() && Float.isFinite(x + y);
        if (fits) {
            relocate(positionX(), positionY());
            relocateInWorld(x, y);
            appear();
        }
        return fits;
    }

    /** A jump ends the sweep of what it has flown. */
    @Override
    public void relocate(float x, float y) {
        super.relocate(x, y);
        flownX = 0;
        flownY = 0;
    }

    @Override
    public float ownX() {
        return x();
    }

    @Override
    public float ownY() {
        return y();
    }

    @Override
    protected float toOwnX(float tileX) {
        return context.terrain.worldX(tileX);
    }

    @Override
    protected float toOwnY(float tileY) {
        return context.terrain.worldY(tileY);
    }

    @Override
    protected float toTileX(float ownX) {
        return context.terrain.tileX(ownX);
    }

    @Override
    protected float toTileY(float ownY) {
        return context.terrain.tileY(ownY);
    }

    @Override
    public boolean isMoving() {
        return flight.isUnderWay() || super.isMoving();
    }

    boolean isMirrored() {
        return mirrored;
    }

    boolean isAwaited() {
        return awaited;
    }

    BossPhases phases() {
        return Objects.requireNonNull(phases);
    }

    public int phaseCount() {
        return enemyType.phases.size();
    }

    public int phase() {
        return phases == null ? 0 : phases.number();
    }

    public float timeLeft() {
        return phases == null ? 0 : phases.timeLeft();
    }

    private void run(ScriptInvoker.Procedure<EnemyType, EnemyInstance> procedure) {
        context.invoker.run(procedure, enemyType, this, 0, Handles.NONE);
    }

    @Override
    protected void release() {
        super.release();
        stage.heap.free(children);
        children = 0;
        if (phases != null) {
            phases.release();
        }
    }

    @Override
    protected void archive(SnapshotArchive archive) {
        super.archive(archive);
        float x = archive.of(x()), y = archive.of(y());
        if (archive.isLoading()) {
            placeHitbox(x, y);
            appear();
        }
        mirrored = archive.of(mirrored);
        awaited = archive.of(awaited);
        touchesPlayer = archive.of(touchesPlayer);
        children = stage.heap.archive(archive, children);
        flight.archive(archive);
        if (phases != null) {
            phases.archive(archive);
        }
    }

    @Override
    public String toString() {
        return type.id() + " at " + x() + ", " + y();
    }
}
