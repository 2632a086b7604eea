package dev.kiln.compiler.model;

/** A definition that is known to exist, by its id as it was declared. */
public record Ref(Kind kind, String id) {
    /** What is used in place of a sound or a font that is not given: silence, or the built-in font. */
    public static Ref standIn(Kind kind) {
        return new Ref(kind, "");
    }

    public boolean isStandIn() {
        return id.isEmpty();
    }
}
