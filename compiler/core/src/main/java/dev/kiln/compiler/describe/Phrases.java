package dev.kiln.compiler.describe;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words the vocabulary for people, in Markdown. */
final class Phrases {
    private Phrases() {}

    /** A property's description, with its default and what its scripts see. */
    static String description(Property property) {
        String seen = property.parameters().stream()
                .map(parameter -> "`" + parameter.name() + ": " + parameter.type() + "`")
                .collect(Collectors.joining(", "));
        return property.doc()
                + Optional.ofNullable(property.initial())
                        .flatMap(Phrases::constant)
                        .map(value -> " Default: `" + value + "`.")
                        .orElse("")
                + (seen.isEmpty() ? "" : " Its scripts see " + seen + ".");
    }

    /** A constant as a script would spell it. */
    static Optional<String> constant(Expr value) {
        if (value instanceof Expr.Tuple tuple) {
            String function = tuple.type() == Type.VECTOR ? "vec2" : tuple.type() == Type.COLOR ? "color" : "rect";
            return Optional.of(tuple.parts().stream()
                    .map(part -> constant(part).orElseThrow())
                    .collect(Collectors.joining(", ", function + "(", ")")));
        }
        if (!(value instanceof Expr.Literal literal) || value.type() instanceof Type.Thing) {
            return Optional.empty();
        }
        if (literal.type() instanceof Type.Choice choice) {
            return Optional.of(choice.values().get((int) literal.value() - choice.first()));
        }
        return Optional.of(
                literal.type() == Type.STRING
                        ? "'" + literal.value() + "'"
                        : literal.value().toString().replaceFirst("\\.0$", ""));
    }
}
