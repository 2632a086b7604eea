package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.model.definition.PatternDef;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.DebugNames;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTintMethods;
import dev.kiln.runtime.internal.script.BulletMethods;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the handlers, behaviours and patterns of a definition make bullets pay, besides the bullets' own values. */
public final class HandlerCosts {
    private static final String IMPULSE = "the bullets stored with one that has an impulse take a slower loop";
    private static final String CARRIED = "its bullets are moved one at a time whenever it moves or turns";

    private static final Map<String, String> BY_PATTERN_PROPERTY = Map.of(
            "impulseVelocity", IMPULSE,
            "parallelForce", IMPULSE,
            "dragBullets", CARRIED,
            "rotateBullets", CARRIED,
            "rotateBulletAngles", CARRIED,
            "bulletSizeMultiplier", "its bullets are sized one by one, and not by age");

    private static final Map<String, String> BY_METHOD = Map.of(
            "setImpulseVelocity",
            IMPULSE,
            "addImpulseVelocity",
            IMPULSE,
            "addForce",
            IMPULSE,
            "redirect",
            "the bullets stored with one that is redirected work out their directions in each step",
            "setKeyframe",
            "the bullets stored with one that jumps keep all their keyframe state from then on",
            "setBounds",
            "the bullets stored with one that has its own bounds are checked against them one by one");

    private HandlerCosts() {}

    public static List<Cost> in(Model model) {
        Stream<Cost> found = Stream.empty();
        if (model instanceof BulletDef bullet) {
            found = Stream.concat(
                    everyStep(bullet.fields()),
                    Stream.concat(Stream.of(bullet.fields()), bullet.keyframes().stream())
                            .flatMap(HandlerCosts::inHandlers));
        } else if (model instanceof PatternDef pattern) {
            found = Stream.concat(inProperties(pattern.fields()), inHandlers(pattern.fields()));
        } else if (model instanceof RoutineDef routine) {
            found = routine.states().stream().flatMap(state -> inActions(state.actions()));
        }
        return found.toList();
    }

    private static Stream<Cost> everyStep(Fields fields) {
        List<Action> update = fields.handler(BulletProperties.ON_UPDATE);
        Stream<Span> places = Stream.concat(
                DebugNames.onlyDraws(update)
                        ? Stream.empty()
                        : update.stream().limit(1).map(Action::span),
                Stream.of(BulletProperties.UPDATE_FLOAT_VAR).filter(fields::has).map(fields::spanOf));
        Optional<List<Action>> byColumns = ColumnHandlers.byColumns(update);
        String cost = byColumns.isPresent()
                ? "this is worked out for each bullet in each step; one bullet at a time while any other `onUpdate` must be"
                : "this runs for one bullet at a time, in spawn order, in each step";
        return Stream.concat(
                places.map(span -> new Cost(span, cost)),
                byColumns.stream().flatMap(Action::flatten).flatMap(HandlerCosts::oneByOne));
    }

    /** What an action of a handler that runs by columns still does one bullet at a time. */
    private static Stream<Cost> oneByOne(Action action) {
        if (action instanceof Action.If) {
            return Stream.of(new Cost(
                    action.span(),
                    "where bullets that are stored together differ in this test, each takes its branch by itself"));
        }
        String cost = action instanceof Action.Assign ? "this property is set" : "this call is made";
        return ColumnHandlers.hasTwin(action)
                ? Stream.empty()
                : Stream.of(new Cost(action.span(), cost + " for one bullet at a time"));
    }

    private static Stream<Cost> inProperties(Fields fields) {
        return fields.values().entrySet().stream()
                .filter(entry -> !entry.getValue().value().is(false))
                .flatMap(entry -> Stream.ofNullable(
                                BY_PATTERN_PROPERTY.get(entry.getKey().name()))
                        .map(cost -> new Cost(entry.getValue().span(), cost)));
    }

    private static Stream<Cost> inHandlers(Fields fields) {
        return fields.handlers().values().stream().flatMap(HandlerCosts::inActions);
    }

    private static Stream<Cost> inActions(List<Action> actions) {
        return Action.flatten(actions)
                .flatMap(action -> action.operands().stream()
                        .flatMap(Expr::nodes)
                        .flatMap(node -> node instanceof Expr.Call call
                                ? cost(call.builtin().methods().get(0))
                                : Stream.empty())
                        .map(cost -> new Cost(action.span(), cost)));
    }

    private static Stream<String> cost(Method method) {
        Class<?> owner = method.getDeclaringClass();
        if (owner == BulletTintMethods.class) {
            return Stream.of("the bullets stored with one that has its own colours are drawn with a look each");
        }
        return owner == BulletMoveMethods.class || owner == BulletMethods.class
                ? Stream.ofNullable(BY_METHOD.get(method.getName()))
                : Stream.empty();
    }
}
