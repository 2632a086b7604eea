package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.OutOfLine;

/** Copies the entries at the first {@code n} of some indices. Each loop writes one array, since that is quicker than several. */
@OutOfLine
final class GatherLoops {
    private GatherLoops() {}

    static void gather(float[] out, int first, float[] from, char[] indices, int n) {
        for (int i = 0; i < n; i++) {
            out[first + i] = from[indices[i]];
        }
    }

    static void gather(int[] out, int first, int[] from, char[] indices, int n) {
        for (int i = 0; i < n; i++) {
            out[first + i] = from[indices[i]];
        }
    }
}
