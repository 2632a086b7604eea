package dev.kiln.bench.bullets;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ticks a workload, and fills the draw list from it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class BulletBenchmark {
    @Param({"steady", "wobbling", "homing"})
    public String workload = "";

    @Param({"10000", "100000", "1000000"})
    public int bullets;

    @Param({"kiln", "pooled"})
    public String contestant = "";

    @SuppressWarnings("NullAway.Init") // JMH calls the setup first.
    private Contestant running;

    /** Counts the bullets really handled, so that a time is given for each of those. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Work {
        public long handled;

        @Setup(Level.Iteration)
        public void clear() {
            handled = 0;
        }
    }

    @Setup
    public void settle() throws IOException {
        Workload load = Workload.of(workload, bullets);
        running = contestant.equals("kiln") ? new KilnBullets(load) : new PooledBullets(load);
        for (int tick = 0; tick < Workload.SETTLING; tick++) {
            running.tick();
        }
    }

    @Benchmark
    public void tick(Work work) {
        running.tick();
        work.handled += running.bullets();
    }

    @Benchmark
    public void draw(Work work) {
        work.handled += running.draw();
    }
}
