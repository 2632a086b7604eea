package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** The text of a script, and the way from its characters back to the file. */
public final class Snippet {
    private static final int[] NONE = {};

    private final String text;
    private final BiFunction<Integer, Integer, Span> places;

    /** Where each code point that takes two characters stands, counted in code points. */
    private final int[] wide;

    /** Takes a function that gives the span of the characters from one index up to another. */
    public Snippet(String text, BiFunction<Integer, Integer, Span> places) {
        this.text = text;
        this.places = places;
        int[] points = text.codePointCount(0, text.length()) == text.length()
                ? NONE
                : text.codePoints().toArray();
        wide = points.length == 0
                ? NONE
                : IntStream.range(0, points.length)
                        .filter(at -> Character.isSupplementaryCodePoint(points[at]))
                        .toArray();
    }

    /** Some characters of a JSON string. */
    public static Snippet of(Json.Text json, int from, int to) {
        return new Snippet(json.value().substring(from, to), (start, end) -> json.at(from + start, from + end));
    }

    public static Snippet of(Json.Text json) {
        return of(json, 0, json.value().length());
    }

    /** A whole file. */
    public static Snippet of(Source source) {
        return new Snippet(source.text(), (start, end) -> new Span(source, start, end));
    }

    public String text() {
        return text;
    }

    /** The characters from one index up to another. */
    public Snippet part(int from, int to) {
        return new Snippet(text.substring(from, to), (start, end) -> places.apply(from + start, from + end));
    }

    /** The characters of a token. */
    public Snippet part(Token token) {
        return part(index(token.getStartIndex()), index(token.getStopIndex() + 1));
    }

    /** A part of a tree as it is written. */
    public String textOf(ParserRuleContext tree) {
        return text.substring(
                index(tree.getStart().getStartIndex()), index(tree.getStop().getStopIndex() + 1));
    }

    public Span whole() {
        return places.apply(0, text.length());
    }

    /** The span from one token to another. */
    public Span at(Token first, Token last) {
        int start = index(first.getStartIndex());
        return places.apply(start, Math.max(start, index(last.getStopIndex() + 1)));
    }

    public Span at(Token token) {
        return at(token, token);
    }

    public Span at(ParserRuleContext tree) {
        return at(tree.getStart(), Objects.requireNonNullElse(tree.getStop(), tree.getStart()));
    }

    /** The index in the text of a place that a token gives, in code points. */
    private int index(int codePoints) {
        int found = Arrays.binarySearch(wide, codePoints);
        return Math.min(text.length(), Math.max(0, codePoints) + (found >= 0 ? found : -found - 1));
    }
}
