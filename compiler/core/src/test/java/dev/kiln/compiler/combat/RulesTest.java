package dev.kiln.compiler.combat;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.model.Kind;
import dev.kiln.runtime.Scenarios;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Scenario;
import dev.kiln.runtime.draw.DrawList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the scenarios in {@code src/test/content/combat}, of which each rule of combat has at least one. */
final class RulesTest {
    private static final int TICKS = 150;

    @Test
    void theContentHasNoMistakes() {
        assertEquals(
                List.of(),
                Arena.CONTENT.diagnostics().stream().map(Diagnostic::render).toList());
    }

    @TestFactory
    Stream<DynamicTest> everyScenarioPasses() {
        return Arena.all(Kind.SCENARIO)
                .map(id -> DynamicTest.dynamicTest(
                        id, () -> assertEquals(Optional.empty(), Scenarios.run(Arena.get(id, Scenario.class)))));
    }

    /** A second world takes each tick from a snapshot of the first. It is drawn too, which must change nothing. */
    @TestFactory
    Stream<DynamicTest> aSnapshotOfAnyTickGoesOnAsTheWorldDoes() {
        return Arena.all(Kind.SCENARIO)
                .map(id -> DynamicTest.dynamicTest(id, () -> {
                    World world = World.builder().seed(3).build();
                    World copy = World.builder().seed(3).build();
                    DrawList list = new DrawList();
                    Scenarios.start(Arena.get(id, Scenario.class), world);
                    for (int tick = 0; tick < TICKS; tick++) {
                        copy.restore(world.snapshot());
                        copy.draw(list, 0.5f);
                        world.tick();
                        copy.tick();
                        assertEquals(world.hash(), copy.hash(), "after tick " + tick);
                    }
                }));
    }
}
