package dev.kiln.runtime;

import dev.kiln.runtime.dodge.DangerMap;
import dev.kiln.runtime.dodge.DodgeReport;
import dev.kiln.runtime.internal.dodge.ContentEndConditions;
import dev.kiln.runtime.internal.dodge.DangerMapper;
import dev.kiln.runtime.internal.dodge.DodgeProblem;
import dev.kiln.runtime.internal.dodge.WaySearch;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Ship;
import dev.kiln.runtime.internal.tick.Simulation;
import dev.kiln.runtime.shooter.Enemy;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches for a way through content, for a player who does not shoot and stays inside the arena.
 *
 * <pre>{@code
 * DodgeReport report = new Dodger(() -> {
 *     World world = World.builder().build();
 *     world.spawn(Patterns.WAVES, 0, 0, 0);
 *     return world;
 * }).speed(120).search();
 * }</pre>
 *
 * <p>The result is the same on every machine, whatever its number of cores.
 */
public final class Dodger {
    private static final float USUAL_SPEED = 120;
    private static final int UNSET = -1;

    private final Supplier<World> worlds;
    private float speed = UNSET, radius = UNSET, effort = 1;
    private int ticks = UNSET, phase = UNSET;
    private boolean keyboard;
    private IntSupplier threads = Runtime.getRuntime()::availableProcessors;
    private IntConsumer progress = tick -> {};

    /**
     * Takes what makes a world with the content started in it. That is called many times, from any thread, and each world must be
     * like the last. A world's listener is replaced. Its hosts must always give the same answers, wherever the player is.
     */
    public Dodger(Supplier<World> worlds) {
        this.worlds = Objects.requireNonNull(worlds, "worlds");
    }

    /** The player's top speed in units a second. By default it is the ship's, or 120 if there is no ship. */
    public Dodger speed(float unitsPerSecond) {
        require(unitsPerSecond >= 0 && Float.isFinite(unitsPerSecond), "the speed must be at least 0");
        speed = unitsPerSecond;
        return this;
    }

    /** The radius within which the player is hit, in place of the world's or the ship's. */
    public Dodger radius(float hitRadius) {
        require(hitRadius >= 0 && Float.isFinite(hitRadius), "the radius must be at least 0");
        radius = hitRadius;
        return this;
    }

    /** Whether the player has only eight directions, each at its top speed or at its ship's focused one. */
    public Dodger keyboard(boolean onlyKeys) {
        keyboard = onlyKeys;
        return this;
    }

    /**
     * The ticks to survive, up to an hour's. By default content is played to its end, or until 30 seconds after it last moved on to
     * another phase or along its timeline.
     */
    public Dodger ticks(int count) {
        require(count >= 0 && count <= 3600 * Ticks.PER_SECOND, "the time to survive must be from 0 to an hour");
        ticks = count;
        return this;
    }

    /** Skips the world's boss on to a phase, from 0, and stops when that phase ends. */
    public Dodger phase(int number) {
        require(number >= 0, "phases are counted from 0");
        phase = number;
        return this;
    }

    /** Multiplies the work that may be done before the verdict is unknown; 1 by default. */
    public Dodger effort(float factor) {
        require(factor > 0 && Float.isFinite(factor), "the effort must be above 0");
        effort = factor;
        return this;
    }

    /** What says how many threads a search may use just now; by default, one for each core. */
    public Dodger threads(IntSupplier count) {
        threads = Objects.requireNonNull(count, "count");
        return this;
    }

    /** What is told, now and then, of the tick that a search has reached. */
    public Dodger progress(IntConsumer listener) {
        progress = Objects.requireNonNull(listener, "listener");
        return this;
    }

    /**
     * The phases of the world's boss, if they must be tried one by one, and otherwise none. They must when one before the last has no
     * {@code time}, since a player who does not shoot would never see the rest.
     */
    public List<Integer> separatePhases() {
        Enemy boss = new Shooter(worlds.get()).boss();
        for (int number = 1; boss != null && number < boss.phaseCount() && boss.isAlive(); number++) {
            if (boss.timeLeft() == 0) {
                return IntStream.range(0, boss.phaseCount()).boxed().collect(Collectors.toList());
            }
            boss.skipPhase();
        }
        return List.of();
    }

    /**
     * Comes to a verdict.
     *
     * @throws IllegalArgumentException if the player starts outside the arena, or the boss has no such phase
     */
    public DodgeReport search() {
        return new WaySearch(course(), effort, threads, progress).run();
    }

    /** Maps the danger to a player who never moves, and finds safe spots. It refuses what {@link #search} does. */
    public DangerMap map() {
        return new DangerMapper(course());
    }

    private DodgeProblem course() {
        Simulation first = start();
        RunningWorld stage = first.stage;
        require(
                stage.player.x() >= stage.xMin()
                        && stage.player.x() <= stage.xMax()
                        && stage.player.y() >= stage.yMin()
                        && stage.player.y() <= stage.yMax(),
                "the player starts outside the arena");
        Ship ship = Ship.of(stage);
        float top = speed != UNSET ? speed : ship.isBoarded() ? ship.speed(false) : USUAL_SPEED;
        float focused = Math.min(top, ship.speed(true));
        Predicate<RunningWorld> isOver = phase != UNSET
                ? world -> ContentEndConditions.phase(world) != phase
                : ticks != UNSET ? world -> false : ContentEndConditions::isSpent;
        return new DodgeProblem(
                this::start,
                ticks != UNSET ? ticks : ContentEndConditions.measure(first, isOver),
                isOver,
                top / Ticks.PER_SECOND,
                focused / Ticks.PER_SECOND,
                keyboard);
    }

    private Simulation start() {
        World world = worlds.get();
        RunningWorld stage = world.stage();
        if (radius != UNSET) {
            stage.player.setSize(radius, stage.player.grazeDistance());
        }
        if (phase != UNSET) {
            Enemy boss = new Shooter(world).boss();
            require(boss != null, "there is no boss, and so no phase " + phase);
            skipTo(Objects.requireNonNull(boss));
        }
        return world.simulation();
    }

    private void skipTo(Enemy boss) {
        require(
                phase < boss.phaseCount(),
                "the boss has no phase " + phase + ": its phases go from 0 to " + (boss.phaseCount() - 1));
        for (int skips = phase - boss.phase(); skips > 0; skips--) {
            boss.skipPhase();
        }
        require(boss.isAlive() && boss.phase() == phase, "the boss cannot be skipped on to phase " + phase);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
