package dev.kiln.compiler.diagnostic;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one content file. Lines end in a line feed alone. */
public final class Source {
    private final String path;
    private final String text;

    private final List<Cell> cells;

    /** Found when first needed, since a check asks for few lines. */
    private volatile int @Nullable [] lineStarts;

    /** Takes its path under the content root, with forward slashes. */
    public Source(String path, String text) {
        this(path, text, List.of());
    }

    /** The text of a table, with its cells in order. */
    public Source(String path, String text, List<Cell> cells) {
        this.cells = List.copyOf(cells);
        this.path = path;
        this.text = text;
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

    /** The cell that holds an offset, if this is a table. */
    Optional<Cell> cellAt(int offset) {
        int low = 0;
        int high = cells.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cells.get(middle).end() < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < cells.size() && cells.get(low).start() <= offset ? Optional.of(cells.get(low)) : Optional.empty();
    }

    /** The line, from 1, that holds an offset. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineStart(int line) {
        return lineStarts()[Math.max(1, Math.min(line, lineStarts().length)) - 1];
    }

    public int lineEnd(int line) {
        return line < lineStarts().length ? lineStarts()[line] - 1 : text.length();
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.iterate(0, start -> start >= 0, start -> {
                        int end = text.indexOf('\n', start);
                        return end < 0 ? -1 : end + 1;
                    })
                    .toArray();
            lineStarts = starts;
        }
        return starts;
    }

    @Override
    public String toString() {
        return path;
    }
}
