package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.store.Frames;

/** Where an action's generated code puts the fields that it gives. */
public final class Stats {
    private final Frames frames;
    private int first;

    Stats(Frames frames) {
        this.frames = frames;
    }

    /** Points it at an attack's fields. */
    Stats at(int first) {
        this.first = first;
        return this;
    }

    public void set(Stat stat, float value) {
        frames.setFloat(first + stat.index(), stat.limit(value));
    }

    public void set(Stat stat, boolean value) {
        set(stat, value ? 1 : 0);
    }

    public void set(Stat stat, float forward, float left) {
        set(stat, forward);
        set(stat.left(), left);
    }
}
