package dev.kiln.bench.bullets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"steady", "wobbling", "homing", "many-types"})
    void kilnAndThePooledObjectsKeepAndHitAlike(String name) throws IOException {
        Workload workload = Workload.of(name, 10_000);
        Contestant kiln = new KilnBullets(workload);
        Contestant pooled = new PooledBullets(workload);
        double live = kiln.settle();
        assertEquals(10_000, live, 300);
        assertEquals(live, pooled.settle(), live * 0.005);
        assertTrue(kiln.hits() > 100, "the player is in the way of some");
        assertEquals((double) kiln.hits(), (double) pooled.hits(), kiln.hits() * 0.05);
    }
}
