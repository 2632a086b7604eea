package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.event.Fault;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells the game of each fault once. */
public final class FaultLog {
    /** A message may quote a text that a script has made, so one line could have any number. */
    private static final int MOST_AT_A_SITE = 64;

    private final Consumer<Fault> listener;
    private final Map<String, Set<String>> reported = new HashMap<>();

    public FaultLog(Consumer<Fault> listener) {
        this.listener = listener;
    }

    public void report(String site, String problem) {
        Set<String> problems = reported.computeIfAbsent(site, key -> new HashSet<>());
        if (problems.size() < MOST_AT_A_SITE && problems.add(problem)) {
            listener.accept(new Fault(site, problem));
        }
    }

    /** Lets every fault be told again. */
    public void clear() {
        reported.clear();
    }
}
