package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Handles;

/** The names of the script language's {@code stage} that belong to a shooter. */
@CalledByGeneratedCode
public final class ShooterMethods {
    private ShooterMethods() {}

    /** Returns its handle, or none if there is no room. */
    public static long spawnEnemy(RunningWorld stage, EnemyType type, float x, float y, boolean mirrored) {
        stage.guard.step(type.site());
        return CombatSubsystem.of(stage).units.hasRoomFor(type)
                ? EnemyInstance.spawn(stage, type, x, y, mirrored, false).handle()
                : Handles.NONE;
    }

    public static void spawnItem(RunningWorld stage, ItemType type, float x, float y) {
        stage.guard.step(type.traits.site);
        type.spawn(stage, x, y, 0);
    }

    public static int numEnemies(RunningWorld stage) {
        return Enemies.of(stage).count();
    }

    public static int numItems(RunningWorld stage) {
        return stage.bullets.itemCount();
    }

    public static long boss(RunningWorld stage) {
        EnemyInstance boss = Enemies.of(stage).boss();
        return boss == null ? Handles.NONE : boss.handle();
    }

    public static int score(RunningWorld stage) {
        return Scoreboard.toCount(Scoreboard.of(stage).score());
    }

    public static int lives(RunningWorld stage) {
        return Scoreboard.of(stage).lives();
    }

    public static int bombs(RunningWorld stage) {
        return Scoreboard.of(stage).bombs();
    }

    public static int power(RunningWorld stage) {
        return Scoreboard.of(stage).power();
    }

    public static int playerHits(RunningWorld stage) {
        return Scoreboard.toCount(stage.playerTarget.hits());
    }

    public static int grazes(RunningWorld stage) {
        stage.player.observed();
        return Scoreboard.toCount(stage.playerTarget.grazes());
    }

    public static boolean isCleared(RunningWorld stage) {
        return Timeline.of(stage).isCleared();
    }

    public static boolean isFocused(RunningWorld stage) {
        stage.player.observed();
        return Ship.of(stage).isFocused();
    }

    public static void addScore(RunningWorld stage, int amount) {
        Scoreboard.of(stage).addScore(amount);
    }

    public static void addLives(RunningWorld stage, int amount) {
        Scoreboard.of(stage).addLives(amount);
    }

    public static void addBombs(RunningWorld stage, int amount) {
        Scoreboard.of(stage).addBombs(amount);
    }

    public static void addPower(RunningWorld stage, int amount) {
        Scoreboard.of(stage).addPower(amount);
    }

    public static void movePlayer(RunningWorld stage, float x, float y) {
        stage.player.observed().moveTo(SafeNumbers.finite(x), SafeNumbers.finite(y));
    }

    public static void setControls(RunningWorld stage, float x, float y, boolean fire, boolean focus, boolean bomb) {
        stage.player.observed();
        Ship.of(stage).setControls(x, y, fire, focus, bomb);
    }
}
