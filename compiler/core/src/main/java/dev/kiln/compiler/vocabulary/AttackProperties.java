package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionFieldConstants;
import dev.kiln.runtime.internal.combat.DeliveryMask;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The keys of an action of a card, and of its {@code modifiers}. One that chords can change has the {@link ActionField} of its name. */
public final class AttackProperties {
    public static final PropertyTable TABLE = new PropertyTable("card's action");
    public static final Property TYPE =
            form("type", "ActionType", "projectile melee movement trap self pattern", "What sort of action it is.");
    public static final Property PROJECTILE =
            form("projectile", "Projectile", "bullet hitscan orbit bomb", "What a `projectile` action fires.");
    public static final Property MELEE = form("melee", "Melee", "sweep poke point aoe", "What a `melee` action hits.");
    public static final Property MOVEMENT =
            form("movement", "Movement", "dash blink", "How a `movement` action moves the caster.");
    public static final Property TARGETED = TABLE.constant(
            "targeted",
            Expr.of(false),
            "Fires no shot, but hits, `lifetime` later, the tile where its `target` stood.");
    public static final Property PATH =
            TABLE.script("path", Types.PATTERN_ID, "The pattern that a `pattern` action spawns.");
    public static final Property LOOK = TABLE.constant(
            "look", BulletMlProperties.LOOK_ID, "A bullet whose sprites and colours its projectiles wear.");
    public static final Property AIM = TABLE.script(
            "aim",
            Types.choice(ActionFieldConstants.Aim.class, "casterAuto casterMouse entityAuto entityMouse mouse target"),
            "Where it starts, and whether it heads for its `target` or the aim point.");
    public static final Property FORMATION = TABLE.special(
            "formation",
            Syntax.either(
                    Syntax.oneOrSeveral(Syntax.words("linear split wide random cross plus nova")),
                    Syntax.object(() -> AttackProperties.TILES_TABLE)),
            "In place of `aim`: `linear`, `split`, `wide`, `random`, `cross`, `plus` or `nova`; a list of those; or an object with `tiles`.");
    public static final Property BLAST = TABLE.special(
            "blast",
            Syntax.oneOrSeveral(Syntax.words("cross plus nova")),
            "`cross`, `plus` or `nova`: a hit also falls on those neighbours of the enemy's tile.");
    public static final Property PRIORITY = TABLE.special(
            "priority",
            Syntax.either(Syntax.value(INT), Syntax.words("bomb")),
            "From 1 to 4, for clashes with other shots that have one; or `bomb`, which clears them.");

    static {
        TABLE.script("damage", FLOAT, "The damage of a hit.");
        TABLE.script(
                "damageType",
                Types.choice(ActionFieldConstants.DamageType.class, "physical special explosive"),
                "Special damage ignores defense, and explosive damage also destroys rocks.");
        TABLE.script("knockback", FLOAT, "Tiles that a hit pushes its victim. Less than 0 pulls.");
        TABLE.script("offset", VECTOR, "Moves its start forward and to the left.");
        TABLE.script("at", VECTOR, "The point that it starts at, in tiles, whatever its `aim`.");
        TABLE.script(
                "target",
                Types.choice(ActionFieldConstants.Pick.class, "nearest random cursor ally victim caster"),
                "Whom it goes for: the nearest, one at random, the nearest to the aim point, the nearest ally, its parent's victim, or its caster.");
        TABLE.script(
                "affects",
                Types.choice(ActionFieldConstants.Affects.class, "enemies allies all"),
                "Whom it hits. Enemies by default.");
        TABLE.script(
                "pushFrom",
                Types.choice(ActionFieldConstants.PushFrom.class, "shot center caster"),
                "Whether its knockback goes along the shot, away from its centre, or away from the caster.");
        TABLE.script("angle", FLOAT, "Degrees that it turns from the aim, anticlockwise.");
        TABLE.script("jitter", FLOAT, "The most degrees that each shot turns at random, either way.");
        TABLE.script("actsUntilEnd", BOOL, "Its caster goes on acting until it and its projectiles have ended.");
        TABLE.script("delay", FLOAT, "Seconds before it is first performed.");
        TABLE.script("repeat", INT, "How many times it is performed. 1 by default.");
        TABLE.script("repeatDelay", FLOAT, "Seconds between those times.");
        TABLE.script("targets", INT, "How many enemies it hits, each once, before it ends. 1 by default.");
        TABLE.script("pierce", BOOL, "There is no limit to its `targets`.");
        TABLE.script(
                "shape",
                Types.choice(ActionFieldConstants.Shape.class, "circle square diamond"),
                "The shape of its projectiles.");
        TABLE.script("size", FLOAT, "Their width in tiles. 0.5 by default.");
        TABLE.script("length", FLOAT, "Their length, if it is not their `size`.");
        TABLE.script("speed", FLOAT, "Tiles a second, along their path. 8 by default.");
        TABLE.script("acceleration", FLOAT, "Speed gained a second. Slowing stops at `minSpeed`.");
        TABLE.script("minSpeed", FLOAT, "The least that its speed can be. Under 0, slowing turns into flying back.");
        TABLE.script("maxSpeed", FLOAT, "The most that its speed can be.");
        TABLE.script("clockwise", BOOL, "An orbit or a sweep goes clockwise.");
        TABLE.script(
                "follows", BOOL, "It moves with the unit or the projectile that it starts at, and passes obstacles.");
        TABLE.script("velocity", VECTOR, "Tiles a second that a bomb flies forward and to the left.");
        TABLE.script("lifetime", FLOAT, "Seconds before a projectile ends. 2 by default.");
        TABLE.script("orbitRadius", FLOAT, "Tiles from an orbit's centre. 1.5 by default.");
        TABLE.script("blastRadius", FLOAT, "Tiles that an explosion reaches. 1.5 by default.");
        TABLE.script("homingTime", FLOAT, "Seconds for which a projectile heads for a `target` that it has not hit.");
        TABLE.script("homingDelay", FLOAT, "Seconds before its `homingTime` starts.");
        TABLE.script(
                "turnRate", FLOAT, "The most degrees a second that it turns as it homes. By default it turns at once.");
        TABLE.script(
                "staysOnTarget", BOOL, "It homes on one unit for as long as that is there, even after hitting it.");
        TABLE.script("rehit", BOOL, "It hits a unit again each time that it meets it anew.");
        TABLE.script("passesWalls", BOOL, "It passes obstacles, without piercing.");
        TABLE.script("unblockable", BOOL, "Shields and reflectors cannot touch it.");
        TABLE.script("blocks", INT, "It is a shield that ends once it has stopped this many projectiles.");
        TABLE.script("count", INT, "How many projectiles it fires. 1 by default.");
        TABLE.script(
                "spawn",
                Types.choice(ActionFieldConstants.Spawn.class, "equal random subsequent"),
                "How they are spread: evenly, at random, or evenly and one after another.");
        TABLE.script("spawnDelay", FLOAT, "Seconds between `subsequent` projectiles.");
        TABLE.script("spreadArc", FLOAT, "Degrees from the first bullet to the last.");
        TABLE.script(
                "moves",
                VECTOR,
                "An offset by its facing that the caster goes to after firing, if the whole way is free.");
        TABLE.script(
                "arc", FLOAT, "Degrees that a sweep goes through, 90 by default; or that a poke spans at its range.");
        TABLE.script("range", FLOAT, "Tiles that a melee attack reaches. 1 by default.");
        TABLE.script("distance", FLOAT, "Tiles that a movement goes. 3 by default.");
    }

    public static final Property MODIFIERS =
            TABLE.special("modifiers", Syntax.object(() -> AttackProperties.MODIFIER_TABLE), "An object of modifiers.");
    public static final Property INFLICTS = TABLE.list("inflicts", Types.STATUS_ID, "The statuses that a hit gives.");
    public static final Property ON_SPAWN =
            TABLE.special("onSpawn", Syntax.CARD_ACTIONS, "Actions that are played as each of its shots starts.");
    public static final Property ON_WALL = TABLE.special(
            "onWall", Syntax.CARD_ACTIONS, "Actions that are played each time that an obstacle stops or turns it.");
    public static final Property LIMIT =
            TABLE.script("limit", INT, "For a follow-up, the most times that one play starts it.");
    public static final Property INHERIT = TABLE.constant(
            "inherit", Expr.of(false), "For a follow-up, it takes on its parent's statuses and modifiers.");
    public static final Property ON_HIT = TABLE.special(
            "onHit",
            Syntax.CARD_ACTIONS,
            "Actions that are played at each hit. Script actions among them see `victim`.");
    public static final Property ON_END =
            TABLE.special("onEnd", Syntax.CARD_ACTIONS, "Actions that are played when it ends, for any reason.");
    public static final Property ON_INTERVAL =
            TABLE.special("onInterval", Syntax.CARD_ACTIONS, "Actions that are played after each `interval`.");
    public static final Property INTERVAL =
            TABLE.script("interval", FLOAT, "Seconds between the plays of `onInterval`.");

    /** The lists of follow-ups, in the order that they are checked. */
    public static final List<Property> FOLLOW_UPS = List.of(ON_HIT, ON_END, ON_INTERVAL, ON_SPAWN, ON_WALL);

    public static final PropertyTable MODIFIER_TABLE = new PropertyTable("set of `modifiers`");
    public static final Property TICK_DAMAGE = MODIFIER_TABLE.script(
            "tickDamage", FLOAT, "It pierces, and hits an enemy as it enters and after each this many seconds inside.");
    public static final Property SPELLCASTER = MODIFIER_TABLE.constant(
            "spellcaster", Types.CARD_ID, "A card that it plays at each enemy that comes within 3 times its size.");

    static {
        MODIFIER_TABLE.script("bomb", BOOL, "It also explodes as it ends.");
        MODIFIER_TABLE.script("bouncy", BOOL, "It rebounds from obstacles.");
        MODIFIER_TABLE.script("phantasmal", BOOL, "It pierces, and passes obstacles.");
        MODIFIER_TABLE.script("shield", BOOL, "It destroys enemy projectiles, and goes on.");
        MODIFIER_TABLE.script("reflect", BOOL, "It takes over and reverses enemy projectiles, and goes on.");
        MODIFIER_TABLE.script("healOnHit", FLOAT, "Health that the caster gains for each hit that deals damage.");
    }

    public static final PropertyTable TILES_TABLE = new PropertyTable("`formation` of tiles");

    public static final Property TILES = TILES_TABLE.special(
            "tiles",
            Syntax.listOf(Syntax.value(VECTOR)),
            "The tiles that it hits, each forward and to the left of the caster.");

    private static final Map<String, ActionField> FIELDS = Arrays.stream(ActionField.values())
            .collect(Collectors.toMap(field -> Json.Obj.fold(field.name().replace("_", "")), field -> field));

    private AttackProperties() {}

    /** The field of the runtime that a key of a card, an action or its modifiers stands for. */
    public static Optional<ActionField> field(Property property) {
        return Optional.ofNullable(FIELDS.get(Json.Obj.fold(property.name())));
    }

    /** The word that one of the four properties which choose a form has in an object. */
    public static String word(Property form, Fields fields) {
        return ((Type.Choice) form.type())
                .values()
                .get(fields.get(form) instanceof Expr.Literal literal ? (int) literal.value() : 0);
    }

    private static Property form(String name, String title, String words, String doc) {
        return TABLE.constant(
                name,
                new Expr.Literal(new Type.Choice(title, List.of(words.split(" ")), 0, DeliveryMask.class), 0),
                doc);
    }
}
