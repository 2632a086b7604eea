package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.store.Frames;

/** The layout of the block that a bullet gets once a script or a shot changes something that most bullets leave alone. */
final class Extras {
    static final int VECTOR_VAR = 0, LEVEL = 2, PARENT = 3, SIZE = 5, OPACITY = 6, REDIRECT = 7;
    /** Each of these is negative, or has a negative width, until it is set. */
    static final int DESPAWN_TIME = 8, DESPAWN_STYLE = 9, BOUNDS = 10;
    /** How many patterns are anchored to it, and the latest bullet that it added. */
    static final int PATTERNS = 14, CHILD = 15;

    /** The pixel damage that it has spent, and the unit whose pixels it passes through as its parent did. */
    static final int SPENT = 17, SPARED = 18;

    private static final int WORDS = 20;

    private Extras() {}

    static int defaults(Frames frames) {
        int block = frames.allocate(WORDS);
        frames.setFloat(block + SIZE, 1);
        frames.setFloat(block + OPACITY, 1);
        unsetOverrides(frames, block);
        return block;
    }

    /** Leaves a bullet's despawning, bounds and pixel damage to its type again. */
    static void unsetOverrides(Frames frames, int block) {
        frames.setFloat(block + SPENT, 0);
        frames.setFloat(block + DESPAWN_TIME, -1);
        frames.setInt(block + DESPAWN_STYLE, -1);
        frames.setFloat(block + BOUNDS + 2, -1);
    }
}
