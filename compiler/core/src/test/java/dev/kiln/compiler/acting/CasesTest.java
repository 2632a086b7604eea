package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.DrawList;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of {@link Cases} does what it says, on every path and from every snapshot. */
class CasesTest {
    @ParameterizedTest
    @MethodSource("dev.kiln.compiler.acting.Cases#all")
    void reportsWhatItsCommentsSay(Cases.Case each) {
        List<String> heard = new ArrayList<>();
        Sandbox.tick(each.start(World.builder(), heard), Cases.TICKS);
        assertEquals(each.expected(), heard, each::id);
    }

    @ParameterizedTest
    @MethodSource("dev.kiln.compiler.acting.Cases#all")
    void givesTheSameBitsOnTheGeneralPathWhileDrawn(Cases.Case each) {
        World fast = each.start(World.builder(), new ArrayList<>());
        World general = each.start(World.builder().fastPaths(false), new ArrayList<>());
        DrawList list = new DrawList();
        for (int tick = 1; tick <= Cases.TICKS; tick++) {
            fast.tick();
            general.tick();
            general.draw(list, 0.5f);
            assertEquals(fast.hash(), general.hash(), each + " at tick " + tick);
        }
    }

    /** Two worlds take turns, each tick being run by one that has just been restored from the other. */
    @ParameterizedTest
    @MethodSource("dev.kiln.compiler.acting.Cases#all")
    void replaysToTheSameHashesFromASnapshotOfAnyTick(Cases.Case each) {
        World straight = each.start(World.builder(), new ArrayList<>());
        List<World> turns = List.of(
                each.start(World.builder(), new ArrayList<>()), Cases.world(World.builder(), new ArrayList<>()));
        for (int tick = 1; tick <= Cases.TICKS; tick++) {
            World restored = turns.get(tick % 2);
            restored.restore(turns.get((tick + 1) % 2).snapshot());
            restored.tick();
            straight.tick();
            assertEquals(straight.hash(), restored.hash(), each + " at tick " + tick);
        }
    }
}
