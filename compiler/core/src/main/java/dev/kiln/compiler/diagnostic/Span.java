package dev.kiln.compiler.diagnostic;

/** A stretch of a content file, from {@code start} up to {@code end}, as offsets into its text. */
public record Span(Source source, int start, int end) {
    public int line() {
        return source.line(start);
    }

    /** Counted in characters from 1. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), start) + 1;
    }

    /** The place just after its last character. */
    public Span atEnd() {
        return new Span(source, end, end);
    }

    /** The file and line, as generated code and faults give them. */
    public String site() {
        return source.path() + ":" + line();
    }

    @Override
    public String toString() {
        return site() + ":" + column();
    }
}
