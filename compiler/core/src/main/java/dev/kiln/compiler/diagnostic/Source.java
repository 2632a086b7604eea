package dev.kiln.compiler.diagnostic;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of one content file. Lines end in a line feed alone. */
public final class Source {
    private final String path;
    private final String text;
    private final int[] lineStarts;

    /** Takes its path under the content root, with forward slashes. */
    public Source(String path, String text) {
        this.path = path;
        this.text = text;
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    /** The place before its first character, for what concerns the whole file. */
    public Span start() {
        return new Span(this, 0, 0);
    }

    /** The line, from 1, that holds an offset. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineStart(int line) {
        return lineStarts[Math.max(1, Math.min(line, lineStarts.length)) - 1];
    }

    public int lineEnd(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    }

    @Override
    public String toString() {
        return path;
    }
}
