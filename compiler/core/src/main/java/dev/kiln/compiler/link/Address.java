package dev.kiln.compiler.link;

import dev.kiln.compiler.read.ContentFile;
import org.jspecify.annotations.Nullable;

/** Where a definition is. Unlike a {@link Definition}, it stays the same while its file is edited. */
public record Address(ContentFile file, String id) {
    public static Address of(Definition definition) {
        return new Address(definition.file(), definition.id());
    }

    @Override
    public String toString() {
        return id + " in " + (file.standard() ? "the standard " : "") + file.path();
    }

    /** It is a key of large maps, and a record's own methods are slow in a process that has just started. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Address address && id.equals(address.id) && file.equals(address.file);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
