package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.script.RunningWorld;

/** What any part of a running game may know of the whole: its window and frame rate, its random numbers, and where to report a fault. */
final class GameContext {
    /** The first of the random streams of a game, which count down from here. */
    private static final long STREAMS = -(1L << 48);

    /** The size of the window, in pixels. */
    final float width, height;

    final int framerate;
    private final RunningWorld stage;
    private final String site;

    GameContext(RunningWorld stage, String site, int width, int height, int framerate) {
        this.stage = stage;
        this.site = site;
        this.width = width;
        this.height = height;
        this.framerate = framerate;
    }

    /** A random number from 0 up to 1, which is always the same for one stream and one {@code draw}. */
    float random(long stream, int draw) {
        return stage.random(STREAMS - stream, draw);
    }

    void report(String problem) {
        stage.guard.report(site, problem);
    }
}
