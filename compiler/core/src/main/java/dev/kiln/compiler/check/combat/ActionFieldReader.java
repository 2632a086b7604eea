package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.check.script.ValueChecker;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Delivery;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.AttackProperties;
import dev.kiln.compiler.vocabulary.PropertyTable;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionFieldConstants;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the keys of an action, of its modifiers or of a chord's {@code set} as the runtime's fields. */
final class ActionFieldReader {
    /**
     * A field, and how it was written.
     *
     * @param span where its key is
     */
    record Given(ActionField field, Expr value, String name, Span span) {}

    private static final Map<String, Integer> OUTWARD = Map.of(
            "cross",
            ActionFieldConstants.Formation.CROSS,
            "plus",
            ActionFieldConstants.Formation.PLUS,
            "nova",
            ActionFieldConstants.Formation.NOVA);
    private static final Map<String, Integer> LANES = Map.of(
            "linear",
            ActionFieldConstants.Formation.LINEAR,
            "split",
            ActionFieldConstants.Formation.SPLIT,
            "wide",
            ActionFieldConstants.Formation.WIDE,
            "random",
            ActionFieldConstants.Formation.RANDOM);
    private static final Set<ActionField> ABOVE_ZERO = EnumSet.of(
            ActionField.REPEAT,
            ActionField.TARGETS,
            ActionField.COUNT,
            ActionField.INTERVAL,
            ActionField.TICK_DAMAGE,
            ActionField.LENGTH,
            ActionField.LIMIT,
            ActionField.BLOCKS,
            ActionField.TURN_RATE);

    private final Scope scope;
    private final Context context;

    ActionFieldReader(Scope scope) {
        this.scope = scope;
        context = scope.context();
    }

    /** In the order of the table. A list or a card counts as true, since the runtime only notes that there is one. */
    List<Given> read(Json.Obj object, Fields fields, PropertyTable table) {
        List<Given> all = new ArrayList<>();
        for (Property property : table.all()) {
            Json.Member member = object.byKey().get(Json.Obj.fold(property.name()));
            ActionField field = AttackProperties.field(property).orElse(null);
            if (member == null || field == null) {
                continue;
            }
            boolean clears = field == ActionField.PRIORITY && isBomb(member.value());
            all.add(new Given(
                    clears ? ActionField.CLEARS : field,
                    clears ? Expr.of(true) : value(field, property, member.value(), fields),
                    property.name(),
                    member.key().span()));
        }
        return all;
    }

    /** Whether a {@code priority} is the one that clears other shots. */
    private static boolean isBomb(@Nullable Json priority) {
        return priority instanceof Json.Text text && text.value().strip().equalsIgnoreCase("bomb");
    }

    private Expr value(ActionField field, Property property, Json json, Fields fields) {
        if (ABOVE_ZERO.contains(field)) {
            Ranges.positive(fields, property, context);
        } else if (field.range() != ActionField.Range.SIGNED) {
            Ranges.atLeast(0, fields, property, context);
        }
        return switch (field) {
            case PROJECTILE ->
                Delivery.named(AttackProperties.word(property, fields)).literal();
            case PRIORITY -> priority(json);
            case FORMATION -> shapes(json, "formation", List.of(LANES, OUTWARD));
            case BLAST -> shapes(json, "blast", List.of(OUTWARD));
            case SPELLCASTER, INFLICTS, ON_HIT, ON_END, ON_INTERVAL, ON_SPAWN, ON_WALL -> Expr.of(true);
            default -> fields.get(property);
        };
    }

    private Expr priority(Json json) {
        Expr value = ValueChecker.check(json, Type.INT, scope);
        return value instanceof Expr.Literal literal
                        && literal.value() instanceof Integer number
                        && (number < 1 || number > ActionField.MAX_PRIORITY)
                ? context.refuse(
                        Code.BAD_VALUE,
                        json.span(),
                        "a priority is from 1 to 4, but this is " + number,
                        "leave it out for a shot that never clashes, or write `\"bomb\"` for one that clears all others")
                : value;
    }

    /** One name or a list of them, as their sum. */
    private Expr shapes(Json json, String what, List<Map<String, Integer>> groups) {
        Map<String, Integer> bits = new TreeMap<>();
        groups.forEach(bits::putAll);
        List<String> named = new ArrayList<>();
        List<Json> items = json instanceof Json.Arr list ? list.items() : List.of(json);
        if (items.size() > ActionFieldConstants.Formation.MAX_LISTED) {
            return context.refuse(
                    Code.LIMIT,
                    json.span(),
                    "this list is past the limit of 15 names",
                    "use `count` or `repeat` for more shots");
        }
        for (Json item : items) {
            context.text(item, "a " + what).ifPresent(name -> {
                if (bits.containsKey(Json.Obj.fold(name.value()))) {
                    named.add(Json.Obj.fold(name.value()));
                } else {
                    context.diagnostics.report(
                            Code.UNKNOWN_NAME,
                            name.span(),
                            "there is no " + what + " " + Hints.quote(name.value()),
                            Hints.suggest(name.value(), bits.keySet()));
                }
            });
        }
        return items.isEmpty()
                ? context.refuse(
                        Code.BAD_VALUE, json.span(), "this list names no " + what, Hints.suggest("", bits.keySet()))
                : named.stream()
                        .map(name -> Expr.named(
                                ActionFieldConstants.Formation.class, name, Objects.requireNonNull(bits.get(name))))
                        .reduce((a, b) -> new Expr.Binary(Type.INT, Operator.ADD, a, b, json.span()))
                        .orElse(Expr.INVALID);
    }
}
