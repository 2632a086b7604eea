package dev.kiln.runtime;

import dev.kiln.runtime.internal.script.RunningWorld;

/** Lets a test look inside a world. */
public final class Stages {
    private Stages() {}

    public static RunningWorld of(World world) {
        return world.stage();
    }
}
