package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.tick.Simulation;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the player of one world through ticks, for real or to see what is coming. It silences the world's logs. */
final class DodgeWorldStepper implements WorldListener {
    final RunningWorld stage;
    final Set<Fault> faults = new LinkedHashSet<>();

    private final Simulation simulation;
    private final HazardCollector probe;
    private final int firstTick;
    private boolean isHurt;

    DodgeWorldStepper(Simulation simulation) {
        this.simulation = simulation;
        stage = simulation.stage;
        stage.listener = this;
        probe = stage.system(HazardCollector.KEY);
        firstTick = stage.ticks();
    }

    /** The ticks that it has run since its start. */
    int tick() {
        return stage.ticks() - firstTick;
    }

    boolean hasFinished(DodgeProblem course) {
        return tick() >= course.ticks() || (tick() > 0 && course.isOver().test(stage));
    }

    /**
     * Moves the player and runs a tick. Returns whether the player is still in the arena, and was not hit.
     *
     * @param seen is given the hazards of that tick
     */
    boolean walk(float x, float y, @Nullable Hazards seen) {
        long hits = stage.playerTarget.hits();
        isHurt = false;
        run(x, y, seen, false);
        return !isHurt && hits == stage.playerTarget.hits() && isInArena();
    }

    /** The same with a player that nothing touches. Returns whether what happened could depend on where the player is. */
    boolean pass(float x, float y, @Nullable Hazards seen) {
        stage.player.takeObserved();
        run(x, y, seen, true);
        return stage.player.takeObserved();
    }

    private boolean isInArena() {
        float x = stage.player.x(), y = stage.player.y();
        return x >= stage.xMin() && x <= stage.xMax() && y >= stage.yMin() && y <= stage.yMax();
    }

    private void run(float x, float y, @Nullable Hazards seen, boolean intangible) {
        probe.hazards = seen;
        stage.playerTarget.setIntangible(intangible);
        stage.player.moveTo(x, y);
        simulation.tick();
    }

    SnapshotArchive save() {
        SnapshotArchive saved = SnapshotArchive.saving();
        simulation.archive(saved);
        return saved;
    }

    void restore(SnapshotArchive saved) {
        simulation.archive(saved.loading());
    }

    @Override
    public void playerHit(BulletView bullet) {
        isHurt = true;
    }

    @Override
    public void fault(Fault fault) {
        faults.add(fault);
    }

    @Override
    public void log(String message) {}
}
