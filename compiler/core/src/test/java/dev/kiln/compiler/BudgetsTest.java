package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.Fault;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a world does when content uses up its budget of work or of memory. */
class BudgetsTest {
    private static final Sandbox CONTENT = new Sandbox()
            .write("a.json", """
            { "dot": { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }] },
              "spinner": { "#include": ".dot", "onUpdate": "for (var i = 0; i < 100000; i++) intVar++;", "onDespawn": "log('gone')" },
              "spinners": { "bullets": [".spinner"], "numVolleys": 0, "shootDelay": 0.05, "numBulletsInVolley": 30 },
              "hoarder": { "#include": ".dot", "properties": { "s": "String" },
                "onStart": "s = 'abc'; for (var i = 0; i < 12; i++) s = '${s}${s}';" },
              "hoarders": { "bullets": [".hoarder"], "numVolleys": 0, "shootDelay": 0.05, "numBulletsInVolley": 3000 },
              "steady": { "bullets": [".dot"], "numVolleys": 0, "shootDelay": 0.01666667 },
              "burst": { "patternShape": "Manual", "onStart": "for (var i = 0; i < 900000; i++) intVar++; Finish();" },
              "echo": { "patternShape": "Manual", "properties": { "s": { "type": "String", "value": "x" } },
                "onUpdate": "s = '${s}${s}'; log(s)" },
              "once": { "bullets": [".dot"] },
              "post": { "kind": "enemy", "hp": 1e9 },
              "nail": { "#include": ".dot", "isPlayerBullet": true, "startSpeed": "bulletNum % 9", "keyframes": [
                { "sprite": "sprites/circle/simple", "radius": 3, "duration": 0.1 }, { "radius": 0.1 }], "damage": 0, "pierce": true },
              "nails": { "bullets": [".nail"], "numBulletsInVolley": 1200, "positionOffset": [54, 54],
                "onStart": "for (var i = 0; i < 2000; i++) stage.SpawnEnemy('.post', vec2(58 + i % 7, 58 + i % 5));" },
              "bird": { "#include": ".nail", "lifetime": 0.3,
                "onUpdate": "SetPosition(bulletPos + vec2(0.01, 0)); foreach (var b in stage.BulletsInRadius(bulletPos + vec2(2.2, 2.2), 0)) { }" },
              "birds": { "bullets": [".bird"], "numBulletsInVolley": 5000, "positionOffset": [50, 50] },
              "forks": { "patternShape": "Manual", "onStart": "start fork();" } }
            """)
            .write("a.script", "void Pattern.fork() { yield; start fork(); start fork(); }");

    @BeforeEach
    void forget() {
        CONTENT.faults.clear();
        CONTENT.logs.clear();
    }

    @AfterAll
    static void deleteContent() {
        CONTENT.close();
    }

    private static World world(boolean fastPaths) {
        return CONTENT.world(World.builder().fastPaths(fastPaths));
    }

    private static long spawn(World world, String id) {
        return world.spawn(CONTENT.get("a." + id, Pattern.class), 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spinners | a.json:2: error: `a.spinner` used up the work that a tick may do, so it was stopped
            nails    | a.json:13: error: `a.nail` used up the work that a tick may do, so it was stopped
            birds    | a.json:17: error: `a.bird` used up the work that a tick may do, so it was stopped
            hoarders | a.json:6: error: `a.hoarders` used up the memory that a world may take, so it was stopped
            """)
    void aRunawayIsStoppedAtTheSamePointOnEitherPathAndAfterAnyRestore(String runaway, String fault) {
        World world = world(true), general = world(false), restored = world(true);
        long steady = spawn(world, "steady");
        spawn(world, runaway);
        spawn(general, "steady");
        spawn(general, runaway);

        for (int tick = 0; tick < 24; tick++) {
            Snapshot before = world.snapshot();
            restored.restore(before);
            List.of(world, general, restored).forEach(World::tick);
            assertEquals(List.of(world.hash(), world.hash()), List.of(general.hash(), restored.hash()), "tick " + tick);
        }

        assertEquals(
                List.of(fault, fault, fault),
                CONTENT.faults.stream().map(Fault::toString).toList());
        assertEquals(List.of(), CONTENT.logs);
        assertTrue(world.isRunning(steady));
        assertEquals(24, world.bulletCount(), "the sound pattern's bullets, and no others");
    }

    @Test
    void aResetLetsItRunAndBeReportedAgain() {
        World world = world(true);
        for (int round = 1; round <= 2; round++) {
            long hoarders = spawn(world, "hoarders");
            assertTrue(Sandbox.tick(world, 2).isRunning(hoarders));
            assertFalse(Sandbox.tick(world, 20).isRunning(hoarders));
            assertEquals(round, CONTENT.faults.size());
            world.reset();
        }
    }

    @Test
    void oneTickMayDrawOnTheReserveOnceOthersHaveFilledIt() {
        World world = world(true);
        for (int quietTicks : new int[] {3, 0, 0}) {
            assertEquals(List.of(), CONTENT.faults);
            for (int i = 0; i < 17; i++) {
                spawn(world, "burst");
            }
            Sandbox.tick(world, 1 + quietTicks);
        }
        assertEquals(1, CONTENT.faults.size());
    }

    @Test
    void scriptsThatMultiplyGiveOneFault() {
        World world = world(true);
        long forks = spawn(world, "forks");
        assertFalse(Sandbox.tick(world, 40).isRunning(forks));
        assertEquals(1, CONTENT.faults.size(), CONTENT.faults::toString);
    }

    @Test
    void aTextThatDoublesIsCutShort() {
        CONTENT.run("a.echo", 40);

        assertEquals(16_000, CONTENT.logs.get(39).length());
        assertEquals(
                List.of(new Fault("a.json:9", "a text grew past 16,000 characters, so it was cut short")),
                CONTENT.faults);
    }

    @Test
    void finishedPatternsDoNotCountTowardTheLimitOnRunningOnes() {
        World world = world(true);
        Pattern once = CONTENT.get("a.once", Pattern.class);
        for (int tick = 0; tick < 27; tick++) {
            for (int i = 0; i < 10_000; i++) {
                world.spawn(once, 0, 0, 0);
            }
            world.tick();
        }

        assertEquals(List.of(), CONTENT.faults);
        assertEquals(270_000, world.bulletCount());
    }
}
