package dev.kiln.compiler.check.context;

import dev.kiln.compiler.link.Address;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import org.jspecify.annotations.Nullable;

/** A definition to be checked as a kind. */
public record Task(Address address, Kind kind) {
    public Ref ref() {
        return new Ref(kind, address.id());
    }

    /** It is a key of large maps, and a record's own methods are slow in a process that has just started. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Task task && kind == task.kind && address.equals(task.address);
    }

    @Override
    public int hashCode() {
        return address.hashCode();
    }
}
