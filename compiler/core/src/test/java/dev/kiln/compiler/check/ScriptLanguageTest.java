package dev.kiln.compiler.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.kiln.compiler.check.context.Content;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.check.script.ScriptChecker;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.read.Snippet;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The grammar, the types and the functions of scripts, seen through the constants that they fold to. */
class ScriptLanguageTest {
    private final Diagnostics diagnostics = new Diagnostics();

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            1 + 2 * 3 -> Int 7
            (1 + 2) * 3 -> Int 9
            10 - 4 - 3 -> Int 3
            24 / 4 / 2 -> Int 3
            1 << 2 + 1 -> Int 8
            -8 >> 1 -> Int -4
            6 & 3 ^ 1 | 8 -> Int 11
            ~5 -> Int -6
            - -3 -> Int 3
            1 < 2 == 3 < 4 -> Bool true
            true || false && false -> Bool true
            !true == false -> Bool true
            true ^ true & false -> Bool true
            false ? 1 : true ? 2 : 3 -> Int 2
            true ? false ? 1 : 2 : 3 -> Int 2
            (int) 2.9f * 2 -> Int 4
            (float) 1 / 2 -> Float 0.5
            int(-2.9) -> Int -2
            -vec2(1, 2).y -> Float -2
            vec2(3, 4)[1] -> Float 4
            """)
    void operatorsBindAsInCSharp(String script, String value) {
        assertEquals(value, folded(script));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            1f -> Float 1
            .5 -> Float 0.5
            1.5F -> Float 1.5
            2e3 -> Float 2000
            25e-2f -> Float 0.25
            007 -> Int 7
            -2147483648 -> Int -2147483648
            'it\\'s' -> String it's
            "a" + 1 + 2 -> String a12
            1 + 2 + 'a' -> String 3a
            7 / 2 -> Int 3
            -7 / 2 -> Int -3
            -7 % 3 -> Int -1
            7 / 2f -> Float 3.5
            2147483647 + 1 -> Int -2147483648
            16777216f + 1 == 16777216f -> Bool true
            1f / 0 -> Float Infinity
            true ? 1 : 2f -> Float 1
            2 * vec2(1, 2) / 4 -> Vector2 0.5 1
            vec2(1, 2) * vec2(3, 4) -> Vector2 3 8
            color(1, 0, 0.5) * 0.5 -> Color 0.5 0 0.25 0.5
            vec2(1, 2) != vec2(1, 3) -> Bool true
            ABS(Vec2(-1, 0).X) -> Float 1
            false && rand.Flip() -> Bool false
            true ? 3 : volleyNum -> Int 3
            """)
    void valuesHaveTheTypesOfCSharp(String script, String value) {
        assertEquals(value, folded(script));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            sin(PI / 6) -> Float 0.5
            cos(PI) -> Float -1
            fastSin(PI / 2) -> Float 1
            sqrt(2) -> Float 1.4142
            pow(-2, 3) -> Float -8
            pow(9, -0.5) -> Float 0.3333
            round(2.5) + round(3.5) -> Float 6
            floor(-1.5) -> Float -2
            ceil(-1.5) -> Float -1
            truncate(-1.5) -> Float -1
            roundToInt(-0.6) -> Int -1
            floorToInt(1.9) -> Int 1
            ceilToInt(1.1) -> Int 2
            abs(-3) -> Int 3
            min(2, 3) -> Int 2
            max(2, 3.5) -> Float 3.5
            clamp(9, 0, 5) -> Int 5
            clamp01(-2) -> Float 0
            isNan(sqrt(-1)) -> Bool true
            angleBetween(350, 10) -> Float 20
            angleBetween(0, -180) -> Float -180
            map(5, 0, 10, 100, 200) -> Float 150
            map(15, 0, 10, 100, 200) -> Float 200
            map(2, 10, 0, 0, 1) -> Float 0.8
            map(5, 3, 3, 7, 9) -> Float 7
            map(5, 0, 10, 0, 1, 'QuadIn') -> Float 0.25
            mapReturn(7.5, 0, 10, 0, 8) -> Float 4
            ease(0, 10, 1.5) -> Float 15
            lerp(0, 10, 1.5) -> Float 10
            lerp(color(0, 0, 0), color(1, 1, 1, 0), 0.25) -> Color 0.25 0.25 0.25 0.75
            easeOverTime(0, 1, 0.5, 2 * dt) -> Float 0.75
            select(9, 1, 2, 3.5) -> Float 3.5
            select(-1, 'a', 'b') -> String a
            string(getEasingType(4)) -> String QuadIn
            angleToVec(90) -> Vector2 -1 0
            vecToAngle(vec2(1, 0)) -> Float -90
            vecToAngle(vec2(0, -1)) -> Float 180
            vecToAngle(vec2(0, 0)) -> Float 0
            normalize(vec2(3, 4)) -> Vector2 0.6 0.8
            normalize(vec2(0, 0)) -> Vector2 0 0
            perp(vec2(1, 2)) -> Vector2 -2 1
            rotateVec(vec2(1, 0), 90) -> Vector2 0 1
            rotateAround(vec2(2, 1), vec2(1, 1), 90) -> Vector2 1 2
            reflect(vec2(1, -1), vec2(0, 1)) -> Vector2 1 1
            projectPointOntoLine(vec2(5, 3), vec2(0, 1), vec2(1, 1)) -> Vector2 5 1
            dot(vec2(1, 2), vec2(3, 4)) -> Float 11
            dist(vec2(3, 4)) + distSqr(vec2(3, 4)) -> Float 30
            isLeftOfLine(vec2(-1, 0), vec2(0, 0), vec2(0, 1)) -> Bool true
            doesLineIntersectCircle(vec2(0, 0), vec2(4, 0), vec2(2, 1), 1) -> Bool true
            doesLineIntersectCircle(vec2(0, 0), vec2(4, 0), vec2(6, 0), 1) -> Bool false
            getRotationStrength(vec2(1, 0), vec2(0, 5), vec2(0, 0), 2) -> Float 0.5
            rectCenter(vec2(0, 0), vec2(4, 2)) -> Rect -2 -1 4 2
            adjustRect(rect(0, 0, 2, 2), 1) -> Rect -1 -1 4 4
            adjustRect(rect(0, 0, 2, 2), vec2(1, 0)).max -> Vector2 3 2
            clamp(vec2(9, -9), rect(0, 0, 2, 2)) -> Vector2 2 0
            color255(255, 51, 0) -> Color 1 0.2 0 1
            equals('a', 'A') -> Bool false
            contains('boss', 'os') -> Bool true
            concat('at ', vec2(1, 2.345), '!') -> String at (1, 2.35)!
            """)
    void functionsGiveWhatTheManualSays(String script, String value) {
        assertEquals(value, folded(script));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rand.Float(1, 1)", "difficulty", "stageWidth", "0 * bulletTime", "rand.Flip() && false"})
    void whatBelongsToTheRunningWorldIsNotFolded(String script) {
        Expr value = check(script);

        assertNotEquals(Type.INVALID, value.type());
        assertFalse(value.isConstant());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '~', textBlock = """
            1 + -> syntax at 4: this script ends too soon
            sin(1 -> syntax at 6: this script ends too soon; a `(` is not closed
            1) -> syntax at 2: `)` cannot stand here; this `)` closes nothing
            1,5 -> syntax at 2: `,` cannot stand here; write decimals with a point
            keyNum = 1 -> syntax at 8: `=` cannot stand here; to compare, write `==`
            'a -> syntax at 1: `'` cannot stand here; this quote is not closed
            '😀' + volleyNun -> unknown-name at 7: no name `volleyNun` here; did you mean `volleyNum`?
            sine(1) -> unknown-name at 1: no function `sine`; did you mean `sin`?
            sin -> unknown-name at 1: no name `sin` here; it is a function: `sin(x: Float)`
            rand.Flot() -> unknown-name at 6: Random has no method `Flot`; did you mean `Float`?
            1 + true -> wrong-type at 3: `+` cannot take Int and Bool
            !1 -> wrong-type at 1: `!` cannot take Int
            vec2(1, 2) < vec2(2, 3) -> wrong-type at 12: `<` cannot take Vector2 and Vector2
            1 ? 2 : 3 -> wrong-type at 1: expected Bool, but this is Int; compare it with something, as in `x != 0`
            true ? 1 : bulletPos -> wrong-type at 1: the two branches are Int and Vector2, which have no type in common
            rand + 1 -> wrong-type at 1: this gives no value; call one of its methods, such as `rand.Float(0f, 1f)`
            keyNum / (2 - 2) -> bad-value at 8: this divides an int by zero
            1e39 -> bad-value at 1: this number is too large
            2147483648 -> bad-value at 1: expected a whole number from -2147483648 to 2147483647, but this is `2147483648`
            map(1, 0, 1, 0, 1, 'QuadInn') -> unknown-name at 20: EasingType has no value `QuadInn`; did you mean `QuadIn`?
            abs(-(nothing * 2)) + 1 -> unknown-name at 7: no name `nothing` here
            """)
    void aMistakeGetsOneMessageAtItsPlace(String script, String message) {
        check(script);

        assertEquals(
                List.of(message),
                diagnostics.sorted().stream()
                        .map(found -> found.code() + " at " + found.span().column() + ": " + found.message()
                                + (found.help().isEmpty() ? "" : "; " + found.help()))
                        .toList());
    }

    private Expr check(String script) {
        Source source = new Source("script", script);
        Database database = new Database();
        Context context = new Content(
                        database,
                        new Catalog(database, List::of, key -> false, false),
                        Checker.SUMMARIES,
                        Content.Reach.EVERY_FILE)
                .context(diagnostics);
        Snippet snippet = new Snippet(script, (from, to) -> new Span(source, from, to));
        return ConstantFolder.fold(ScriptChecker.check(snippet, Type.INVALID, Scope.of(context, Variable.BULLET)));
    }

    /** The type of a constant and its parts, with floats to four decimals. */
    private String folded(String script) {
        Expr value = check(script);
        assertEquals(List.of(), diagnostics.sorted());
        return value.nodes()
                .filter(node -> !(node instanceof Expr.Tuple))
                .map(node -> ((Expr.Literal) node).value())
                .map(part -> part instanceof Float number && Float.isFinite(number)
                        ? BigDecimal.valueOf(number)
                                .setScale(4, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString()
                        : part.toString())
                .collect(Collectors.joining(" ", value.type() + " ", ""));
    }
}
