package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.CallSite;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.compiler.vocabulary.Vocabulary;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a script can see and do.
 *
 * @param owner what it runs on, which it calls {@code this}
 * @param variables the declared names, in lower case, which hide built-in ones
 * @param acts whether it is part of an action, and so may change the world
 */
public record Scope(Context context, Variable owner, Map<String, Variable> variables, boolean acts, Place place) {
    /** Where a script is written. */
    enum Place {
        /** In a definition, whose declared properties it knows. */
        DEFINITION,
        /** In a function with a receiver, which any definition of that kind may call. */
        METHOD,
        /** In a constant, or in a function with no receiver. It sees the world, but not its owner. */
        GLOBAL
    }

    public static Scope of(Context context, Variable owner) {
        return new Scope(context, owner, Map.of(), false, Place.DEFINITION);
    }

    static Scope ofMethod(Context context, Variable receiver) {
        return new Scope(context, receiver, Map.of(), false, Place.METHOD);
    }

    static Scope withoutOwner(Context context, Variable caller) {
        return new Scope(context, caller, Map.of(), false, Place.GLOBAL);
    }

    public Scope with(Collection<Variable> more) {
        Map<String, Variable> all = new LinkedHashMap<>(variables);
        for (Variable variable : more) {
            Variable hidden = all.put(Json.Obj.fold(variable.name()), variable);
            if (hidden != null && hidden.home() == Variable.Home.PROPERTY) {
                all.put(memberKey(hidden.name()), hidden);
            }
        }
        return new Scope(context, owner, all, acts, place);
    }

    /** The scope of what follows {@code this.}: only the declared properties, also those that a local hides. */
    Scope withoutLocals() {
        return new Scope(context, owner, Map.of(), acts, place)
                .with(variables.values().stream()
                        .filter(variable -> variable.home() == Variable.Home.PROPERTY)
                        .toList());
    }

    /** A key for a hidden property, which no script can spell. */
    private static String memberKey(String name) {
        return "this." + Json.Obj.fold(name);
    }

    Scope acting() {
        return new Scope(context, owner, variables, true, place);
    }

    boolean seesOwner() {
        return place != Place.GLOBAL;
    }

    boolean inFunction() {
        return place != Place.DEFINITION;
    }

    /** The objects whose values it can name alone, nearest first. */
    List<Expr> ambient(Span span) {
        List<Expr> objects = Vocabulary.ambient(owner, span);
        return seesOwner()
                ? objects
                : objects.stream()
                        .filter(object -> object.type().equals(Types.STAGE)
                                || object.type().equals(Types.PLAYER))
                        .toList();
    }

    public Optional<Variable> find(String name) {
        return Optional.ofNullable(variables.get(Json.Obj.fold(name)));
    }

    public Diagnostics diagnostics() {
        return context.diagnostics;
    }

    /** A site for building an expression that the content implies rather than calls. */
    public CallSite site(Span span) {
        return new CallSite(owner, Expr.INVALID, Map.of(), List.of(), span, diagnostics());
    }
}
