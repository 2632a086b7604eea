package dev.kiln.cli.preview;

import dev.kiln.cli.stage.Act;
import dev.kiln.cli.stage.Placement;
import dev.kiln.runtime.content.UnitKind;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of compiling a subject.
 *
 * @param act null if there were errors
 * @param units what is placed beside it
 * @param messages the errors; or, if there were none, the warnings
 */
record Build(Subject subject, @Nullable Act act, List<Placed> units, List<String> messages, Duration took) {
    record Placed(Placement placement, UnitKind kind) {}

    static Build failed(Subject subject, List<String> errors) {
        return new Build(subject, null, List.of(), errors, Duration.ZERO);
    }
}
