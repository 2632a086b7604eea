package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.BulletView;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Once a world has grown to its content, running it allocates nothing. */
class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int TICKS = 600;
    /** The JVM itself allocates a little on this thread when it compiles a method, so some rounds may not count. */
    private static final int ROUNDS = 10;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inASteadyTickOrFrame(boolean fastPaths) {
        Storm storm = new Storm(World.builder().fastPaths(fastPaths));
        DrawList list = new DrawList();
        assertEquals(0, leastBytesOfARound(() -> {
            storm.step();
            storm.world.draw(list, 0.5f);
        }));
        assertTrue(storm.world.bulletCount() > 200 && storm.world.playerHits() > 0);
    }

    @Test
    void forATemplateUntilOneOfItsInputsChanges() {
        World world = World.builder().build();
        world.spawn(Cases.get("promises.label", BulletKind.class), 0, 0, 0);
        assertEquals(0, leastBytesOfARound(world::tick));
        assertNotEquals(0, leastBytesOfARound(() -> {
            world.movePlayer(world.ticks(), -50);
            world.tick();
        }));
    }

    @Test
    void forAGamesQueries() {
        Storm storm = new Storm(World.builder());
        int[] seen = {0};
        Consumer<BulletView> count = bullet -> seen[0]++;
        assertEquals(0, leastBytesOfARound(() -> {
            storm.step();
            storm.world.forEachBullet(count);
            storm.world.forEachBulletIn(0, 0, 30, count);
            storm.world.clearArea(50, 50, 10);
        }));
        assertTrue(seen[0] > 0);
    }

    private static long leastBytesOfARound(Runnable tick) {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS && least > 0; round++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < TICKS; i++) {
                tick.run();
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
