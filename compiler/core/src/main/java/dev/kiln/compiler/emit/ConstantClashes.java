package dev.kiln.compiler.emit;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.model.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Warns of each constant that cannot have its plain name, because another definition's would be the same. */
public final class ConstantClashes {
    private ConstantClashes() {}

    /** Takes the definitions in order of id, and the way to find where one is. */
    public static List<Diagnostic> among(List<Ref> refs, Function<Ref, Span> places) {
        Map<String, Ref> firsts = new HashMap<>();
        List<Diagnostic> warnings = new ArrayList<>();
        for (Ref ref : refs) {
            Ref first = ConstantsWriter.lists(ref.kind()) ? firsts.putIfAbsent(JavaNames.constantKey(ref), ref) : null;
            // Ids that differ only in letter case have been reported as one id.
            if (first != null && !first.id().equalsIgnoreCase(ref.id())) {
                warnings.add(new Diagnostic(
                        Code.SUSPICIOUS,
                        places.apply(ref),
                        Hints.quote(ref.id()) + " and " + Hints.quote(first.id())
                                + " would have the same constant, so theirs are "
                                + Hints.quote(JavaNames.withSuffix(ref)) + " and "
                                + Hints.quote(JavaNames.withSuffix(first)),
                        "rename one of them",
                        places.apply(first)));
            }
        }
        return warnings;
    }
}
