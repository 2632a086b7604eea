package dev.kiln.compiler.check.script;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Summary;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.read.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of a script that asks for a tag which no bullet has, and so can never find one. */
final class TagLint {
    private static final List<String> PARAMETERS = List.of("tag", "ignoreTag");

    /** Every text in the {@code tags} of any definition or row, each once and in order, with letter case set aside. */
    record Tags(List<String> all) {}

    static final Summary<Tags> DECLARED = new Summary<>(Tags.class, (all, context) -> {
        Set<String> declared = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(context.catalog.mentioning("tags").stream(), context.catalog.rows())
                .map(Definition::json)
                .forEach(body -> declare(body == null ? null : body.get("tags"), declared));
        return new Tags(List.copyOf(declared));
    });

    private TagLint() {}

    /** Takes the arguments of a call of one of Kiln's own methods. */
    static void ofCall(Map<String, Expr> arguments, Span span, Context context) {
        for (String parameter : PARAMETERS) {
            if (ConstantFolder.fold(arguments.getOrDefault(parameter, Expr.INVALID)) instanceof Expr.Literal literal
                    && literal.value() instanceof String tag
                    && !tag.isEmpty()) {
                List<String> declared = context.summarised(DECLARED, "").all();
                if (Collections.binarySearch(declared, tag, String.CASE_INSENSITIVE_ORDER) < 0) {
                    context.diagnostics.report(
                            Code.SUSPICIOUS,
                            span,
                            "no bullet has the tag " + Hints.quote(tag),
                            Hints.suggest(tag, declared));
                }
            }
        }
    }

    private static void declare(@Nullable Json tags, Set<String> declared) {
        if (tags instanceof Json.Arr list) {
            list.items().forEach(item -> declare(item, declared));
        } else if (tags instanceof Json.Text tag) {
            declared.add(tag.value());
        }
    }
}
