package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.VECTOR;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.List;
import java.util.stream.Stream;

/**
 * The keys of a bullet. Scripts are evaluated at spawn, in this order. Unless the generator treats one specially, it
 * becomes the constant of {@code BulletValueIds} or else the method of {@code BulletType} that has its name, as does a handler.
 */
public final class BulletProperties {
    public static final PropertyTable TABLE = new PropertyTable("bullet");

    private static final Expr NO = Expr.of(false);

    public static final Property KEYFRAMES = TABLE.special(
            "keyframes",
            Syntax.listOf(Syntax.object(() -> KeyframeProperties.TABLE)),
            "Its states in order, which it eases between. The first must give a `sprite`, unless it is a laser's.");
    public static final Property PROPERTIES = TABLE.special(
            "properties",
            DeclarationProperties.VARIABLES,
            "Its own variables: each name with a `type` and, if it is not to start at zero, a first `value`.");
    public static final Property TAGS =
            TABLE.list("tags", Type.STRING, "Names by which scripts and the game find, count, despawn and spare it.");
    public static final Property ABSOLUTE =
            TABLE.constant("useAbsoluteAngles", NO, "Its angles are measured from up, and not from its spawn angle.");
    public static final Property LIFETIME =
            TABLE.script("lifetime", Expr.of(0f), "Seconds until it despawns; 0 is no limit.");
    public static final Property START_MOVE_ANGLE =
            TABLE.script("startMoveAngle", FLOAT, "Turns its spawn angle, or replaces it with `useAbsoluteAngles`.");
    public static final Property START_FACING_ANGLE = TABLE.script("startFacingAngle", FLOAT, "Its first facing.");
    public static final Property START_SPEED =
            TABLE.script("startSpeed", FLOAT, "Its first speed along its spawn angle, in units a second.");

    public static final Property SHAPE = TABLE.constant(
            "shapeType",
            new Expr.Literal(Types.SHAPE, ContentEnums.ShapeType.CIRCLE),
            "Its shape, for drawing and for hits.");
    public static final Property WARN_TIME =
            TABLE.script("warnTime", FLOAT, "Seconds for which a Laser is a thin line that hits nothing.");
    public static final Property TRAIL_TIME =
            TABLE.script("trailTime", Expr.of(0.5f), "Seconds of its head's path that a Trail covers.");

    static {
        TABLE.script(
                "outOfBoundsRadiusFactor",
                FLOAT,
                "How many of its radii past the arena's edge it is removed. 4 by default.");
        TABLE.script("dontCheckBounds", BOOL, "It is never removed for leaving the arena.");
        TABLE.script("clampToBounds", BOOL, "It stops at the edge of its bounds.");
        TABLE.script("grazeSize", FLOAT, "Added to the distance at which it grazes the player.");
        TABLE.script("grazeEvery", FLOAT, "Seconds after which it can graze again. Without it, it grazes once.");
        TABLE.script("circleSkew", FLOAT, "How much a circle is drawn stretched at speed, as a share of its size.");
        TABLE.script("circleSkewDist", FLOAT, "The distance a tick at which the skew is full.");
        TABLE.script("circleSkewEasingType", Types.EASING, "How the skew grows with speed.");
        TABLE.script("colorBlinkEasingType", Types.EASING, "How its colours blink. QuadInOut by default.");
        TABLE.script("colorBlinkStartTime", FLOAT, "Seconds into the blink that it starts at.");
        TABLE.script("flipX", BOOL, "Mirrors its sprite from side to side.");
        TABLE.script("flipY", BOOL, "Mirrors its sprite from front to back.");
        TABLE.script("spriteScale", VECTOR, "Scales its sprite, but not the shape that hits.");
        TABLE.script("spriteForwardOffset", FLOAT, "How far ahead of its position its sprite is drawn.");
    }

    public static final Property BLEND =
            TABLE.constant("blend", Types.BLEND, "`Add` adds its light to what lies under it. Normal by default.");
    public static final Property TINT = TABLE.script("tint", Type.COLOR, "A keyframe's `tint`, for its whole life.");
    public static final Property HIT_RADIUS =
            TABLE.script("hitRadius", FLOAT, "A keyframe's `hitRadius`, for its whole life.");

    public static final Property SHOULD_LOOP =
            TABLE.script("shouldLoop", NO, "After its last keyframe it goes back to the first that the filters allow.");
    public static final Property AFTER_KEYFRAMES =
            TABLE.script("despawnAfterKeyframes", NO, "It despawns when its last keyframe's duration is over.");
    public static final Property ANCHORED =
            TABLE.script("anchored", NO, "It does not move itself, but its pattern or a script may move it.");
    public static final Property IGNORES_PLAYER =
            TABLE.script("ignorePlayerCollision", NO, "It never hits the player.");
    public static final Property VISUAL =
            TABLE.constant("isStrictlyVisual", NO, "It hits nothing, and no action affects or destroys it.");
    public static final Property PLAYERS_OWN =
            TABLE.constant("isPlayerBullet", NO, "It is the player's own, and so hits enemies and never the player.");
    public static final Property DAMAGE =
            TABLE.script("damage", FLOAT, "What a player's bullet does to an enemy. 1 by default.");
    public static final Property PIERCE =
            TABLE.script("pierce", BOOL, "A player's bullet goes on through the enemies that it hits.");
    public static final Property HITS_PIXELS = TABLE.script("collideWithPixels", NO, "It hits destructible bodies.");
    public static final Property PIXEL_DAMAGE = TABLE.script(
            "totalPixelDamage",
            FLOAT,
            "The damage that it can do to pixels and parts before it despawns. 1 by default.");
    public static final Property IMPACT =
            TABLE.constant("impactPattern", Types.PATTERN_ID, "Fired where it spends the last of its pixel damage.");
    public static final Property BOUNDS =
            TABLE.script("bounds", Type.RECT, "Bounds of its own, in place of the arena.");
    public static final Property UPDATE_FLOAT_VAR =
            TABLE.script("updateFloatVar", FLOAT, "Evaluated every step, before `onUpdate`, and kept as `floatVar`.");

    public static final Property DEPTH =
            TABLE.script("depthLevel", Types.DEPTH, "The layer that it is drawn on. Bullet by default.");

    static {
        TABLE.script("mass", FLOAT, "Divides the forces on it. 1 by default.");
        TABLE.script(
                "impulseFrictionPercent", FLOAT, "The share of its impulse that it loses in a tick. 0.05 by default.");
        TABLE.script("despawnTime", FLOAT, "Seconds for which it fades, harmless, once it has despawned.");
        TABLE.script("despawnStyle", Types.DESPAWN_STYLE, "How it fades.");
        TABLE.script(
                "despawnOnPlayerHit",
                BOOL,
                "It despawns when it hits the player. True by default, unless it is a laser.");
        TABLE.script(
                "clampToBoundsVelocityDamping",
                FLOAT,
                "The share of its speed into an edge that `clampToBounds` takes away.");
        TABLE.script("cantBeDestroyed", BOOL, "Clearing an area leaves it alone.");
        TABLE.script("stopPatternsOnDespawn", BOOL, "The patterns anchored to it finish as soon as it despawns.");
        TABLE.constant(
                "despawnWhenAllPatternsRemoved", BOOL, "It despawns when the last pattern anchored to it finishes.");
        TABLE.constant("despawnWhenAnyPatternsRemoved", BOOL, "It despawns when any pattern anchored to it finishes.");
    }

    public static final Property ON_START = TABLE.handler("onStart", "Runs at spawn, before its first keyframe.");
    public static final Property ON_UPDATE = TABLE.handler("onUpdate", "Runs at the end of each of its steps.");
    public static final Property ON_HIT_PLAYER = TABLE.handler(
            "onHitPlayer", "Runs when it hits the player, in place of the damage: call `DamagePlayer` to keep that.");
    public static final Property ON_GRAZE = TABLE.handler("onGraze", "Runs when it grazes the player.");
    public static final Property ON_OUT_OF_BOUNDS = TABLE.handler(
            "onOutOfBounds",
            "Runs each time its centre leaves its bounds.",
            Variable.local("outOfBoundsPos", VECTOR),
            Variable.local("outOfBoundsNormal", VECTOR));
    /** The handlers of its hits on a destructible body. */
    public static final List<Property> ON_PIXELS = List.of(
            TABLE.handler("onHitPixel", "Runs when it hits a pixel and fails to destroy it.", contact()),
            TABLE.handler("onDestroyPixel", "Runs when it destroys a pixel and has damage left.", contact()),
            TABLE.handler(
                    "onHitPart",
                    "Runs when it hits a part that is not protected.",
                    contact(Variable.local("hitPart", Types.PART))),
            TABLE.handler(
                    "onHitPartProtected",
                    "Runs when it hits a protected part.",
                    contact(Variable.local("hitPart", Types.PART))));

    public static final Property ON_LIFETIME_FINISHED =
            TABLE.handler("onLifetimeFinished", "Runs when its lifetime is over, before it despawns.");
    public static final Property ON_DESPAWN = TABLE.handler("onDespawn", "Runs when it starts to despawn.");
    public static final Property ON_REMOVE =
            TABLE.handler("onRemove", "Runs when it has faded, or has flown far enough out.");

    static {
        TABLE.constant("sfxHitPlayer", EffectNames.SOUND, "Played when it hits the player.");
        DebugNames.declare(TABLE);

        TABLE.ignored("useRawDeltaTime", ChippyNames.ONE_CLOCK);
        TABLE.ignored("noCollisionLeniency", "a hit test uses the drawn shape, or else `hitRadius`");
        TABLE.ignored("extraFrameSize", "Kiln works out for itself the memory that a bullet needs");
        TABLE.ignored(ChippyNames.BULLET_PROPERTIES, ChippyNames.REASON);
    }

    private BulletProperties() {}

    /** Whether a bullet's shape is a Laser or a Trail. */
    public static boolean isLaser(Fields bullet) {
        return bullet.get(SHAPE).is(ContentEnums.ShapeType.LASER)
                || bullet.get(SHAPE).is(ContentEnums.ShapeType.TRAIL);
    }

    private static Variable[] contact(Variable... more) {
        return Stream.concat(
                        Stream.of(
                                Variable.local("hitPos", VECTOR),
                                Variable.local("hitNormal", VECTOR),
                                Variable.local("hitPixel", Types.PIXEL),
                                Variable.local("hitUnit", Types.UNIT)),
                        Stream.of(more))
                .toArray(Variable[]::new);
    }
}
