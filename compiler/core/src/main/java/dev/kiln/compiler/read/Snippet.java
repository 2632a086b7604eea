package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Span;
import java.util.function.BiFunction;

/**
 * The text of a script, and the way from its characters back to the file.
 *
 * @param places gives the span of the characters from one index up to another
 */
public record Snippet(String text, BiFunction<Integer, Integer, Span> places) {
    /** Some characters of a JSON string. */
    public static Snippet of(Json.Text json, int from, int to) {
        return new Snippet(json.value().substring(from, to), (start, end) -> json.at(from + start, from + end));
    }

    public static Snippet of(Json.Text json) {
        return of(json, 0, json.value().length());
    }

    public Span whole() {
        return places.apply(0, text.length());
    }

    /** The span from one token to another. Tokens count code points. */
    public Span at(org.antlr.v4.runtime.Token first, org.antlr.v4.runtime.Token last) {
        int start = text.offsetByCodePoints(0, first.getStartIndex());
        return places.apply(start, Math.max(start, text.offsetByCodePoints(0, last.getStopIndex() + 1)));
    }
}
