package dev.kiln.runtime.play;

import dev.kiln.runtime.draw.Screen;

/**
 * Runs a game in fixed steps. A window feeds it the time and the user's input; a test scripts both:
 *
 * <pre>{@code
 * GameLoop loop = new GameLoop(game);
 * loop.input().press(Key.LEFT);
 * loop.tick(60);
 * loop.draw(rasterizer);
 * }</pre>
 */
public final class GameLoop {
    /** Time past this in one frame is dropped, so that a stall slows the game rather than making it leap. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;

    private final Game game;
    private final Input input = new Input();
    private final TimeScaleReader drawn = new TimeScaleReader();
    /** The part of a tick that has passed since the latest one. */
    private double owed;

    private float alpha = 1;

    /** A loop that has yet to run a tick. */
    public GameLoop(Game game) {
        this.game = game;
    }

    /** What the next tick will see. */
    public Input input() {
        return input;
    }

    /** Runs some ticks, or fewer if the game quits. */
    public void tick(int count) {
        for (int i = 0; i < count && !game.hasQuit(); i++) {
            game.tick(input);
            input.forgetEvents();
        }
        alpha = 1;
    }

    /**
     * Lets the time of one frame pass, at most a tenth of a second, and runs the ticks that fall due. While a time scale of 0 has
     * stopped the game, each press of a key gives it one tick, in which it can start time again.
     */
    public void advance(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("a frame cannot last " + seconds + " seconds");
        }
        double pace = pace();
        owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * pace;
        int due = (int) owed;
        tick(pace == 0 && drawn.timeScale() == 0 && input.anyPressed() ? 1 : due);
        owed -= due;
        alpha = (float) owed;
    }

    /** Draws the game: between its last two ticks after {@link #advance}, and just at the latest after {@link #tick}. */
    public void draw(Screen screen) {
        drawn.beginFrame(screen);
        game.draw(drawn, alpha);
    }

    private double pace() {
        CurrentTimeScale.set(drawn.timeScale());
        try {
            return game.ticksPerSecond();
        } finally {
            CurrentTimeScale.set(1);
        }
    }
}
