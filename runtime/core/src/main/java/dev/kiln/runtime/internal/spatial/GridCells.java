package dev.kiln.runtime.internal.spatial;

/** The arithmetic of an endless grid of square cells, which share a table of buckets. */
final class GridCells {
    /** A float this large has no fraction, so adding it rounds, and leaves the whole number in the low bits. */
    private static final float ROUNDING = 3 << 22;

    /** Below this the sum would have a fraction again, so all that lies further out shares one cell. */
    private static final int LEAST_CELL = Float.floatToRawIntBits(1 << 23);

    private static final double GOLDEN_SECTION = 0.6180339887;

    private float cellsPerUnit;
    private int rowStride, mask;

    /** Takes the side of a cell, which if infinite makes one cell of everything, and a power of two of buckets. */
    void lay(float side, int buckets) {
        cellsPerUnit = 1 / side;
        // This stride puts the cells that share a bucket as far apart as they can be.
        rowStride = (int) (buckets * GOLDEN_SECTION) | 1;
        mask = buckets - 1;
    }

    /** The column or row of a coordinate. It is positive, and never falls as the coordinate grows. */
    int at(float coordinate) {
        return Math.max(LEAST_CELL, Float.floatToRawIntBits(coordinate * cellsPerUnit + ROUNDING));
    }

    int bucket(int column, int row) {
        return (column + row * rowStride) & mask;
    }
}
