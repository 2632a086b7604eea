package dev.kiln.compiler.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads JSON with comments and trailing commas. */
public final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxNameLength(Limits.KEY_LENGTH)
                    .build())
            .build();

    private final Source source;
    private final JsonParser parser;
    private final Diagnostics diagnostics;

    private JsonReader(Source source, JsonParser parser, Diagnostics diagnostics) {
        this.source = source;
        this.parser = parser;
        this.diagnostics = diagnostics;
    }

    /** A file's one value; or empty, with a diagnostic. */
    public static Optional<Json> read(ContentFile file, Diagnostics diagnostics) {
        return TextFiles.read(file, diagnostics).flatMap(source -> read(source, diagnostics));
    }

    public static Optional<Json> read(Source source, Diagnostics diagnostics) {
        try (JsonParser parser = FACTORY.createParser(source.text().toCharArray())) {
            return new JsonReader(source, parser, diagnostics).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Json> document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                diagnostics.report(
                        Code.SYNTAX, source.start(), "this file is empty", "give it a definition, or delete it");
                return Optional.empty();
            }
            Json value = value();
            if (parser.nextToken() == null) {
                return Optional.of(value);
            }
            diagnostics.report(
                    Code.SYNTAX,
                    at(parser.currentTokenLocation()),
                    "there is more after the end of the file's value",
                    "look for a closing brace too many above");
        } catch (StreamConstraintsException e) {
            boolean deep = e.getOriginalMessage().contains("nesting");
            diagnostics.report(
                    Code.LIMIT,
                    at(parser.currentTokenLocation()),
                    deep
                            ? "this is nested past the limit of 256 deep"
                            : "this is past the limit of 1,000 digits a number or 1,000 characters a key");
        } catch (JsonProcessingException e) {
            diagnostics.report(
                    Code.SYNTAX,
                    at(e.getLocation()),
                    e instanceof JsonEOFException
                            ? "the file ends before everything in it is closed"
                            : reword(e.getOriginalMessage()));
        }
        return Optional.empty();
    }

    /** Jackson's messages name its own settings and character codes, which mean nothing to a designer. */
    private static String reword(String message) {
        if (message.contains("expecting comma")) {
            return "a comma is missing before this";
        }
        if (message.contains("expecting double-quote")) {
            return "a key must be in straight double quotes";
        }
        if (message.contains("expecting a colon")) {
            return "a colon is missing before this";
        }
        if (message.contains("end-of-input")) {
            return "the file ends before everything in it is closed";
        }
        if (message.contains("CTRL-CHAR, code 10")) {
            return "this text is not closed by the end of its line";
        }
        return message.replaceAll(
                        "(?s): (was expecting \\(|expected a valid value|enable `).*",
                        ": expected a number, text in straight double quotes, a list, an object, true or false")
                .replaceAll("(?s) \\((for \\w+ starting at|not recognized as one).*", "")
                .replaceAll(" ?\\(code \\d+( / 0x\\w+)?\\)", "");
    }

    private Json value() throws IOException {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            return object(new Span(source, start, start + 1));
        }
        if (token == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value());
            }
            return new Json.Arr(List.copyOf(items), new Span(source, start, start + 1));
        }
        if (token == JsonToken.VALUE_STRING) {
            return text();
        }
        Span span = new Span(source, start, start + parser.getTextLength());
        return token.isNumeric()
                ? new Json.Num(parser.getText(), span)
                : token.isBoolean() ? new Json.Bool(parser.getBooleanValue(), span) : new Json.Null(span);
    }

    private Json.Obj object(Span span) throws IOException {
        Map<String, Json.Member> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            Json.Text key = text();
            parser.nextToken();
            Json.Member earlier = members.put(Json.Obj.fold(key.value()), new Json.Member(key, value()));
            if (earlier != null) {
                boolean twoIds = !earlier.name().equals(key.value())
                        && earlier.value() instanceof Json.Obj
                        && parser.getParsingContext().getNestingDepth() == 1;
                diagnostics.conflict(
                        twoIds ? Code.DUPLICATE_ID : Code.DUPLICATE_KEY,
                        key.span(),
                        Hints.quote(key.value())
                                + (twoIds
                                        ? " differs from another id only in letter case"
                                        : " is given twice, and this one wins"),
                        earlier.key().span());
            }
        }
        return new Json.Obj(Collections.unmodifiableMap(members), span);
    }

    private Json.Text text() throws IOException {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        String value = parser.getText();
        int end = start + 1;
        while (source.text().charAt(end) != '"') {
            end += source.text().charAt(end) == '\\' ? 2 : 1;
        }
        return new Json.Text(value, new Span(source, start, end + 1));
    }

    private Span at(@Nullable JsonLocation location) {
        int offset = (int) Math.max(
                0,
                Math.min(
                        location == null ? 0 : location.getCharOffset(),
                        source.text().stripTrailing().length()));
        return new Span(source, offset, offset);
    }
}
