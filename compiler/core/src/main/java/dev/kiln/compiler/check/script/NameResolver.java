package dev.kiln.compiler.check.script;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.vocabulary.ChippyNames;
import dev.kiln.compiler.vocabulary.ListMembers;
import dev.kiln.compiler.vocabulary.Signature;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.compiler.vocabulary.UnsupportedNames;
import dev.kiln.compiler.vocabulary.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a name, function or member in a script means. */
final class NameResolver {

    private static final String NEEDS_RECEIVER =
            "a function sees the names of what it runs on if it has a receiver, as in `void Pattern.fire()`";

    private NameResolver() {}

    static Expr value(String name, Span span, Scope scope) {
        NameChoices.offerBare(span, scope);
        Optional<Variable> declared = scope.find(name);
        if (declared.isPresent()) {
            NameUses.of(scope.context()).use(declared.get(), span);
            return declared.get().type() instanceof Type.Row
                    ? ListMembers.of(declared.get(), scope.site(span))
                    : declared.get().read();
        }
        ScriptNames globals = ScriptNames.of(scope.context());
        Optional<ScriptFiles.Entry> constant = globals.constant(name);
        if (constant.isPresent()) {
            return globals.value(constant.get(), span);
        }
        if (!scope.seesOwner() && name.equalsIgnoreCase("this")) {
            return scope.context().refuse(Code.UNKNOWN_NAME, span, "there is no `this` here", NEEDS_RECEIVER);
        }
        for (Expr receiver : receivers(span, scope)) {
            for (Signature signature : Vocabulary.find(typeOf(receiver), name)) {
                if (signature.isValue() && signature.bareNames().stream().anyMatch(name::equalsIgnoreCase)) {
                    return ArgumentBinder.positional(List.of(signature), receiver, List.of(), span, scope);
                }
            }
        }
        if (UnsupportedNames.report(Type.VOID, name, span, scope.diagnostics())) {
            return Expr.INVALID;
        }
        return HostNames.of(scope.context()).find(name, span).orElseGet(() -> unknownValue(name, span, scope));
    }

    private static Expr unknownValue(String name, Span span, Scope scope) {
        return unknown(
                name,
                "no name " + Hints.quote(name) + " here",
                ForeignWords.value(name, scope.owner()).orElseGet(() -> valueHelp(name, span, scope)),
                span,
                scope);
    }

    private static String valueHelp(String name, Span span, Scope scope) {
        ScriptNames globals = ScriptNames.of(scope.context());
        if (!Vocabulary.find(Type.VOID, name).isEmpty()) {
            return "it is a function: "
                    + Hints.quote(Vocabulary.find(Type.VOID, name).get(0).toString());
        }
        if (globals.find(name).isPresent()) {
            return "it is a function, so it needs brackets: " + Hints.quote(name + "()");
        }
        if (!scope.seesOwner()
                && Stream.of(Types.PATTERN, Types.BULLET, Types.UNIT).anyMatch(type -> hasBare(type, name))) {
            return NEEDS_RECEIVER;
        }
        if (hasBare(Types.BULLET, name)) {
            return "only a bullet's scripts have it";
        }
        Stream<String> builtIn = receivers(span, scope).stream()
                .flatMap(receiver -> Vocabulary.members(typeOf(receiver)))
                .filter(Signature::isValue)
                .flatMap(signature -> signature.bareNames().stream());
        return Hints.suggest(
                name,
                Stream.of(
                                scope.variables().values().stream().map(Variable::name),
                                globals.names(true),
                                builtIn,
                                HostNames.of(scope.context()).names())
                        .flatMap(names -> names)
                        .toList());
    }

    private static boolean hasBare(Type type, String name) {
        return Vocabulary.members(type)
                .anyMatch(signature ->
                        signature.isValue() && signature.bareNames().contains(name));
    }

    /** Calls a function of the content's own, or a built-in one, or else a method of the script's owner. */
    static Expr function(String name, List<ArgumentBinder.Argument> arguments, Span span, Scope scope) {
        NameChoices.offerBare(span, scope);
        Optional<ScriptFiles.Entry> own = ownFunction(name, scope);
        if (own.isPresent()) {
            return Functions.of(scope.context()).call(own.get(), Optional.empty(), arguments, span, scope);
        }
        List<Expr> receivers =
                scope.seesOwner() ? List.of(Expr.INVALID, scope.owner().read()) : List.of(Expr.INVALID);
        for (Expr receiver : receivers) {
            List<Signature> found = methods(typeOf(receiver), name);
            if (!found.isEmpty()) {
                return ArgumentBinder.positional(found, receiver, arguments, span, scope);
            }
        }
        if (UnsupportedNames.report(scope.owner().type(), name, span, scope.diagnostics())) {
            return Expr.INVALID;
        }
        return unknown(
                name,
                "no function " + Hints.quote(name),
                ForeignWords.function(name).orElseGet(() -> functionHelp(name, receivers, scope)),
                span,
                scope);
    }

    /** A call that is a whole statement. Of a function and a method of one name, such as Reflect, only the method does anything. */
    static Expr statement(String name, List<ArgumentBinder.Argument> arguments, Span span, Scope scope) {
        List<Signature> found = scope.seesOwner() ? methods(scope.owner().type(), name) : List.of();
        if (found.isEmpty() || ownFunction(name, scope).isPresent()) {
            return function(name, arguments, span, scope);
        }
        NameChoices.offerBare(span, scope);
        return ArgumentBinder.positional(found, scope.owner().read(), arguments, span, scope);
    }

    private static String functionHelp(String name, List<Expr> receivers, Scope scope) {
        if (StatementCalls.isBuiltIn(name)) {
            return "it is a statement, and gives no value";
        }
        if (!methods(Types.STAGE, name).isEmpty()) {
            return "it is a method of the stage: write " + Hints.quote("stage." + name + "(...)");
        }
        for (Type type : List.of(Types.PATTERN, Types.BULLET, Types.UNIT)) {
            if (!methods(type, name).isEmpty()) {
                return "it is a method of " + type
                        + (scope.seesOwner() ? ", so it needs one as its target" : "; " + NEEDS_RECEIVER);
            }
        }
        Stream<String> builtIn = receivers.stream()
                .flatMap(receiver -> Vocabulary.members(typeOf(receiver)))
                .filter(signature -> !signature.isValue())
                .map(Signature::name);
        return Hints.suggest(
                name,
                Stream.of(
                                ScriptNames.of(scope.context()).names(false),
                                builtIn,
                                Stream.of("wait", "waitUntil", "log", "expect"))
                        .flatMap(names -> names)
                        .toList());
    }

    private static List<Signature> methods(Type type, String name) {
        List<Signature> methods = new ArrayList<>(Vocabulary.find(type, name));
        methods.removeIf(Signature::isValue);
        return methods;
    }

    private static Optional<ScriptFiles.Entry> ownFunction(String name, Scope scope) {
        return ScriptNames.of(scope.context()).function(name);
    }

    /** Reads a member if {@code arguments} is null, and else calls one. */
    static Expr member(
            Expr receiver, String name, @Nullable List<ArgumentBinder.Argument> arguments, Span span, Scope scope) {
        if (arguments == null && receiver.equals(scope.owner().read())) {
            Scope properties = scope.withoutLocals();
            if (properties.find(name).isPresent()
                    && Vocabulary.find(receiver.type(), name).isEmpty()) {
                return value(name, span, properties);
            }
        }
        Functions functions = Functions.of(scope.context());
        Optional<ScriptFiles.Entry> own = ownFunction(name, scope);
        if (arguments != null && own.isPresent() && functions.runsOn(own.get(), receiver.type())) {
            NameChoices.offerMembers(receiver.type(), List.of(), span, scope);
            return functions.call(own.get(), Optional.of(receiver), arguments, span, scope);
        }
        List<Signature> found = members(receiver.type(), name, arguments == null, span, scope);
        return found.isEmpty()
                ? Expr.INVALID
                : ArgumentBinder.positional(found, receiver, arguments == null ? List.of() : arguments, span, scope);
    }

    /** A type's values or methods of a name; or none, with a diagnostic. */
    static List<Signature> members(Type type, String name, boolean values, Span span, Scope scope) {
        if (UnsupportedNames.report(type, name, span, scope.diagnostics())) {
            return List.of();
        }
        List<Signature> declared = type instanceof Type.Row row
                ? ListMembers.members(row)
                : HostNames.of(scope.context()).members(type, scope);
        NameChoices.offerMembers(type, declared, span, scope);
        HostNames.of(scope.context()).noteMember(type, name, span);
        List<Signature> named = type == Type.VOID
                ? List.of()
                : Stream.concat(
                                Vocabulary.find(type, name).stream(),
                                declared.stream().filter(member -> member.name().equalsIgnoreCase(name)))
                        .toList();
        List<Signature> found = named.stream()
                .filter(signature -> signature.isValue() == values)
                .toList();
        if (found.isEmpty() && type != Type.INVALID) {
            String help = !named.isEmpty()
                    ? "it is written " + Hints.quote(named.get(0).toString())
                    : Vocabulary.all().stream()
                            .filter(signature -> !values
                                    && signature.receiver() instanceof Type.Thing
                                    && signature.name().equalsIgnoreCase(name))
                            .findFirst()
                            .map(signature -> "it is a method of " + signature.receiver() + ", so it needs "
                                    + (signature.receiver().equals(Types.STAGE)
                                            ? "`stage.` before it, or `\"target\": \"stage\"`"
                                            : "one as its target"))
                            .orElseGet(() -> Hints.suggest(
                                    name,
                                    Stream.concat(Vocabulary.members(type), declared.stream())
                                            .filter(signature -> signature.isValue() == values)
                                            .map(Signature::name)
                                            .distinct()
                                            .toList()));
            unknown(name, type + " has no " + (values ? "member " : "method ") + Hints.quote(name), help, span, scope);
        }
        return found;
    }

    private static Expr unknown(String name, String message, String help, Span span, Scope scope) {
        Optional<String> instead = ForeignWords.chippy(name);
        return (ChippyNames.has(name) || instead.isPresent()) && !help.startsWith("it is")
                ? scope.context()
                        .refuse(
                                Code.UNSUPPORTED,
                                span,
                                Hints.quote(name) + " belongs to the game Chippy"
                                        + (instead.isPresent() ? "" : ", and Kiln has nothing like it"),
                                instead.orElse(
                                        "a game adds names and methods of its own with a host declaration: `\"kind\": \"host\"`"))
                : scope.context().refuse(Code.UNKNOWN_NAME, span, message, help);
    }

    /** INVALID stands for no receiver. */
    private static List<Expr> receivers(Span span, Scope scope) {
        List<Expr> receivers = new ArrayList<>(scope.ambient(span));
        receivers.add(0, Expr.INVALID);
        return receivers;
    }

    private static Type typeOf(Expr receiver) {
        return receiver.type() == Type.INVALID ? Type.VOID : receiver.type();
    }
}
