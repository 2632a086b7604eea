package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Summary;
import java.util.List;
import java.util.stream.Stream;

/** What scripts learn of all the content at once. */
public final class ScriptSummaries {
    public static final List<Summary<?>> ALL = Stream.concat(
                    ScriptFiles.SUMMARIES.stream(), Stream.of(TagLint.DECLARED))
            .toList();

    private ScriptSummaries() {}
}
