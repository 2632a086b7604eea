package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.play.Key;

/** The base of a compiled state. */
public abstract class GameStateType {
    final String name;
    final int shows;

    /** Takes the number of the set that it lists. */
    protected GameStateType(String name, int shows) {
        this.name = name;
        this.shows = shows;
    }

    /** Runs the commands for a key that has gone down. */
    protected void press(RunningGame game, Key key) {}

    /** Starts only what lasts while a key is held, for one that was down already. */
    protected void resume(RunningGame game, Key key) {}

    /** Runs the first condition that holds, and returns whether one did. */
    protected boolean test(RunningGame game) {
        return false;
    }
}
