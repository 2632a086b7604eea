package dev.kiln.cli.preview;

import dev.kiln.cli.stage.Act;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of compiling a subject.
 *
 * @param act null if there were errors
 * @param messages the errors; or, if there were none, the warnings
 */
record Build(Subject subject, @Nullable Act act, List<String> messages, Duration took) {}
