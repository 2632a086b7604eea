package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import org.jspecify.annotations.Nullable;

/** Captures hazards in the middle of a tick: after bullets have moved, and before any that ends in that tick has gone. */
final class HazardCollector implements Subsystem {
    static final Key<HazardCollector> KEY =
            new Key<>(SubsystemOrder.HAZARD_PROBE, HazardCollector.class, HazardCollector::new);

    /** What the next tick fills, if anything. */
    @Nullable
    Hazards hazards;

    private final RunningWorld stage;

    private HazardCollector(RunningWorld stage) {
        this.stage = stage;
    }

    @Override
    public void afterMovement() {
        if (hazards != null) {
            stage.targets.moved();
            hazards.capture(stage);
        }
    }

    @Override
    public boolean isIdle() {
        return true;
    }

    @Override
    public void clear() {}

    @Override
    public void archive(SnapshotArchive archive) {}
}
