package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits a font file in the text form of AngelCode's BMFont into its lines: each a tag, then {@code key=value} pairs. */
public final class FontReader {
    private static final Pattern LINE = Pattern.compile("^[ \\t]*(\\S+)(.*)$", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern PAIR = Pattern.compile("(?<!\\w)(\\w+)[ \\t]*=[ \\t]*(?:\"([^\"]*)\"|(\\S*))");

    /** A value, without its quotes. */
    public record Value(String text, Span span) {}

    /** One line. Its tag and its keys are in lower case. */
    public record Line(String tag, Span span, Map<String, Value> values) {}

    private FontReader() {}

    /** A file's lines; or empty, with a diagnostic. */
    public static Optional<List<Line>> read(ContentFile file, Diagnostics diagnostics) {
        return file.bytes(diagnostics)
                .filter(bytes -> isText(
                        !new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.US_ASCII).equals("BMF"),
                        "binary",
                        file,
                        diagnostics))
                .flatMap(bytes -> TextFiles.read(file, diagnostics))
                .filter(source -> isText(!source.text().stripLeading().startsWith("<"), "XML", file, diagnostics))
                .filter(source -> isText(!source.text().stripLeading().startsWith("{"), "JSON", file, diagnostics))
                .map(source -> LINE.matcher(source.text())
                        .results()
                        .map(line -> line(source, line))
                        .toList());
    }

    private static boolean isText(boolean text, String otherwise, ContentFile file, Diagnostics diagnostics) {
        if (!text) {
            diagnostics.report(
                    Code.UNREADABLE,
                    file.span(),
                    "this font is in BMFont's " + otherwise + " form",
                    "export it again with a text descriptor");
        }
        return text;
    }

    private static Line line(Source source, MatchResult line) {
        Map<String, Value> values = new HashMap<>();
        PAIR.matcher(source.text()).region(line.start(2), line.end(2)).results().forEach(pair -> {
            int group = pair.start(2) < 0 ? 3 : 2;
            values.putIfAbsent(
                    pair.group(1).toLowerCase(Locale.ROOT),
                    new Value(pair.group(group), new Span(source, pair.start(group), pair.end(group))));
        });
        return new Line(line.group(1).toLowerCase(Locale.ROOT), new Span(source, line.start(1), line.end(1)), values);
    }
}
