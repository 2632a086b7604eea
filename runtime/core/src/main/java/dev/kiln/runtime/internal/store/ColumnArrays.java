package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The columns of some entries. A column has an array only once its entries differ, and until then is one shared value. So
 * an entry costs memory only for what sets it apart, and a loop can see at once what is alike.
 */
public class ColumnArrays {
    private static final float[] NO_FLOATS = {};
    private static final int[] NO_INTS = {};

    /** How many columns always have arrays. */
    private static final int ALWAYS_KEPT = 7;

    /** The arrays that are always there. They are replaced when it grows. */
    public float[] x = NO_FLOATS, y = NO_FLOATS, vx = NO_FLOATS, vy = NO_FLOATS, facing = NO_FLOATS;

    public int[] born = NO_INTS, serial = NO_INTS;

    final ArrayRecycler stock;
    int count;
    private int size;
    private int width;
    /** By column: its array, or null. */
    private float[] @Nullable [] floats = {};

    private int[] @Nullable [] ints = {};

    /** A bit for each of the first 128 columns, set if it has an array. */
    private long hasLow, hasHigh;

    /** A bit for each of its type's first 64 columns, set if all entries are known to be alike in it. */
    private long alike;

    private int[] shared = {};

    /** The columns that have arrays: first the {@link #alwaysSet} that are set for each new entry, and then the rest. */
    private int[] kept = {};

    private int keptCount;
    private int alwaysSet;

    ColumnArrays(ArrayRecycler stock) {
        this.stock = stock;
    }

    /** Entries, removed ones included. */
    public final int count() {
        return count;
    }

    /** Whether a column has an array. */
    public final boolean has(int column) {
        return column < Long.SIZE
                ? (hasLow & 1L << column) != 0
                : column < 2 * Long.SIZE ? (hasHigh & 1L << column) != 0 : floats[column] != null;
    }

    /** Whether any of a range of the columns of ints has an array. */
    final boolean hasAny(int from, int to) {
        return (hasHigh >>> from & (1L << (to - from)) - 1) != 0;
    }

    /** Whether one of its type's columns was {@linkplain #noteAlike found to be alike}, and has not been set since. */
    public final boolean isKnownAlike(int column) {
        return column < ColumnIds.FIRST_OF_TYPE + Long.SIZE && (alike & 1L << column) != 0;
    }

    /** Remembers that all entries are alike in one of its type's columns, which only {@link #setFloat} must write. */
    public final void noteAlike(int column) {
        alike |= column < ColumnIds.FIRST_OF_TYPE + Long.SIZE ? 1L << column : 0;
    }

    /** How many columns have arrays. */
    public final int keptCount() {
        return keptCount;
    }

    /** One of the columns that have arrays. */
    public final int kept(int number) {
        return kept[number];
    }

    public final float getFloat(int column, int index) {
        float[] array = floats[column];
        return array == null ? Float.intBitsToFloat(shared[column]) : array[index];
    }

    public final int getInt(int column, int index) {
        int[] array = ints[column];
        return array == null ? shared[column] : array[index];
    }

    public final long getLong(int column, int index) {
        return (long) getInt(column, index) << 32 | (getInt(column + 1, index) & 0xFFFF_FFFFL);
    }

    /** An entry of a column of either kind, as bits. Every NaN has the same. */
    public final int getBits(int column, int index) {
        return ColumnIds.isInt(column) ? getInt(column, index) : Float.floatToIntBits(getFloat(column, index));
    }

    public final void setFloat(int column, int index, float value) {
        if (floats[column] != null || Float.floatToIntBits(value) != shared[column]) {
            floats(column)[index] = value;
            alike &= column < ColumnIds.FIRST_OF_TYPE ? -1L : ~(1L << column);
        }
    }

    public final void setInt(int column, int index, int value) {
        if (ints[column] != null || value != shared[column]) {
            ints(column)[index] = value;
        }
    }

    public final void setLong(int column, int index, long value) {
        setInt(column, index, (int) (value >> 32));
        setInt(column + 1, index, (int) value);
    }

    public final void setBits(int column, int index, int bits) {
        if (ColumnIds.isInt(column)) {
            setInt(column, index, bits);
        } else {
            setFloat(column, index, Float.intBitsToFloat(bits));
        }
    }

    /** Sets a column of the newest entry, which must be one that {@linkplain ColumnIds#isSetAtBirth is set at birth}. */
    public final void initInt(int column, int value) {
        int[] array = ints[column];
        if (array != null) {
            array[count - 1] = value;
        } else if (value != shared[column]) {
            initUnlike(column, value);
        }
    }

    /** Like {@link #initInt}. */
    public final void initFloat(int column, float value) {
        float[] array = floats[column];
        if (array != null) {
            array[count - 1] = value;
        } else if (Float.floatToIntBits(value) != shared[column]) {
            initUnlike(column, Float.floatToIntBits(value));
        }
    }

    /** The first entry's value becomes the shared one. */
    @OutOfLine
    private void initUnlike(int column, int bits) {
        if (count == 1) {
            shared[column] = bits;
        } else {
            setBits(column, count - 1, bits);
        }
    }

    /** The array of a column of floats, made if it had none. */
    public final float[] floats(int column) {
        float[] array = floats[column];
        return array != null ? array : (float[]) expand(column);
    }

    /** The array of a column of ints, made if it had none. */
    public final int[] ints(int column) {
        int[] array = ints[column];
        return array != null ? array : (int[]) expand(column);
    }

    /** Gives the steps arrays of their own. It must come before anything changes a velocity without making a step. */
    public final void keepSteps() {
        if (!has(ColumnIds.STEP_X)) {
            expand(ColumnIds.STEP_X);
            expand(ColumnIds.STEP_Y);
        }
    }

    /** Gives the spawn angles an array of their own. It must come before anything changes a facing alone. */
    public final void keepSpawnAngles() {
        floats(ColumnIds.SPAWN_ANGLE);
    }

    public final float spawnAngle(int index) {
        return has(ColumnIds.SPAWN_ANGLE) ? getFloat(ColumnIds.SPAWN_ANGLE, index) : facing[index];
    }

    public final float stepX(int index) {
        return has(ColumnIds.STEP_X) ? getFloat(ColumnIds.STEP_X, index) : vx[index] * Ticks.DT;
    }

    public final float stepY(int index) {
        return has(ColumnIds.STEP_Y) ? getFloat(ColumnIds.STEP_Y, index) : vy[index] * Ticks.DT;
    }

    /** Starts with no entries, and with room for some. */
    final void open(int[] defaults, int entries) {
        width = defaults.length;
        if (shared.length < width) {
            floats = new float[width][];
            ints = new int[ColumnIds.FIRST_OF_TYPE][];
            shared = new int[width];
            kept = new int[width];
        }
        System.arraycopy(defaults, 0, shared, 0, width);
        size = ArrayRecycler.sizeFor(entries);
        count = 0;
        for (int column = ColumnIds.X; column <= ColumnIds.FACING; column++) {
            expand(column);
        }
        expand(ColumnIds.BORN);
        expand(ColumnIds.SERIAL);
        nameArrays();
    }

    /** Gives its arrays back. */
    final void close() {
        while (keptCount > 0) {
            int column = kept[--keptCount];
            stock.giveBack(arrayOf(column), size);
            setArray(column, null);
        }
        alwaysSet = 0;
        hasLow = 0;
        hasHigh = 0;
        alike = 0;
        // The stock may have left them to the collector.
        x = y = vx = vy = facing = NO_FLOATS;
        born = serial = NO_INTS;
    }

    /** Adds an entry with the shared values. The caller writes those that {@linkplain ColumnIds#isSetAtBirth are set at birth}. */
    final int appendShared() {
        reserve(count + 1);
        alike = 0;
        for (int k = alwaysSet; k < keptCount; k++) {
            int column = kept[k];
            if (ColumnIds.isInt(column)) {
                ints(column)[count] = shared[column];
            } else {
                floats(column)[count] = Float.intBitsToFloat(shared[column]);
            }
        }
        return count++;
    }

    /** Like {@link #appendShared}, but copies from the entry before the optional columns that are set at birth. */
    final int appendAlike() {
        int index = appendShared();
        for (int k = ALWAYS_KEPT; k < alwaysSet; k++) {
            int column = kept[k];
            if (ColumnIds.isInt(column)) {
                int[] array = ints(column);
                array[index] = array[index - 1];
            } else {
                float[] array = floats(column);
                array[index] = array[index - 1];
            }
        }
        return index;
    }

    /** Puts some entries of another set, or of itself, in order from an index on, and drops any after them. */
    @OutOfLine
    final void replaceFrom(int first, ColumnArrays source, SelectedEntryCopier entries) {
        reserve(first + entries.count());
        alike = 0;
        for (int column = 0; source != this && column < width; column++) {
            if (source.has(column) || source.shared[column] != shared[column]) {
                arrayOf(column);
            }
        }
        for (int k = 0; k < keptCount; k++) {
            int column = kept[k];
            if (ColumnIds.isInt(column)) {
                entries.copy(source.ints(column), ints(column), first);
            } else {
                entries.copy(source.floats(column), floats(column), first);
            }
        }
        count = first + entries.count();
    }

    /** Adds copies of a range of the entries of another set with the same defaults, and leaves that as it is. */
    @OutOfLine
    final void appendRange(ColumnArrays source, int from, int entries) {
        reserve(count + entries);
        alike = 0;
        for (int k = 0; k < source.keptCount; k++) {
            arrayOf(source.kept[k]);
        }
        for (int column = ColumnIds.SPAWN_X; column <= ColumnIds.SEED; column = ColumnIds.nextSetAtBirth(column)) {
            if (source.shared[column] != shared[column]) {
                arrayOf(column);
            }
        }
        for (int k = 0; k < keptCount; k++) {
            int column = kept[k];
            if (source.has(column)) {
                System.arraycopy(source.arrayOf(column), from, arrayOf(column), count, entries);
            } else {
                source.writeImplied(column, from, arrayOf(column), count, entries);
            }
        }
        count += entries;
    }

    /** Saves or loads its entries as they lie. It must be open and empty to load. */
    final void archiveColumns(SnapshotArchive archive) {
        int entries = archive.of(count);
        reserve(entries);
        archive.of(shared, width);
        for (int k = 0, columns = archive.of(keptCount); k < columns; k++) {
            int column = archive.of(kept[k]);
            if (ColumnIds.isInt(column)) {
                archive.of(ints(column), entries);
            } else {
                archive.of(floats(column), entries);
            }
        }
        count = entries;
    }

    private void reserve(int entries) {
        if (entries > ArrayRecycler.capacity(size)) {
            grow(ArrayRecycler.sizeFor(entries));
        }
    }

    @OutOfLine
    private void grow(int larger) {
        for (int k = 0; k < keptCount; k++) {
            Object old = arrayOf(kept[k]);
            Object array = stock.take(old instanceof int[], larger);
            System.arraycopy(old, 0, array, 0, count);
            stock.giveBack(old, size);
            setArray(kept[k], array);
        }
        size = larger;
        nameArrays();
    }

    private Object arrayOf(int column) {
        return ColumnIds.isInt(column) ? ints(column) : floats(column);
    }

    private void setArray(int column, @Nullable Object array) {
        if (ColumnIds.isInt(column)) {
            ints[column] = (int[]) array;
        } else {
            floats[column] = (float[]) array;
        }
    }

    @OutOfLine
    private Object expand(int column) {
        Object array = stock.take(ColumnIds.isInt(column), size);
        writeImplied(column, 0, array, 0, count);
        setArray(column, array);
        hasLow |= column < Long.SIZE ? 1L << column : 0;
        hasHigh |= column / Long.SIZE == 1 ? 1L << column : 0;
        int at = ColumnIds.isSetAtBirth(column) ? alwaysSet++ : keptCount;
        kept[keptCount++] = kept[at];
        kept[at] = column;
        return array;
    }

    /** Writes what some entries hold in a column that has no array. */
    @OutOfLine
    private void writeImplied(int column, int from, Object array, int at, int entries) {
        if (array instanceof int[] values) {
            Arrays.fill(values, at, at + entries, shared[column]);
        } else if (column == ColumnIds.SPAWN_ANGLE) {
            System.arraycopy(facing, from, array, at, entries);
        } else if (column == ColumnIds.STEP_X || column == ColumnIds.STEP_Y) {
            float[] steps = (float[]) array, velocities = column == ColumnIds.STEP_X ? vx : vy;
            for (int i = 0; i < entries; i++) {
                steps[at + i] = velocities[from + i] * Ticks.DT;
            }
        } else {
            Arrays.fill((float[]) array, at, at + entries, Float.intBitsToFloat(shared[column]));
        }
    }

    private void nameArrays() {
        x = floats(ColumnIds.X);
        y = floats(ColumnIds.Y);
        vx = floats(ColumnIds.VELOCITY_X);
        vy = floats(ColumnIds.VELOCITY_Y);
        facing = floats(ColumnIds.FACING);
        born = ints(ColumnIds.BORN);
        serial = ints(ColumnIds.SERIAL);
    }
}
