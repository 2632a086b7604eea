package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a function or method.
 *
 * @param fallback what an optional one is when left out; null if the lowering decides, or if it is required
 */
public record Parameter(
        String name, Type type, Use use, @Nullable Expr fallback) {
    /** How a parameter is given. */
    public enum Use {
        REQUIRED,
        OPTIONAL,
        /** It is accepted with a warning that it has no effect. */
        IGNORED,
        /** Any number of last arguments, brought to one type. If its type is INVALID that is whichever they share. */
        REST,
        /** A JSON list of values, or any number of last arguments in a script. */
        LIST
    }

    public static Parameter required(String name, Type type) {
        return new Parameter(name, type, Use.REQUIRED, null);
    }

    public static Parameter optional(String name, Expr fallback) {
        return new Parameter(name, fallback.type(), Use.OPTIONAL, fallback);
    }

    public static Parameter optional(String name, Type type) {
        return new Parameter(name, type, Use.OPTIONAL, null);
    }

    public static Parameter ignored(String name) {
        return new Parameter(name, Type.INVALID, Use.IGNORED, null);
    }

    public static Parameter rest(String name, Type type) {
        return new Parameter(name, type, Use.REST, null);
    }

    /** A list that only a {@code CallMethod} can give, and need not. */
    public static Parameter list(String name, Type element) {
        return new Parameter(name, element, Use.LIST, null);
    }

    public static Parameter number(String name) {
        return required(name, Type.FLOAT);
    }

    public static Parameter vector(String name) {
        return required(name, Type.VECTOR);
    }

    /** The name alone tells a signature's parameters apart. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name
                + (use == Use.REQUIRED ? "" : use == Use.REST ? "..." : "?")
                + (type == Type.INVALID ? "" : ": " + type + (use == Use.LIST ? " list" : ""));
    }
}
