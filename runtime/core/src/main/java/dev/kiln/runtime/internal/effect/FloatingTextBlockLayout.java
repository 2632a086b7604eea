package dev.kiln.runtime.internal.effect;

/** The layout of the block that holds a bullet's floating text. */
final class FloatingTextBlockLayout {
    /** The values that ease toward their goals. Each goal lies {@link #GOAL} words after its value. */
    static final int SIZE = 0,
            SCALE = 1,
            OPACITY = 3,
            COLOR_A = 4,
            COLOR_B = 8,
            OUTLINE_COLOR = 12,
            OUTLINE_WIDTH = 16,
            OFFSET = 17,
            CHARACTER_SPACING = 19,
            WORD_SPACING = 20,
            LINE_SPACING = 21;

    static final int GOAL = 22;
    static final int MESSAGE = 2 * GOAL,
            FONT = 45,
            LERP_SPEED = 46,
            BLINK_TIME = 47,
            ALIGNMENT = 48,
            USE_ANGLE = 49,
            DEPTH = 50,
            START_CHAR = 51,
            NUM_CHARS = 52,
            AGE = 53;
    /** How it leaves after {@code DespawnText}: the ticks that it takes, or 0 before that call, and how many are left. */
    static final int EXIT_TICKS = 54, EXIT_LEFT = 55, EXIT_EASING = 56, EXIT_SCALE = 57;

    static final int WORDS = 59;

    private FloatingTextBlockLayout() {}
}
