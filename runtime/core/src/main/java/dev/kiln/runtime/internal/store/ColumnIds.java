package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Ticks;
import java.util.Arrays;

/** The numbers of the columns that any bullet can have. Those of its type follow them, and are all floats. */
public final class ColumnIds {
    /** The floats that every chunk has an array for. */
    public static final int X = 0, Y = 1, VELOCITY_X = 2, VELOCITY_Y = 3, FACING = 4;

    /** Until a chunk has an array for these, the spawn angle is the facing, and the latest step is a tick's velocity. */
    public static final int SPAWN_ANGLE = 5, STEP_X = 6, STEP_Y = 7;

    /** The spawn angle as a unit vector, kept for the types that accelerate along it. */
    public static final int DIRECTION_X = 8, DIRECTION_Y = 9;

    /** What the latest step turned it. */
    public static final int TURNED = 10;

    /** What its pattern has moved and turned it ahead of its next step, which will count that as its own. */
    public static final int CARRIED_X = 11, CARRIED_Y = 12, CARRIED_TURN = 13;

    public static final int IMPULSE_X = 14, IMPULSE_Y = 15, SPAWN_X = 16, SPAWN_Y = 17, LIFETIME = 18;

    /** What its shot multiplies its size and its opacity by; and -1 if its angles are mirrored. */
    public static final int SIZE = 19, OPACITY = 20, MIRROR = 21;

    /** What its shot multiplies its {@code speed} by. */
    public static final int SPEED_FACTOR = 22;

    public static final int FLOAT_VAR = 23, VECTOR_VAR = 24, PIXEL_DAMAGE_SPENT = 26;

    /** For flight by heading: how far that has turned from the spawn angle, and its start speed. */
    public static final int HEADING_TURN = 27, START_SPEED = 28;

    /** Its flash: a colour, and then when it starts, how long it lasts, its easing and its weight. */
    public static final int FLASH_COLOR = 29, FLASH_START = 33, FLASH_TIME = 34, FLASH_EASING = 35, FLASH_WEIGHT = 36;

    /** A smooth change of velocity that BulletML has under way. */
    public static final int RAMP = 37, RAMP_WORDS = 9;

    /** From here to the ints, a column is NaN until a script sets it. */
    public static final int FIRST_OVERRIDE = 46;

    public static final int REDIRECT = 46, DESPAWN_TIME = 47, DESPAWN_STYLE = 48, BOUNDS = 49;

    /** The speed that a script has set, in place of that of its keyframes. */
    public static final int HELD_SPEED = 53;

    /** Six colours and a blink time, in place of those of its keyframes. */
    public static final int COLORS = 54, BLINK_TIME = 78;

    public static final int FIRST_INT = 79;

    /** The ints that every chunk has an array for: its pool's clock at its age 0, and the low half of its handle. */
    public static final int BORN = 79, SERIAL = 80;

    public static final int SERIAL_HIGH = 81;

    /** The slot of the pattern that fired it, and that pattern's counters. */
    public static final int PATTERN = 82, VOLLEY = 83, SPOKE = 84, SPOKES = 85, FAN = 86, PARALLEL = 87, LEVEL = 88;

    /** What tells its random stream from those of its pattern's other bullets, and how many numbers it has drawn. */
    public static final int SEED = 89, DRAWS = 90;

    public static final int FLAGS = 91, INT_VAR = 92;

    /** Handles, of two columns each: what fired it, its latest child, and what it passes through. */
    public static final int PARENT = 93, CHILD = 95, SPARED = 97;

    /** The slot of the first pattern that is anchored to it, or 0. */
    public static final int ANCHORED_PATTERN = 99;

    /** Its group's step when it began to despawn. */
    public static final int DESPAWN_STEP = 100;

    /** Its place in its stack; and its group's step at its latest graze, if it can graze again. */
    public static final int STACK = 101, GRAZE_STEP = 102;

    /** The origin of a bullet that no pattern fired. */
    public static final int ORIGIN = 103;

    private static final int FIRST_DERIVED = 104;

    /** The ages at which it entered its keyframe, at which it enters the next, and at which it ends or has faded. */
    public static final int KEYFRAME_AGE = 104, NEXT_KEYFRAME_AGE = 105, END_AGE = 106;

    /** Its node in the {@link HandleTable}, or 0 while nothing has asked for its handle. */
    public static final int HANDLE_NODE = 107;

    /** A number that the owner of its attachment keeps beside it, for passes that would otherwise read every block. */
    public static final int ATTACHMENT_TAG = 108;

    /** From here on the ints are addresses of blocks in the heap, which are freed with the bullet; or 0. */
    public static final int FIRST_BLOCK = 109;

    public static final int ATTACHMENT = 109, TEXT = 110, CHILD_COUNTS = 111, PROPERTIES = 112;

    /** The body of a curvy laser. */
    public static final int TRAIL = 113;

    public static final int FIRST_OF_TYPE = 114;

    private ColumnIds() {}

    public static boolean isInt(int column) {
        return column >= FIRST_INT && column < FIRST_OF_TYPE;
    }

    /** Whether every new entry is given a value for a column, so that it needs no default. */
    static boolean isSetAtBirth(int column) {
        return column <= FACING || column == SPAWN_X || column == SPAWN_Y || (column >= BORN && column <= SEED);
    }

    /** The next of those after one from {@link #SPAWN_X} on, or a number past {@link #SEED}. */
    static int nextSetAtBirth(int column) {
        return column == SPAWN_Y ? BORN : column + 1;
    }

    public static boolean isBlock(int column) {
        return column >= FIRST_BLOCK && column < FIRST_OF_TYPE;
    }

    /** Whether what a column holds depends on how the bullet is kept, or follows from other columns. */
    public static boolean isDerived(int column) {
        return (column >= SPAWN_ANGLE && column <= DIRECTION_Y) || (column >= FIRST_DERIVED && column < FIRST_BLOCK);
    }

    /** The bits that a new bullet has in each column, for a type with so many columns of its own. */
    public static int[] defaults(int typeColumns) {
        int[] bits = new int[FIRST_OF_TYPE + typeColumns];
        Arrays.fill(bits, SIZE, SPEED_FACTOR + 1, Float.floatToIntBits(1));
        Arrays.fill(bits, FIRST_OVERRIDE, FIRST_INT, Float.floatToIntBits(Float.NaN));
        bits[NEXT_KEYFRAME_AGE] = Ticks.NEVER;
        bits[END_AGE] = Ticks.NEVER;
        return bits;
    }
}
