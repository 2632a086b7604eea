package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;

/** How often the game should tick the world, as a multiple of 60 times a second. It never changes what a tick does. */
public final class TimeScale implements Subsystem {
    public static final Key<TimeScale> KEY =
            new Key<>(SubsystemOrder.TIME_SCALE, TimeScale.class, stage -> new TimeScale());

    public static final float FASTEST = 16;
    /** Passing scales never slow the world more than this, since they need ticks to end by. */
    private static final float SLOWEST_PASSING = 0.05f;

    private final DecayingStrengths passing = new DecayingStrengths();
    private float lasting = 1;

    private TimeScale() {}

    public static float timeScale(RunningWorld stage) {
        return stage.system(KEY).scale();
    }

    public static void setTimeScale(RunningWorld stage, float scale) {
        stage.system(KEY).lasting = Float.isNaN(scale) ? 1 : Scalars.clamp(scale, 0, FASTEST);
    }

    /** Multiplies the scale by a factor that eases back to 1 over some seconds of the player's time. */
    public static void addTimeScale(RunningWorld stage, float scale, float time, int easing) {
        stage.system(KEY).passing.add(Scalars.clamp(scale, 0, FASTEST) - 1, time, easing);
    }

    private float scale() {
        return Math.min(lasting * Math.max(passing.product(), SLOWEST_PASSING), FASTEST);
    }

    /** The seconds of the player's time that the latest tick lasted. A stopped world that is ticked anyway counts none. */
    float tickSeconds() {
        return lasting == 0 ? 0 : Ticks.DT / scale();
    }

    @Override
    public void beforePatterns() {
        passing.pass(tickSeconds());
    }

    @Override
    public boolean isIdle() {
        return lasting == 1 && passing.isEmpty();
    }

    @Override
    public void clear() {
        lasting = 1;
        passing.clear();
    }

    @Override
    public void archive(SnapshotArchive archive) {
        lasting = archive.of(lasting);
        passing.archive(archive);
    }
}
