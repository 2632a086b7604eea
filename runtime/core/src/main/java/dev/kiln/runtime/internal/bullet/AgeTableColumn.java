package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.Arrays;

/** One number for each row of an {@link AgeTable}. It is kept only up to its latest change, and holds from there on. */
public final class AgeTableColumn {
    /** Runs of one age of this mean length or more are filled whole, and shorter ones an entry at a time. */
    private static final int LONG_RUN = 20;

    /** The length from which a vector loop is quickest. */
    private static final int VECTOR_RUN = 144;

    private static final char[] NEVER_CHANGED = {0};

    private float[] values = new float[1];

    /** By row: the row at which its value began. */
    private char[] since = NEVER_CHANGED;

    private int lastChange;
    private float greatest;

    /** Sets a row, which must come after every row that has been set. */
    @OutOfLine
    public void set(int row, float value) {
        if (row > 0 && Float.floatToIntBits(value) == Float.floatToIntBits(values[lastChange])) {
            return;
        }
        if (row >= values.length) {
            values = Arrays.copyOf(values, 2 * row + 16);
            since = Arrays.copyOf(since, values.length);
        }
        if (row > 0) {
            Arrays.fill(values, lastChange, row, values[lastChange]);
            Arrays.fill(since, lastChange, row, (char) lastChange);
            since[row] = (char) row;
        }
        values[row] = value;
        greatest = value > greatest ? value : greatest;
        lastChange = row;
    }

    public float at(int row) {
        return values[Math.min(row, lastChange)];
    }

    /** The greatest value that it has had, or 0 if that is more. */
    float greatest() {
        return greatest;
    }

    /** The row at which the value of a row began. */
    public int since(int row) {
        return since[Math.min(row, lastChange)];
    }

    /** Whether it is the same in two rows and all those between. */
    boolean holds(int firstRow, int lastRow) {
        return since(lastRow) <= firstRow;
    }

    /** The greatest of its values times a sign, from one row to another; or NaN if any is. */
    @OutOfLine
    float extreme(int firstRow, int lastRow, float sign) {
        float most = sign * at(firstRow);
        for (int row = since(lastRow); row > firstRow; row = since[row - 1]) {
            float each = sign * values[row];
            most = each <= most ? most : Math.max(most, each);
        }
        return most;
    }

    /** Reads a row for each of a chunk's entries: {@code offset} less the entry's birth. */
    @OutOfLine
    void read(Chunk chunk, int offset, float[] out) {
        int oldest = Math.min(offset - chunk.runs.earliestBorn(), lastChange);
        int run = chunk.runs.countBornBy(chunk.born, offset - since[oldest]), from = chunk.runs.start(run);
        Arrays.fill(out, 0, from, values[oldest]);
        if ((chunk.runs.count() - run) * LONG_RUN > chunk.count() - from) {
            gather(chunk.born, offset, out, from, chunk.count());
            return;
        }
        for (; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            fill(out, from, chunk.runs.end(run), at(offset - chunk.born[from]));
        }
    }

    /** Fills a range, and may spoil the few entries after it. A vector loop would take longer to start than most runs take. */
    private static void fill(float[] out, int from, int to, float value) {
        if (to - from > VECTOR_RUN) {
            Arrays.fill(out, from, to, value);
            return;
        }
        for (int i = from; i < to; i += 8) {
            out[i + 7] = value;
            out[i + 6] = value;
            out[i + 5] = value;
            out[i + 4] = value;
            out[i + 3] = value;
            out[i + 2] = value;
            out[i + 1] = value;
            out[i] = value;
        }
    }

    @OutOfLine
    private void gather(int[] born, int offset, float[] out, int from, int to) {
        float[] rows = values;
        int last = lastChange;
        for (int i = from; i < to; i++) {
            out[i] = rows[Math.min(offset - born[i], last)];
        }
    }
}
