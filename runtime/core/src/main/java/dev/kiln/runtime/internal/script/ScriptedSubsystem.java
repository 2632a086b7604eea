package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.state.CoroutineOwner;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/**
 * A subsystem that a definition's scripts run on. It keeps their declared properties, their random stream and those that wait.
 *
 * @param <T> the subclass
 */
public abstract class ScriptedSubsystem<T extends ScriptedSubsystem<T>>
        implements Subsystem, PropertyOwner, CoroutineOwner {
    public final RunningWorld stage;

    private final long stream;
    private int properties, scripts, draws;

    protected ScriptedSubsystem(RunningWorld stage, long stream) {
        this.stage = stage;
        this.stream = stream;
    }

    /** Starts a script beside any that it has, and returns the frame for its parameters. */
    public final int start(Routine<T> routine) {
        int script = stage.scripts.create(routine, age());
        scripts = stage.scripts.append(scripts, script);
        return stage.scripts.frame(script);
    }

    @Override
    public final int properties() {
        return properties;
    }

    @Override
    public final float random() {
        return stage.random(stream, ++draws);
    }

    @Override
    public void clear() {
        stage.heap.free(properties);
        stage.scripts.free(scripts);
        properties = 0;
        scripts = 0;
        draws = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        draws = archive.of(draws);
        properties = stage.heap.archive(archive, properties);
        scripts = stage.scripts.archive(archive, scripts);
    }

    /** Clears it, and makes room for the properties of another definition. */
    protected final void restart(int propertyWords) {
        clear();
        properties = stage.heap.allocate(propertyWords);
    }

    /** Runs the scripts that are due. */
    protected final void resumeScripts() {
        stage.scripts.resume(scripts, this);
        scripts = stage.scripts.prune(scripts);
    }

    protected final boolean hasScripts() {
        return scripts != 0;
    }
}
