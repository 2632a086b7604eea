package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.STRING;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;
import static dev.kiln.compiler.vocabulary.Parameter.rest;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.ArcadeMath;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.List;
import java.util.function.Function;

/** The functions of numbers and of text. */
final class NumberFunctions {
    private NumberFunctions() {}

    static void declare(Members m) {
        Parameter x = number("x");
        m.value("PI", FLOAT, "Half a turn, in radians.", site -> Expr.of((float) Math.PI));
        m.function("sin", Builtin.of(FLOAT, Angles.class, "sin"), "The sine of radians.", x);
        m.function("cos", Builtin.of(FLOAT, Angles.class, "cos"), "The cosine of radians.", x);
        m.function("fastSin", Builtin.of(FLOAT, Angles.class, "sin"), "The same as `sin`.", x);
        m.function(
                "atan2",
                Builtin.of(FLOAT, ArcadeMath.class, "atan2"),
                "The radians from the x axis round to a point, anticlockwise, from -PI to PI.",
                number("y"),
                x);
        m.function(
                "angleBetween",
                Builtin.of(FLOAT, Angles.class, "turn"),
                "The shortest signed turn from one angle to another.",
                number("a"),
                number("b"));
        scalar(m, "sqrt", FLOAT, "The square root.", x);
        scalar(m, "pow", FLOAT, "A number to a power.", x, number("power"));
        scalar(m, "round", FLOAT, "The nearest whole number; halves go to the even one.", x);
        scalar(m, "floor", FLOAT, "Rounds down.", x);
        scalar(m, "ceil", FLOAT, "Rounds up.", x);
        scalar(m, "truncate", FLOAT, "Rounds toward zero.", x);
        scalar(m, "roundToInt", INT, "`round`, as an int.", x);
        scalar(m, "floorToInt", INT, "`floor`, as an int.", x);
        scalar(m, "ceilToInt", INT, "`ceil`, as an int.", x);
        scalar(m, "clamp01", FLOAT, "Keeps a number from 0 to 1.", x);
        m.function(
                "isNan", Builtin.overload(BOOL, Float.class, "isNaN", float.class), "Whether it is not a number.", x);
        for (Type type : List.of(INT, FLOAT)) {
            declareFor(type, m);
        }
        Parameter[] ranges = {
            x,
            number("a"),
            number("b"),
            number("c"),
            number("d"),
            optional("easing", new Expr.Literal(Types.EASING, Easing.LINEAR))
        };
        scalar(m, "map", FLOAT, "Carries x from the range a to b, which clamps it, to the range c to d.", ranges);
        scalar(m, "mapReturn", FLOAT, "Like `map`, but at d half way and back at c by b.", ranges);
        for (Type type : List.of(FLOAT, Type.VECTOR, Type.COLOR)) {
            declareBlends(type, m);
        }
        m.function(
                "getEasingType",
                Builtin.of(Types.EASING, Easing.class, "getEasingType"),
                "The easing of a number; Linear if there is none.",
                required("number", INT));
        m.function(
                "select",
                Type.INVALID,
                "The choice at an index, which is clamped.",
                site -> site.select(site.get("index"), site.rest()),
                required("index", INT),
                rest("choices", Type.INVALID));
        m.function(
                "byDifficulty",
                Type.INVALID,
                "One of n choices, at `round(difficulty * (n - 1))`, which is clamped.",
                NumberFunctions::byDifficulty,
                rest("choices", Type.INVALID));
        declareText(m);
    }

    private static Expr byDifficulty(CallSite site) {
        Expr difficulty = site.call(
                Builtin.of(FLOAT, RunningWorld.class, "difficulty").reading(Input.WORLD), Variable.STAGE.read());
        Expr place =
                site.binary(difficulty, Operator.MULTIPLY, Expr.of(site.rest().size() - 1f));
        return site.select(site.call(Builtin.of(INT, Scalars.class, "roundToInt"), place), site.rest());
    }

    private static void declareFor(Type type, Members m) {
        Class<?> java = type.partClass();
        Parameter x = required("x", type);
        m.function("abs", Builtin.overload(type, Math.class, "abs", java), "A number without its sign.", x);
        m.function("min", Builtin.overload(type, Math.class, "min", java, java), "The lesser.", x, required("y", type));
        m.function(
                "max", Builtin.overload(type, Math.class, "max", java, java), "The greater.", x, required("y", type));
        m.function(
                "clamp",
                Builtin.overload(type, Scalars.class, "clamp", java, java, java),
                "Keeps a number within bounds.",
                x,
                required("min", type),
                required("max", type));
    }

    private static void declareBlends(Type type, Members m) {
        Function<String, Builtin> blend = name -> type.isTuple()
                ? Builtin.of(FLOAT, Scalars.class, name).overParts(type)
                : Builtin.of(FLOAT, Scalars.class, name);
        Parameter x = required("x", type);
        Parameter goal = required("goal", type);
        m.function("ease", blend.apply("ease"), "Goes a share of the way to a goal.", x, goal, number("share"));
        m.function(
                "lerp", blend.apply("lerp"), "Like `ease`, with the share kept from 0 to 1.", x, goal, number("share"));
        m.function(
                "easeOverTime",
                blend.apply("easeOverTime"),
                "Like `ease`, once for each tick's worth of some seconds.",
                x,
                goal,
                number("share"),
                number("seconds"));
    }

    private static void declareText(Members m) {
        m.function(
                "equals",
                BOOL,
                "Whether two texts are the same.",
                site -> site.binary(site.get("a"), Operator.EQUAL, site.get("b")),
                required("a", STRING),
                required("b", STRING));
        scalar(
                m,
                "contains",
                BOOL,
                "Whether a text has another in it.",
                required("text", STRING),
                required("part", STRING));
        m.function(
                "string",
                STRING,
                "Any value as text.",
                site -> TextConversions.of(site.get("value"), site),
                required("value", Type.INVALID));
        m.function(
                "concat",
                STRING,
                "Values as text, end to end.",
                site -> new Expr.Template(site.rest().stream()
                        .map(value -> TextConversions.of(value, site))
                        .toList()),
                Parameter.list("values", Type.INVALID));
    }

    private static void scalar(Members m, String name, Type result, String doc, Parameter... parameters) {
        m.function(name, Builtin.of(result, Scalars.class, name), doc, parameters);
    }
}
