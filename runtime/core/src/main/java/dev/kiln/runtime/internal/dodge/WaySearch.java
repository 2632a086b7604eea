package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.dodge.DodgeReport;
import dev.kiln.runtime.dodge.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Comes to a verdict on a course. The cheapest tactic goes as far as it can. Where it fails, numbered attempts go back and try
 * to get past that tick. They run side by side, but the lowest number that succeeds is taken, and only the work up to it is
 * counted, so the result is that of running them in turn.
 */
public final class WaySearch {
    /** The work that attempts may do for each 30 seconds of a course, in tests against a circle. */
    private static final long BUDGET = 1_500_000_000L;

    /** One attempt may use no more than this share of that. */
    private static final int SHARES = 3;

    /** An attempt succeeds this many ticks after the failure. */
    private static final int CLEARANCE = 20;

    /** A proof is looked for once this many attempts at one failure have failed. */
    private static final int ATTEMPTS_BEFORE_PROOF = 2;

    private final DodgeProblem course;
    private final IntSupplier threads;
    private final IntConsumer progress;
    private final List<RouteExtender> scouts = new ArrayList<>();
    private final long attemptBudget;
    private long budget;
    private RouteExtender.Outcome furthest;
    private @Nullable OptionalInt closingTick;

    /**
     * @param effort multiplies the budget
     * @param threads how many attempts are worth running at once just now
     * @param progress is told of ticks that have been reached
     */
    public WaySearch(DodgeProblem course, float effort, IntSupplier threads, IntConsumer progress) {
        this.course = course;
        this.threads = threads;
        this.progress = progress;
        attemptBudget = (long) ((double) BUDGET * effort / SHARES);
        budget = (long) ((double) BUDGET * effort * Math.max(1, course.ticks() / ContentEndConditions.ENDLESS_TICKS));
        scouts.add(new RouteExtender(course));
        furthest = new RouteExtender.Outcome(false, scouts.get(0).start(), new float[0], 0, 0);
    }

    public DodgeReport run() {
        for (Route route = furthest.route(); route != null; ) {
            RouteExtender.Outcome outcome = scouts.get(0)
                    .attempt(route, PlanAttemptSettings.of(0), Integer.MAX_VALUE, Long.MAX_VALUE, tick -> {
                        progress.accept(tick);
                        return true;
                    });
            furthest = outcome;
            route = outcome.succeeded() ? null : getPast(outcome);
        }
        DodgeReport walked = WayVerifier.report(course, furthest.route().pointsAnd(furthest.hope()));
        if (walked.verdict() == Verdict.SURVIVABLE || !isProvedClosed()) {
            return walked;
        }
        return new DodgeReport(
                Verdict.IMPOSSIBLE,
                closingTick().getAsInt(),
                walked.way(),
                walked.margin(),
                walked.peakBullets(),
                walked.faults());
    }

    /** A route past a failure, or null if there is none or the budget is spent. */
    private @Nullable Route getPast(RouteExtender.Outcome failure) {
        for (int number = 1; ; ) {
            for (RouteExtender.Outcome outcome : attempts(failure, number, Math.max(1, threads.getAsInt()))) {
                budget -= outcome.work();
                if (outcome.succeeded()) {
                    return outcome.route();
                }
                furthest = outcome.reached() > furthest.reached() ? outcome : furthest;
                if (budget <= 0 || (number++ >= ATTEMPTS_BEFORE_PROOF && isProvedClosed())) {
                    return null;
                }
            }
        }
    }

    /** Runs some attempts at once. Those after one that succeeds are cut short. */
    private List<RouteExtender.Outcome> attempts(RouteExtender.Outcome failure, int first, int count) {
        while (scouts.size() < count) {
            scouts.add(new RouteExtender(course));
        }
        AtomicInteger firstSuccess = new AtomicInteger(count);
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(i -> {
                    PlanAttemptSettings tactic = PlanAttemptSettings.of(first + i);
                    Route route = failure.route().backTo(failure.reached() - tactic.back());
                    RouteExtender.Outcome outcome = scouts.get(i)
                            .attempt(
                                    route,
                                    tactic,
                                    failure.reached() + CLEARANCE,
                                    attemptBudget,
                                    tick -> i < firstSuccess.get());
                    firstSuccess.accumulateAndGet(outcome.succeeded() ? i : count, Math::min);
                    return outcome;
                })
                .collect(Collectors.toList());
    }

    private boolean isProvedClosed() {
        return closingTick().isPresent();
    }

    private OptionalInt closingTick() {
        if (closingTick == null) {
            closingTick = ImpossibilityProver.closingTick(course);
        }
        return closingTick;
    }
}
