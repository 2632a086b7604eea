package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.EnumSet;
import java.util.List;

/**
 * The fields of an action that are worked out when it starts, and that chords can change: each with its default, its least
 * value and the {@linkplain DeliveryMask forms} that it applies to. This is the table that the compiler and chords go by; what runs reads the typed values of an {@link Attack}.
 */
public enum ActionField {
    /** The action's form, whatever its type. A chord can change one kind of projectile for another. */
    PROJECTILE(DeliveryMask.BULLET, Range.COUNT, DeliveryMask.PROJECTILES),
    DAMAGE(0, Range.SIZE, DeliveryMask.HITTING),
    DAMAGE_TYPE(0, Range.COUNT, DeliveryMask.HITTING),
    KNOCKBACK(0, Range.SIGNED, DeliveryMask.HITTING),
    AIM(ActionFieldConstants.Aim.USUAL, Range.COUNT, DeliveryMask.AIMED),
    OFFSET(0, Range.SIGNED, DeliveryMask.ANY & ~(DeliveryMask.MOVEMENT | DeliveryMask.SELF | DeliveryMask.TARGETED)),
    OFFSET_LEFT(0, Range.SIGNED, OFFSET.forms),
    /** The x and y of a point to start at, if it is given. */
    AT(0, Range.SIGNED, OFFSET.forms),
    AT_Y(0, Range.SIGNED, OFFSET.forms),
    TARGET(ActionFieldConstants.Pick.USUAL, Range.COUNT, DeliveryMask.AIMED | DeliveryMask.TARGETED),
    AFFECTS(ActionFieldConstants.Affects.USUAL, Range.COUNT, DeliveryMask.HITTING & ~DeliveryMask.SELF),
    PUSH_FROM(ActionFieldConstants.PushFrom.USUAL, Range.COUNT, DeliveryMask.HITTING & ~DeliveryMask.SELF),
    ANGLE(0, Range.SIGNED, DeliveryMask.AIMED & ~DeliveryMask.HITSCAN),
    JITTER(0, Range.SIZE, ANGLE.forms),
    LIMIT(SafeNumbers.HUGE, Range.COUNT, DeliveryMask.ANY),
    ACTS_UNTIL_END(0, Range.COUNT, DeliveryMask.ANY & ~DeliveryMask.PATTERN),
    DELAY(0, Range.SIZE, DeliveryMask.ANY),
    REPEAT(1, Range.COUNT, DeliveryMask.ANY),
    REPEAT_DELAY(0, Range.SIZE, DeliveryMask.ANY),
    TARGETS(1, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.HITSCAN),
    PIERCE(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.HITSCAN),
    SHAPE(0, Range.COUNT, DeliveryMask.SHAPED),
    SIZE(0.5f, Range.SIZE, DeliveryMask.SHAPED | DeliveryMask.BOMB),
    /** 0 is the same as the size. */
    LENGTH(0, Range.SIZE, DeliveryMask.SHAPED),
    SPEED(8, Range.SIZE, DeliveryMask.FLYING | DeliveryMask.SWEEP | DeliveryMask.POKE),
    ACCELERATION(0, Range.SIGNED, DeliveryMask.FLYING),
    MIN_SPEED(0, Range.SIGNED, DeliveryMask.FLYING),
    MAX_SPEED(SafeNumbers.HUGE, Range.SIZE, DeliveryMask.FLYING),
    CLOCKWISE(0, Range.COUNT, DeliveryMask.ORBIT | DeliveryMask.SWEEP),
    FOLLOWS(0, Range.COUNT, DeliveryMask.BULLET | DeliveryMask.TRAP | DeliveryMask.BOMB),
    VELOCITY(0, Range.SIGNED, DeliveryMask.BOMB),
    VELOCITY_LEFT(0, Range.SIGNED, DeliveryMask.BOMB),
    LIFETIME(2, Range.SIZE, DeliveryMask.FLYING | DeliveryMask.BOMB | DeliveryMask.TRAP | DeliveryMask.TARGETED),
    ORBIT_RADIUS(1.5f, Range.SIZE, DeliveryMask.ORBIT),
    BLAST_RADIUS(
            1.5f, Range.SIZE, DeliveryMask.TOUCHING | DeliveryMask.BOMB | DeliveryMask.HITSCAN | DeliveryMask.TARGETED),
    HOMING_TIME(0, Range.SIZE, DeliveryMask.FLYING),
    HOMING_DELAY(0, Range.SIZE, DeliveryMask.FLYING),
    /** 0 turns at once. */
    TURN_RATE(0, Range.SIZE, DeliveryMask.FLYING),
    STAYS_ON_TARGET(0, Range.COUNT, DeliveryMask.FLYING),
    REHIT(0, Range.COUNT, DeliveryMask.TOUCHING),
    PASSES_WALLS(0, Range.COUNT, (DeliveryMask.TOUCHING | DeliveryMask.BOMB) & ~DeliveryMask.SWEEP),
    UNBLOCKABLE(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB | DeliveryMask.AOE),
    /** 0 is no limit. */
    BLOCKS(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    COUNT(1, Range.COUNT, DeliveryMask.FLYING),
    SPAWN(0, Range.COUNT, DeliveryMask.FLYING),
    SPAWN_DELAY(0, Range.SIZE, DeliveryMask.FLYING),
    SPREAD_ARC(0, Range.SIZE, DeliveryMask.BULLET),
    FORMATION(0, Range.COUNT, DeliveryMask.BULLET | DeliveryMask.TRAP | DeliveryMask.BOMB),
    BLAST(0, Range.COUNT, DeliveryMask.HITTING & ~DeliveryMask.SELF),
    PRIORITY(0, Range.PRIORITY, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    /** Whether its priority is {@code bomb}. */
    CLEARS(0, Range.COUNT, PRIORITY.forms),
    MOVES(0, Range.SIGNED, DeliveryMask.HITTING),
    MOVES_LEFT(0, Range.SIGNED, DeliveryMask.HITTING),
    ARC(0, Range.SIZE, DeliveryMask.SWEEP | DeliveryMask.POKE),
    RANGE(1, Range.SIZE, DeliveryMask.MELEE),
    DISTANCE(3, Range.SIZE, DeliveryMask.MOVEMENT),
    INTERVAL(0, Range.SIZE, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    BOMB(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB | DeliveryMask.HITSCAN | DeliveryMask.TARGETED),
    BOUNCY(0, Range.COUNT, DeliveryMask.FLYING),
    PHANTASMAL(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    SHIELD(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    REFLECT(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    HEAL_ON_HIT(0, Range.SIZE, DeliveryMask.HITTING),
    TICK_DAMAGE(0, Range.SIZE, DeliveryMask.TOUCHING),
    /** From here to {@link #ON_INTERVAL}: whether there is generated code of that name to call. */
    SPELLCASTER(0, Range.COUNT, DeliveryMask.SHAPED | DeliveryMask.BOMB),
    INFLICTS(0, Range.COUNT, DeliveryMask.HITTING),
    ON_HIT(0, Range.COUNT, DeliveryMask.HITTING),
    ON_END(0, Range.COUNT, DeliveryMask.ANY),
    ON_SPAWN(0, Range.COUNT, DeliveryMask.HITTING & ~DeliveryMask.SELF),
    ON_WALL(0, Range.COUNT, PASSES_WALLS.forms),
    ON_INTERVAL(0, Range.COUNT, DeliveryMask.TOUCHING | DeliveryMask.BOMB),
    COST(0, Range.SIZE, DeliveryMask.CARD),
    COOLDOWN(0, Range.SIZE, DeliveryMask.CARD),
    ACTION_TIME(0, Range.SIZE, DeliveryMask.CARD);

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

    static final List<ActionField> ALL = List.of(values());

    final float initial;
    private final Range range;
    private final int forms;

    ActionField(float initial, Range range, int forms) {
        this.initial = initial;
        this.range = range;
        this.forms = forms;
    }

    /** Its value in an action that does not give it. */
    public float initial() {
        return initial;
    }

    public Range range() {
        return range;
    }

    public boolean appliesTo(int form) {
        return (forms & form) != 0;
    }

    /** Whether it is part of the harm that a hit does, which a chord does not bring upon the caster's own side. */
    public boolean harms() {
        return this == DAMAGE || this == DAMAGE_TYPE || this == KNOCKBACK || this == INFLICTS || this == ON_HIT;
    }

    /** Whether it says when or how often an action is performed, and so is the same for all its shots. */
    public boolean isTiming() {
        return EnumSet.of(DELAY, REPEAT, REPEAT_DELAY, COUNT, SPAWN, SPAWN_DELAY, MOVES)
                .contains(this);
    }

    /** Whether it is one of an action's {@code modifiers}. */
    boolean isModifier() {
        return compareTo(BOMB) >= 0 && compareTo(SPELLCASTER) <= 0;
    }

    /** For the first part of an offset, the second. */
    public ActionField left() {
        return ALL.get(index() + 1);
    }

    @SuppressWarnings("EnumOrdinal") // It only places the field in arrays that do not outlive the process.
    int index() {
        return ordinal();
    }

    /** The nearest value that it can take. */
    float limit(float value) {
        float safe = SafeNumbers.finite(value);
        return switch (range) {
            case SIGNED -> safe;
            case SIZE -> Math.max(0, safe);
            case COUNT -> Math.max(0, Math.round(safe));
            case PRIORITY -> Scalars.clamp(Math.round(safe), 0, MAX_PRIORITY);
        };
    }
}
