package dev.kiln.compiler.bulletml;

import static dev.kiln.compiler.Sandbox.tick;
import static dev.kiln.compiler.bulletml.Samples.courses;
import static dev.kiln.compiler.bulletml.Samples.places;
import static dev.kiln.compiler.bulletml.Samples.run;
import static dev.kiln.compiler.bulletml.Samples.warnings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.kiln.runtime.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The points on which runners of BulletML disagree, settled as libbulletml settles them. */
class BulletMlRulesTest {
    @Test
    void aRepeatRunsAtLeastOnce() {
        assertEquals(List.of("90 at 1", "90 at 2", "90 at 3", "90 at 3"), courses(run("repeat-none", 1)));
        assertEquals(List.of("4 suspicious"), warnings("repeat-none"));
    }

    @Test
    void aRepeatStartsAtItsFirstActionOrElseItsFirstReference() {
        assertEquals(
                List.of("90 at 1", "90 at 1", "90 at 2", "90 at 3", "90 at 2", "90 at 3"),
                courses(run("repeat-bodies", 1)));
        assertEquals(List.of("6 no-effect", "12 suspicious"), warnings("repeat-bodies"));
    }

    @Test
    void aScriptHasOneSequenceMemoryWhichDefaultsSetToo() {
        assertEquals(
                List.of("30 at 2", "40 at 2.5", "90 at 1", "100 at 1.5", "90 at 1"),
                courses(run("sequence-shared", 1)));
    }

    @Test
    void theFirstSequenceAimsAtSpeedOne() {
        assertEquals(List.of("90 at 1"), courses(run("sequence-first", 1)));
    }

    @Test
    void sequenceSpeedsAddUp() {
        assertEquals(List.of("90 at 1", "90 at 1.1", "90 at 1.2", "90 at 1.3"), courses(run("sequence-speeds", 1)));
    }

    @Test
    void aBulletsValuesAreEvaluatedAfterTheFiresAndWin() {
        assertEquals(List.of("90 at 2", "15 at 4"), courses(run("fire-and-bullet", 1)));
    }

    @Test
    void aWaitOfLessThanOneIsNoPause() {
        World world = run("wait-none", 2);
        assertEquals(List.of("2,0"), places(world));
        assertEquals(List.of("3,0", "1,0"), places(tick(world, 1)));
    }

    @Test
    void aTurnGoesTheShortWayUnlessItIsASequenceAndShowsOnTheNextTick() {
        World world = run("turn", 2);
        assertEquals(List.of("10 at 1", "10 at 1"), courses(world));
        assertEquals(List.of("0 at 1", "90 at 1"), courses(tick(world, 1)));
        assertEquals(List.of("350 at 1", "170 at 1"), courses(tick(world, 1)));
        assertEquals(List.of("340 at 1", "250 at 1"), courses(tick(world, 1)));
        assertEquals(List.of("330 at 1", "330 at 1"), courses(tick(world, 9)));
    }

    @Test
    void aTermOfZeroIsReachedOnTheNextTick() {
        World world = run("term-none", 2);
        assertEquals(List.of("0,2"), places(world));
        assertEquals(List.of("3,2"), places(tick(world, 1)));
        assertEquals(List.of("6,2"), places(tick(world, 1)));
    }

    @Test
    void aParameterIsEvaluatedOnceAtEachCall() {
        List<String> shots = courses(run("param-each-call", 1));
        assertEquals(List.of(shots.get(0), shots.get(0), shots.get(2), shots.get(2)), shots);
        assertNotEquals(shots.get(0), shots.get(2));
    }

    @Test
    void aBulletKeepsTheParametersThatItWasFiredWith() {
        assertEquals(List.of("90 at 2", "90 at 3"), courses(run("param-kept", 9)));
    }

    @Test
    void aParameterThatWasNeverPassedIsOne() {
        assertEquals(List.of("90 at 3"), courses(run("param-missing", 1)));
        assertEquals(List.of("3 suspicious"), warnings("param-missing"));
    }

    @Test
    void aHorizontalFileTurnsAbsoluteDirectionsAndDrift() {
        // The drift is 2 to the right and 1 upward.
        assertEquals(List.of("30 at 1", "90 at 1", "63.44 at 2.24"), courses(run("horizontal", 9)));
    }

    @Test
    void theEmitterStartsFacingDownAndCanMoveAndVanish() {
        assertEquals(List.of("0,-6"), places(run("emitter", 40)));
    }
}
