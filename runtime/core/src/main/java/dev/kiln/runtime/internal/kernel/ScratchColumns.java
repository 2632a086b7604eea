package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/**
 * The working memory of one piece of work on a range of entries: its {@linkplain Column columns} and its flags. Nothing
 * that it hands out outlasts the next {@link #begin}.
 */
public final class ScratchColumns {
    /**
     * The least that a loop runs over. C2 unrolls a loop only as far as the trips that it has seen, so a loop that first
     * grew hot on a handful of entries would never be vectorised. A JVM that runs without C2, as short commands do, calls
     * itself an emulated client. It would pay for each spare lane and gain nothing.
     */
    private static final int LEAST_LANES =
            System.getProperty("java.vm.info", "").contains("emulated-client") ? 16 : 128;

    /** Floats in the widest vector. Running over a multiple of it spares a loop its slow last steps. */
    private static final int VECTOR = 16;

    private final int length;
    private final MarkColumn flags;

    /** For the columns' own use, so that they leave a caller's marks alone. */
    final MarkColumn innerFlags;

    private Column[] columns = {};
    private float[][] arrays = {};
    private double[] doubles = {};
    private int columnsUsed;
    private int arraysUsed;
    private int count;
    private int lanes;

    /** Takes the length of its arrays, which is at least the most lanes that it will be asked for. */
    public ScratchColumns(int length) {
        this.length = length;
        flags = new MarkColumn(length);
        innerFlags = new MarkColumn(length);
    }

    /** Starts work on so many entries. */
    public void begin(int entries) {
        count = entries;
        lanes = Math.max(LEAST_LANES, (entries + VECTOR - 1) & -VECTOR);
        columnsUsed = 0;
        arraysUsed = 0;
    }

    public int count() {
        return count;
    }

    /** How far loops run. What they leave past {@link #count} means nothing. */
    public int lanes() {
        return lanes;
    }

    public MarkColumn flags() {
        return flags;
    }

    /** A column with one value for every entry. */
    public Column uniform(float value) {
        return nextColumn().hold(value);
    }

    /** A column over an array, which is not copied. */
    @OutOfLine
    public Column wrap(float[] values) {
        return nextColumn().hold(values);
    }

    /** Like {@link #wrap}, but uniform if the entries turn out to be all alike. */
    @OutOfLine
    public Column wrapOrUniform(float[] values) {
        // Entries lie in order of age, so the two ends are the likeliest to differ.
        boolean alike = count < 2
                || (values[0] == values[count - 1] && FloatArrayComparer.first(values, 0, values, 1, count - 1) < 0);
        return alike ? uniform(values[0]) : wrap(values);
    }

    /** An array for the caller to fill. */
    public float[] array() {
        if (arraysUsed == arrays.length) {
            addArray();
        }
        return arrays[arraysUsed++];
    }

    @OutOfLine
    private void addArray() {
        arrays = Arrays.copyOf(arrays, arraysUsed + 1);
        arrays[arraysUsed] = new float[length];
    }

    /** Its one array of doubles, for use within a single operation. */
    double[] doubles() {
        doubles = doubles.length == 0 ? new double[length] : doubles;
        return doubles;
    }

    /** What to give {@link #release}. */
    public int mark() {
        return arraysUsed;
    }

    /** Takes back the arrays handed out since a mark, and so spoils their columns. Work that uses them again stays in the cache. */
    public void release(int mark) {
        arraysUsed = mark;
    }

    private Column nextColumn() {
        if (columnsUsed == columns.length) {
            addColumns();
        }
        return columns[columnsUsed++];
    }

    @OutOfLine
    private void addColumns() {
        columns = Arrays.copyOf(columns, 2 * columnsUsed + 16);
        for (int i = columnsUsed; i < columns.length; i++) {
            columns[i] = new Column(this);
        }
    }
}
