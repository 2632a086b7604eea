package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.required;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.math.Scalars;
import java.util.List;
import java.util.stream.Stream;

/** The methods of {@code rand}. Each draws before it evaluates its arguments. */
public final class RandomMethods {
    /** Takes a draw and a chance. */
    public static final Builtin PASSES = Builtin.of(BOOL, Scalars.class, "passes");

    private static final int MAX_WEIGHTS = 64;

    private RandomMethods() {}

    static void declare(Members all) {
        all.value(
                "rand",
                Types.RANDOM,
                "The random numbers of the pattern or bullet that the script belongs to.",
                site -> new Expr.Literal(Types.RANDOM, 0));
        Members m = all.of(Types.RANDOM);
        m.function("Float", FLOAT, "A number from 0 up to 1.", CallSite::draw);
        m.function(
                "Float",
                FLOAT,
                "A number between two others, in either order.",
                site -> site.call(
                        Builtin.of(FLOAT, Scalars.class, "between"), site.draw(), site.get("min"), site.get("max")),
                number("min"),
                number("max"));
        m.function(
                "Int",
                INT,
                "A whole number from min up to, but not including, max.",
                site -> site.call(
                        Builtin.of(INT, Scalars.class, "wholeBetween"), site.draw(), site.get("min"), site.get("max")),
                required("min", INT),
                required("max", INT));
        m.function(
                "Chance",
                BOOL,
                "True with a chance from 0 to 1.",
                site -> site.call(PASSES, site.draw(), site.get("chance")),
                number("chance"));
        m.function("Flip", BOOL, "True or false, evenly.", site -> site.call(PASSES, site.draw(), Expr.of(0.5f)));
        m.function(
                "Direction",
                Type.VECTOR,
                "A unit vector.",
                site -> site.call(
                        VectorFunctions.ANGLE_TO_VEC, site.binary(site.draw(), Operator.MULTIPLY, Expr.of(360f))));
        m.function(
                "PointInRect",
                Type.VECTOR,
                "A point in a rectangle.",
                site -> site.let(
                        "shares",
                        new Expr.Tuple(Type.VECTOR, List.of(site.draw(), site.draw())),
                        shares ->
                                site.let("rect", site.get("rect"), rect -> VectorFunctions.across(site, rect, shares))),
                required("rect", Type.RECT));
        m.function(
                "Weighted",
                INT,
                "An index, each as likely as its weight.",
                RandomMethods::weighted,
                Parameter.list("weights", FLOAT));
    }

    private static Expr weighted(CallSite site) {
        if (site.rest().isEmpty() || site.rest().size() > MAX_WEIGHTS) {
            return site.refuse(Code.LIMIT, "`Weighted` takes from 1 to 64 weights");
        }
        return site.let("draw", site.draw(), draw -> sums(site, draw, List.of()));
    }

    /** Holds each running total of the weights in a variable, and then finds the first that the scaled draw is under. */
    private static Expr sums(CallSite site, Expr draw, List<Expr> sums) {
        int count = sums.size();
        if (count < site.rest().size()) {
            Expr sum = count == 0
                    ? site.rest().get(0)
                    : site.binary(sums.get(count - 1), Operator.ADD, site.rest().get(count));
            return site.let(
                    "sum" + count,
                    sum,
                    held -> sums(
                            site,
                            draw,
                            Stream.concat(sums.stream(), Stream.of(held)).toList()));
        }
        return site.let("mark", site.binary(draw, Operator.MULTIPLY, sums.get(count - 1)), mark -> {
            Expr index = Expr.of(count - 1);
            for (int i = count - 2; i >= 0; i--) {
                index = new Expr.Conditional(INT, site.binary(mark, Operator.LESS, sums.get(i)), Expr.of(i), index);
            }
            return index;
        });
    }
}
