package dev.kiln.runtime.internal;

import java.util.Arrays;

/** What each bullet keeps that no shared loop reads, as a row of words at its slot. */
final class Records {
    static final int BREED = 0, BORN = 1, PATTERN = 2, FLAGS = 3;
    /** The addresses of its keyframe state if that is its own, and the steps for which it is booked to wake and to end. */
    static final int FRAME = 4, WAKE = 5, END = 6;
    /** From here to {@link #FIRST_BLOCK} the words are plain state. */
    static final int FIRST_VALUE = 7;

    static final int VOLLEY = 7,
            BULLET_NUM = 8,
            NUM_BULLETS = 9,
            FAN = 10,
            PARALLEL = 11,
            SPAWN_ANGLE = 12,
            SPAWN_X = 13,
            SPAWN_Y = 14;
    static final int LIFETIME = 15, DRAWS = 16, LAYERS = 17, DESPAWN_AGE = 18;
    /** The first few values that its type keeps for it. Any more are in the block at {@link #OWN}. */
    static final int FIRST_OWN = 19, OWN_WORDS = 2;
    /** From here on each word is the address of a block, or 0 while the bullet has no need of it. */
    static final int FIRST_BLOCK = 21;

    static final int OWN = 21, EXTRAS = 22, TINT = 23, TEXT = 24, RIDER = 25, STRIDE = 26;
    static final int DESPAWNING = 1,
            OUTSIDE = 1 << 1,
            GRAZED = 1 << 2,
            MIRRORED = 1 << 3,
            REDIRECTED = 1 << 4,
            STARTING = 1 << 5;
    /** The flags above are state. Those below only say how the bullet is kept. */
    static final int STATE_FLAGS = (1 << 6) - 1;
    /** It must be in a general pool; it is on the list to be steered. */
    static final int PINNED = 1 << 6, RESTLESS = 1 << 7;

    int[] words = new int[64 * STRIDE];

    void reserve(int slots) {
        if (slots * STRIDE > words.length) {
            words = Arrays.copyOf(words, slots * STRIDE);
        }
    }
}
