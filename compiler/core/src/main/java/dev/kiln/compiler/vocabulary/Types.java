package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.PixelHitPoint;
import dev.kiln.runtime.internal.entity.BodyPart;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.state.Player;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The types that the vocabulary adds to the basic ones. */
public final class Types {
    public static final Type STAGE = Variable.STAGE.type();
    public static final Type BULLET = Variable.BULLET.type();
    public static final Type PATTERN = Variable.PATTERN.type();
    public static final Type UNIT = Variable.UNIT.type();
    public static final Type PART = new Type.Thing("Part", BodyPart.class, true);
    public static final Type PIXEL = new Type.Thing("Pixel", PixelHitPoint.class, false);
    public static final Type PLAYER = new Type.Thing("Player", Player.class, false);

    /** It has no value of its own: its methods draw from the stream of the script's owner. */
    public static final Type RANDOM = new Type.Thing("Random", Void.class, false);

    /** Some bullets, for a {@code foreach} or for a method that runs its {@code actions} on them. */
    public static final Type SELECTION = new Type.Thing("Bullets", BulletSelection.class, false);
    /** The types of such a method's {@code actions} and {@code fsmParams}, which are not values. */
    public static final Type ACTIONS = new Type.Thing("actions", Void.class, false),
            VARIABLES = new Type.Thing("variables", Void.class, false);

    public static final Type BULLET_ID = new Type.Id(Kind.BULLET);
    public static final Type PATTERN_ID = new Type.Id(Kind.PATTERN);
    public static final Type SPRITE_ID = new Type.Id(Kind.SPRITE);
    public static final Type UNIT_ID = new Type.Id(Kind.UNIT);
    public static final Type CARD_ID = new Type.Id(Kind.CARD);
    public static final Type ENEMY_ID = new Type.Id(Kind.ENEMY);
    public static final Type ITEM_ID = new Type.Id(Kind.ITEM);
    public static final Type SHIP_ID = new Type.Id(Kind.SHIP);
    public static final Type STATUS_ID = new Type.Id(Kind.STATUS);

    public static final Type.Choice EASING = new Type.Choice("EasingType", easings(), Easing.NONE, Easing.class);
    public static final Type.Choice SHAPE = choice(ContentEnums.ShapeType.class, "Circle Diamond Rect Laser Trail");
    public static final Type.Choice BLEND = choice(ContentEnums.Blend.class, "Normal Add");
    public static final Type.Choice PATTERN_SHAPE = choice(ContentEnums.PatternShape.class, "Spokes Custom Manual");
    public static final Type.Choice AIM_MODE = choice(ContentEnums.AimMode.class, "AutoRotate Target");
    public static final Type.Choice FACING_MODE =
            choice(ContentEnums.FacingMode.class, "Velocity MoveAngle Position AutoRotate Target");
    public static final Type.Choice MOVE_MODE = choice(ContentEnums.MoveMode.class, "Velocity Target All");
    public static final Type.Choice VELOCITY_MODE = choice(ContentEnums.VelocityMode.class, "MoveAngle FacingAngle");
    public static final Type.Choice DESPAWN_STYLE =
            choice(ContentEnums.DespawnStyle.class, "GrowFromCenter ShrinkToFront Fade");
    public static final Type.Choice MIRROR_MODE =
            choice(ContentEnums.MirrorMode.class, "None PatternRot BulletAngles Both");
    public static final Type.Choice DEPTH =
            choice(ContentEnums.DepthLevel.class, "Background Unit BulletBottom Bullet BulletTop Foreground");

    /** The types that content can give its own properties and parameters. */
    public static final List<Type> DECLARABLE = List.of(
            Type.INT,
            Type.FLOAT,
            Type.BOOL,
            Type.STRING,
            Type.VECTOR,
            Type.COLOR,
            Type.RECT,
            BULLET,
            PATTERN,
            UNIT,
            PART,
            EASING,
            PATTERN_ID,
            BULLET_ID,
            CARD_ID,
            UNIT_ID,
            ENEMY_ID,
            ITEM_ID,
            STATUS_ID,
            new Type.Id(Kind.SOUND));

    private Types() {}

    /** Whether scripts can reach a thing's declared properties by name. */
    public static boolean hasNamedProperties(Type type) {
        return type.equals(PATTERN) || type.equals(BULLET);
    }

    /** A type as a declaration spells it. */
    public static String nameOf(Type type) {
        return type instanceof Type.Id id
                ? id.kind().name().charAt(0) + id.kind().toString().substring(1) + "Id"
                : type == Type.VOID ? "void" : type.toString();
    }

    /** An enum named after the class of its constants, with values numbered from 0. */
    public static Type.Choice choice(Class<?> constants, String values) {
        return new Type.Choice(constants.getSimpleName(), List.of(values.split(" ")), 0, constants);
    }

    /** The value of a declared variable that is given none. */
    public static Expr zero(Type type) {
        if (type.isTuple()) {
            return new Expr.Tuple(type, Collections.nCopies(type.parts(), Expr.of(0f)));
        }
        Class<?> part = type.partClass();
        return new Expr.Literal(
                type,
                part == float.class
                        ? (Object) 0f
                        : part == double.class
                                ? (Object) 0.0
                                : part == long.class
                                        ? (Object) 0L
                                        : part == boolean.class
                                                ? (Object) false
                                                : part == String.class ? "" : (Object) 0);
    }

    /**
     * What a property holds until the script of its first value has run, and keeps if that fails. An id has no zero, so it
     * is the first that the script names. Empty if the script names none.
     */
    public static Optional<Expr> untilEvaluated(Expr firstValue) {
        if (firstValue.isConstant()) {
            return Optional.of(firstValue);
        }
        return firstValue.type() instanceof Type.Id
                ? firstValue
                        .nodes()
                        .filter(node -> node.isConstant() && node.type().equals(firstValue.type()))
                        .findFirst()
                : Optional.of(zero(firstValue.type()));
    }

    private static List<String> easings() {
        Stream<String> curves = Stream.of(
                        "Sine",
                        "Quad",
                        "Cubic",
                        "Quart",
                        "Quint",
                        "Expo",
                        "Extreme",
                        "Elastic",
                        "ElasticSoft",
                        "Back",
                        "Bounce")
                .flatMap(family -> Stream.of(family + "In", family + "Out", family + "InOut"));
        return Stream.concat(Stream.of("None", "Linear"), curves).toList();
    }
}
