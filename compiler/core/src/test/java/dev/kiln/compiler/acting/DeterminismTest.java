package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.GameLoop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same content, settings and calls give the same bits, whatever else differs. */
class DeterminismTest {
    private static final int TICKS = 240;
    private static final List<Long> HASHES = new Storm(World.builder()).run(TICKS);

    @Test
    void theSeedMatters() {
        assertEquals(HASHES, new Storm(World.builder()).run(TICKS));
        assertNotEquals(HASHES, new Storm(World.builder().seed(1)).run(TICKS));
    }

    @Test
    void theGeneralPathGivesTheSameBits() {
        assertEquals(HASHES, new Storm(World.builder().fastPaths(false)).run(TICKS));
    }

    @Test
    void worldsOnSeveralThreadsShareNothing() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            Callable<List<Long>> run = () -> new Storm(World.builder()).run(TICKS);
            for (Future<List<Long>> result : threads.invokeAll(Collections.nCopies(4, run))) {
                assertEquals(HASHES, result.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aWorldThatIsResetStartsAfresh() {
        Storm storm = new Storm(World.builder());
        storm.run(100);
        storm.world.reset();
        storm.world.spawn(Cases.get("storm.all", Pattern.class), 0, 0, 0);
        assertEquals(HASHES, storm.run(TICKS));
    }

    @Test
    void aSnapshotReplaysInItsOwnWorldAndInAnother() {
        Storm storm = new Storm(World.builder());
        storm.run(130);
        Snapshot snapshot = storm.world.snapshot();
        storm.world.clearArea(0, 0, 50);
        storm.run(40);
        for (Storm replay : List.of(storm, storm, new Storm(World.builder()))) {
            replay.world.restore(snapshot);
            assertEquals(HASHES.subList(130, TICKS), replay.run(TICKS - 130));
        }
    }

    @Test
    void aSnapshotIsRefusedByAWorldWithOtherSettings() {
        Snapshot snapshot = World.builder().build().snapshot();
        World other = World.builder().seed(1).build();
        assertThrows(IllegalArgumentException.class, () -> other.restore(snapshot));
    }

    @ParameterizedTest
    @CsvSource({"30,true", "30,false", "60,true", "60,false", "144,true", "144,false"})
    void theFrameRateAndDrawingChangeNothing(int framesPerSecond, boolean drawn) {
        Storm storm = new Storm(World.builder());
        GameLoop loop = new GameLoop(storm);
        Tally screen = new Tally();
        for (int frame = 0; frame <= framesPerSecond * TICKS / 60; frame++) {
            loop.advance(1.0 / framesPerSecond);
            if (drawn) {
                loop.draw(screen);
            }
        }
        assertEquals(HASHES, storm.hashes.subList(0, TICKS));
        assertEquals(drawn, screen.instances > 0);
    }

    @Test
    void aTimeScaleChangesOnlyHowOftenTicksRun() {
        Storm normal = new Storm(World.builder());
        Storm slow = new Storm(World.builder());
        slow.world.setTimeScale(0.1f);
        GameLoop loop = new GameLoop(slow);
        advance(loop, 1500);
        assertEquals(150, slow.world.ticks(), 1);
        normal.run(slow.world.ticks());
        assertEquals(Sandbox.bullets(normal.world), Sandbox.bullets(slow.world));

        slow.world.setTimeScale(0);
        advance(loop, 1500);
        assertEquals(Sandbox.bullets(normal.world), Sandbox.bullets(slow.world));
    }

    @Test
    void aBulletsRandomDrawsDoNotDependOnAnothers() {
        List<List<Sandbox.Seen>> runs = new ArrayList<>();
        for (String neighbour : List.of("parts.dot", "promises.gambler")) {
            World world = World.builder().build();
            world.spawn(Cases.get(neighbour, BulletKind.class), 0, 0, 0);
            world.spawn(Cases.get("promises.scatter", Pattern.class), 0, 0, 0);
            runs.add(Sandbox.bullets(Sandbox.tick(world, 30)).subList(1, 4));
        }
        assertEquals(runs.get(0), runs.get(1));
    }

    private static void advance(GameLoop loop, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            loop.advance(1.0 / 60);
        }
    }

    /** A screen that counts what it is given. */
    private static final class Tally implements Screen {
        int instances;

        @Override
        public int width() {
            return 1;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public void draw(DrawList list) {
            instances += list.size();
        }
    }
}
