package dev.kiln.runtime;

import dev.kiln.runtime.internal.script.ScriptStage;

/** Lets a test look inside a world. */
public final class Stages {
    private Stages() {}

    public static ScriptStage of(World world) {
        return world.stage();
    }
}
