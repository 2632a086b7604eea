package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Json;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys of one kind of object, in the order that they are evaluated and listed. Filled once, as its class loads. */
public final class PropertyTable {
    private final String title;
    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final Map<Property, Syntax> specials = new HashMap<>();
    private final Map<Property, Integer> places = new HashMap<>();

    /** Takes what a message calls such an object: "pattern", say. */
    public PropertyTable(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public Collection<Property> all() {
        return Collections.unmodifiableCollection(properties.values());
    }

    /** Sorts its own properties in the order of {@link #all}. */
    public Comparator<Property> order() {
        return (a, b) -> Objects.requireNonNull(places.get(a)) - Objects.requireNonNull(places.get(b));
    }

    public List<String> names() {
        return properties.values().stream().map(Property::name).toList();
    }

    /** How one of its properties is written. Of an eased one, this is the short way, without a mode. */
    public Syntax syntax(Property property) {
        return switch (property.mode()) {
            case SCRIPT, CONSTANT, EASED -> Syntax.value(property.type());
            case LIST -> Syntax.listOf(Syntax.value(property.type()));
            case HANDLER -> Syntax.ACTIONS;
            case SPECIAL -> Objects.requireNonNull(specials.get(property));
            case IGNORED -> Syntax.Fixed.ANYTHING;
        };
    }

    public Optional<Property> find(String name) {
        return Optional.ofNullable(properties.get(Json.Obj.fold(name)));
    }

    public Property script(String name, Type type, String doc) {
        return add(name, type, Property.Mode.SCRIPT, doc, null);
    }

    public Property script(String name, Expr initial, String doc) {
        return add(name, initial.type(), Property.Mode.SCRIPT, doc, initial);
    }

    public Property constant(String name, Type type, String doc) {
        return add(name, type, Property.Mode.CONSTANT, doc, null);
    }

    public Property constant(String name, Expr initial, String doc) {
        return add(name, initial.type(), Property.Mode.CONSTANT, doc, initial);
    }

    public Property list(String name, Type element, String doc) {
        return add(name, element, Property.Mode.LIST, doc, null);
    }

    public Property eased(String name, Expr initial, String doc) {
        return add(name, initial.type(), Property.Mode.EASED, doc, initial);
    }

    public Property special(String name, Syntax syntax, String doc) {
        Property property = add(name, Type.VOID, Property.Mode.SPECIAL, doc, null);
        specials.put(property, syntax);
        return property;
    }

    /** Declares a property that another table has too. */
    void share(Property property, PropertyTable other) {
        specials.put(add(property), other.syntax(property));
    }

    /** Declares several of another table's properties, whose names are separated by spaces. */
    void share(PropertyTable other, String names) {
        for (String name : names.split(" ", -1)) {
            share(other.find(name).orElseThrow(), other);
        }
    }

    public Property handler(String name, String doc, Variable... parameters) {
        return add(new Property(name, Type.VOID, Property.Mode.HANDLER, doc, null, List.of(parameters)));
    }

    /** Declares names, separated by spaces, that are accepted with a warning that gives the reason. */
    public void ignored(String names, String reason) {
        for (String name : names.trim().split("\\s+", -1)) {
            add(name, Type.VOID, Property.Mode.IGNORED, reason, null);
        }
    }

    private Property add(String name, Type type, Property.Mode mode, String doc, @Nullable Expr initial) {
        return add(new Property(name, type, mode, doc, initial, List.of()));
    }

    private Property add(Property property) {
        if (properties.put(Json.Obj.fold(property.name()), property) != null) {
            throw new IllegalArgumentException(property + " is declared twice");
        }
        places.put(property, places.size());
        return property;
    }
}
