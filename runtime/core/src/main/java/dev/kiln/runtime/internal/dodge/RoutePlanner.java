package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * Plans a way by running a world ahead, and growing a {@link BeamSearch} through what comes. Until the content reads the player,
 * that is just what will come. After that it is a forecast, of what would come to a player who kept to an earlier plan.
 */
final class RoutePlanner {
    /** A forecast is soon out of date, so no more ways than this are kept open through one. */
    private static final int FORECAST_WIDTH = 400;

    /** The work of a tick, and of each bullet in it, in tests against a circle. */
    private static final int TICK_WORK = 500, BULLET_WORK = 6;

    /**
     * @param points an x and a y for each tick
     * @param certain how many ticks passed before the content read the player
     * @param isDeadEnd whether it stops because every way was closed
     * @param reachesEnd whether it stops because the course is finished
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
    record Plan(float[] points, int certain, boolean isDeadEnd, boolean reachesEnd, long work) {
        int ticks() {
            return points.length / 2;
        }
    }

    private final DodgeProblem course;
    private final DodgeWorldStepper runner;
    private final List<HazardGrid> grids = new ArrayList<>();
    private final float startX, startY, inset;

    /** Takes a runner that is at its start. */
    RoutePlanner(DodgeProblem course, DodgeWorldStepper runner) {
        this.course = course;
        this.runner = runner;
        RunningWorld stage = runner.stage;
        startX = stage.player.x();
        startY = stage.player.y();
        float across = stage.width() / 2 - Math.abs(startX - stage.centerX());
        float up = stage.height() / 2 - Math.abs(startY - stage.centerY());
        inset = Scalars.clamp(Math.min(across, up), 0, stage.player.radius());
    }

    /**
     * Plans from where the runner is, and leaves its world somewhere ahead.
     *
     * @param guess the earlier plan's points from here on
     * @param wanted the most ticks that are worth being certain of
     * @param budget the work after which it takes the way for closed
     */
    Plan plan(PlanAttemptSettings tactic, float[] guess, int wanted, long budget) {
        BeamSearch beam = newBeam(tactic);
        while (grids.size() < tactic.hold()) {
            grids.add(new HazardGrid());
        }
        int ticks = 0, certain = 0;
        long work = 0;
        boolean isOpen = true, isFinished = false;
        while (isOpen && !isFinished && ticks < Math.min(certain, wanted) + tactic.horizon()) {
            int held = 0;
            for (; held < tactic.hold() && !isFinished; held++, ticks++) {
                Player player = runner.stage.player;
                boolean guessed = 2 * ticks < guess.length;
                boolean wasRead = runner.pass(
                        guessed ? guess[2 * ticks] : player.x(),
                        guessed ? guess[2 * ticks + 1] : player.y(),
                        grids.get(held).hazards);
                certain += certain == ticks && !wasRead ? 1 : 0;
                work += TICK_WORK + (long) BULLET_WORK * runner.stage.numBullets();
                isFinished = runner.hasFinished(course);
            }
            int width = certain == ticks ? tactic.width() : Math.min(tactic.width(), FORECAST_WIDTH);
            isOpen = work + beam.work() < budget && beam.extend(grids.subList(0, held), width);
        }
        return new Plan(beam.best(), certain, !isOpen, isOpen && isFinished, work + beam.work());
    }

    private BeamSearch newBeam(PlanAttemptSettings tactic) {
        RunningWorld stage = runner.stage;
        boolean varies = tactic.seed() != 0;
        return new BeamSearch(
                new PlayerMoves(course, stage.arena, inset, varies ? 45 * tactic.draw(0) : 0),
                stage.player.x(),
                stage.player.y(),
                stage.player.radius(),
                varies ? stage.xMin() + stage.width() * tactic.draw(1) : startX,
                varies ? stage.yMin() + stage.height() * tactic.draw(2) : startY);
    }
}
