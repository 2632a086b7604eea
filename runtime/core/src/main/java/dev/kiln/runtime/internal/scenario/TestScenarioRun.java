package dev.kiln.runtime.internal.scenario;

import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.combat.UnitType;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.ScriptedSubsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.shooter.EnemyInstance;
import dev.kiln.runtime.internal.shooter.EnemyType;
import dev.kiln.runtime.internal.shooter.Ship;
import dev.kiln.runtime.internal.shooter.ShipType;
import dev.kiln.runtime.internal.shooter.StageType;
import dev.kiln.runtime.internal.shooter.Timeline;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scenario of a world, as its steps see it. They run first in each tick. */
public final class TestScenarioRun extends ScriptedSubsystem<TestScenarioRun> {
    private static final Key<TestScenarioRun> KEY =
            new Key<>(SubsystemOrder.SCENARIO, TestScenarioRun.class, TestScenarioRun::new);
    private static final long STREAM = -(1L << 40);

    private final CombatSubsystem combat;

    /** The comparisons made so far by the condition of an {@code Expect}. */
    private final List<String> compared = new ArrayList<>();

    /** What its setting up asked for. It is no part of the world's state. */
    private @Nullable DodgeRequest dodge;

    private boolean begun;
    private int firstTick;

    private TestScenarioRun(RunningWorld stage) {
        super(stage, STREAM);
        combat = CombatSubsystem.of(stage);
    }

    /** Lays a scenario out. Its steps start with the next tick. */
    public static TestScenarioRun begin(RunningWorld stage, TestScenarioType type) {
        TestScenarioRun run = layOut(stage, type);
        type.behave(run);
        return run;
    }

    /** Lays a scenario out, and leaves its steps out. */
    public static TestScenarioRun layOut(RunningWorld stage, TestScenarioType type) {
        TestScenarioRun run = stage.system(KEY);
        run.restart(type.propertyWords);
        run.begun = true;
        run.firstTick = stage.ticks();

        type.setHosts(stage.hosts);
        stage.guard.run(type::declare, run);
        return run;
    }

    public static boolean isRunning(RunningWorld stage) {
        TestScenarioRun run = stage.system(KEY);
        return run.begun && !run.isFinished();
    }

    public void setArena(int columns, int rows, boolean grid) {
        combat.terrain.lay(columns, rows, grid);
    }

    public void setSize(float width, float height) {
        stage.setArena(-width / 2, -height / 2, width, height);
    }

    public void startStage(StageType type) {
        Timeline.of(stage).begin(type);
    }

    public void setShip(ShipType type) {
        Ship.of(stage).board(type);
    }

    public void placePlayer(float x, float y) {
        stage.player.teleportTo(x, y);
    }

    public void setPlayerRadius(float radius) {
        stage.player.setSize(radius, stage.player.grazeDistance());
    }

    public void startPattern(PatternType type) {
        startPatternAt(type, 0, 0);
    }

    public void startPatternAt(PatternType type, float x, float y) {
        stage.patterns.launch(stage.patterns.create(type, x, y, 0));
    }

    public void startEnemy(EnemyType type) {
        startEnemyAt(type, 0, stage.height() / 4);
    }

    public void startEnemyAt(EnemyType type, float x, float y) {
        EnemyInstance.spawn(stage, type, x, y, false, false);
    }

    public void requireWay(float speed, float seconds, boolean keyboard, float effort, String site) {
        dodge = new DodgeRequest(speed, seconds, keyboard, effort, site, new ArrayList<>());
    }

    public void requirePhase(int phase) {
        Objects.requireNonNull(dodge).phases().add(phase);
    }

    public Optional<DodgeRequest> dodge() {
        return Optional.ofNullable(dodge);
    }

    public void addRock(float x, float y) {
        combat.terrain.set(Terrain.tile(x), Terrain.tile(y), Obstacle.ROCK);
    }

    public void addWall(float x, float y) {
        combat.terrain.set(Terrain.tile(x), Terrain.tile(y), Obstacle.WALL);
    }

    public long spawn(UnitType type, int team, float x, float y, String site) {
        if (!combat.units.admits(x, y)) {
            throw stage.guard.fault(site, "the tile of this unit is not free");
        }
        return combat.units.spawn(type, team, x, y).handle();
    }

    /** A number in full, since two that differ must not look alike. */
    public static String show(float value) {
        return Float.toString(value + 0f).replaceFirst("\\.0$", "");
    }

    public String showUnit(long handle) {
        return String.valueOf(combat.units.find(handle));
    }

    /** Notes a value that a condition tests, for the message if it fails. Returns true, to be joined to the test. */
    public boolean note(String value) {
        compared.add(value);
        return true;
    }

    /** Stops the steps if a condition does not hold. */
    public void expect(boolean holds, String condition, String site) {
        String values = String.join(", ", compared);
        compared.clear();
        if (!holds) {
            throw stage.guard.fault(
                    site, "expected `" + condition + "`, but " + (values.isEmpty() ? "it is false" : values));
        }
    }

    @Override
    public int age() {
        return stage.ticks() - firstTick;
    }

    @Override
    public boolean isFinished() {
        return !hasScripts();
    }

    @Override
    public void beforePatterns() {
        resumeScripts();
    }

    @Override
    public boolean isIdle() {
        return !begun;
    }

    @Override
    public void clear() {
        super.clear();
        compared.clear();
        dodge = null;
        begun = false;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        begun = true;
        firstTick = archive.of(firstTick);

        super.archive(archive);
    }
}
