package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import java.util.List;

/**
 * A host declaration: the values and methods that a game adds to scripts.
 *
 * @param name what scripts call it
 */
public record HostDef(Ref ref, Span span, String name, List<Member> members) implements Model {
    /**
     * A value or a method.
     *
     * @param result VOID for a method that returns nothing
     */
    public record Member(String name, boolean isValue, List<Variable> parameters, Type result) {}
}
