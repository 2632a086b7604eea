package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.AssetReferences;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.diagnostic.Symbol;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.vocabulary.TextConversions;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.compiler.vocabulary.UnsupportedNames;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The conversions that need no cast: ints and floats widen, and quoted text names an enum value, a definition or a colour. */
final class Conversions {
    private static final List<Type> WIDENING = List.of(Type.INT, Type.FLOAT, Type.DOUBLE);

    /** The type of {@code null}, which fits anything that is kept as a handle. */
    static final Type NULL = new Type.Thing("null", Void.class, true);

    private Conversions() {}

    static boolean fits(Expr value, Type to) {
        Type from = value.type();
        if (from.equals(to) || from == Type.INVALID || to == Type.INVALID) {
            return true;
        }
        if (from.isNumber() && to.isNumber()) {
            return WIDENING.indexOf(from) < WIDENING.indexOf(to);
        }
        if (from == Type.STRING && (to instanceof Type.Choice || to instanceof Type.Id)) {
            return isQuoted(value, "");
        }
        if (from == Type.STRING && to == Type.COLOR) {
            return isQuoted(value, "#");
        }
        return (from.equals(NULL) && to instanceof Type.Thing thing && thing.canEnd())
                || (from instanceof Type.Id && to == Type.STRING);
    }

    /** The value as a type; or INVALID, with a diagnostic. To INVALID means to any type. */
    static Expr convert(Expr value, Type to, Span span, Scope scope) {
        Type from = value.type();
        if (from.equals(to) || from == Type.INVALID || to == Type.INVALID) {
            return value;
        }
        if (!fits(value, to)) {
            return scope.context()
                    .refuse(Code.WRONG_TYPE, span, "expected " + to + ", but this is " + from, help(from, to));
        }
        if (value instanceof Expr.Conditional choice && from == Type.STRING) {
            return new Expr.Conditional(
                    to,
                    choice.condition(),
                    convert(choice.then(), to, span, scope),
                    convert(choice.otherwise(), to, span, scope));
        }
        if (value instanceof Expr.Let let && from == Type.STRING) {
            return new Expr.Let(let.variable(), let.value(), convert(let.body(), to, span, scope));
        }
        if (value instanceof Expr.Literal literal && literal.value() instanceof String name) {
            return to == Type.COLOR ? Literals.color(name, span, scope.context()) : named(name, to, span, scope);
        }
        if (value instanceof Expr.Binary whole && from == Type.INT) {
            warnOfIntArithmetic(whole, scope);
        }
        return from.equals(NULL)
                ? Types.zero(to)
                : to == Type.STRING ? TextConversions.of(value, scope.site(span)) : new Expr.Convert(to, value);
    }

    /** Two ways in which ints surprise an author who wants a float. */
    private static void warnOfIntArithmetic(Expr.Binary value, Scope scope) {
        if (value.operator() == Operator.XOR) {
            scope.diagnostics()
                    .report(
                            Code.SUSPICIOUS,
                            value.span(),
                            "`^` is the exclusive or of two ints",
                            "for a power, write `pow(x, y)`");
        } else if (value.operator() == Operator.DIVIDE
                && value.left() instanceof Expr.Literal left
                && left.value() instanceof Integer dividend
                && value.right() instanceof Expr.Literal right
                && right.value() instanceof Integer divisor
                && dividend % divisor != 0) {
            scope.diagnostics()
                    .report(
                            Code.SUSPICIOUS,
                            value.span(),
                            "ints divide to an int, so this is " + dividend / divisor,
                            "write `" + dividend + "f / " + divisor + "`");
        }
    }

    /** The first type among these values that they all fit. It is text only if no other will do. */
    static Optional<Type> common(List<Expr> values) {
        Type common = null;
        for (Expr value : values) {
            if ((common == null || common == Type.STRING) && allFit(values, value.type())) {
                common = value.type();
            }
        }
        return Optional.ofNullable(common);
    }

    private static boolean allFit(List<Expr> values, Type type) {
        for (Expr value : values) {
            if (!fits(value, type)) {
                return false;
            }
        }
        return true;
    }

    /** The enum value or the definition that a name stands for. */
    static Expr named(String name, Type to, Span span, Scope scope) {
        if (to instanceof Type.Id id && AssetReferences.isAsset(id.kind())) {
            return Expr.of(AssetReferences.resolve(name, span, id.kind(), scope.context()));
        }
        if (to instanceof Type.Id id) {
            return scope.context().resolve(name, span, id.kind()).map(Expr::of).orElse(Expr.INVALID);
        }
        Type.Choice choice = (Type.Choice) to;
        scope.diagnostics()
                .index()
                .offer(
                        span,
                        () -> choice.values().stream()
                                .map(each -> Symbol.of(Symbol.Role.WORD, each, choice + "." + each, "")));
        OptionalInt value = choice.find(name);
        if (value.isPresent()) {
            return new Expr.Literal(choice, value.getAsInt());
        }
        if (UnsupportedNames.report(choice, name, span, scope.diagnostics())) {
            return Expr.INVALID;
        }
        if (choice.equals(Types.DEPTH)) {
            // The format leaves this set open.
            scope.diagnostics()
                    .report(
                            Code.SUSPICIOUS,
                            span,
                            "Kiln has no depth level " + Hints.quote(name) + ", so `Bullet` is used",
                            Hints.suggest(name, choice.values()));
            return new Expr.Literal(choice, ContentEnums.DepthLevel.BULLET);
        }
        return scope.context()
                .refuse(
                        Code.UNKNOWN_NAME,
                        span,
                        choice + " has no value " + Hints.quote(name),
                        Hints.nearest(name, choice.values()).isPresent()
                                ? Hints.suggest(name, choice.values())
                                : "the choices are " + Hints.list(choice.values()));
    }

    /** Whether each text that a value can be is quoted, and starts in one way. */
    private static boolean isQuoted(Expr value, String start) {
        if (value instanceof Expr.Conditional choice) {
            return isQuoted(choice.then(), start) && isQuoted(choice.otherwise(), start);
        }
        return value instanceof Expr.Let let
                ? isQuoted(let.body(), start)
                : value instanceof Expr.Literal literal
                        && literal.value() instanceof String text
                        && text.startsWith(start);
    }

    private static String help(Type from, Type to) {
        if (from.isNumber() && to == Type.INT) {
            return "say how to round it, with `roundToInt`, `floorToInt` or `ceilToInt`";
        }
        if (to instanceof Type.Choice choice) {
            return "name a value in single quotes, such as '"
                    + choice.values().get(choice.values().size() - 1) + "'";
        }
        return to == Type.VECTOR && from.isNumber()
                ? "make a vector with `vec2(x, y)`"
                : to == Type.BOOL && from.isNumber() ? "compare it with something, as in `x != 0`" : "";
    }
}
