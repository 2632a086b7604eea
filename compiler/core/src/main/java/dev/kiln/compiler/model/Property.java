package dev.kiln.compiler.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key that a definition may have.
 *
 * @param initial its value where none is given, if it needs one outside the runtime
 * @param parameters what a handler's scripts can read besides the usual names
 */
public record Property(
        String name,
        Type type,
        Mode mode,
        String doc,
        @Nullable Expr initial,
        List<Variable> parameters) {
    /** How a property is written. */
    public enum Mode {
        /** A literal or a script. */
        SCRIPT,
        /** A literal, or a script whose value is known at build time. */
        CONSTANT,
        /** A list of constants. */
        LIST,
        /** Like a script, or an object with a {@code value} and a {@code mode}. */
        EASED,
        /** A list of actions. */
        HANDLER,
        /** In a way of its own, which its definition's checker reads. */
        SPECIAL,
        /** Any way at all: it is accepted with a warning that it has no effect. */
        IGNORED
    }

    /** Maps of properties are searched all through a check, and the name alone tells nearly all apart. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
