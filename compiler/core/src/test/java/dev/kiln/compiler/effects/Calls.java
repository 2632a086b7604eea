package dev.kiln.compiler.effects;

import java.util.stream.Collectors;

/** Writes method calls as JSON. */
final class Calls {
    private Calls() {}

    /** The actions of calls on a target, each written {@code Method "name": value, ...} on a line of its own. */
    static String on(String target, String calls) {
        return calls.lines()
                .map(call -> (call.strip() + " ").split(" ", 2))
                .map(call ->
                        "{ \"action\": \"CallMethod\", \"target\": \"%s\", \"method\": \"%s\", \"params\": { %s } }"
                                .formatted(target, call[0], call[1]))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    /** A pattern that makes calls on the stage in its first tick. */
    static String staging(String calls) {
        return "{ \"onStart\": " + on("stage", calls) + " }";
    }
}
