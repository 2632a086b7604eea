package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The properties that one object sets, in the order that they were declared, which is the order of evaluation.
 *
 * @param perUpdate the eased properties that are evaluated every step
 */
public record Fields(
        Span span,
        Map<Property, Field> values,
        Map<Property, List<Expr>> lists,
        Map<Property, List<Action>> handlers,
        Set<Property> perUpdate) {
    /** A value, and where it was written. */
    public record Field(Expr value, Span span) {}

    public boolean has(Property property) {
        return values.containsKey(property) || lists.containsKey(property) || handlers.containsKey(property);
    }

    public Optional<Expr> find(Property property) {
        return Optional.ofNullable(values.get(property)).map(Field::value);
    }

    /** The value given, or else the property's initial one. */
    public Expr get(Property property) {
        return find(property).orElseGet(() -> Objects.requireNonNull(property.initial(), property.name()));
    }

    /** The text that a constant property is given, or else some other. */
    public String text(Property property, String otherwise) {
        return find(property).orElse(Expr.INVALID) instanceof Expr.Literal literal
                        && literal.value() instanceof String text
                ? text
                : otherwise;
    }

    /** Where a property's value is written, or else the object itself. */
    public Span spanOf(Property property) {
        return Optional.ofNullable(values.get(property)).map(Field::span).orElse(span);
    }

    public List<Expr> list(Property property) {
        return lists.getOrDefault(property, List.of());
    }

    public List<Action> handler(Property property) {
        return handlers.getOrDefault(property, List.of());
    }
}
