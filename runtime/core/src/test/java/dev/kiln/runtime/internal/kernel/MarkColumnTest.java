package dev.kiln.runtime.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The coarse tests mark what a comparison would, and whatever is not a number. */
class MarkColumnTest {
    private static final int LENGTH = 128, COUNT = 100;

    private final ScratchColumns scratch = new ScratchColumns(LENGTH);

    MarkColumnTest() {
        scratch.begin(COUNT);
    }

    @Test
    void pointsOutsideABoxAreMarkedButNoneOnItsEdgeOrPastTheCount() {
        float[] x = filled(5), y = filled(0);
        x[0] = 15.001f;
        x[1] = 15;
        y[2] = -2.001f;
        x[70] = Float.NaN;
        y[99] = Float.NEGATIVE_INFINITY;
        x[COUNT] = 99;
        for (Column margin : List.of(scratch.uniform(1), scratch.wrap(filled(1)))) {
            scratch.flags().markOutside(scratch.wrap(x), scratch.wrap(y), 5, 0, 9, 1, margin);
            assertEquals(List.of(0, 2, 70, 99), marked());
        }
    }

    @Test
    void aPointIsAlsoMarkedIfItsLatestMoveMayHaveBeenNear() {
        float[] x = filled(50), rate = filled(0);
        x[3] = 1.9f;
        rate[40] = 98;
        rate[41] = 40;
        x[70] = 101;
        for (Column reach : List.of(scratch.uniform(2), scratch.wrap(filled(2)))) {
            Column none = scratch.uniform(0);
            scratch.flags().markOutside(scratch.wrap(x), none, 0, 0, 100, 100, none);
            scratch.flags().markAlsoNear(scratch.wrap(x), none, scratch.wrap(rate), none, 0.5f, 0, 0, reach);
            assertEquals(List.of(3, 40, 70), marked());
        }
    }

    private static float[] filled(float value) {
        float[] values = new float[LENGTH];
        Arrays.fill(values, value);
        return values;
    }

    private List<Integer> marked() {
        List<Integer> marked = new ArrayList<>();
        for (int i = scratch.flags().next(0); i >= 0; i = scratch.flags().next(i + 1)) {
            marked.add(i);
        }
        return marked;
    }
}
