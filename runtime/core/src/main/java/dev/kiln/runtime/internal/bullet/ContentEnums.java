package dev.kiln.runtime.internal.bullet;

/** The enums of the content languages. Generated code holds them as ints, numbered in the order written. */
public final class ContentEnums {
    private ContentEnums() {}

    public static final class ShapeType {
        public static final int CIRCLE = 0, DIAMOND = 1, RECT = 2, LASER = 3, TRAIL = 4;

        private ShapeType() {}
    }

    public static final class PatternShape {
        public static final int SPOKES = 0, CUSTOM = 1, MANUAL = 2;

        private PatternShape() {}
    }

    public static final class AimMode {
        public static final int AUTO_ROTATE = 0, TARGET = 1;

        private AimMode() {}
    }

    public static final class FacingMode {
        public static final int VELOCITY = 0, MOVE_ANGLE = 1, POSITION = 2, AUTO_ROTATE = 3, TARGET = 4;

        private FacingMode() {}
    }

    public static final class MoveMode {
        public static final int VELOCITY = 0, TARGET = 1, ALL = 2;

        private MoveMode() {}
    }

    public static final class VelocityMode {
        public static final int MOVE_ANGLE = 0, FACING_ANGLE = 1;

        private VelocityMode() {}
    }

    public static final class Blend {
        public static final int NORMAL = 0, ADD = 1;

        private Blend() {}
    }

    public static final class DespawnStyle {
        public static final int GROW_FROM_CENTER = 0, SHRINK_TO_FRONT = 1, FADE = 2;

        private DespawnStyle() {}
    }

    public static final class MirrorMode {
        public static final int NONE = 0, PATTERN_ROT = 1, BULLET_ANGLES = 2, BOTH = 3;

        private MirrorMode() {}
    }

    /** In the order of {@code draw.Alignment}. */
    public static final class TextAlignment {
        public static final int CENTER = 0,
                LEFT = 1,
                RIGHT = 2,
                TOP_LEFT = 3,
                TOP_RIGHT = 4,
                BOTTOM_LEFT = 5,
                BOTTOM_RIGHT = 6,
                TOP_CENTER = 7,
                BOTTOM_CENTER = 8;

        private TextAlignment() {}
    }

    public static final class DepthLevel {
        public static final int BACKGROUND = 0, UNIT = 1, BULLET_BOTTOM = 2, BULLET = 3, BULLET_TOP = 4, FOREGROUND = 5;

        private DepthLevel() {}
    }
}
