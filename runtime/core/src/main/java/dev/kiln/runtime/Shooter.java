package dev.kiln.runtime;

import dev.kiln.runtime.content.EnemyKind;
import dev.kiln.runtime.content.ItemKind;
import dev.kiln.runtime.content.ShipKind;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Enemies;
import dev.kiln.runtime.internal.shooter.EnemyInstance;
import dev.kiln.runtime.internal.shooter.ItemType;
import dev.kiln.runtime.internal.shooter.Scoreboard;
import dev.kiln.runtime.internal.shooter.Ship;
import dev.kiln.runtime.internal.shooter.ShotTargetRegistry;
import dev.kiln.runtime.internal.shooter.Timeline;
import dev.kiln.runtime.shooter.Enemy;
import dev.kiln.runtime.shooter.ShooterListener;
import dev.kiln.runtime.shooter.ShotTarget;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The stage, the ship, the enemies and the items of a world. It is a view: the world ticks, draws, saves and hashes them along
 * with its bullets, and any number of views of one world see the same. Lengths are in world units.
 *
 * <pre>{@code
 * Shooter shooter = new Shooter(world);
 * shooter.start(Stages.ONE);
 * while (!shooter.isCleared() && !shooter.isGameOver()) {
 *     shooter.setControls(moveX, moveY, fire, focus, bomb);
 *     world.tick();
 * }
 * }</pre>
 */
public final class Shooter {
    private final RunningWorld stage;
    private final Scoreboard board;
    private final Ship ship;
    private final Timeline timeline;
    private final Enemies enemies;

    /** The shooter's view of a world. */
    public Shooter(World world) {
        stage = world.stage();
        board = Scoreboard.of(stage);
        ship = Ship.of(stage);
        timeline = Timeline.of(stage);
        enemies = Enemies.of(stage);
    }

    /** Sets who hears of enemies, phases, items, lives and the stage's end. */
    public void setListener(ShooterListener listener) {
        board.events.setListener(listener);
    }

    /**
     * Starts a stage, in place of any other: it sets the arena, the ship and the music, and its timeline starts with the next
     * tick. The score and the power carry over, and so do the lives and bombs if the ship is the same and has a life left.
     */
    public void start(StageKind kind) {
        timeline.begin(ReloadableContent.latest(kind));
    }

    /** Makes the player a ship, in place of the stage's, with that ship's lives and bombs. */
    public void setShip(ShipKind kind) {
        ship.board(ReloadableContent.latest(kind));
    }

    /**
     * Sets the ship's controls, which hold until they are set again. A direction longer than 1 counts as 1 long. A bomb is used
     * each time that {@code bomb} turns true.
     */
    public void setControls(float directionX, float directionY, boolean fire, boolean focus, boolean bomb) {
        requireFinite(directionX, directionY);
        ship.setControls(directionX, directionY, fire, focus, bomb);
    }

    /** Puts an enemy in play, inside the arena or out. Its path is relative to this point. */
    public Enemy spawn(EnemyKind kind, float x, float y) {
        requireFinite(x, y);
        return EnemyInstance.spawn(stage, ReloadableContent.latest(kind), x, y, false, false)
                .view();
    }

    /** Drops an item. */
    public void spawn(ItemKind kind, float x, float y) {
        requireFinite(x, y);
        ReloadableContent.<ItemType>latest(kind).spawn(stage, x, y, 0);
    }

    /** Lets the player's bullets hit something of the game's. It is no part of a snapshot, and a reset leaves it in place. */
    public void addTarget(ShotTarget target) {
        ShotTargetRegistry.of(stage).add(Objects.requireNonNull(target, "target"));
    }

    /** Takes away a target that was added. */
    public void removeTarget(ShotTarget target) {
        ShotTargetRegistry.of(stage).remove(target);
    }

    /** Shows each enemy in play to a visitor, oldest first. The visitor may not tick, reset or restore the world. */
    public void forEachEnemy(Consumer<Enemy> visitor) {
        enemies.show(visitor);
    }

    /** The oldest enemy in play that has phases, or null. */
    public @Nullable Enemy boss() {
        EnemyInstance boss = enemies.boss();
        return boss == null ? null : boss.view();
    }

    /** How many enemies are in play. */
    public int enemyCount() {
        return enemies.count();
    }

    /** How many items are waiting to be collected. */
    public int itemCount() {
        return stage.bullets.itemCount();
    }

    /** What enemies, bonuses, items and scripts have scored. */
    public long score() {
        return board.score();
    }

    /** Sets the score. */
    public void setScore(long score) {
        board.addScore(score - board.score());
    }

    /** The ship's lives, counting the one that it is on. */
    public int lives() {
        return board.lives();
    }

    /** Sets the ship's lives. Giving one to a ship that has none continues the game. */
    public void setLives(int lives) {
        board.addLives(lives - board.lives());
    }

    /** The bombs that the ship has left. */
    public int bombs() {
        return board.bombs();
    }

    /** Sets the ship's bombs. */
    public void setBombs(int bombs) {
        board.addBombs(bombs - board.bombs());
    }

    /** The power that has been collected, which is the number of the ship's gun. */
    public int power() {
        return board.power();
    }

    /** Sets the power. */
    public void setPower(int power) {
        board.addPower(power - board.power());
    }

    /** How many times a bullet or an enemy has hit the player. */
    public long playerHits() {
        return stage.playerTarget.hits();
    }

    /** How many times a bullet has grazed the player. */
    public long grazes() {
        return stage.playerTarget.grazes();
    }

    /** Whether nothing can hit the ship for now, after a hit or a bomb. */
    public boolean isInvulnerable() {
        return stage.playerTarget.isShielded();
    }

    /** Lets nothing hit the player for at least some seconds from now. */
    public void protect(float seconds) {
        ship.shield(Ticks.of(seconds));
    }

    /** The ship's speed in units a second, focused or not; or 0 if there is no ship. */
    public float shipSpeed(boolean focused) {
        return ship.speed(focused);
    }

    /** The seconds on the timeline's clock, which stands still while it waits for enemies. */
    public float timelineTime() {
        return Ticks.toSeconds(timeline.clock());
    }

    /** Whether the timeline is waiting for enemies to go. */
    public boolean isWaiting() {
        return timeline.isHeld();
    }

    /** Whether the stage's timeline has ended with no enemy left. */
    public boolean isCleared() {
        return timeline.isCleared();
    }

    /** Whether there is a ship, and it has no life left. */
    public boolean isGameOver() {
        return ship.isBoarded() && board.lives() == 0;
    }

    private static void requireFinite(float x, float y) {
        if (!Float.isFinite(x + y)) {
            throw new IllegalArgumentException(x + ", " + y + " is not a pair of numbers");
        }
    }
}
