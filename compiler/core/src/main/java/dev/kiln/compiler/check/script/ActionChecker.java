package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.describe.Symbols;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import dev.kiln.compiler.vocabulary.Members;
import dev.kiln.compiler.vocabulary.Verb;
import dev.kiln.compiler.vocabulary.Vocabulary;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks lists of actions. */
public final class ActionChecker {
    private static final Builtin LOG = Members.effect(Type.VOID, RunningWorld.class, "log");

    private final Scope scope;
    private final Context context;
    private final Flow flow;
    private final CallActions calls;
    private final @Nullable Function<Json.Obj, Action> attacks;

    /** Takes whether the actions may wait, and the states that they may go to. */
    public ActionChecker(Scope scope, boolean mayWait, List<Json.Text> states) {
        this(scope, mayWait ? Flow.waiting(states) : Flow.HANDLER, null);
    }

    /** Checks the lists of a card, in which an object with no {@code action} is an attack. */
    public ActionChecker(Scope scope, Function<Json.Obj, Action> attacks) {
        this(scope, Flow.CARD, attacks);
    }

    private ActionChecker(Scope scope, Flow flow, @Nullable Function<Json.Obj, Action> attacks) {
        this.attacks = attacks;
        this.scope = scope.acting();
        this.flow = flow;
        context = scope.context();
        calls = new CallActions(this.scope, flow.mayWait());
    }

    /** Checks a list that must run to its end at once. */
    static List<Action> handler(Json json, Scope scope) {
        return new ActionChecker(scope, Flow.HANDLER, null).list(json);
    }

    /** Whether a {@code Repeat} has a delay other than a plain 0. */
    static boolean hasDelay(Json.Obj repeat) {
        return repeat.has("delay")
                && !(repeat.get("delay") instanceof Json.Num number && Double.parseDouble(number.digits()) == 0);
    }

    /** Checks a whole script: a list of objects and strings of statements, or one such string. */
    public List<Action> list(@Nullable Json json) {
        List<Action> actions = inner(json);
        return json != null
                        && !flow.mayWait()
                        && Action.jumps(actions).findAny().isPresent()
                ? List.of(new Action.Handler(actions, json.span()))
                : actions;
    }

    /** Checks a list inside a script. A local that one item declares is seen by those after it. */
    private List<Action> inner(@Nullable Json json) {
        List<Json> items = json == null
                ? List.of()
                : json instanceof Json.Text ? List.of(json) : context.items(json, "a sequence of actions");
        List<Action> actions = new ArrayList<>();
        ActionChecker checker = this;
        for (Json item : items) {
            if (item instanceof Json.Text text) {
                Snippet snippet = Snippet.of(text);
                StatementChecker statements = new StatementChecker(snippet, checker.scope, flow);
                actions.addAll(statements.list(Parsing.statements(snippet, context.diagnostics)));
                checker = new ActionChecker(statements.scope(), flow, attacks);
            } else {
                context.object(item, "an action").flatMap(checker::action).ifPresent(actions::add);
            }
        }
        return List.copyOf(actions);
    }

    private Optional<Action> action(Json.Obj json) {
        return attacks != null && !json.has(Verb.KEY)
                ? Optional.of(attacks.apply(json))
                : verb(json).flatMap(verb -> read(verb, json));
    }

    private Optional<Action> read(Verb verb, Json.Obj json) {
        for (Property key : verb.keys().all()) {
            Json value = json.get(key.name());
            if (value != null && key.mode() == Property.Mode.IGNORED) {
                context.diagnostics.reportOnceInFile(
                        Code.NO_EFFECT,
                        value.span(),
                        Hints.quote(key.name()) + " has no effect here: " + key.doc(),
                        "");
            }
        }
        return switch (verb) {
            case WAIT -> pause(json);
            case YIELD -> waiting(Expr.of(1), json.span());
            case GOTO -> jump(json);
            case LOG -> Optional.of(log(value(json, "message", Type.STRING), json.span(), scope));
            case EXPECT -> expectation(json);
            case CONDITION -> condition(json);
            case SWITCH -> choice(json);
            case REPEAT -> repeat(json);
            case SET_VALUE -> calls.setValue(json);
            case CALL_METHOD -> calls.method(json);
            case CALL_SUBROUTINE -> calls.subroutine(json);
        };
    }

    /** The verb that an action names. Reports the keys that do not go with it. */
    private Optional<Verb> verb(Json.Obj json) {
        Json.Text name = context.member(json, Verb.KEY, "an action")
                .flatMap(value -> context.text(value, "`action`"))
                .orElse(null);
        if (name == null) {
            context.allowOnly(json, keysOf(Verb.values()), "an action");
            return Optional.empty();
        }
        Optional<Verb> verb = Verb.named(name.value());
        context.diagnostics.index().offer(name.span(), Symbols::verbs);
        verb.ifPresent(found -> context.offerKeys(json, () -> Symbols.keys(found.keys())));
        verb.ifPresentOrElse(
                found -> context.allowOnly(json, keysOf(found), Hints.quote(found.toString())),
                () -> context.diagnostics.report(
                        Code.UNKNOWN_NAME,
                        name.span(),
                        "there is no action " + Hints.quote(name.value()),
                        Vocabulary.all().stream()
                                        .anyMatch(method -> method.receiver() instanceof Type.Thing
                                                && !method.isValue()
                                                && method.name().equalsIgnoreCase(name.value()))
                                ? "it is a method: write `\"action\": \"CallMethod\", \"method\": \"" + name.value()
                                        + "\"`"
                                : Hints.suggest(
                                        name.value(),
                                        Stream.of(Verb.values())
                                                .map(Verb::toString)
                                                .toList())));
        return verb;
    }

    private static List<String> keysOf(Verb... verbs) {
        return Stream.concat(Stream.of(verbs).flatMap(verb -> verb.keys().names().stream()), Stream.of(Verb.KEY))
                .toList();
    }

    private Expr value(Json.Obj json, String key, Type type) {
        return context.member(json, key, "this action")
                .map(value -> ValueChecker.check(value, type, scope))
                .orElse(Expr.INVALID);
    }

    private Optional<Action> pause(Json.Obj json) {

        return waiting(json.has("time") ? value(json, "time", Type.FLOAT) : Expr.of(Ticks.NEVER), json.span());
    }

    private Optional<Action> waiting(Expr time, Span span) {
        return flow.pause(time, span, context.diagnostics);
    }

    private Optional<Action> jump(Json.Obj json) {
        return context.member(json, "state", "`Goto`")
                .flatMap(state -> state instanceof Json.Num number
                        ? Optional.of(new Json.Text(number.digits(), number.span()))
                        : context.text(state, "`state`"))
                .flatMap(name -> flow.goTo(name.value(), name.span(), json.span(), context.diagnostics));
    }

    static Action log(Expr message, Span span, Scope scope) {
        return new Action.Do(scope.site(span).call(LOG, message), span);
    }

    private Optional<Action> expectation(Json.Obj json) {
        return Expectations.isAllowed(json.span(), scope)
                ? context.member(json, "condition", "`Expect`").map(condition -> Expectations.check(condition, scope))
                : Optional.empty();
    }

    private Optional<Action> condition(Json.Obj json) {
        return Optional.of(new Action.If(
                value(json, "condition", Type.BOOL), inner(json.get("true")), inner(json.get("false")), json.span()));
    }

    private Optional<Action> choice(Json.Obj json) {
        SortedMap<Integer, List<Action>> cases = new TreeMap<>();
        for (Json.Member member : context.member(json, "cases", "`Switch`")
                .flatMap(all -> context.object(all, "`cases`"))
                .map(Json.Obj::members)
                .orElse(List.of())) {
            List<Action> actions = inner(member.value());
            if (!member.name().matches("-?\\d{1,9}")) {
                context.diagnostics.report(
                        Code.BAD_VALUE,
                        member.key().span(),
                        "a case is a whole number, but this is " + Hints.quote(member.name()),
                        "for every other value, put `default` beside `cases`");
            } else if (cases.put(Integer.valueOf(member.name()), actions) != null) {
                context.diagnostics.report(Code.CONFLICT, member.key().span(), "there are two cases for this number");
            }
        }
        return Optional.of(new Action.Switch(
                value(json, "value", Type.INT),
                Collections.unmodifiableSortedMap(cases),
                inner(json.get("default")),
                json.span()));
    }

    private Optional<Action> repeat(Json.Obj json) {
        List<Action> body = new ArrayList<>(
                context.member(json, "inner", "`Repeat`").map(this::inner).orElse(List.of()));
        Json delay = json.get("delay");
        Expr time = delay != null && hasDelay(json) ? ValueChecker.check(delay, Type.FLOAT, scope) : Expr.of(0f);
        if (delay != null && !time.is(0f)) {
            waiting(time, delay.span()).ifPresent(body::add);
        }
        return Optional.of(new Action.Repeat(value(json, "count", Type.INT), List.copyOf(body), json.span()));
    }
}
