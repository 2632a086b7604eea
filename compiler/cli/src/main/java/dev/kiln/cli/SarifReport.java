package dev.kiln.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Severity;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOBiConsumer;

/** Writes diagnostics as a SARIF 2.1.0 log, the format that code scanning services read. */
final class SarifReport {
    /** The id of the second place of a conflict, among its related locations. */
    private static final int OTHER_PLACE = 1;

    private final Function<Span, Path> files;

    SarifReport(Function<Span, Path> files) {
        this.files = files;
    }

    String of(List<Diagnostic> diagnostics) {
        return JsonText.object(json -> {
            json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
            json.writeStringField("version", "2.1.0");
            objects(json, "runs", List.of(diagnostics), this::run);
        });
    }

    private void run(JsonGenerator json, List<Diagnostic> diagnostics) throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "Kiln");
        json.writeStringField("semanticVersion", RuntimeVersion.CURRENT);
        objects(json, "rules", List.of(Code.values()), SarifReport::rule);
        json.writeEndObject();
        json.writeEndObject();
        json.writeStringField("columnKind", "unicodeCodePoints");
        objects(json, "results", diagnostics, this::result);
    }

    private static void rule(JsonGenerator json, Code code) throws IOException {
        json.writeStringField("id", code.toString());
        message(json, "shortDescription", escaped(code.explanation().split("(?<=\\.) ", -1)[0]));
        message(json, "fullDescription", escaped(code.explanation()));
        message(
                json,
                "help",
                escaped(code.explanation()
                        + (code.severity() == Severity.ERROR ? " It stops the build." : " It does not stop the build.")
                        + " Where Kiln knows a fix, the message gives it after `help:`."));
        json.writeObjectFieldStart("defaultConfiguration");
        json.writeStringField("level", code.severity().toString());
        json.writeEndObject();
    }

    private void result(JsonGenerator json, Diagnostic diagnostic) throws IOException {
        json.writeStringField("ruleId", diagnostic.code().toString());
        json.writeNumberField("ruleIndex", List.of(Code.values()).indexOf(diagnostic.code()));
        json.writeStringField("level", diagnostic.code().severity().toString());
        message(
                json,
                "message",
                escaped(diagnostic.message())
                        // GitHub shows a related location only where the message links to it.
                        + (diagnostic.other() == null ? "" : "\nThe other is [here](" + OTHER_PLACE + ").")
                        + (diagnostic.help().isEmpty() ? "" : "\nhelp: " + escaped(diagnostic.help())));
        objects(json, "locations", List.of(diagnostic.span()), this::location);
        if (diagnostic.other() != null) {
            objects(json, "relatedLocations", List.of(diagnostic.other()), (related, other) -> {
                related.writeNumberField("id", OTHER_PLACE);
                location(related, other);
            });
        }
    }

    private void location(JsonGenerator json, Span span) throws IOException {
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", uri(files.apply(span)));
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", span.line());
        json.writeNumberField("startColumn", span.column());
        json.writeNumberField("endLine", span.atEnd().line());
        json.writeNumberField("endColumn", span.atEnd().column());
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String uri(Path file) {
        if (file.isAbsolute()) {
            return file.toUri().toASCIIString();
        }
        return Path.of("").toUri().relativize(file.toUri()).toASCIIString().replace(":", "%3A");
    }

    /** SARIF reads square brackets as a link and braces as a placeholder, so content's own are escaped. */
    private static String escaped(String text) {
        return text.replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    }

    private static void message(JsonGenerator json, String name, String text) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("text", text);
        json.writeEndObject();
    }

    private static <T> void objects(
            JsonGenerator json, String name, List<T> items, IOBiConsumer<JsonGenerator, T> members) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            members.accept(json, item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
