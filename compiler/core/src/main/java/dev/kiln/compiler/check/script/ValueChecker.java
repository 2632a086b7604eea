package dev.kiln.compiler.check.script;

import dev.kiln.compiler.diagnostic.Cell;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.compiler.vocabulary.Vocabulary;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a JSON value as a type. What a string means depends on that type: a template, a name, an id or a script. */
public final class ValueChecker {

    /** Each is a link in a chain of calls, and javac's stack holds only so many. */
    private static final int MAX_TEXT_PIECES = 256;

    private static final Pattern WORD = Pattern.compile("\\w+");

    private ValueChecker() {}

    /** The value, folded; or INVALID, with a diagnostic. The type INVALID takes a value as whatever it is. */
    public static Expr check(Json json, Type type, Scope scope) {
        return finish(read(json, type, scope), json.span(), scope);
    }

    /** Text that is meant to be a name, and so gets no warning if it looks like a script. */
    static Expr name(Json.Text text, Scope scope) {
        return finish(Templates.plain(Snippet.of(text), text.span(), scope), text.span(), scope);
    }

    /** Folds a whole value, and holds it to the limit on the pieces of a text. */
    static Expr finish(Expr unfolded, Span span, Scope scope) {
        Expr value = ConstantFolder.fold(unfolded);
        return value instanceof Expr.Literal
                        || value.nodes()
                                .noneMatch(node -> node instanceof Expr.Template
                                        && node.operands().size() > MAX_TEXT_PIECES)
                ? value
                : scope.context()
                        .refuse(Code.LIMIT, span, "this joins a text from more than the limit of 256 pieces", "");
    }

    /** Like {@link #check}, for a value that must be known at build time. */
    public static Expr constant(Json json, Type type, Scope scope) {
        return requireConstant(check(json, type, scope), json.span(), scope);
    }

    static Expr requireConstant(Expr value, Span span, Scope scope) {
        return value.isConstant()
                ? value
                : scope.context()
                        .refuse(
                                Code.NOT_CONSTANT,
                                span,
                                "this must be known at build time, but depends on the running world",
                                "");
    }

    private static Expr read(Json json, Type type, Scope scope) {
        boolean any = type == Type.INVALID;
        Cell cell = json.span().wholeCell().orElse(null);
        if (cell != null && type == Type.STRING && !(json instanceof Json.Text)) {
            // As it was typed, although it may look like a number or a list.
            return text(new Json.Text(cell.text(), json.span()), type, scope);
        }
        if (cell != null && !cell.doubt().isEmpty() && type != Type.STRING && !(type instanceof Type.Id)) {
            return scope.context().refuse(Code.BAD_VALUE, json.span(), cell.doubt(), "");
        }
        if (json instanceof Json.Text text) {
            return text(text, type, scope);
        }
        if (json instanceof Json.Num number && (type.isNumber() || any)) {
            return Literals.number(
                    number.digits(),
                    !any ? type : number.digits().matches("-?\\d+") ? Type.INT : Type.FLOAT,
                    json.span(),
                    scope.context());
        }
        if (json instanceof Json.Num number && type instanceof Type.Choice choice) {
            Expr value = Literals.number(number.digits(), Type.INT, json.span(), scope.context());
            if (IntStream.range(0, choice.values().size()).anyMatch(i -> value.is(i + choice.first()))) {
                return new Expr.Convert(choice, value);
            }
            if (value.type() == Type.INVALID) {
                return value;
            }
        }
        if (json instanceof Json.Num number && type == Type.STRING) {
            return Expr.of(number.digits());
        }
        if (json instanceof Json.Bool truth && (type == Type.BOOL || any)) {
            return Expr.of(truth.value());
        }
        if (json instanceof Json.Null && type instanceof Type.Thing thing && thing.canEnd()) {
            return Types.zero(type);
        }
        if (json instanceof Json.Obj object && type.isTuple()) {
            return tuple(object, type, scope);
        }
        if (json instanceof Json.Arr list && type.isTuple() && list.items().size() == type.parts()) {
            return new Expr.Tuple(
                    type,
                    list.items().stream()
                            .map(item -> read(item, Type.FLOAT, scope))
                            .toList());
        }
        String help = type instanceof Type.Choice choice
                ? Hints.suggest("", choice.values())
                : type == Type.VECTOR
                        ? "write a script such as \"vec2(1f, 2f)\""
                        : type == Type.COLOR ? "write `#rrggbb`, or a script such as \"color(1f, 0f, 0f)\"" : "";
        return scope.context()
                .refuse(
                        Code.WRONG_TYPE,
                        json.span(),
                        "expected " + (any ? "a value or a script" : type) + ", but this is " + json.describe(),
                        help);
    }

    private static Expr text(Json.Text text, Type type, Scope scope) {
        String value = text.value().strip();
        if (type == Type.STRING) {
            ScriptLints.ofText(text, scope);
            return Templates.plain(Snippet.of(text), text.span(), scope);
        }
        // Only a variable or a constant could make one word a script for a colour.
        if (type == Type.COLOR
                && (value.startsWith("#")
                        || (WORD.matcher(value).matches()
                                && scope.variables().isEmpty()
                                && !isConstant(value, scope)))) {
            return Literals.color(value, text.span(), scope.context());
        }
        boolean names = type instanceof Type.Choice choice
                ? choice.find(value).isPresent()
                        || ((value.isEmpty() || WORD.matcher(value).matches()) && !isScriptName(value, type, scope))
                : type instanceof Type.Id && !isIdScript(text, type, scope);
        return names
                ? Conversions.named(value, type, text.span(), scope)
                : ScriptChecker.check(Snippet.of(text), type, scope);
    }

    /** An id is a script only if it names no definition, and has a quote or a call in it or ends in a name of its type. */
    private static boolean isIdScript(Json.Text text, Type type, Scope scope) {
        String value = text.value().strip();
        return !scope.context().catalog.has(Catalog.absolute(value, text.span()))
                && (value.contains("'")
                        || value.endsWith(")")
                        || value.endsWith("]")
                        || value.contains(" ? ")
                        || (!value.startsWith(".")
                                && !value.contains("/")
                                && isScriptName(value.substring(value.lastIndexOf('.') + 1), type, scope)));
    }

    private static boolean isConstant(String name, Scope scope) {
        return ScriptNames.of(scope.context()).constant(name).isPresent();
    }

    private static boolean isScriptName(String name, Type type, Scope scope) {
        return scope.find(name).isPresent()
                || isConstant(name, scope)
                || Vocabulary.all().stream()
                        .anyMatch(signature -> signature.isValue()
                                && signature.result().equals(type)
                                && signature.names().contains(name));
    }

    private static Expr tuple(Json.Obj object, Type type, Scope scope) {
        scope.context().allowOnly(object, type.partNames(), "a " + type);
        return new Expr.Tuple(
                type,
                type.partNames().stream()
                        .map(part -> part.equals("a") && !object.has(part)
                                ? Expr.of(1f)
                                : scope.context()
                                        .member(object, part, "a " + type)
                                        .map(json -> read(json, Type.FLOAT, scope))
                                        .orElse(Expr.INVALID))
                        .toList());
    }
}
