package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Enemies;
import dev.kiln.runtime.internal.shooter.EnemyInstance;
import dev.kiln.runtime.internal.shooter.Timeline;
import dev.kiln.runtime.internal.tick.Simulation;
import java.util.function.Predicate;

/** When content ends, for a player who does not shoot. */
public final class ContentEndConditions {
    /** How long content is played for once it has stopped getting anywhere. */
    public static final int ENDLESS_TICKS = 30 * Ticks.PER_SECOND;

    /** Content that has not ended after this many ticks, or steps of bullets, is taken to be endless. */
    private static final int MOST_TICKS = 10 * 60 * Ticks.PER_SECOND, MOST_STEPS = 100_000_000;

    private ContentEndConditions() {}

    /** Whether the stage has been cleared; or, if there is no stage, whether nothing is left. */
    public static boolean isSpent(RunningWorld stage) {
        Timeline timeline = Timeline.of(stage);
        return timeline.isIdle()
                ? stage.numBullets()
                                + stage.numSpawnedPatterns()
                                + Enemies.of(stage).count()
                        == 0
                : timeline.isCleared();
    }

    /** The phase that the boss is in, or -1 if there is no boss. */
    public static int phase(RunningWorld stage) {
        EnemyInstance boss = Enemies.of(stage).boss();
        return boss == null ? -1 : boss.phase();
    }

    /**
     * Plays a world out, and returns the most ticks that are worth surviving. That is {@link #ENDLESS_TICKS} past its end,
     * which another way may put off, or past the last time that its timeline or its boss moved on.
     */
    public static int measure(Simulation simulation, Predicate<RunningWorld> isOver) {
        DodgeWorldStepper runner = new DodgeWorldStepper(simulation);
        RunningWorld stage = runner.stage;
        int movedOn = 0;
        for (long steps = 0; runner.tick() < MOST_TICKS && steps < MOST_STEPS; steps += stage.numBullets()) {
            int clock = Timeline.of(stage).clock(), phase = phase(stage);
            runner.pass(stage.player.x(), stage.player.y(), null);
            if (isOver.test(stage)) {
                return runner.tick() + ENDLESS_TICKS;
            }
            boolean isEndlessTimeline =
                    runner.tick() == MOST_TICKS && clock != Timeline.of(stage).clock();
            if (isEndlessTimeline) {
                return ENDLESS_TICKS;
            }
            movedOn = clock != Timeline.of(stage).clock() || phase != phase(stage) ? runner.tick() : movedOn;
        }
        return movedOn + ENDLESS_TICKS;
    }
}
