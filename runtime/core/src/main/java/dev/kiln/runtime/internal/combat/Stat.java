package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.math.Scalars;
import java.util.Arrays;
import java.util.List;

/**
 * The fields of an action that are worked out when it starts, and that chords can change: each with its default, its least
 * value and the {@linkplain Form forms} that it applies to. All are kept as floats; 0 is false.
 */
public enum Stat {
    /** The action's form, whatever its type. A chord can change one kind of projectile for another. */
    PROJECTILE(Form.BULLET, Range.COUNT, Form.PROJECTILES),
    DAMAGE(0, Range.SIZE, Form.HITTING),
    DAMAGE_TYPE(0, Range.COUNT, Form.HITTING),
    KNOCKBACK(0, Range.SIGNED, Form.HITTING),
    AIM(Choices.Aim.USUAL, Range.COUNT, Form.AIMED),
    OFFSET(0, Range.SIGNED, Form.ANY & ~(Form.MOVEMENT | Form.SELF | Form.TARGETED)),
    OFFSET_LEFT(0, Range.SIGNED, OFFSET.forms),
    DELAY(0, Range.SIZE, Form.ANY),
    REPEAT(1, Range.COUNT, Form.ANY),
    REPEAT_DELAY(0, Range.SIZE, Form.ANY),
    TARGETS(1, Range.COUNT, Form.TOUCHING | Form.HITSCAN),
    PIERCE(0, Range.COUNT, Form.TOUCHING | Form.HITSCAN),
    SHAPE(0, Range.COUNT, Form.SHAPED),
    SIZE(0.5f, Range.SIZE, Form.SHAPED | Form.BOMB),
    /** 0 is the same as the size. */
    LENGTH(0, Range.SIZE, Form.SHAPED),
    SPEED(8, Range.SIZE, Form.FLYING | Form.SWEEP | Form.POKE),
    ACCELERATION(0, Range.SIGNED, Form.FLYING),
    VELOCITY(0, Range.SIGNED, Form.BOMB),
    VELOCITY_LEFT(0, Range.SIGNED, Form.BOMB),
    LIFETIME(2, Range.SIZE, Form.FLYING | Form.BOMB | Form.TRAP | Form.TARGETED),
    ORBIT_RADIUS(1.5f, Range.SIZE, Form.ORBIT),
    BLAST_RADIUS(1.5f, Range.SIZE, Form.TOUCHING | Form.BOMB | Form.HITSCAN | Form.TARGETED),
    HOMING_TIME(0, Range.SIZE, Form.FLYING),
    COUNT(1, Range.COUNT, Form.FLYING),
    SPAWN(0, Range.COUNT, Form.FLYING),
    SPAWN_DELAY(0, Range.SIZE, Form.FLYING),
    SPREAD_ARC(0, Range.SIZE, Form.BULLET),
    FORMATION(0, Range.COUNT, Form.BULLET | Form.TRAP | Form.BOMB),
    BLAST(0, Range.COUNT, Form.HITTING & ~Form.SELF),
    PRIORITY(0, Range.PRIORITY, Form.TOUCHING | Form.BOMB),
    MOVES(0, Range.SIGNED, Form.HITTING),
    MOVES_LEFT(0, Range.SIGNED, Form.HITTING),
    ARC(0, Range.SIZE, Form.SWEEP | Form.POKE),
    RANGE(1, Range.SIZE, Form.MELEE),
    DISTANCE(3, Range.SIZE, Form.MOVEMENT),
    INTERVAL(0, Range.SIZE, Form.TOUCHING | Form.BOMB),
    BOMB(0, Range.COUNT, Form.TOUCHING | Form.BOMB | Form.HITSCAN | Form.TARGETED),
    BOUNCY(0, Range.COUNT, Form.FLYING),
    PHANTASMAL(0, Range.COUNT, Form.TOUCHING | Form.BOMB),
    SHIELD(0, Range.COUNT, Form.TOUCHING | Form.BOMB),
    REFLECT(0, Range.COUNT, Form.TOUCHING | Form.BOMB),
    HEAL_ON_HIT(0, Range.SIZE, Form.HITTING),
    TICK_DAMAGE(0, Range.SIZE, Form.TOUCHING),
    /** From here to {@link #ON_INTERVAL}: whether there is generated code of that name to call. */
    SPELLCASTER(0, Range.COUNT, Form.SHAPED | Form.BOMB),
    INFLICTS(0, Range.COUNT, Form.HITTING),
    ON_HIT(0, Range.COUNT, Form.HITTING),
    ON_END(0, Range.COUNT, Form.ANY),
    ON_INTERVAL(0, Range.COUNT, Form.TOUCHING | Form.BOMB),
    COST(0, Range.SIZE, Form.CARD),
    COOLDOWN(0, Range.SIZE, Form.CARD),
    ACTION_TIME(0, Range.SIZE, Form.CARD);

    /** The values that a field can take. */
    public enum Range {
        SIGNED,
        /** From 0 up. */
        SIZE,
        /** Whole numbers from 0 up. */
        COUNT,
        /** Whole numbers from 0 to {@link #MAX_PRIORITY}. */
        PRIORITY
    }

    public static final int MAX_PRIORITY = 4;

    static final List<Stat> ALL = List.of(values());

    /** Beyond any real length, time or amount, and small enough to square. */
    private static final float HUGE = 1e9f;

    final float initial;
    private final Range range;
    private final int forms;

    Stat(float initial, Range range, int forms) {
        this.initial = initial;
        this.range = range;
        this.forms = forms;
    }

    /** A bit for each of some fields. */
    public static long mask(Stat... stats) {
        return Arrays.stream(stats).mapToLong(Stat::bit).reduce(0, (a, b) -> a | b);
    }

    /** A script's result as a number that is safe to work with: NaN is 0, and the infinities are merely huge. */
    static float finite(float value) {
        return Float.isNaN(value) ? 0 : Scalars.clamp(value, -HUGE, HUGE);
    }

    public Range range() {
        return range;
    }

    public boolean appliesTo(int form) {
        return (forms & form) != 0;
    }

    /** For the first part of an offset, the second. */
    public Stat left() {
        return ALL.get(index() + 1);
    }

    @SuppressWarnings(
            "EnumOrdinal") // It only places the field in arrays and masks, none of which outlives the process.
    int index() {
        return ordinal();
    }

    long bit() {
        return 1L << index();
    }

    /** The nearest value that it can take. */
    float limit(float value) {
        float safe = finite(value);
        return switch (range) {
            case SIGNED -> safe;
            case SIZE -> Math.max(0, safe);
            case COUNT -> Math.max(0, Math.round(safe));
            case PRIORITY -> Scalars.clamp(Math.round(safe), 0, MAX_PRIORITY);
        };
    }
}
