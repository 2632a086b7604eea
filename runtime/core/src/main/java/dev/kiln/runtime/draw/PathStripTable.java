package dev.kiln.runtime.draw;

import java.util.Arrays;

/** The strips of a list, in the order of their instances. A {@link Strip} is only a view of one row, so adding one reads no object. */
final class PathStripTable {
    /** The words of a row. Points are numbered among the {@link #edges}, and the width is the bits of a float. */
    static final int FIRST_INSTANCE = 0, SEGMENTS = 1, FIRST_POINT = 2, END_POINT = 3, WIDTH = 4;

    private static final int LOOK = 5, WORDS = 6;

    final StripEdges edges = new StripEdges();
    private final BaseLooks looks;
    private int[] rows = {};
    private Strip[] views = {};
    private int count;

    PathStripTable(BaseLooks looks) {
        this.looks = looks;
    }

    int count() {
        return count;
    }

    Strip get(int number) {
        return views[number];
    }

    int get(int number, int word) {
        return rows[number * WORDS + word];
    }

    Look look(int number) {
        return looks.get(get(number, LOOK));
    }

    /** Adds the strip along a path of two points or more. */
    void add(StripPath path, int lookNumber, int firstInstance) {
        if (count == views.length) {
            views = Arrays.copyOf(views, 2 * count + 4);
            rows = Arrays.copyOf(rows, views.length * WORDS);
            for (int number = count; number < views.length; number++) {
                views[number] = new Strip(this, number);
            }
        }
        int firstPoint = count == 0 ? 0 : get(count - 1, END_POINT), row = count++ * WORDS;
        rows[row + FIRST_INSTANCE] = firstInstance;
        rows[row + SEGMENTS] = path.points - 1;
        rows[row + FIRST_POINT] = firstPoint;
        rows[row + END_POINT] = firstPoint + path.points;
        rows[row + WIDTH] = Float.floatToRawIntBits(path.widest);
        rows[row + LOOK] = lookNumber;
        edges.trace(path, firstPoint);
    }

    /** Drops the segments whose instances are numbered {@code instances} or more. */
    void truncate(int instances) {
        while (count > 0 && get(count - 1, FIRST_INSTANCE) >= instances) {
            count--;
        }
        if (count > 0) {
            rows[(count - 1) * WORDS + SEGMENTS] =
                    Math.min(get(count - 1, SEGMENTS), instances - get(count - 1, FIRST_INSTANCE));
        }
    }
}
