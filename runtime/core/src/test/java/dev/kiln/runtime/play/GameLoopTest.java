package dev.kiln.runtime.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.kiln.runtime.draw.Screen;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameLoopTest {
    /** Notes what each tick saw, and quits on Escape. */
    private static final class Diary implements Game {
        final List<String> ticks = new ArrayList<>();
        float alpha;
        boolean quit;

        @Override
        public void tick(Input input) {
            StringBuilder seen = new StringBuilder(input.typed());
            for (int i = 0; i < input.eventCount(); i++) {
                seen.append(input.isPress(i) ? "+" : "-").append(input.eventKey(i));
            }
            ticks.add(seen + " " + input.axis(Key.A, Key.D));
            quit = input.wasReleased(Key.ESCAPE);
        }

        @Override
        public void draw(Screen screen, float alpha) {
            this.alpha = alpha;
        }

        @Override
        public boolean hasQuit() {
            return quit;
        }
    }

    private final Diary game = new Diary();
    private final GameLoop loop = new GameLoop(game);

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void ticksAtOnePaceWhateverTheFrameRate(int framesPerSecond) {
        loop.advance(0.5 / 60);
        for (int frame = 0; frame < 10 * framesPerSecond; frame++) {
            loop.advance(1.0 / framesPerSecond);
        }
        loop.draw(null);
        assertEquals(600, game.ticks.size());
        assertEquals(0.5f, game.alpha, 1e-4f);
    }

    @Test
    void aStallIsNotMadeUp() {
        loop.advance(3600);
        assertEquals(6, game.ticks.size());
        assertThrows(IllegalArgumentException.class, () -> loop.advance(Double.NaN));
    }

    @Test
    void eachEventWaitsForOneTick() {
        loop.input().tap(Key.D);
        loop.input().type('é');
        loop.advance(0.001);
        loop.tick(2);
        loop.input().press(Key.A);
        loop.input().press(Key.A);
        loop.tick(2);
        assertEquals(List.of("é+D-D 1", " 0", "+A -1", " -1"), game.ticks);
    }

    @Test
    void aGameThatHasQuitGetsNoMoreTicks() {
        loop.input().tap(Key.ESCAPE);
        loop.tick(5);
        assertEquals(1, game.ticks.size());
    }

    @Test
    void thePointerAllowsForTheMarginsOfAView() {
        loop.input().pointAt(300, -150, 1000, 600);
        assertEquals(100, loop.input().pointerX(200, 200));
        assertEquals(-50, loop.input().pointerY(200, 200));
    }
}
