package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.List;

/**
 * The keys of a keyframe. An eased one gives the constant of {@code BulletValueIds} that has its name, and one that is evaluated on
 * entry goes to the setter of {@code KeyframeState} that has.
 */
public final class KeyframeProperties {
    public static final PropertyTable TABLE = new PropertyTable("keyframe");

    private static final Expr ZERO = Expr.of(0f);
    private static final Expr ONE = Expr.of(1f);

    public static final Property LOOP_START =
            TABLE.script("loopStart", Type.INT, "It is skipped before this loop, counted from 0.");
    public static final Property LOOP_END = TABLE.script("loopEnd", Type.INT, "It is skipped from this loop on.");
    public static final Property LOOP_MODULUS =
            TABLE.script("loopModulus", Type.INT, "It plays only in loops whose number this divides.");
    public static final Property CHANCE = TABLE.script("chance", ONE, "The chance, from 0 to 1, that it plays.");

    public static final Property DURATION =
            TABLE.script("duration", ZERO, "Seconds that it takes to ease to the next keyframe.");
    public static final Property NEXT =
            TABLE.script("next", Type.INT, "The keyframe to go to, whatever the filters say.");
    public static final Property MOVE_MODE = TABLE.script(
            "moveMode",
            new Expr.Literal(Types.MOVE_MODE, ContentEnums.MoveMode.VELOCITY),
            "Whether it moves by its velocity, toward `targetPos`, or both.");
    public static final Property VELOCITY_MODE = TABLE.script(
            "velocityMode",
            new Expr.Literal(Types.VELOCITY_MODE, ContentEnums.VelocityMode.MOVE_ANGLE),
            "Whether it accelerates along `moveAngle` or along its facing.");

    public static final Property FACING_MODE = TABLE.script("facingMode", Types.FACING_MODE, "What it turns to face.");

    /** The properties that are evaluated on entering a keyframe. All but the first two stay in force until replaced. */
    public static final List<Property> ON_ENTRY = List.of(
            DURATION,
            NEXT,
            MOVE_MODE,
            VELOCITY_MODE,
            TABLE.script("easingType", Types.EASING, "How values ease to the next keyframe's."),
            FACING_MODE,
            TABLE.script("ignorePlayerCollision", Type.BOOL, "It passes through the player."),
            TABLE.script("ignorePixelCollision", Type.BOOL, "It passes through destructible bodies."),
            TABLE.script("cantBeAffected", Type.BOOL, "Actions that affect bullets leave it alone."));

    public static final Property ACCELERATION =
            TABLE.eased("acceleration", ZERO, "Units a second gained each second, along its move direction.");
    public static final Property FRICTION =
            TABLE.eased("frictionPercent", ZERO, "The share of its velocity that it loses in a tick.");
    public static final Property MOVE_ANGLE =
            TABLE.eased("moveAngle", ZERO, "Its move direction, from its spawn angle.");
    public static final Property SPEED =
            TABLE.eased("speed", ZERO, "Units a second along its heading; its `startSpeed` until set.");
    public static final Property TURN_RATE =
            TABLE.eased("turnRate", ZERO, "Degrees a second that its heading turns, anticlockwise.");

    /** A bullet that has either flies by heading. */
    public static final List<Property> HEADING = List.of(SPEED, TURN_RATE);

    public static final Property TARGET_POS = TABLE.eased(
            "targetPos",
            Expr.vector(0, 0),
            "Where Target mode moves it; its spawn position until set. Read on entry, and never eased.");
    public static final List<Property> MOTION = List.of(
            ACCELERATION,
            FRICTION,
            MOVE_ANGLE,
            SPEED,
            TURN_RATE,
            TARGET_POS,
            TABLE.eased("posLerpSpeed", ZERO, "The share of the way to `targetPos` that it moves in a tick."));

    public static final Property FACING_SPEED = TABLE.eased(
            "facingSpeedPercent", ZERO, "The share of the way to the wanted facing that it turns in a tick.");
    public static final Property TARGET_FACING =
            TABLE.eased("targetFacingAngle", ZERO, "The facing that Target mode wants, from its spawn angle.");
    public static final Property ROTATION_SPEED =
            TABLE.eased("rotationSpeed", ZERO, "Degrees a second that AutoRotate turns it.");
    public static final List<Property> FACING = List.of(FACING_SPEED, TARGET_FACING, ROTATION_SPEED);

    public static final Property RADIUS = TABLE.eased("radius", ZERO, "A circle's radius.");
    public static final Property LENGTH = TABLE.eased("length", ZERO, "A diamond's or a Laser's length.");
    public static final Property WIDTH = TABLE.eased("width", ZERO, "A Laser's or a Trail's width.");
    public static final List<Property> SHAPE = List.of(
            RADIUS,
            LENGTH,
            WIDTH,
            TABLE.eased("crossWidth", ZERO, "A diamond's width."),
            TABLE.eased(
                    "crossDistance", Expr.of(0.5f), "Where a diamond is widest, from 0 at its tail to 1 at its tip."),
            TABLE.eased("rectSize", Expr.vector(1, 1), "A rectangle's width and length."),
            TABLE.eased(
                    "rectWidthMods", Expr.vector(1, 1), "Scales a rectangle's width at its back and at its front."));

    public static final Property HIT_RADIUS = TABLE.eased(
            "hitRadius", ZERO, "Once set, it hits as a circle of this radius, whatever shape it is drawn as.");

    /** The colours that take the place of a sprite's red, green and blue. */
    public static final List<Property> COLORS = List.of(
            color("A1", "red"),
            color("A2", "red"),
            color("B1", "green"),
            color("B2", "green"),
            color("C1", "blue"),
            color("C2", "blue"));

    public static final Property TINT =
            TABLE.eased("tint", Expr.color(1, 1, 1, 1), "Multiplies the sprite, whatever gives it its colours.");

    static {
        TABLE.eased("glowA", ONE, "Multiplies the A colours.");
        TABLE.eased("glowB", ONE, "Multiplies the B colours.");
        TABLE.eased("glowC", ONE, "Multiplies the C colours.");
        TABLE.eased("colorBlinkTime", ZERO, "Seconds from each first colour to its second; 0 holds the first.");
        TABLE.eased("opacity", ONE, "0 is invisible, though it still hits.");
    }

    public static final Property SPRITE =
            TABLE.constant("sprite", Types.SPRITE_ID, "Its picture. It fades into the next keyframe's.");
    public static final Property SPRITES =
            TABLE.list("sprites", Types.SPRITE_ID, "Pictures for `spriteIndex` to pick from, in place of `sprite`.");
    public static final Property SPRITE_INDEX =
            TABLE.script("spriteIndex", Expr.of(0), "Which of the latest `sprites` it wears, wrapping round.");
    public static final Property ON_KEYFRAME = TABLE.handler("onKeyframe", "Runs on entering the keyframe.");

    static {
        TABLE.ignored(ChippyNames.KEYFRAME_PROPERTIES, ChippyNames.REASON);
    }

    private KeyframeProperties() {}

    public static boolean fliesByHeading(List<Fields> keyframes) {
        return keyframes.stream().anyMatch(keyframe -> HEADING.stream().anyMatch(keyframe::has));
    }

    /** Whether a bullet that flies by heading faces that way, since nothing else turns it. */
    public static boolean facesHeading(List<Fields> keyframes) {
        return keyframes.stream().noneMatch(keyframe -> keyframe.has(FACING_MODE) || keyframe.has(FACING_SPEED));
    }

    private static Property color(String slot, String channel) {
        return TABLE.eased(
                "color" + slot,
                Expr.color(1, 1, 1, 1),
                "The " + (slot.endsWith("1") ? "first" : "second") + " colour that replaces the sprite's " + channel
                        + ".");
    }
}
