package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;

/** Carries a route on in a world of its own: it plans, walks the start of the plan for real, and plans again. */
final class RouteExtender {
    /** The most ticks of one leg, which is also as fine as a search can go back through content that never reads the player. */
    private static final int LONGEST_LEG = 240;

    /** How often a plan that the content has answered with a hit is made again, knowing that answer. */
    private static final int REPLANS = 3;

    /**
     * How an attempt ended.
     *
     * @param hope the points after the route's that it had meant to walk
     * @param reached the last tick that it survived, or expected to
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
    record Outcome(boolean succeeded, Route route, float[] hope, int reached, long work) {}

    private final DodgeProblem course;
    private final DodgeWorldStepper runner;
    private final RoutePlanner planner;

    RouteExtender(DodgeProblem course) {
        this.course = course;
        runner = new DodgeWorldStepper(course.worlds().get());
        planner = new RoutePlanner(course, runner);
    }

    /** A route with no steps. It must not have made an attempt. */
    Route start() {
        return new Route(runner.save(), runner.hasFinished(course));
    }

    /**
     * Adds legs to a route until that passes a tick or finishes the course.
     *
     * @param goesOn is told each tick that the route gets to, and says whether the attempt is still wanted
     */
    Outcome attempt(Route route, PlanAttemptSettings tactic, int goal, long budget, IntPredicate goesOn) {
        long work = 0;
        int replans = 0;
        float[] guess = route.last().guess();
        while (!route.last().finishes() && route.last().tick() < goal) {
            int tick = route.last().tick();
            SnapshotArchive state = Objects.requireNonNull(route.last().state());
            runner.restore(state);
            int wanted = tactic.back() == 0 ? LONGEST_LEG : goal - tick;
            RoutePlanner.Plan plan = planner.plan(tactic, guess, wanted, budget - work);
            work += plan.work();
            int trusted =
                    plan.reachesEnd() ? plan.certain() : Math.min(plan.certain(), plan.ticks() - tactic.horizon());
            int length = Math.min(plan.ticks(), Scalars.clamp(trusted, tactic.commit(), LONGEST_LEG));
            // A forecast's dead end may never come, so the later attempts walk on while it is some way off.
            boolean dares = tactic.seed() != 0 && plan.certain() < plan.ticks() && plan.ticks() >= 2 * length;
            if ((plan.isDeadEnd() && !dares) || work >= budget || !goesOn.test(tick)) {
                return new Outcome(false, route, plan.points(), tick + plan.ticks(), work);
            }
            runner.restore(state);
            if (follow(plan, plan.isDeadEnd() ? length : Math.max(length, Math.min(trusted, plan.ticks())), route)) {
                guess = route.last().guess();
                replans = 0;
            } else if (replans++ < REPLANS) {
                guess = plan.points();
            } else {
                return new Outcome(false, route, plan.points(), runner.tick() - 1, work);
            }
        }
        return new Outcome(true, route, new float[0], route.last().tick(), work);
    }

    /** Walks some ticks of a plan, adding them to a route, and returns whether it added any. */
    private boolean follow(RoutePlanner.Plan plan, int ticks, Route route) {
        float[] points = plan.points();
        Player player = runner.stage.player;
        int legStart = 0;
        for (int end = 2; end <= 2 * ticks; end += 2) {
            if (!runner.walk(points[end - 2], points[end - 1], null)) {
                break;
            }
            boolean finishes = runner.hasFinished(course);
            boolean wasMoved = player.x() != points[end - 2] || player.y() != points[end - 1];
            if (finishes || wasMoved || end == 2 * ticks || end - legStart == 2 * LONGEST_LEG) {
                float[] guess = Arrays.copyOfRange(points, end, wasMoved ? end : points.length);
                route.add(new Route.Leg(
                        Arrays.copyOfRange(points, legStart, end), runner.tick(), runner.save(), guess, finishes));
                legStart = end;
            }
            if (finishes || wasMoved) {
                break;
            }
        }
        return legStart > 0;
    }
}
