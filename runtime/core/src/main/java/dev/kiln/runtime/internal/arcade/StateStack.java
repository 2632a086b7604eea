package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;

/** The numbers of the states that a game is in. The first state, 0, is always at the bottom, and only the top one runs. */
final class StateStack {
    private static final int MAX_DEPTH = 65_536;

    private final GameContext context;
    private int[] states = new int[8];
    private int depth = 1;
    private boolean changed;

    StateStack(GameContext context) {
        this.context = context;
    }

    int top() {
        return states[depth - 1];
    }

    void push(int state) {
        if (depth == MAX_DEPTH) {
            context.report("states were pushed 65,536 deep, so each further one replaces the last");
            depth--;
        }
        states = depth < states.length ? states : Arrays.copyOf(states, 2 * depth);
        states[depth++] = state;
        changed = true;
    }

    /** Leaves the top state, unless it is the only one. */
    void pop() {
        if (depth > 1) {
            depth--;
            changed = true;
        }
    }

    /** Leaves only the first state. This counts as a change even if it was there already. */
    void reset() {
        depth = 1;
        changed = true;
    }

    /** Whether the stack has changed since this was last called. */
    boolean takeChange() {
        boolean wasChanged = changed;
        changed = false;
        return wasChanged;
    }

    void archive(SnapshotArchive archive) {
        depth = archive.of(depth);
        states = depth <= states.length ? states : Arrays.copyOf(states, depth);
        for (int i = 0; i < depth; i++) {
            states[i] = archive.of(states[i]);
        }
    }
}
