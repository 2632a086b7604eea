package dev.kiln.runtime.play;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.internal.math.Ticks;

/** A game as a {@link GameLoop} runs it. It knows no window and no clock, so it plays the same in a test. */
public interface Game {
    /** Moves the game on by one fixed step. */
    void tick(Input input);

    /**
     * Draws a frame, on a screen that starts black. Any number of frames may fall between two ticks, or none, so this must
     * not change the game.
     *
     * @param alpha how far the frame is from the tick before the latest (0) to the latest (1)
     */
    void draw(Screen screen, float alpha);

    /** Whether the game has quit. It then gets no more ticks, and its window closes. */
    default boolean hasQuit() {
        return false;
    }

    /**
     * The pace of the game, which may change as it runs. By default it is 60 times the {@linkplain DrawList#timeScale time scale}
     * of what the game last drew, so content that slows time is obeyed.
     */
    default double ticksPerSecond() {
        return Ticks.PER_SECOND * (double) CurrentTimeScale.current();
    }

    /** Whether the game asks for the whole screen. A window obeys whenever the answer changes, and the player may overrule it. */
    default boolean wantsFullscreen() {
        return false;
    }
}
