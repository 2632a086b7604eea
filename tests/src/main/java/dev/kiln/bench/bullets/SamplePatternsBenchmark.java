package dev.kiln.bench.bullets;

import dev.kiln.runtime.World;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ticks every pattern of the sample game, all started together. Run it from the repository's root. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class SamplePatternsBenchmark {
    private final World world =
            World.builder().arena(Workload.WIDTH, Workload.HEIGHT).ghost(true).build();

    @Setup
    public void start() {
        KilnBullets.patternsIn(Path.of("sample-game/src/main/content"))
                .forEach(pattern -> world.spawn(pattern, 0, 0, 0));
    }

    @Benchmark
    public void tick(BulletBenchmark.Work work) {
        world.tick();
        work.handled += world.bulletCount();
    }
}
