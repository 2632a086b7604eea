package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;

/** Eases the arena to new bounds, a step at the start of each tick. */
public final class ArenaEase implements Subsystem {
    private static final Key<ArenaEase> KEY = new Key<>(SubsystemOrder.ARENA_EASE, ArenaEase.class, ArenaEase::new);

    private final RunningWorld stage;
    private final Bounds from = new Bounds();
    private final Bounds goal = new Bounds();
    private int easing;
    private int ticks;
    private int ticksLeft;

    private ArenaEase(RunningWorld stage) {
        this.stage = stage;
    }

    /** Starts an ease in place of any that is under way. One of no time is over at once. */
    public static void lerpBounds(
            RunningWorld stage, float x, float y, float width, float height, float time, int easing, String site) {
        if (!(width > 0 && height > 0 && Float.isFinite(x + y + width + height))) {
            throw stage.guard.fault(site, "a script gave the arena a size that is not above 0, so it was stopped");
        }
        ArenaEase ease = stage.system(KEY);
        ease.from.set(stage.xMin(), stage.yMin(), stage.width(), stage.height());
        ease.goal.set(x, y, width, height);
        ease.easing = easing;
        ease.ticks = Ticks.of(time);
        ease.ticksLeft = ease.ticks;
        if (ease.ticks == 0) {
            ease.apply();
        }
    }

    @Override
    public void beforePatterns() {
        if (ticksLeft > 0) {
            ticksLeft--;
            apply();
        }
    }

    /** Measures back from the goal, so that the ease ends on it exactly. */
    private void apply() {
        float rest = ticksLeft == 0 ? 0 : 1 - Easing.apply(easing, 1 - ticksLeft / (float) ticks);
        stage.setArena(
                Scalars.ease(goal.xMin(), from.xMin(), rest),
                Scalars.ease(goal.yMin(), from.yMin(), rest),
                Scalars.ease(goal.width(), from.width(), rest),
                Scalars.ease(goal.height(), from.height(), rest));
    }

    @Override
    public boolean isIdle() {
        return ticksLeft == 0;
    }

    @Override
    public void clear() {
        ticksLeft = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        from.archive(archive);
        goal.archive(archive);
        easing = archive.of(easing);
        ticks = archive.of(ticks);
        ticksLeft = archive.of(ticksLeft);
    }
}
