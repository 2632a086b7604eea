package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;

/** Jolts the view of the draw list, by as much as the strongest shake that is running. Nothing in the world moves. */
public final class CameraShake implements Subsystem {
    private static final Key<CameraShake> KEY =
            new Key<>(SubsystemOrder.CAMERA_SHAKE, CameraShake.class, CameraShake::new);
    /** The random streams of the two axes. */
    private static final long ACROSS = -9001, UP = -9002;

    private final RunningWorld stage;
    private final DecayingStrengths inWorldTime = new DecayingStrengths();
    private final DecayingStrengths inPlayersTime = new DecayingStrengths();

    private CameraShake(RunningWorld stage) {
        this.stage = stage;
    }

    public static void shakeCamera(RunningWorld stage, float strength, float time, int easing, boolean useRawTime) {
        CameraShake shake = stage.system(KEY);
        (useRawTime ? shake.inPlayersTime : shake.inWorldTime).add(Math.abs(strength), time, easing);
    }

    @Override
    public void beforePatterns() {
        inWorldTime.pass(Ticks.DT);
        if (!inPlayersTime.isEmpty()) {
            inPlayersTime.pass(stage.system(TimeScale.KEY).tickSeconds());
        }
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        if (depth == ContentEnums.DepthLevel.BACKGROUND) {
            float strength = Math.max(inWorldTime.strongest(), inPlayersTime.strongest());
            list.setView(
                    list.viewX() + strength * jolt(ACROSS, lag),
                    list.viewY() + strength * jolt(UP, lag),
                    list.viewWidth(),
                    list.viewHeight());
        }
    }

    /** From -1 to 1. */
    private float jolt(long stream, float lag) {
        long seed = stage.settings.seed();
        return 2
                        * Scalars.ease(
                                CounterBasedRandom.draw(seed, stream, stage.ticks()),
                                CounterBasedRandom.draw(seed, stream, stage.ticks() - 1),
                                lag)
                - 1;
    }

    @Override
    public boolean isIdle() {
        return inWorldTime.isEmpty() && inPlayersTime.isEmpty();
    }

    @Override
    public void clear() {
        inWorldTime.clear();
        inPlayersTime.clear();
    }

    @Override
    public void archive(SnapshotArchive archive) {
        inWorldTime.archive(archive);
        inPlayersTime.archive(archive);
    }
}
