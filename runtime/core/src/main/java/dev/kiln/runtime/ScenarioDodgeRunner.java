package dev.kiln.runtime;

import dev.kiln.runtime.dodge.DodgeReport;
import dev.kiln.runtime.dodge.Verdict;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.scenario.DodgeRequest;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Carries out a scenario's {@code dodge}. */
final class ScenarioDodgeRunner {
    private ScenarioDodgeRunner() {}

    /** Why the worlds that a supplier makes cannot be said to be survivable, if they cannot. */
    static Optional<Fault> run(DodgeRequest request, Supplier<World> worlds) {
        List<Integer> phases = request.phases().isEmpty() ? new Dodger(worlds).separatePhases() : request.phases();
        try {
            if (phases.isEmpty()) {
                return failure(dodger(request, worlds).search(), request, "");
            }
            return phases.stream()
                    .map(phase ->
                            failure(dodger(request, worlds).phase(phase).search(), request, "in phase " + phase + ", "))
                    .filter(Optional::isPresent)
                    .findFirst()
                    .orElse(Optional.empty());
        } catch (IllegalArgumentException e) {
            return Optional.of(new Fault(request.site(), String.valueOf(e.getMessage())));
        }
    }

    private static Dodger dodger(DodgeRequest request, Supplier<World> worlds) {
        Dodger dodger = new Dodger(worlds).keyboard(request.keyboard()).effort(request.effort());
        if (request.speed() != DodgeRequest.USUAL) {
            dodger.speed(request.speed());
        }
        return request.seconds() == DodgeRequest.USUAL ? dodger : dodger.ticks(Ticks.of(request.seconds()));
    }

    private static Optional<Fault> failure(DodgeReport report, DodgeRequest request, String where) {
        if (!report.faults().isEmpty() || report.verdict() == Verdict.SURVIVABLE) {
            return report.faults().stream().findFirst();
        }
        String why = report.verdict() == Verdict.IMPOSSIBLE
                ? "it is impossible to dodge: no way is left at tick " + report.tick()
                : "no way was found past tick " + report.tick()
                        + ", though none is ruled out; a higher `effort` searches for longer";
        return Optional.of(new Fault(request.site(), where + why));
    }
}
