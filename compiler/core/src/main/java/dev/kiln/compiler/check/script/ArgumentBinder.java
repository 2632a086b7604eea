package dev.kiln.compiler.check.script;

import dev.kiln.compiler.describe.Symbols;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.CallSite;
import dev.kiln.compiler.vocabulary.Parameter;
import dev.kiln.compiler.vocabulary.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches arguments to a signature's parameters, by place or label in a script, and by name in an action. */
final class ArgumentBinder {
    /** An argument in a script. Its label is the name before its colon, or empty. */
    record Argument(String label, Expr value, Span span) {
        Argument(Expr value, Span span) {
            this("", value, span);
        }

        Span labelSpan() {
            return new Span(span.source(), span.start(), Math.min(span.end(), span.start() + label.length()));
        }
    }

    /** An overload, and the parameter that each argument goes to. */
    private record Match(Signature signature, List<Parameter> parameters) {
        boolean fits(List<Argument> arguments) {
            for (int i = 0; i < arguments.size(); i++) {
                if (!Conversions.fits(
                        arguments.get(i).value(), parameters.get(i).type())) {
                    return false;
                }
            }
            return true;
        }
    }

    private ArgumentBinder() {}

    /**
     * Calls the first overload that the arguments fit. Those with labels bind first, and the others fill the remaining
     * parameters in order. Arguments are evaluated in the order declared.
     */
    static Expr positional(List<Signature> overloads, Expr receiver, List<Argument> arguments, Span span, Scope scope) {
        if (takesActions(overloads.get(0))) {
            return scope.context()
                    .refuse(
                            Code.NOT_ALLOWED,
                            span,
                            Hints.quote(overloads.get(0).name())
                                    + " takes a list of actions, so only a `CallMethod` can call it",
                            "write a loop, as in `foreach (var b in stage.BulletsInRadius(pos, 30)) { b.Despawn(); }`");
        }
        List<Match> sized = new ArrayList<>();
        Match match = null;
        for (int i = 0; i < overloads.size() && match == null; i++) {
            Match each = match(overloads.get(i), arguments);
            if (each != null) {
                sized.add(each);
                match = each.fits(arguments) ? each : null;
            }
        }
        match = sized.size() == 1 ? sized.get(0) : match;
        if (match == null) {
            indexNames(overloads.get(0), arguments, scope);
            return refuse(overloads, arguments, !sized.isEmpty(), span, scope);
        }
        Map<Parameter, Expr> given = new HashMap<>();
        List<Expr> rest = new ArrayList<>();
        boolean unifies = false;
        for (int i = 0; i < arguments.size(); i++) {
            Parameter parameter = match.parameters().get(i);
            unifies |= parameter.use() == Parameter.Use.REST;
            Expr value = Conversions.convert(
                    arguments.get(i).value(), parameter.type(), arguments.get(i).span(), scope);
            if (parameter.use() == Parameter.Use.IGNORED) {
                warnIgnored(parameter, arguments.get(i).span(), scope);
            } else if (isSeveral(parameter)) {
                rest.add(value);
            } else {
                given.put(parameter, value);
            }
        }

        return lower(match.signature(), receiver, given, unifies ? unify(rest, span, scope) : rest, span, scope);
    }

    private static boolean takesActions(Signature signature) {
        for (Parameter parameter : signature.takes()) {
            if (AffectActions.reads(parameter)) {
                return true;
            }
        }
        return false;
    }

    /** An editor needs the ids and enum values among the arguments of a call that is not finished, and converting notes them. */
    private static void indexNames(Signature signature, List<Argument> arguments, Scope scope) {
        List<Parameter> takes = signature.takes();
        for (int i = 0; i < arguments.size() && scope.diagnostics().index().isKept(); i++) {
            Argument argument = arguments.get(i);
            takes.stream()
                    .skip(argument.label().isEmpty() ? i : 0)
                    .filter(each -> argument.label().isEmpty() || each.name().equalsIgnoreCase(argument.label()))
                    .findFirst()
                    .ifPresent(each -> Conversions.convert(argument.value(), each.type(), argument.span(), scope));
        }
    }

    /** Null if there are too many arguments or too few, or a label names no parameter. */
    private static @Nullable Match match(Signature signature, List<Argument> arguments) {
        List<Parameter> free = new ArrayList<>(signature.takes());
        List<Parameter> bound = Arrays.asList(new Parameter[arguments.size()]);
        for (boolean labelled : new boolean[] {true, false}) {
            for (int i = 0; i < arguments.size(); i++) {
                String label = arguments.get(i).label();
                if (label.isEmpty() == labelled) {
                    continue;
                }
                Parameter last = i == 0 ? null : bound.get(i - 1);
                if (!labelled
                        && last != null
                        && last.use() == Parameter.Use.LIST
                        && Conversions.fits(arguments.get(i).value(), last.type())) {
                    // A list takes each following argument that can be one of its items.
                    bound.set(i, last);
                    continue;
                }
                int at = 0;
                while (labelled && at < free.size() && !free.get(at).name().equalsIgnoreCase(label)) {
                    at++;
                }
                if (at == free.size()) {
                    return null;
                }
                bound.set(i, free.get(at));
                if (!isSeveral(free.get(at)) || free.size() > 1) {
                    free.remove(at);
                }
            }
        }
        for (Parameter left : free) {
            if (left.use() == Parameter.Use.REQUIRED || (left.use() == Parameter.Use.REST && !bound.contains(left))) {
                return null;
            }
        }
        return new Match(signature, bound);
    }

    private static Expr refuse(
            List<Signature> overloads, List<Argument> arguments, boolean countFits, Span span, Scope scope) {
        String what = Hints.quote(overloads.get(0).name());
        String usage = "it is written "
                + Hints.list(overloads.stream().map(Signature::toString).toList());
        List<String> names = overloads.stream()
                .flatMap(signature -> signature.takes().stream())
                .map(Parameter::name)
                .toList();
        Set<String> labels = new HashSet<>();
        for (Argument argument : arguments) {
            String label = argument.label();
            if (!label.isEmpty() && names.stream().noneMatch(label::equalsIgnoreCase)) {
                return scope.context()
                        .refuse(
                                Code.UNKNOWN_PROPERTY,
                                argument.labelSpan(),
                                what + " has no parameter " + Hints.quote(label),
                                Hints.nearest(label, names).isPresent() ? Hints.suggest(label, names) : usage);
            }
            if (!label.isEmpty() && !labels.add(Json.Obj.fold(label))) {
                return scope.context()
                        .refuse(Code.CONFLICT, argument.span(), Hints.quote(label) + " is given twice", "");
            }
        }
        String given = countFits
                ? arguments.stream()
                        .map(argument -> argument.value().type().toString())
                        .collect(Collectors.joining(", ", "(", ")"))
                : !labels.isEmpty()
                        ? "just these arguments"
                        : arguments.size() + (arguments.size() == 1 ? " argument" : " arguments");
        return scope.context()
                .refuse(
                        Code.WRONG_TYPE,
                        span,
                        what + " cannot take " + given,
                        ForeignWords.function(overloads.get(0).name())
                                .filter(help -> arguments.size() == 2)
                                .orElse(usage));
    }

    /** Calls the first overload that has every name given. Arguments are evaluated in the order declared. */
    static Expr named(List<Signature> overloads, Expr receiver, Json.Obj arguments, Span span, Scope scope) {
        Signature signature = overloads.stream()
                .filter(each -> arguments.members().stream()
                        .allMatch(member -> each.takes().stream()
                                .anyMatch(parameter -> parameter.name().equalsIgnoreCase(member.name()))))
                .findFirst()
                .orElse(overloads.get(0));
        scope.context().offerKeys(arguments, () -> overloads.stream().flatMap(Symbols::keys));
        String what = Hints.quote(signature.name());
        scope.context()
                .allowOnly(
                        arguments,
                        signature.takes().stream().map(Parameter::name).toList(),
                        what);
        Map<Parameter, Expr> given = new HashMap<>();
        List<Expr> rest = new ArrayList<>();
        for (Parameter parameter : signature.takes()) {
            Json json = arguments.get(parameter.name());
            if (json == null) {
                if (parameter.use() == Parameter.Use.REQUIRED) {
                    scope.context()
                            .reportMissing(
                                    arguments,
                                    parameter.name(),
                                    what,
                                    "it is written " + Hints.quote(signature.toString()));
                    given.put(parameter, Expr.INVALID);
                }
            } else if (parameter.use() == Parameter.Use.IGNORED) {
                warnIgnored(parameter, json.span(), scope);
            } else if (isSeveral(parameter)) {
                scope.context()
                        .items(json, Hints.quote(parameter.name()))
                        .forEach(item -> rest.add(ValueChecker.check(item, parameter.type(), scope)));
            } else if (Set.of("name", "tag", "ignoreTag").contains(parameter.name())
                    && parameter.type() == Type.STRING
                    && json instanceof Json.Text name) {
                given.put(parameter, ValueChecker.name(name, scope));
            } else if (!AffectActions.reads(parameter)) {
                given.put(parameter, ValueChecker.check(json, parameter.type(), scope));
            }
        }
        return ConstantFolder.fold(lower(signature, receiver, given, rest, span, scope));
    }

    private static Expr lower(
            Signature signature, Expr receiver, Map<Parameter, Expr> given, List<Expr> rest, Span span, Scope scope) {
        if (anyInvalid(given.values()) || anyInvalid(rest)) {
            return Expr.INVALID;
        }
        Map<String, Expr> arguments = new LinkedHashMap<>();
        for (Parameter parameter : signature.takes()) {
            Expr value = given.getOrDefault(parameter, parameter.fallback());
            if (value != null) {
                // A lowering may need to know a name at build time.
                arguments.put(parameter.name(), parameter.type() == Type.STRING ? ConstantFolder.fold(value) : value);
            }
        }
        Expr call = signature
                .lowering()
                .lower(new CallSite(scope.owner(), receiver, arguments, List.copyOf(rest), span, scope.diagnostics()));
        ScriptLints.ofCall(signature, arguments, span, scope);
        return scope.acts() || !call.inputs().contains(Input.EFFECT)
                ? call
                : scope.context()
                        .refuse(
                                Code.NOT_ALLOWED,
                                span,
                                Hints.quote(signature.name())
                                        + " changes the world, so a property's script cannot call it",
                                "call it from a handler");
    }

    private static boolean anyInvalid(Collection<Expr> values) {
        for (Expr value : values) {
            if (value.type() == Type.INVALID) {
                return true;
            }
        }
        return false;
    }

    private static List<Expr> unify(List<Expr> values, Span span, Scope scope) {
        return Conversions.common(values)
                .map(type -> values.stream()
                        .map(value -> Conversions.convert(value, type, span, scope))
                        .toList())
                .orElseGet(() -> List.of(
                        scope.context().refuse(Code.WRONG_TYPE, span, "these choices have no type in common", "")));
    }

    private static void warnIgnored(Parameter parameter, Span span, Scope scope) {
        scope.diagnostics()
                .reportOnceInFile(
                        Code.NO_EFFECT,
                        span,
                        "the parameter " + Hints.quote(parameter.name()) + " has no effect in Kiln",
                        "");
    }

    private static boolean isSeveral(Parameter parameter) {
        return parameter.use() == Parameter.Use.REST || parameter.use() == Parameter.Use.LIST;
    }
}
