package dev.kiln.runtime.internal.combat;

import java.util.ArrayDeque;
import java.util.function.Supplier;

/** Scratch objects for work that can set off more of itself. One that is never given back, as after a fault, is only garbage. */
final class ScratchPool<T> {
    private final ArrayDeque<T> free = new ArrayDeque<>();
    private final Supplier<T> factory;

    ScratchPool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** An object in whatever state its last user left it. */
    T take() {
        return free.isEmpty() ? factory.get() : free.pop();
    }

    void give(T used) {
        free.push(used);
    }
}
