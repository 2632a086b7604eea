package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import org.jspecify.annotations.Nullable;

/** Captures hazards in the middle of a tick: after bullets have moved, and before any that ends in that tick has gone. */
final class HazardProbe implements Subsystem {
    static final Key<HazardProbe> KEY = new Key<>(SubsystemOrder.HAZARD_PROBE, HazardProbe.class, HazardProbe::new);

    /** What the next tick fills, if anything. */
    @Nullable
    Hazards hazards;

    private final RunningWorld stage;

    private HazardProbe(RunningWorld stage) {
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
