package dev.kiln.runtime.internal.state;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * A reusable object for each slot of a {@link HandleAllocator}. The low slots get theirs ahead of need, so that a steady world
 * allocates nothing. A high slot gets one when it is first taken, and may lose it while it is free. A slot that has none shows the
 * object of slot 0, which is never taken.
 */
public final class SlotObjectPool<T> {
    private static final int LOW_SLOTS = 1 << 15;

    private final HandleAllocator handles;
    private final IntFunction<T> factory;
    private T[] bySlot;

    /** How many high slots have objects. */
    private int high;

    /** Takes an empty array of the objects' type, and what makes the object of a slot. */
    public SlotObjectPool(HandleAllocator handles, T[] none, IntFunction<T> factory) {
        this.handles = handles;
        this.factory = factory;
        bySlot = Arrays.copyOf(none, 1);
        bySlot[0] = factory.apply(0);
    }

    /** The objects by slot. Taking a slot may replace the array. */
    public T[] array() {
        return bySlot;
    }

    /** The object of a slot that has just been taken, as it was last left. */
    public T take(int slot) {
        if (slot >= bySlot.length || bySlot[slot] == bySlot[0]) {
            provide(slot);
        }
        return bySlot[slot];
    }

    /** Roughly how many objects it keeps for high slots that are free. */
    public int spareCount() {
        return Math.max(0, high - handles.count());
    }

    /** Drops the objects of free high slots, if most of those are free. */
    public void trim() {
        if (high <= LOW_SLOTS + 2 * handles.count()) {
            return;
        }
        for (int slot = LOW_SLOTS; slot < bySlot.length; slot++) {
            if (bySlot[slot] != bySlot[0] && handles.handle(slot) == Handles.NONE) {
                bySlot[slot] = bySlot[0];
                high--;
            }
        }
    }

    private void provide(int taken) {
        int old = bySlot.length;
        if (handles.capacity() > old) {
            bySlot = Arrays.copyOf(bySlot, handles.capacity());
            for (int slot = old; slot < bySlot.length; slot++) {
                bySlot[slot] = slot < LOW_SLOTS ? factory.apply(slot) : bySlot[0];
            }
        }
        if (bySlot[taken] == bySlot[0]) {
            bySlot[taken] = factory.apply(taken);
            high++;
        }
    }
}
