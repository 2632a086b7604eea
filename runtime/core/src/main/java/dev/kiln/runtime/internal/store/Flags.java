package dev.kiln.runtime.internal.store;

import java.util.Arrays;

/**
 * A column in which a vector loop marks bullets, by leaving a value above zero or NaN, and the way from there to a list of
 * their indices. A loop cannot compare without losing its vectors, so {@code h + abs(h)} stands in for {@code h > 0}.
 */
final class Flags {
    /** The column is folded this many times over, so that most of it is passed by without being read one flag at a time. */
    private static final int FOLDS = 10;

    private static final int FOLD = Chunk.CAPACITY / FOLDS;
    private static final float[] CLEAR = new float[FOLD];

    private static final Loop SUM = new Loop() {
        @Override
        void run(Chunk chunk, int from, int to, float a, float b, float c, float[] f) {
            for (int i = 0; i < FOLD; i++) {
                f[i + FOLDS * FOLD] = (f[i] + f[i + FOLD])
                        + (f[i + 2 * FOLD] + f[i + 3 * FOLD])
                        + (f[i + 4 * FOLD] + f[i + 5 * FOLD])
                        + (f[i + 6 * FOLD] + f[i + 7 * FOLD])
                        + (f[i + 8 * FOLD] + f[i + 9 * FOLD]);
            }
        }
    };

    /** A flag for each entry of a chunk, then the sums of the folds. */
    final float[] column = new float[Chunk.CAPACITY + FOLD];

    private final char[] marked = new char[FOLD];

    /** Writes the indices of a chunk's marked entries, in no set order, and returns how many there are. */
    int list(Chunk chunk, char[] indices) {
        int count = chunk.count();
        if (count <= 2 * FOLD) {
            return scan(0, count, indices);
        }
        Arrays.fill(column, count, Chunk.CAPACITY, 0);
        SUM.over(chunk, 0, FOLD, 0, 0, 0, column);
        if (Arrays.mismatch(column, Chunk.CAPACITY, column.length, CLEAR, 0, FOLD) < 0) {
            return 0;
        }
        int size = 0;
        for (int m = 0, folds = scan(Chunk.CAPACITY, FOLD, marked); m < folds; m++) {
            for (int fold = 0, first = marked[m]; fold < FOLDS; fold++) {
                indices[size] = (char) (first + fold * FOLD);
                size += bit(column[first + fold * FOLD]);
            }
        }
        return size;
    }

    private int scan(int first, int count, char[] into) {
        int size = 0;
        for (int i = 0; i < count; i++) {
            into[size] = (char) i;
            size += bit(column[first + i]);
        }
        return size;
    }

    /** 1 for a mark and 0 for none, without a branch. */
    private static int bit(float flag) {
        return -(Float.floatToRawIntBits(flag) & Integer.MAX_VALUE) >>> 31;
    }
}
