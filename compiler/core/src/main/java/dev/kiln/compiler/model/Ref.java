package dev.kiln.compiler.model;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A definition that is known to exist, by its id as it was declared. */
public record Ref(Kind kind, String id) {
    /** By id, and then by kind. */
    public static final Comparator<Ref> BY_ID = (a, b) -> {
        int order = a.id.compareTo(b.id);
        return order != 0 ? order : a.kind.compareTo(b.kind);
    };

    /** What is used in place of a sound or a font that is not given: silence, or the built-in font. */
    public static Ref standIn(Kind kind) {
        return new Ref(kind, "");
    }

    public boolean isStandIn() {
        return id.isEmpty();
    }

    /** It is a key of large maps, and a record's own methods are slow in a process that has just started. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ref ref && kind == ref.kind && id.equals(ref.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
