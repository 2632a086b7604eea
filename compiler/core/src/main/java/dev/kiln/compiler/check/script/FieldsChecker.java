package dev.kiln.compiler.check.script;

import dev.kiln.compiler.describe.Symbols;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.AttackProperties;
import dev.kiln.compiler.vocabulary.BulletMlProperties;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.CardProperties;
import dev.kiln.compiler.vocabulary.ChordProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.PatternProperties;
import dev.kiln.compiler.vocabulary.PropertyTable;
import dev.kiln.compiler.vocabulary.ScenarioProperties;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Checks an object against a table of properties. Those that are special are left to the caller. */
public final class FieldsChecker {
    private static final List<String> EASED_KEYS = List.of("value", "mode");
    private static final String PER_UPDATE = "PerUpdate";

    /** Objects that lie near each other in content, so that a key of one is easily put in another. */
    private static final List<List<PropertyTable>> FAMILIES = List.of(
            List.of(
                    KeyframeProperties.TABLE,
                    BulletProperties.TABLE,
                    PatternProperties.TABLE,
                    BulletMlProperties.TABLE),
            List.of(AttackProperties.TABLE, AttackProperties.MODIFIER_TABLE, CardProperties.TABLE),
            List.of(
                    ChordProperties.TABLE,
                    ChordProperties.ADD_TABLE,
                    ChordProperties.MULTIPLY_TABLE,
                    ChordProperties.SET_TABLE,
                    AttackProperties.MODIFIER_TABLE),
            List.of(ScenarioProperties.TABLE, ScenarioProperties.ARENA_TABLE));

    private final Scope scope;
    private final Map<Property, Fields.Field> values = new LinkedHashMap<>();
    private final Map<Property, List<Expr>> lists = new LinkedHashMap<>();
    private final Map<Property, List<Action>> handlers = new LinkedHashMap<>();
    private final Set<Property> perUpdate = new LinkedHashSet<>();

    private FieldsChecker(Scope scope) {
        this.scope = scope;
    }

    public static Fields check(Json.Obj object, PropertyTable table, Scope scope) {
        scope.context().offerKeys(object, () -> Symbols.keys(table));
        Map<Property, Json> given = new TreeMap<>(table.order());
        for (Json.Member member : object.members()) {
            Property property = table.find(member.name()).orElse(null);
            if (property != null) {
                given.put(property, member.value());
            } else if (!member.name().equalsIgnoreCase("kind")) {
                scope.diagnostics()
                        .report(
                                Code.UNKNOWN_PROPERTY,
                                member.key().span(),
                                Hints.withArticle(table.title()) + " has no property " + Hints.quote(member.name()),
                                help(member.name(), table));
            }
            if (property != null && property.mode() == Property.Mode.IGNORED) {
                scope.diagnostics()
                        .reportOnceInFile(
                                Code.NO_EFFECT,
                                member.key().span(),
                                Hints.quote(property.name()) + " has no effect here: " + property.doc(),
                                "");
            }
        }
        FieldsChecker checker = new FieldsChecker(scope);
        given.forEach(checker::read);
        return new Fields(
                object.span(),
                frozen(checker.values),
                frozen(checker.lists),
                frozen(checker.handlers),
                checker.perUpdate.isEmpty() ? Collections.emptySet() : Collections.unmodifiableSet(checker.perUpdate));
    }

    /** Most of these maps are empty, and a model is kept for as long as its file is. */
    private static <V> Map<Property, V> frozen(Map<Property, V> map) {
        return map.isEmpty() ? Collections.emptyMap() : Collections.unmodifiableMap(map);
    }

    private static String help(String name, PropertyTable table) {
        return ForeignWords.key(name)
                .filter(help -> FAMILIES.get(0).contains(table))
                .orElseGet(() -> nearby(name, table));
    }

    private static String nearby(String name, PropertyTable table) {
        return FAMILIES.stream()
                .filter(family -> family.contains(table))
                .flatMap(List::stream)
                .filter(other -> other.find(name).isPresent())
                .findFirst()
                .map(other -> "it belongs in a " + other.title())
                .orElseGet(() -> Hints.suggest(
                        name, table.all().stream().map(Property::name).toList()));
    }

    private void read(Property property, Json json) {
        switch (property.mode()) {
            case SCRIPT -> put(property, ValueChecker.check(json, property.type(), scope), json);
            case CONSTANT -> put(property, ValueChecker.constant(json, property.type(), scope), json);
            case LIST ->
                lists.put(
                        property,
                        scope.context().items(json, Hints.quote(property.name())).stream()
                                .map(item -> property.type() == Type.STRING && item instanceof Json.Text name
                                        ? ValueChecker.requireConstant(
                                                ValueChecker.name(name, scope), item.span(), scope)
                                        : ValueChecker.constant(item, property.type(), scope))
                                .toList());
            case EASED -> eased(property, json);
            case HANDLER -> handlers.put(property, ActionChecker.handler(json, scope.with(property.parameters())));
            case SPECIAL, IGNORED -> {}
        }
    }

    private void eased(Property property, Json json) {
        if (!(json instanceof Json.Obj object)
                || (property.type().isTuple() && EASED_KEYS.stream().noneMatch(object::has))) {
            put(property, ValueChecker.check(json, property.type(), scope), json);
            return;
        }
        scope.context().allowOnly(object, EASED_KEYS, "an eased property");
        scope.context()
                .member(object, "value", "an eased property")
                .ifPresent(value -> put(property, ValueChecker.check(value, property.type(), scope), value));
        Optional.ofNullable(object.get("mode"))
                .flatMap(mode -> scope.context().text(mode, "`mode`"))
                .ifPresent(mode -> {
                    if (mode.value().equalsIgnoreCase(PER_UPDATE)) {
                        perUpdate.add(property);
                    } else {
                        scope.diagnostics()
                                .report(
                                        Code.UNKNOWN_NAME,
                                        mode.span(),
                                        "there is no mode " + Hints.quote(mode.value()),
                                        "write `PerUpdate`, or leave `mode` out to evaluate the value once");
                    }
                });
    }

    private void put(Property property, Expr value, Json json) {
        values.put(property, new Fields.Field(value, json.span()));
    }
}
