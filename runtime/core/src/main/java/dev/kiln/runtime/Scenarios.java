package dev.kiln.runtime;

import dev.kiln.runtime.content.Scenario;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.scenario.TestScenarioRun;
import dev.kiln.runtime.internal.scenario.TestScenarioType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs scenarios, the tests that content holds for itself. */
public final class Scenarios {
    private static final int MAX_TICKS = 10 * 60 * Ticks.PER_SECOND;

    private Scenarios() {}

    /** Runs a scenario on a fresh world, and returns why it failed, if it did. Its logs go to standard error. */
    public static Optional<Fault> run(Scenario scenario) {
        return run(scenario, System.err::println);
    }

    /**
     * Runs a scenario until its steps end, an {@code Expect} is false, a script goes wrong or ten minutes of game time pass. One with
     * several seeds or difficulties runs with each pair, until one fails. One with a {@code dodge} also fails unless a way is found.
     */
    public static Optional<Fault> run(Scenario scenario, Consumer<String> log) {
        TestScenarioType type = (TestScenarioType) scenario;
        for (float difficulty : type.difficulties) {
            for (int seed : type.seeds) {
                Optional<Fault> fault = run(
                        type, World.builder().seed(seed).difficulty(difficulty).build(), log);
                if (fault.isPresent()) {
                    String run = (type.difficulties.size() > 1
                                    ? "at difficulty " + TestScenarioRun.show(difficulty) + ", "
                                    : "")
                            + (type.seeds.size() > 1 ? "with seed " + seed + ", " : "");
                    return Optional.of(
                            new Fault(fault.get().site(), run + fault.get().message()));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Fault> run(TestScenarioType type, World world, Consumer<String> log) {
        List<Fault> faults = new ArrayList<>();
        world.setHostsOptional(true);
        world.setListener(new WorldListener() {
            @Override
            public void fault(Fault fault) {
                faults.add(fault);
            }

            @Override
            public void log(String message) {
                log.accept(message);
            }
        });
        TestScenarioRun run = TestScenarioRun.begin(world.stage(), type);
        while (faults.isEmpty() && !run.isFinished()) {
            if (world.ticks() > MAX_TICKS) {
                return Optional.of(new Fault(type.site(), "the steps had not ended after ten minutes of game time"));
            }
            world.tick();
        }
        if (!faults.isEmpty()) {
            return Optional.of(faults.get(0));
        }
        return run.dodge()
                .flatMap(request -> ScenarioDodgeRunner.run(request, () -> withoutSteps(type, world.settings())));
    }

    /** A world for a search. What its setting up logs has been heard once already. */
    private static World withoutSteps(TestScenarioType type, WorldBuilder settings) {
        World world = settings.build();
        world.setHostsOptional(true);
        world.setListener(new WorldListener() {
            @Override
            public void log(String message) {}
        });
        TestScenarioRun.layOut(world.stage(), type);
        return world;
    }

    /** Lays out a scenario in a world that has no units, to be watched as the world ticks. A false {@code Expect} is a fault. */
    public static void start(Scenario scenario, World world) {
        TestScenarioRun.begin(world.stage(), (TestScenarioType) scenario);
    }

    /** Whether a scenario has been started in a world, and has steps left. */
    public static boolean isRunning(World world) {
        return TestScenarioRun.isRunning(world.stage());
    }
}
