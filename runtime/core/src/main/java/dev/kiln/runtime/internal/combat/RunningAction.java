package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An action that has started, and how far it has got with its delay, its repeats and its shots. */
final class RunningAction {
    final ActionParent origin;

    /** The tick that it started in, and the seconds from then until its next shot. */
    int started;

    double due;

    /** The times that it has been performed, the shots of its {@code count} in this time, and all its shots so far. */
    int repeats, shots, fired;

    /** Whether it keeps its caster acting. */
    boolean holds;

    boolean done;

    /** Whether it is a targeted attack that has marked its tile, and only waits to land there. */
    boolean landing;

    int column, row;

    private @Nullable Attack attack;

    RunningAction(ActionParent.Launcher launcher) {
        origin = new ActionParent(launcher);
    }

    RunningAction begin(ActionParent from, Attack attack, int now, float delay) {
        origin.copy(from);
        this.attack = attack;
        started = now;
        due = delay;
        repeats = 0;
        shots = 0;
        fired = 0;
        holds = false;
        done = false;
        landing = false;
        column = 0;
        row = 0;
        return this;
    }

    Attack attack() {
        return Objects.requireNonNull(attack);
    }

    boolean isDue(int now) {
        return !done && now - started >= Ticks.of(due);
    }

    /** Whether a flinch or its caster's death drops it. Follow-ups and marked tiles are out of the caster's hands. */
    boolean isInterruptible() {
        return !landing && !origin.isFollowUp();
    }

    void archive(SnapshotArchive archive, Entity caster) {
        origin.archive(archive, caster);
        attack = archive.required(attack);
        started = archive.of(started);
        due = archive.of(due);
        repeats = archive.of(repeats);
        shots = archive.of(shots);
        fired = archive.of(fired);
        holds = archive.of(holds);
        done = archive.of(done);
        landing = archive.of(landing);
        column = archive.of(column);
        row = archive.of(row);
    }
}
