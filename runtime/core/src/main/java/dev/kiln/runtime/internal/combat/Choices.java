package dev.kiln.runtime.internal.combat;

/** The named values of an action's fields. */
public final class Choices {
    private Choices() {}

    public static final class Aim {
        public static final int CASTER_AUTO = 0, CASTER_MOUSE = 1, ENTITY_AUTO = 2, ENTITY_MOUSE = 3, MOUSE = 4;

        /** Left to whether the action is a follow-up. */
        static final int USUAL = 5;

        private Aim() {}
    }

    public static final class DamageType {
        public static final int PHYSICAL = 0, SPECIAL = 1, EXPLOSIVE = 2;

        private DamageType() {}
    }

    public static final class Spawn {
        public static final int EQUAL = 0, RANDOM = 1, SUBSEQUENT = 2;

        private Spawn() {}
    }

    public static final class Shape {
        public static final int CIRCLE = 0, SQUARE = 1, DIAMOND = 2;

        private Shape() {}
    }

    /** Bits, since an action may have several. */
    public static final class Formation {
        public static final int LINEAR = 1, SPLIT = 2, WIDE = LINEAR | SPLIT, RANDOM = 4;
        public static final int CROSS = 8, PLUS = 16, NOVA = CROSS | PLUS;

        private Formation() {}
    }
}
