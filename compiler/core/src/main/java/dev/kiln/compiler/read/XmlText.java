package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Gathers the characters of an element or an attribute, and where in the file each run of them stands. */
final class XmlText {
    private final Source source;
    private final StringBuilder value = new StringBuilder();

    /** By the index of its first character, the place of each run. */
    private final NavigableMap<Integer, Span> runs = new TreeMap<>();

    /** Takes the place to give if it stays empty. */
    XmlText(Span empty) {
        source = empty.source();
        runs.put(-1, empty);
    }

    /** Adds characters that the file has from one offset up to another, as they are or as a reference. */
    void add(CharSequence characters, int start, int end) {
        runs.put(value.length(), new Span(source, start, end));
        value.append(characters);
    }

    Xml.Text trimmed() {
        String all = value.toString();
        String text = all.strip();
        int lead = all.length() - all.stripLeading().length();
        if (text.isEmpty()) {
            Span empty = runs.firstEntry().getValue();
            return new Xml.Text("", (from, to) -> empty);
        }
        return new Xml.Text(text, (from, to) -> {
            int start = offset(lead + from, 0);
            return new Span(source, start, to > from ? Math.max(start, offset(lead + to - 1, 1)) : start);
        });
    }

    /** The offset of a character, or of what is some way past it. */
    private int offset(int index, int past) {
        Map.Entry<Integer, Span> run = Objects.requireNonNull(runs.floorEntry(index));
        return Math.min(
                run.getValue().start() + index - run.getKey() + past,
                run.getValue().end());
    }
}
