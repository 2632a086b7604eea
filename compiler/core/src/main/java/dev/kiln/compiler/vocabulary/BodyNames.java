package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.OWNER;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.entity.BodyMethods;
import dev.kiln.runtime.internal.entity.BodyPart;
import java.util.Optional;

/** The values and methods of destructible bodies, their parts and their pixels, and the patterns that units carry. */
public final class BodyNames {
    private static final Builtin NAMED =
            Builtin.of(Types.PART, BodyMethods.class, "part").reading(OWNER, Input.DRAW);
    private static final Builtin PATCH =
            Builtin.of(Types.PART, BodyMethods.class, "patch").reading(OWNER, Input.DRAW);
    private static final Parameter PATH = required("path", Types.PATTERN_ID);

    private BodyNames() {}

    static void declare(Members all) {
        unit(all.of(Types.UNIT));
        part(all.of(Types.PART));
        patterns(all.of(Types.UNIT), BodyMethods.class, "it");
        patterns(all.of(Types.PART), BodyPart.class, "each of its living patches");
        Members pixel = all.of(Types.PIXEL);
        pixel.value("Column", INT, "column", OWNER, "Its column in the sprite, from 0 at the left.");
        pixel.value("Row", INT, "row", OWNER, "Its row in the sprite, from 0 at the top.");
        pixel.value("Hp", FLOAT, "hp", OWNER, "The health that the hit has left it, or its part.");
    }

    /** The name that an expression asks its own unit's {@code GetPart} for, if it is such a call and the name is written out. */
    public static Optional<String> ownPartNamedBy(Expr expr) {
        return expr instanceof Expr.Call call
                        && (call.builtin().equals(NAMED) || call.builtin().equals(PATCH))
                        && call.operands().get(0).equals(Variable.UNIT.read())
                        && call.operands().get(1) instanceof Expr.Literal literal
                        && literal.value() instanceof String name
                ? Optional.of(name)
                : Optional.empty();
    }

    private static void unit(Members m) {
        m.value("NumPixels numPixels", INT, "How many pixels its body has left.", query(INT, "numPixels"));
        m.value("MaxPixels maxPixels", INT, "How many pixels its body has when whole.", query(INT, "maxPixels"));
        m.value("Angle unitAngle", FLOAT, "How its body is turned, in degrees anticlockwise.", query(FLOAT, "angle"));
        m.command("SetAngle", BodyMethods.class, "Turns its body, for drawing and for hits alike.", number("angle"));
        m.function(
                "GetPart",
                Types.PART,
                "The part of a name, which stands for all its patches together.",
                site -> site.call(NAMED, site.receiver(), site.get("name"), site.where()),
                required("name", Type.STRING));
        m.function(
                "GetPart",
                Types.PART,
                "One patch of a part, from 0 at the top left of the sprite, or null.",
                site -> site.call(PATCH, site.receiver(), site.get("name"), site.get("index"), site.where()),
                required("name", Type.STRING),
                required("index", INT));
    }

    private static Signature.Lowering query(Type result, String method) {
        return Signature.Lowering.to(
                Builtin.of(result, BodyMethods.class, method).reading(OWNER));
    }

    private static void part(Members m) {
        m.value("Name", Type.STRING, "name", OWNER, "Its name, as written.");
        m.value("Unit", Types.UNIT, "unitHandle", OWNER, "The unit that it belongs to.");
        m.value("Hp", FLOAT, "hp", OWNER, "Its health.");
        m.value("MaxHp", FLOAT, "maxHp", OWNER, "The most health that it can have.");
        m.value("IsAlive", BOOL, "isAlive", OWNER, "Whether any of its patches lives.");
        m.value("IsProtected", BOOL, "isProtected", OWNER, "Whether it lives, and so does a part that it requires.");
        m.value("Count", INT, "count", OWNER, "How many patches it has, dead ones among them.");
        m.value("NumAlive", INT, "numAlive", OWNER, "How many of its patches live.");
        m.value("Position", VECTOR, "positionX positionY", OWNER, "Its middle, in tiles.");
        m.value("WorldPosition", VECTOR, "x y", OWNER, "Its middle, in world units.");
        m.command(
                "Damage",
                BodyPart.class,
                "Deals damage to each of its patches, unless it is protected.",
                number("amount"));
        m.command("Heal", BodyPart.class, "Gives health to each of its living patches.", number("amount"));
    }

    private static void patterns(Members m, Class<?> carrier, String where) {
        m.function(
                "AddPattern",
                Members.effect(Types.PATTERN, carrier, "addPattern"),
                "Spawns a pattern anchored to " + where + ".",
                PATH,
                optional("angle", Expr.of(0f)),
                optional("mirrorMode", new Expr.Literal(Types.MIRROR_MODE, ContentEnums.MirrorMode.NONE)),
                optional("sizeMultiplier", Expr.of(1f)),
                optional("level", Expr.of(0)));
        m.command(
                "RemoveChildPattern",
                carrier,
                "Finishes the patterns of one kind that are anchored anywhere on it.",
                PATH);
        m.command("ClearChildPatterns", carrier, "Finishes all the patterns that are anchored anywhere on it.");
    }
}
