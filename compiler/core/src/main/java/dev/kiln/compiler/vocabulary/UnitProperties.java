package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.combat.UnitType;
import java.util.List;

/** The keys of a unit. A script or a handler becomes the method of {@code UnitType} that has its name. */
public final class UnitProperties {
    public static final PropertyTable TABLE = new PropertyTable("unit");
    public static final Property NAME = TABLE.constant("name", Type.STRING, "A title, for people.");
    public static final Property DESCRIPTION =
            TABLE.constant("description", Type.STRING, "What is special about it, for the game to show.");
    public static final Property HP = TABLE.script("hp", FLOAT, "Its most health, and its first. 100 by default.");

    public static final Property MAX_CHORD =
            TABLE.script("maxChord", INT, "The most cards that it can play together. 3 by default.");
    public static final Property CRIT_CHANCE =
            TABLE.script("critChance", FLOAT, "The chance that one of its hits is critical, from 0 to 1.");

    /** The other numbers that cannot be less than 0. */
    public static final List<Property> AMOUNTS = List.of(
            TABLE.script("ap", FLOAT, "Its most action points, and its first. 0 by default."),
            TABLE.script("speed", FLOAT, "Tiles a second. 4 by default."),
            TABLE.script("radius", FLOAT, "Of the circle that projectiles hit, in tiles. 0.4 by default."),
            TABLE.script("handSize", INT, "How many cards of its deck it holds. 5 by default."),
            TABLE.script("damageFactor", FLOAT, "Multiplies the damage of its attacks. 1 by default."),
            TABLE.script("takenFactor", FLOAT, "Multiplies the damage that it takes. 1 by default."),
            TABLE.script("critFactor", FLOAT, "Multiplies the damage of its critical hits. 1.5 by default."));

    public static final Property SPRITE =
            TABLE.constant("sprite", Types.SPRITE_ID, "How it looks when it faces +x. Without one it is a disc.");
    public static final Property PIXEL_SIZE =
            TABLE.constant("pixelSize", Expr.of(1f), "World units across a pixel of its sprite.");
    public static final Property PIXEL_HP = TABLE.script(
            "pixelHp",
            FLOAT,
            "Makes it a destructible body, and gives each solid pixel of its sprite this much health.");
    public static final Property ANGLE =
            TABLE.script("angle", FLOAT, "How its body is turned at first, in degrees anticlockwise.");
    public static final Property PARTS = TABLE.special(
            "parts",
            Syntax.named(Syntax.object(() -> PartProperties.TABLE)),
            "The parts of its body, by name. It dies with the one named `core`.");
    public static final Property ATTACK = TABLE.constant("attack", Types.CARD_ID, "Its base attack.");
    public static final Property DECK =
            TABLE.list("deck", Types.CARD_ID, "Its cards, in the order that it first draws them.");
    public static final Property IMMUNE_TO =
            TABLE.list("immuneTo", Types.STATUS_ID, "The statuses that it cannot get.");
    public static final Property COOLDOWN_BY = TABLE.constant(
            "cooldownBy",
            Types.choice(UnitType.CooldownBy.class, "card slot"),
            "Whether a cooldown belongs to a card, and so to all its copies, or to a slot of the hand. `card` by default.");
    public static final Property TURNS = TABLE.constant(
            "turns", BOOL, "It faces left or right as it last walked or aimed, and not as its team does.");
    public static final Property ANIMATION = TABLE.script(
            "animation",
            Type.STRING,
            "The name of the animation of its sprite that it shows, worked out after each turn.");
    public static final Property CONTACT_DAMAGE =
            TABLE.script("contactDamage", FLOAT, "The damage of its hit on each enemy that it touches.");
    public static final Property CONTACT_INTERVAL =
            TABLE.script("contactInterval", FLOAT, "Seconds between its hits by contact. 0.5 by default.");
    public static final Property PROPERTIES =
            TABLE.special("properties", DeclarationProperties.VARIABLES, "Its own variables, as in a pattern.");
    public static final Property BEHAVIOUR = TABLE.special(
            "behaviour",
            Syntax.value(new Type.Id(Kind.BEHAVIOUR)),
            "The id of a behaviour, which it runs from its first tick.");

    public static final Property ON_UPDATE;

    static {
        TABLE.script("apRegen", FLOAT, "Action points that it gains a second. 0 by default.");
        TABLE.script("defense", FLOAT, "Taken off each hit that is not special.");
        TABLE.script(
                "flinches",
                BOOL,
                "Whether a damaging hit ends its acting, and drops what that play has yet to fire. True by default.");
        TABLE.handler("onSpawn", "Runs as it enters play.");
        ON_UPDATE = TABLE.handler("onUpdate", "Runs every tick, after its behaviour.");
        TABLE.handler(
                "onHit",
                "Runs when an attack has hit it.",
                Variable.local("attacker", Types.UNIT),
                Variable.local("damage", FLOAT));
        TABLE.handler("onDeath", "Runs at 0 HP. Unless it revives, the unit then leaves play.");
    }

    private UnitProperties() {}
}
