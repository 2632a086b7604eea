package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.Arrays;

/**
 * The numbers of the values that a bullet's properties and keyframes decide. Each is named after its property. A vector or
 * a colour is several in a row, and a truth value or an enum is a whole float.
 */
@CalledByGeneratedCode
public final class BulletValueIds {
    public static final int ACCELERATION = 0, FRICTION_PERCENT = 1, MOVE_ANGLE = 2, TARGET_POS = 3, POS_LERP_SPEED = 5;

    /** Stands in for {@code moveAngle} where that is the angle of a vector: the vector, or the point that it leads to. */
    public static final int AIM = 6;

    public static final int IMPULSE_FRICTION_PERCENT = 8, ANCHORED = 9;
    public static final int FACING_SPEED_PERCENT = 10, TARGET_FACING_ANGLE = 11, ROTATION_SPEED = 12;
    public static final int RADIUS = 13, LENGTH = 14, CROSS_WIDTH = 15, RECT_SIZE = 16, RECT_WIDTH_MODS = 18;
    public static final int CROSS_DISTANCE = 20;
    public static final int OUT_OF_BOUNDS_RADIUS_FACTOR = 21, DONT_CHECK_BOUNDS = 22, CLAMP_TO_BOUNDS = 23;
    public static final int GRAZE_SIZE = 24;
    public static final int COLOR_A1 = 25, COLOR_A2 = 29, COLOR_B1 = 33, COLOR_B2 = 37, COLOR_C1 = 41, COLOR_C2 = 45;
    public static final int COLOR_BLINK_TIME = 49, COLOR_BLINK_START_TIME = 50, COLOR_BLINK_EASING_TYPE = 51;
    public static final int GLOW_A = 52, GLOW_B = 53, GLOW_C = 54, OPACITY = 55;

    /** Picture numbers: the one in force, and the one that it is fading into. */
    public static final int SPRITE = 56, NEXT_SPRITE = 57;

    public static final int SPRITE_SCALE = 58, FLIP_X = 60, FLIP_Y = 61, SPRITE_FORWARD_OFFSET = 62;
    public static final int CIRCLE_SKEW = 63, CIRCLE_SKEW_DIST = 64, CIRCLE_SKEW_EASING_TYPE = 65;
    public static final int DESPAWN_TIME = 66, DESPAWN_STYLE = 67;
    public static final int TINT = 68, HIT_RADIUS = 72;
    public static final int SPEED = 73, TURN_RATE = 74, WIDTH = 75, WARN_TIME = 76, GRAZE_EVERY = 77;
    public static final int COUNT = 78;

    private BulletValueIds() {}

    /** How many numbers in a row the value that starts at one has. */
    static int parts(int value) {
        return switch (value) {
            case TARGET_POS, AIM, RECT_SIZE, RECT_WIDTH_MODS, SPRITE_SCALE -> 2;
            case COLOR_A1, COLOR_A2, COLOR_B1, COLOR_B2, COLOR_C1, COLOR_C2, TINT -> 4;
            default -> 1;
        };
    }

    /** What each value is where content does not set it. */
    static float[] defaults() {
        float[] values = new float[COUNT];
        Arrays.fill(values, RECT_SIZE, RECT_WIDTH_MODS + 2, 1);
        Arrays.fill(values, COLOR_A1, COLOR_C2 + 4, 1);
        Arrays.fill(values, GLOW_A, OPACITY + 1, 1);
        Arrays.fill(values, SPRITE_SCALE, SPRITE_SCALE + 2, 1);
        Arrays.fill(values, TINT, TINT + 4, 1);
        values[IMPULSE_FRICTION_PERCENT] = 0.05f;
        values[CROSS_DISTANCE] = 0.5f;
        values[OUT_OF_BOUNDS_RADIUS_FACTOR] = 4;
        values[COLOR_BLINK_EASING_TYPE] = Easing.QUAD_IN_OUT;
        return values;
    }

    /** For each value, the column in which a script can replace it for one bullet, or 0. */
    static int[] overrideColumns() {
        int[] columns = new int[COUNT];
        for (int value = COLOR_A1; value <= COLOR_BLINK_TIME; value++) {
            columns[value] = ColumnIds.COLORS + value - COLOR_A1;
        }
        columns[DESPAWN_TIME] = ColumnIds.DESPAWN_TIME;
        columns[DESPAWN_STYLE] = ColumnIds.DESPAWN_STYLE;
        return columns;
    }

    /** For each value, the column that a bullet's shot multiplies it by, or 0. */
    static int[] factorColumns() {
        int[] columns = new int[COUNT];
        Arrays.fill(columns, RADIUS, RECT_SIZE + 2, ColumnIds.SIZE);
        columns[HIT_RADIUS] = ColumnIds.SIZE;
        columns[WIDTH] = ColumnIds.SIZE;
        columns[TURN_RATE] = ColumnIds.MIRROR;
        columns[OPACITY] = ColumnIds.OPACITY;
        columns[MOVE_ANGLE] = ColumnIds.MIRROR;
        columns[TARGET_FACING_ANGLE] = ColumnIds.MIRROR;
        columns[ROTATION_SPEED] = ColumnIds.MIRROR;
        return columns;
    }
}
