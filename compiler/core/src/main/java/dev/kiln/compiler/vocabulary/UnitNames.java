package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.OWNER;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Members.effect;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.required;
import static dev.kiln.compiler.vocabulary.Parameter.vector;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.definition.CardDef;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.combat.UnitCardMethods;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.UnitMethods;
import dev.kiln.runtime.internal.entity.UnitMovementMethods;

/** The values and methods of a unit, and what the stage knows of a battle. Lengths are in tiles. */
final class UnitNames {
    private static final Parameter CARD = required("card", Types.CARD_ID);
    private static final Parameter STATUS = required("path", Types.STATUS_ID);

    private UnitNames() {}

    static void declare(Members all) {
        values(all.of(Types.UNIT));
        cards(all.of(Types.UNIT));
        DeckNames.declare(all.of(Types.UNIT));
        commands(all.of(Types.UNIT));
        RoomNames.declare(all.of(Types.UNIT));
        parent(all.of(CardDef.PARENT.type()));
        Members stage = all.of(Types.STAGE);
        stage.value("NumBullets", INT, "numBullets", OWNER, "How many bullets are live.");
        stage.function(
                "GetNumUnits",
                Builtin.of(INT, CombatSubsystem.class, "numUnits").reading(OWNER),
                "How many units of a team are in play.",
                required("team", INT));
        stage.function(
                "IsBlocked",
                Builtin.of(BOOL, CombatSubsystem.class, "isBlocked").reading(OWNER),
                "Whether a tile holds a wall or a rock, or lies outside the arena.",
                vector("tile"));
    }

    private static void values(Members m) {
        m.value(
                "Unit unit caster",
                Types.UNIT,
                "The unit. In a status, `caster` is the one that inflicted it.",
                CallSite::receiver);
        m.value("DataPath", Types.UNIT_ID, "type", OWNER, "Its definition.");
        m.value("Team team", INT, "team", OWNER, "Its team.");
        m.value("Facing facing", INT, "facing", OWNER, "1 if it faces +x, as even teams do at first, and else -1.");
        m.value("Hp hp", FLOAT, "hp", OWNER, "Its health.");
        m.value("MaxHp maxHp", FLOAT, "maxHp", OWNER, "The most health that it can have.");
        m.value("Ap ap", FLOAT, "Its action points.", Signature.Lowering.to(cardQuery(FLOAT, "ap")));
        m.value(
                "MaxAp maxAp",
                FLOAT,
                "The most action points that it can have.",
                Signature.Lowering.to(cardQuery(FLOAT, "maxAp")));
        m.value(
                "Position position",
                VECTOR,
                "ownX ownY",
                OWNER,
                "Its centre: in tiles, or for an enemy in world units.");
        m.value("Tile tile", VECTOR, "tileX tileY", OWNER, "The tile that its centre is on.");
        m.value(
                "WorldPosition worldPos",
                VECTOR,
                "x y",
                OWNER,
                "Its centre in world units, as patterns and bullets take it.");
        m.value("Time unitTime", FLOAT, "time", OWNER, "Seconds that it has been in play.");
        m.value("IsAlive isAlive", BOOL, "isAlive", OWNER, "Whether it is in play.");
        m.value("IsActing isActing", BOOL, "isActing", OWNER, "Whether it is still acting on its last play.");
        m.value(
                "IsAttacking isAttacking",
                BOOL,
                "Whether it is acting on its `attack`.",
                Signature.Lowering.to(cardQuery(BOOL, "isAttacking")));
        m.function("HasStatus", query(BOOL, "hasStatus"), "Whether it bears a status.", STATUS);
        m.function("Stacks", query(INT, "stacks"), "How many stacks or copies of a status it bears.", STATUS);
        m.function("StatusTime", query(FLOAT, "statusTime"), "The seconds that a status has left on it, or 0.", STATUS);
        m.function("NearestEnemy", query(Types.UNIT, "nearestEnemy"), "The nearest unit of another team, or null.");
    }

    private static void parent(Members m) {
        m.value("Damage", FLOAT, "damage", OWNER, "Its `damage`, before any factor or defense.");
        m.value("Knockback", FLOAT, "knockback", OWNER, "Its `knockback`.");
        m.value("Size", FLOAT, "size", OWNER, "Its `size`.");
        m.value("Speed", FLOAT, "speed", OWNER, "The `speed` that it was given.");
        m.value("Lifetime", FLOAT, "lifetime", OWNER, "The `lifetime` that it was given.");
        m.value("Range", FLOAT, "range", OWNER, "Its `range`.");
        m.value("BlastRadius", FLOAT, "blastRadius", OWNER, "Its `blastRadius`.");
        m.value("Count", INT, "count", OWNER, "Its `count`.");
        m.value(
                "Position",
                VECTOR,
                "positionX positionY",
                OWNER,
                "Where it was as it set off the follow-up, in tiles.");
        m.value("Angle", FLOAT, "angle", OWNER, "The way that it was heading then.");
    }

    private static void cards(Members m) {
        m.value(
                "Attack attack",
                Types.CARD_ID,
                "Its base attack.",
                Signature.Lowering.to(cardQuery(Types.CARD_ID, "attack")));
        m.function("CanPlay", cardQuery(BOOL, "canPlay"), "Whether playing a card alone would go ahead now.", CARD);
        m.function(
                "Cooldown", cardQuery(FLOAT, "cooldown"), "The seconds for which a card has yet to cool down.", CARD);
        m.value(
                "Charge charge",
                FLOAT,
                "The seconds for which it has been charging, to give `Play` as its `hold`.",
                Signature.Lowering.to(cardQuery(FLOAT, "charge")));
        m.command(
                "StartCharging",
                UnitCardMethods.class,
                "Starts to hold its next play, for the game to show. The play ends the charge.");
        m.command(
                "ReduceCooldowns",
                UnitCardMethods.class,
                "Takes some seconds off each of its cooldowns.",
                number("time"));
    }

    private static void commands(Members m) {
        m.command("Damage", UnitMethods.class, "Deals it special damage, which is not a hit.", number("amount"));
        m.command("Heal", UnitMethods.class, "Gives it health, up to its maximum.", number("amount"));
        m.command("Revive", UnitMethods.class, "Brings it back from 0 HP.", number("hp"));
        m.command("Remove", UnitMethods.class, "Takes it out of play, running no handler.");
        m.command("Inflict", UnitMethods.class, "Gives it a status.", STATUS);
        m.command("RemoveStatus", UnitMethods.class, "Ends a status, with all its stacks and copies.", STATUS);
        m.function(
                "Replace",
                effect(Types.UNIT, UnitMethods.class, "replace"),
                "Takes it out of play, running no handler, and spawns a unit of its team in its place.",
                required("unit", Types.UNIT_ID));
        m.command("Cleanse", UnitMethods.class, "Ends all its statuses.");
        m.function(
                "Step",
                effect(BOOL, UnitMovementMethods.class, "step"),
                "Goes one tile at once, if that is free and 1 / `speed` has passed since its last step.",
                vector("dir"));
        m.function(
                "Teleport",
                effect(BOOL, Entity.class, "teleportOwn"),
                "Goes straight to a point, if it can stand there.",
                vector("pos"));
        m.function(
                "Summon",
                effect(Types.UNIT, UnitMethods.class, "summon"),
                "Spawns an ally on the first free tile of ahead, left, right and behind. Null if none is free.",
                required("unit", Types.UNIT_ID));
    }

    private static Builtin query(Type result, String method) {
        return Builtin.of(result, UnitMethods.class, method).reading(OWNER);
    }

    private static Builtin cardQuery(Type result, String method) {
        return Builtin.of(result, UnitCardMethods.class, method).reading(OWNER);
    }
}
