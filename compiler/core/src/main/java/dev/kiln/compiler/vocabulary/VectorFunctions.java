package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Operator.ADD;
import static dev.kiln.compiler.model.Operator.MULTIPLY;
import static dev.kiln.compiler.model.Operator.SUBTRACT;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.COLOR;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.RECT;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;
import static dev.kiln.compiler.vocabulary.Parameter.vector;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.List;

/** The functions and members of vectors, colours and rectangles. */
public final class VectorFunctions {
    public static final Builtin VEC_TO_ANGLE = Builtin.of(FLOAT, Angles.class, "vecToAngle");

    static final Builtin ANGLE_TO_VEC = Builtin.of(VECTOR, Angles.class, "angleToVecX", "angleToVecY");

    private static final Builtin ROTATE = Builtin.of(VECTOR, Vectors.class, "rotateX", "rotateY");
    private static final Builtin NORMALIZE = Builtin.of(VECTOR, Vectors.class, "normalizeX", "normalizeY");
    private static final Builtin CLAMP = Builtin.overload(
                    FLOAT, Scalars.class, "clamp", float.class, float.class, float.class)
            .overParts(VECTOR);

    private VectorFunctions() {}

    static void declare(Members m) {
        for (Type type : List.of(VECTOR, COLOR, RECT)) {
            for (int part = 0; part < type.parts(); part++) {
                int index = part;
                m.of(type)
                        .value(
                                type.partNames().get(part),
                                FLOAT,
                                "One of its numbers.",
                                site -> new Expr.Part(site.receiver(), index));
            }
        }
        declareVectors(m);
        declareRects(m);
        Parameter red = number("r");
        Parameter green = number("g");
        Parameter blue = number("b");
        m.function(
                "color",
                COLOR,
                "A colour, from parts of 0 to 1.",
                site -> tuple(COLOR, site),
                red,
                green,
                blue,
                optional("a", Expr.of(1f)));
        m.function(
                "color255",
                COLOR,
                "A colour, from parts of 0 to 255.",
                site -> site.binary(tuple(COLOR, site), Operator.DIVIDE, Expr.of(255f)),
                red,
                green,
                blue,
                optional("a", Expr.of(255f)));
    }

    private static void declareVectors(Members m) {
        Parameter v = vector("v");
        Parameter a = vector("a");
        Parameter b = vector("b");
        Parameter angle = number("angle");
        m.function("vec2", VECTOR, "A vector.", site -> tuple(VECTOR, site), number("x"), number("y"));
        m.function("angleToVec", ANGLE_TO_VEC, "The unit vector at an angle.", angle);
        m.function("vecToAngle", VEC_TO_ANGLE, "The angle of a vector: 180 straight down, 0 for zero.", v);
        m.function("normalize", NORMALIZE, "The unit vector along a vector, or zero.", v);
        m.function(
                "perp",
                VECTOR,
                "A vector turned a quarter anticlockwise.",
                site -> site.let(
                        "v",
                        site.get("v"),
                        held -> new Expr.Tuple(
                                VECTOR,
                                List.of(
                                        new Expr.Unary(Operator.NEGATE, new Expr.Part(held, 1)),
                                        new Expr.Part(held, 0)))),
                v);
        m.function("rotateVec", ROTATE, "A vector turned anticlockwise.", v, angle);
        m.function("rotateAround", ROTATE, "A point turned about the origin.", v, angle);
        m.function(
                "rotateAround",
                VECTOR,
                "A point turned about another.",
                site -> site.let(
                        "point",
                        site.get("v"),
                        point -> site.let(
                                "anchor",
                                site.get("anchor"),
                                anchor -> site.binary(
                                        anchor,
                                        ADD,
                                        site.call(ROTATE, site.binary(point, SUBTRACT, anchor), site.get("angle"))))),
                v,
                vector("anchor"),
                angle);
        m.function(
                "reflect",
                Builtin.of(VECTOR, Vectors.class, "reflectX", "reflectY"),
                "A vector bounced off a surface with this unit normal.",
                v,
                vector("normal"));
        m.function(
                "projectPointOntoLine",
                Builtin.of(VECTOR, Vectors.class, "projectX", "projectY"),
                "The nearest point on the line through a and b.",
                v,
                a,
                b);
        vectors(m, "dot", FLOAT, "The dot product.", a, b);
        vectors(m, "dist", FLOAT, "A vector's length.", v);
        vectors(m, "distSqr", FLOAT, "A vector's length, squared.", v);
        vectors(m, "isLeftOfLine", BOOL, "Whether a point is left of the line from a to b.", v, a, b);
        vectors(
                m,
                "doesLineIntersectCircle",
                BOOL,
                "Whether the segment from a to b touches a circle.",
                a,
                b,
                vector("centre"),
                number("radius"));
        vectors(
                m,
                "getRotationStrength",
                FLOAT,
                "From -1 to 1: how squarely a force at a point turns a body anticlockwise.",
                vector("hit"),
                vector("force"),
                vector("pivot"),
                number("maxDist"));
        m.of(VECTOR)
                .value(
                        "magnitude",
                        FLOAT,
                        "Its length.",
                        Signature.Lowering.to(Builtin.of(FLOAT, Vectors.class, "dist")));
        m.of(VECTOR)
                .value(
                        "sqrMagnitude",
                        FLOAT,
                        "Its length, squared.",
                        Signature.Lowering.to(Builtin.of(FLOAT, Vectors.class, "distSqr")));
        m.of(VECTOR).value("normalized", VECTOR, "The unit vector along it.", Signature.Lowering.to(NORMALIZE));
    }

    private static void declareRects(Members m) {
        Parameter rect = required("rect", RECT);
        m.function(
                "rect",
                RECT,
                "A rectangle, from its least corner.",
                site -> tuple(RECT, site),
                number("x"),
                number("y"),
                number("width"),
                number("height"));
        m.function(
                "rectCenter",
                RECT,
                "A rectangle, from its centre.",
                site -> site.let(
                        "centre",
                        site.get("centre"),
                        centre -> site.let(
                                "size",
                                site.get("size"),
                                size -> rect(
                                        site,
                                        site.binary(centre, SUBTRACT, site.binary(size, MULTIPLY, Expr.of(0.5f))),
                                        size))),
                vector("centre"),
                vector("size"));
        for (Type by : List.of(FLOAT, VECTOR)) {
            m.function(
                    "adjustRect",
                    RECT,
                    "A rectangle with each side moved outward.",
                    site -> site.let(
                            "rect",
                            site.get("rect"),
                            held -> site.let(
                                    "by",
                                    site.binary(Expr.vector(1, 1), MULTIPLY, site.get("by")),
                                    outward -> rect(
                                            site,
                                            site.binary(corner(held), SUBTRACT, outward),
                                            site.binary(
                                                    size(held), ADD, site.binary(outward, MULTIPLY, Expr.of(2f)))))),
                    rect,
                    required("by", by));
        }
        m.function(
                "clamp",
                VECTOR,
                "The nearest point in a rectangle.",
                site -> site.let(
                        "point",
                        site.get("v"),
                        point -> site.let(
                                "rect",
                                site.get("rect"),
                                held -> site.call(CLAMP, point, corner(held), across(site, held, Expr.vector(1, 1))))),
                vector("v"),
                rect);
        Members members = m.of(RECT);
        members.value(
                "size",
                VECTOR,
                "Its width and height.",
                site -> site.let("rect", site.receiver(), VectorFunctions::size));
        members.value("center", VECTOR, "Its centre.", site -> point(site, 0.5f));
        members.value(
                "min", VECTOR, "Its least corner.", site -> site.let("rect", site.receiver(), VectorFunctions::corner));
        members.value("max", VECTOR, "Its greatest corner.", site -> point(site, 1));
        members.value("xMin", FLOAT, "Its left.", site -> new Expr.Part(site.receiver(), 0));
        members.value("yMin", FLOAT, "Its bottom.", site -> new Expr.Part(site.receiver(), 1));
        members.value("xMax", FLOAT, "Its right.", site -> new Expr.Part(point(site, 1), 0));
        members.value("yMax", FLOAT, "Its top.", site -> new Expr.Part(point(site, 1), 1));
    }

    /** The point that lies some shares of the way across a rectangle that is already held in a variable. */
    static Expr across(CallSite site, Expr rect, Expr shares) {
        return site.binary(corner(rect), ADD, site.binary(size(rect), MULTIPLY, shares));
    }

    private static Expr point(CallSite site, float share) {
        return site.let("rect", site.receiver(), held -> across(site, held, Expr.vector(share, share)));
    }

    private static Expr corner(Expr rect) {
        return new Expr.Tuple(VECTOR, List.of(new Expr.Part(rect, 0), new Expr.Part(rect, 1)));
    }

    private static Expr size(Expr rect) {
        return new Expr.Tuple(VECTOR, List.of(new Expr.Part(rect, 2), new Expr.Part(rect, 3)));
    }

    private static Expr rect(CallSite site, Expr corner, Expr size) {
        return site.let(
                "corner",
                corner,
                least -> site.let(
                        "extent",
                        size,
                        extent -> new Expr.Tuple(
                                RECT,
                                List.of(
                                        new Expr.Part(least, 0),
                                        new Expr.Part(least, 1),
                                        new Expr.Part(extent, 0),
                                        new Expr.Part(extent, 1)))));
    }

    private static Expr tuple(Type type, CallSite site) {
        return new Expr.Tuple(type, List.copyOf(site.arguments().values()));
    }

    private static void vectors(Members m, String name, Type result, String doc, Parameter... parameters) {
        m.function(name, Builtin.of(result, Vectors.class, name), doc, parameters);
    }
}
