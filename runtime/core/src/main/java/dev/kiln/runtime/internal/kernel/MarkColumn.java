package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.OutOfLine;

/** A column in which a loop marks entries, by leaving a value above zero or NaN. */
public final class MarkColumn {
    /** Entries that are read one by one after a mark, since marks come in clusters and a search has a fixed cost. */
    private static final int NEARBY = 2;

    /** The square of a reach plus a move is at most their squares with these weights. That spares a square root. */
    private static final float REACH_WEIGHT = 4f / 3, MOVE_WEIGHT = 4;

    private final float[] marks;
    private int count;

    MarkColumn(int length) {
        marks = new float[length];
    }

    /** Marks the points that lie more than a margin outside a box, given by its centre and half its size, but for rounding. */
    @OutOfLine
    public void markOutside(
            Column x, Column y, float centerX, float centerY, float halfWidth, float halfHeight, Column margin) {
        Column width = margin.scaleAndOffset(2, 2 * halfWidth);
        float taller = halfHeight - halfWidth;
        if (width.isUniform()) {
            MarkLoops.outside(marks, x.array(), y.array(), centerX, centerY, width.value(), taller, begin(x));
        } else {
            MarkLoops.outside(marks, x.array(), y.array(), centerX, centerY, width.array(), taller, begin(x));
        }
    }

    /**
     * Adds marks for the points that are within a reach of a place, plus the length of their move; and for some a little
     * further off.
     *
     * @param rateTime what turns a point's rate into its move
     */
    @OutOfLine
    public void markAlsoNear(
            Column x, Column y, Column rateX, Column rateY, float rateTime, float placeX, float placeY, Column reach) {
        int lanes = x.scratch.lanes();
        float most = reach.isUniform() ? reach.value() : reach.limit;
        if (reach.isUniform() || Float.isFinite(most)) {
            float limit = REACH_WEIGHT * most * most, multiple = MOVE_WEIGHT * rateTime * rateTime;
            MarkLoops.orNear(
                    marks, x.array(), y.array(), rateX.array(), rateY.array(), placeX, placeY, limit, multiple, lanes);
        } else {
            Column each = reach.plusScaled(rateX.dist(rateY), rateTime);
            MarkLoops.orNear(
                    marks,
                    x.array(),
                    y.array(),
                    placeX,
                    placeY,
                    each.times(each).array(),
                    lanes);
        }
    }

    /** Marks the values whose size is above a limit. */
    @OutOfLine
    public void markLarge(Column values, float limit) {
        MarkLoops.large(marks, values.array(), limit, begin(values));
    }

    /** Marks the values that equal one, and those that all but do. */
    @OutOfLine
    void markEqual(Column values, float wanted) {
        MarkLoops.equal(marks, values.array(), wanted, begin(values));
    }

    /** Marks the values that are under the least that can be seen. */
    @OutOfLine
    public void markNotPositive(Column values) {
        MarkLoops.notPositive(marks, values.array(), begin(values));
    }

    /** The first marked entry from an index on, or -1. */
    @OutOfLine
    public int next(int from) {
        int at = from;
        for (int end = Math.min(count, from + NEARBY); at < end; at++) {
            if (marks[at] != 0) {
                return at;
            }
        }
        // The entry before is clear, so the next mark is the first entry that differs from its neighbour.
        int skipped = at < count ? FloatArrayComparer.first(marks, at, marks, at - 1, count - at) : -1;
        return skipped < 0 ? -1 : at + skipped;
    }

    private int begin(Column column) {
        count = column.scratch.count();
        return column.scratch.lanes();
    }
}
