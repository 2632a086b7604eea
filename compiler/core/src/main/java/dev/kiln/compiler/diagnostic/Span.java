package dev.kiln.compiler.diagnostic;

import java.util.Optional;

/** A stretch of a content file, from {@code start} up to {@code end}, as offsets into its text. */
public record Span(Source source, int start, int end) {
    public int line() {
        return source.line(start);
    }

    /** Counted from 1: in characters or, in a workbook, in cells. */
    public int column() {
        return cell().filter(cell -> !cell.sheet().isEmpty())
                .map(Cell::column)
                .orElseGet(() -> source.text().codePointCount(source.lineStart(line()), start) + 1);
    }

    /** The cell of a spreadsheet that it lies in. */
    public Optional<Cell> cell() {
        return source.cellAt(start);
    }

    /** The cell of a spreadsheet that it covers exactly. */
    public Optional<Cell> wholeCell() {
        Optional<Cell> cell = cell();
        return cell.isPresent() && cell.get().start() == start && cell.get().end() == end ? cell : Optional.empty();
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
