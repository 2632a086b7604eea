package dev.kiln.runtime.internal.combat;

/** The named values of an action's fields. */
public final class ActionFieldConstants {
    private ActionFieldConstants() {}

    public static final class Aim {
        public static final int CASTER_AUTO = 0,
                CASTER_MOUSE = 1,
                ENTITY_AUTO = 2,
                ENTITY_MOUSE = 3,
                MOUSE = 4,
                TARGET = 5;

        /** Left to whether the action is a follow-up. */
        static final int USUAL = 6;

        private Aim() {}
    }

    public static final class Pick {
        public static final int NEAREST = 0, RANDOM = 1, CURSOR = 2, ALLY = 3, VICTIM = 4, CASTER = 5;

        /** The nearest, but that a hitscan looks from the aim point. */
        static final int USUAL = 6;

        private Pick() {}
    }

    public static final class Affects {
        public static final int ENEMIES = 0, ALLIES = 1, ALL = 2;

        /** Enemies, unless it heads for an ally. */
        static final int USUAL = 3;

        private Affects() {}
    }

    public static final class PushFrom {
        public static final int SHOT = 0, CENTER = 1, CASTER = 2;

        /** Left to whether the attack is moving. */
        static final int USUAL = 3;

        private PushFrom() {}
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

    /** A list of formations is their sum, in which each hexadecimal digit counts one kind. */
    public static final class Formation {
        public static final int LINEAR = 0x1, SPLIT = 0x10, WIDE = LINEAR + SPLIT, RANDOM = 0x100;
        public static final int CROSS = 0x1000, PLUS = 0x10000, NOVA = CROSS + PLUS;
        public static final int MAX_LISTED = 0xF;

        private Formation() {}

        /** How often a sum has one of the kinds that are a single digit. */
        static int count(int sum, int kind) {
            return (sum / kind) & MAX_LISTED;
        }
    }
}
