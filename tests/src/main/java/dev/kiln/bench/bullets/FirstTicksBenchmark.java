package dev.kiln.bench.bullets;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.GameLoop;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.sample.Emberfall;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times each of the first 120 ticks of the sample's Boss, in new JVMs. They come at the game's own pace, with a frame after
 * each, to a player who shoots, moves and plays a chord.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 120)
@Fork(5)
public class FirstTicksBenchmark {
    private static final int WIDTH = 1280, HEIGHT = 720;

    /** Takes the lists and shows nothing, since pixels are the graphics card's work. */
    private static final Screen NOWHERE = new Screen() {
        @Override
        public int width() {
            return WIDTH;
        }

        @Override
        public int height() {
            return HEIGHT;
        }

        @Override
        public void draw(DrawList list) {}
    };

    private final GameLoop loop = new GameLoop(new Emberfall(Audio.SILENT));
    private int ticks;

    /** Chooses the Boss on the title screen, which loads it. */
    @Setup
    public void load() {
        loop.input().tap(Key.ENTER);
        loop.tick(1);
        loop.input().pointAt(-120, 180, WIDTH, HEIGHT);
        loop.input().press(Key.MOUSE_LEFT);
        loop.input().press(Key.LEFT);
    }

    @Setup(Level.Iteration)
    public void awaitFrame() throws InterruptedException {
        loop.draw(NOWHERE);
        Thread.sleep(1000 / 60);
        if (++ticks == 20) {
            loop.input().release(Key.LEFT);
            List.of(Key.NUM1, Key.NUM2, Key.MOUSE_RIGHT).forEach(loop.input()::tap);
        }
    }

    @Benchmark
    public void tick() {
        loop.tick(1);
    }
}
