package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.List;

/** The keys of a pattern. A script or a handler becomes the method of {@code PatternType} that has its name. */
public final class PatternProperties {
    public static final PropertyTable TABLE = new PropertyTable("pattern");

    public static final Property BULLETS =
            TABLE.list("bullets", Types.BULLET_ID, "The bullets that it fires; `bulletIndex` picks one for each shot.");
    public static final Property SHAPE = TABLE.script(
            "patternShape",
            new Expr.Literal(Types.PATTERN_SHAPE, ContentEnums.PatternShape.SPOKES),
            "How a volley is laid out. A Manual pattern fires no volleys, and ends only by `Finish`.");
    public static final Property PROPERTIES = TABLE.special(
            "properties",
            DeclarationProperties.VARIABLES,
            "Its own variables: each name with a `type` and, if it is not to start at zero, a first `value`.");
    public static final Property BEHAVIOUR = TABLE.special(
            "behaviour",
            Syntax.value(new Type.Id(Kind.BEHAVIOUR)),
            "The id of a behaviour, which it runs from its first tick.");
    public static final Property NAME = TABLE.constant("name", Type.STRING, "A title, for people.");

    static {
        TABLE.script("numVolleys", INT, "How many volleys it fires; 0 is endless. 1 by default.");
        TABLE.script("numVolleysAddition", INT, "Added to `numVolleys`, unless that is endless.");
        TABLE.script("numBulletsInVolley", INT, "Spokes in a volley. 1 by default.");
        TABLE.script("numBulletsAddition", INT, "Added to `numBulletsInVolley`.");
        TABLE.script("startDelay", FLOAT, "Seconds before the first volley.");
        TABLE.script("shootDelay", FLOAT, "Seconds before each later volley, whose number it sees as `volleyNum`.");
        TABLE.script("shootDelayMultiplier", FLOAT, "Multiplies `shootDelay`.");
        TABLE.script(
                "advanceImmediately", BOOL, "If it is spawned during a tick, it runs at once instead of in the next.");
        TABLE.script("bulletIndex", INT, "Which of `bullets` a shot uses, wrapping round.");
        TABLE.script("startAngle", FLOAT, "Its first angle, in place of the one that it was spawned with.");
        TABLE.script("aimMode", Types.AIM_MODE, "Whether it turns by `rotationSpeed`, or toward `targetAimAngle`.");
        TABLE.script("rotationSpeed", FLOAT, "Degrees a second, anticlockwise.");
        TABLE.script("targetAimAngle", FLOAT, "The angle that it turns toward in Target mode.");
        TABLE.script("aimSpeed", FLOAT, "The share of the way to `targetAimAngle` that it turns in a tick.");
        TABLE.script("arcAngle", FLOAT, "Degrees from the first spoke to the last; 0 and 360 are a full circle.");
        TABLE.script("arcEasingType", Types.EASING, "How spokes are spread along an arc.");
        TABLE.script("customBulletPos", VECTOR, "Where a Custom pattern's spoke starts, in the world.");
        TABLE.script("customBulletAngle", FLOAT, "The absolute angle of a Custom pattern's spoke.");
        TABLE.script("fanSubdivide", INT, "Makes each spoke a fan of this many.");
        TABLE.script("fanAngle", FLOAT, "Degrees across a whole fan. 30 by default.");
        TABLE.script("parallelSubdivide", INT, "Makes each shot a row of this many.");
        TABLE.script("parallelForce", FLOAT, "The sideways impulse between neighbours in a row.");
        TABLE.script("parallelSpread", FLOAT, "The distance between neighbours in a row.");
        TABLE.script("stackSubdivide", INT, "Makes each shot a stack of this many, at different speeds.");
        TABLE.script("stackSpeed", FLOAT, "The factor of its speed that the last of a stack has. 0.5 by default.");
        TABLE.constant("shootEffectPattern", Types.PATTERN_ID, "A pattern that is spawned with each volley.");
        TABLE.script(
                "constantRotation", BOOL, "Its bullets take its turn every tick, and not only before each volley.");
        TABLE.script("waitForBulletsToDespawn", BOOL, "It finishes only once none of its bullets is live.");
        TABLE.script("useAnchorPos", BOOL, "It follows what it is anchored to. True by default.");
        TABLE.script("rotateWithAnchor", BOOL, "It turns as its anchor does.");
        TABLE.script("inheritAnchorAngle", BOOL, "Its anchor's facing is added to its first angle.");
        TABLE.script("despawnWhenAnchorInactive", BOOL, "It finishes when its anchor is gone. True by default.");
    }

    /** The properties that make a pattern keep a list of its bullets, to move or despawn them. */
    public static final List<Property> CARRYING = List.of(
            TABLE.script("customPatternPos", VECTOR, "Where it is, worked out every tick."),
            TABLE.script("dragBullets", BOOL, "Its bullets move whenever it moves."),
            TABLE.script("rotateBullets", BOOL, "Its bullets swing about it as it turns."),
            TABLE.script("rotateBulletAngles", BOOL, "Its bullets' facing, velocity and spawn angle turn as it turns."),
            TABLE.script("linkVolleyBullets", BOOL, "When one bullet despawns, so does the rest of its volley."),
            TABLE.script("despawnChildBulletsWhenFinished", BOOL, "Its bullets despawn when it finishes."));

    /** The properties that are evaluated for each shot. */
    public static final List<Property> ADJUSTING = List.of(
            TABLE.script("shouldShoot", BOOL, "False leaves a shot out."),
            TABLE.script("angleOffset", FLOAT, "Added to a shot's angle."),
            TABLE.script("positionOffset", VECTOR, "Added to a shot's position."),
            TABLE.script("velocity", VECTOR, "Added to a shot's velocity."),
            TABLE.script("impulseVelocity", VECTOR, "Added to a shot's impulse."),
            TABLE.script("bulletSizeMultiplier", FLOAT, "Scales a shot's shape."),
            TABLE.script("bulletVelocityMultiplier", FLOAT, "Scales a shot's `startSpeed` and `speed`."),
            TABLE.script("bulletLifetimeMultiplier", FLOAT, "Scales a shot's `lifetime`."),
            TABLE.script(
                    "attachChildBulletsToBulletAnchor",
                    BOOL,
                    "A shot's `parentBullet` stays the anchor that the pattern had when it fired."));

    static {
        TABLE.handler("onStart", "Runs in its first tick, before anything else.");
        TABLE.handler("onVolley", "Runs before each volley's shots.");
        TABLE.handler("onBullet", "Runs after each spoke's shots.");
        TABLE.handler(
                "onEachBullet", "Runs after each shot of a volley.", Variable.local("currentBullet", Types.BULLET));
        TABLE.handler("onUpdate", "Runs every tick, after any volleys.");
        TABLE.handler("onFinish", "Runs when it finishes.");
        TABLE.constant("sfxStart", EffectNames.SOUND, "Played in its first tick.");
        TABLE.constant("sfxFinish", EffectNames.SOUND, "Played when it finishes.");
        TABLE.constant("sfxVolley", EffectNames.SOUND, "Played with each volley.");
        TABLE.script("numVolleysPerShootSfx", INT, "Plays `sfxVolley` only with the first of each this many volleys.");
        TABLE.script("sfxVolleyPitchFactor", FLOAT, "Multiplies the pitch of `sfxVolley`.");
        TABLE.script("sfxVolleyVolumeFactor", FLOAT, "Multiplies the volume of `sfxVolley`.");
        TABLE.script("sfxVolleyVoiceLimit", INT, "How many copies of `sfxVolley` play at once. 4 by default.");
        DebugNames.declare(TABLE);
        TABLE.constant("hitSelfPixels", BOOL, "Its bullets collide with the pixels of the unit that fires it, too.");
        TABLE.ignored("useRawDeltaTime", ChippyNames.ONE_CLOCK);
        TABLE.ignored(ChippyNames.PATTERN_PROPERTIES, ChippyNames.REASON);
    }

    private PatternProperties() {}
}
