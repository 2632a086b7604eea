package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.vocabulary.Parameter.*;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.effect.DebugMarks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Debug drawing: the stage's methods, and the two properties that stand for calls of them. */
public final class DebugNames {
    private static final String TEXT = "debugText";
    private static final String VECTOR = "debugVector";
    private static final Expr WIDTH = Expr.of(0.4f);
    private static final Expr ONE_TICK = Expr.of(0f);

    private DebugNames() {}

    static void declare(Members m) {
        Parameter color = optional("color", TextNames.WHITE);
        Parameter width = optional("width", WIDTH);
        Parameter time = optional("time", ONE_TICK);
        m.command(
                "DrawDebugLine",
                DebugMarks.class,
                "Draws a line for `time` seconds, or until the next tick.",
                vector("a"),
                vector("b"),
                color,
                width,
                optional("opacity", Expr.of(1f)),
                time);
        m.command(
                "DrawDebugText",
                DebugMarks.class,
                "Draws text for `time` seconds, or until the next tick.",
                vector("pos"),
                required("text", Type.STRING),
                color,
                TextNames.FONT_SIZE,
                time);
        m.command(
                "DrawDebugCircle",
                DebugMarks.class,
                "Draws a ring for `time` seconds, or until the next tick.",
                vector("pos"),
                number("radius"),
                color,
                optional("numSegments", Expr.of(32)),
                width,
                optional("angle", Expr.of(0f)),
                time);
    }

    static void declare(PropertyTable table) {
        table.script(
                VECTOR, Type.VECTOR, "Drawn as a line from its position, and worked out every tick, after `onUpdate`.");
        table.script(TEXT, Type.STRING, "Drawn at its position, and worked out every tick, after `onUpdate`.");
    }

    /** The fields of a bullet or a pattern, with the debug properties turned into the end of its {@code onUpdate}. */
    public static Fields lower(Fields fields, PropertyTable table, Variable owner) {
        if (!fields.has(table.find(VECTOR).orElseThrow())
                && !fields.has(table.find(TEXT).orElseThrow())) {
            return fields;
        }
        Map<Property, Fields.Field> values = new LinkedHashMap<>(fields.values());
        Property update = table.find("onUpdate").orElseThrow();
        List<Action> actions = new ArrayList<>(fields.handler(update));
        for (String name : List.of(VECTOR, TEXT)) {
            Fields.Field field = values.remove(table.find(name).orElseThrow());
            if (field != null) {
                actions.add(new Action.Do(draw(name, field, owner), field.span()));
            }
        }

        Map<Property, List<Action>> handlers = new LinkedHashMap<>(fields.handlers());
        handlers.put(update, List.copyOf(actions));
        return new Fields(
                fields.span(),
                Collections.unmodifiableMap(values),
                fields.lists(),
                Collections.unmodifiableMap(handlers),
                fields.perUpdate());
    }

    /** Whether there are actions, and all that they do is draw debug marks. */
    public static boolean onlyDraws(List<Action> actions) {
        return !actions.isEmpty()
                && actions.stream()
                        .allMatch(action -> action instanceof Action.Do
                                && action.operands().get(0) instanceof Expr.Call call
                                && call.builtin().methods().get(0).getDeclaringClass() == DebugMarks.class
                                && call.operands().stream()
                                        .allMatch(operand -> Collections.disjoint(
                                                operand.inputs(), List.of(Input.DRAW, Input.EFFECT))));
    }

    private static Expr draw(String name, Fields.Field field, Variable owner) {
        Span span = field.span();
        Builtin getter = Builtin.of(Type.VECTOR, ((Type.Thing) owner.type()).javaType(), "x", "y")
                .reading(Input.OWNER);
        Expr position = new Expr.Call(getter, List.of(owner.read()), span);
        return name.equals(TEXT)
                ? new Expr.Call(
                        Members.effect(Type.VOID, DebugMarks.class, "drawDebugText"),
                        List.of(
                                position,
                                field.value(),
                                TextNames.WHITE,
                                Objects.requireNonNull(TextNames.FONT_SIZE.fallback()),
                                ONE_TICK),
                        span)
                : new Expr.Call(
                        Members.effect(Type.VOID, DebugMarks.class, "drawDebugLine"),
                        List.of(
                                position,
                                new Expr.Binary(Type.VECTOR, Operator.ADD, position, field.value(), span),
                                TextNames.WHITE,
                                WIDTH,
                                Expr.of(1f),
                                ONE_TICK),
                        span);
    }
}
