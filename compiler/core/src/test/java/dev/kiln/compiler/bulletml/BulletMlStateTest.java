package dev.kiln.compiler.bulletml;

import static dev.kiln.compiler.Sandbox.bullets;
import static dev.kiln.compiler.Sandbox.tick;
import static dev.kiln.compiler.bulletml.Samples.run;
import static dev.kiln.compiler.bulletml.Samples.stage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** BulletML's scripts are part of a world's state, and keep its promises. */
class BulletMlStateTest {
    @ParameterizedTest
    @ValueSource(strings = {"endless-action", "endless-bullet"})
    void recursionThatWaitsRunsForEverInConstantMemory(String id) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        World world = run(id, 5000);
        int ticks = 150_000;
        long before = threads.getCurrentThreadAllocatedBytes();
        tick(world, ticks);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertTrue(bytes < ticks, bytes + " bytes were allocated");
        assertTrue(world.bulletCount() > 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 17, 45, 200})
    void aSnapshotGoesOnAsTheWorldDid(int ticks) {
        World world = run("flower", ticks);
        World copy = run("turn", 3);
        copy.restore(world.snapshot());
        for (int tick = 0; tick < 150; tick++) {
            assertEquals(world.hash(), copy.hash(), "at tick " + world.ticks());
            world.tick();
            copy.tick();
        }
        assertEquals(bullets(world), bullets(copy));
    }

    @Test
    void fastPathsChangeNothing() {
        World fast = run("flower", 0);
        World plain = run("flower", 0, stage().fastPaths(false));
        for (int tick = 0; tick < 700; tick++) {
            assertEquals(bullets(tick(plain, 1)), bullets(tick(fast, 1)), "at tick " + tick);
        }
        assertEquals(plain.playerHits(), fast.playerHits());
        assertTrue(fast.playerHits() > 0);
    }

    @Test
    void aChangeGoesOnWhenItsBulletLeavesTheFastPath() {
        World pushed = run("flower", 15);
        List<Long> handles = new ArrayList<>();
        pushed.forEachBullet(bullet -> handles.add(bullet.handle()));
        handles.forEach(handle -> pushed.addForce(handle, 0, 0));
        assertEquals(bullets(run("flower", 25)), bullets(tick(pushed, 10)));
    }

    @Test
    void theHashCoversWhatOnlyAScriptKnows() {
        World low = run("param-hidden", 3, stage().fixedRandom(0.25f));
        World high = run("param-hidden", 3, stage().fixedRandom(0.75f));
        assertEquals(bullets(low), bullets(high));
        assertNotEquals(low.hash(), high.hash());
        assertEquals(
                run("param-kept", 3, stage().fixedRandom(0.25f)).hash(),
                run("param-kept", 3, stage().fixedRandom(0.75f)).hash());
    }

    @Test
    void nothingFiresAfterTheStageIsCleared() {
        World world = run("flower", 25);
        world.clear();
        for (int tick = 0; tick < 100; tick++) {
            assertEquals(0, tick(world, 1).bulletCount());
        }
    }

    @Test
    void aBulletThatTakesTheSlotOfASteeredOneIsLeftAlone() {
        World world = run("turn", 3);

        world.clear();
        world.spawn(Samples.pattern("sequence-speeds"), 0, 0, 0);
        assertEquals(List.of("90 at 1", "90 at 1.1", "90 at 1.2", "90 at 1.3"), Samples.courses(tick(world, 9)));
    }
}
