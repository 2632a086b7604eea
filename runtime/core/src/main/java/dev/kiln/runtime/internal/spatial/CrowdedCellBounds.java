package dev.kiln.runtime.internal.spatial;

import java.util.Arrays;

/**
 * The boxes round some long chains of a {@link CircleGrid}, with their layers. A query that passes beside a pile of circles then
 * costs no more than one that passes beside a few. A chain only grows at its head, so any link names the same rest for good.
 */
final class CrowdedCellBounds {
    private static final int KEPT = 256;

    private final int[] firstLinks = new int[KEPT], layers = new int[KEPT];
    private final float[] left = new float[KEPT],
            bottom = new float[KEPT],
            right = new float[KEPT],
            top = new float[KEPT];
    private boolean any;

    /** The entry of the chain that was last asked about. */
    private int at;

    void clear() {
        if (any) {
            Arrays.fill(firstLinks, 0);
            any = false;
        }
    }

    /** Goes to the chain from a link on, and returns whether it is known. If not, the caller must {@link #cover} its circles. */
    boolean find(int link) {
        at = (link * 0x9E37_79B1) >>> (Integer.SIZE - Integer.numberOfTrailingZeros(KEPT));
        if (firstLinks[at] == link) {
            return true;
        }
        any = true;
        firstLinks[at] = link;
        layers[at] = 0;
        left[at] = Float.POSITIVE_INFINITY;
        bottom[at] = Float.POSITIVE_INFINITY;
        right[at] = Float.NEGATIVE_INFINITY;
        top[at] = Float.NEGATIVE_INFINITY;
        return false;
    }

    void cover(float x, float y, float radius, int onLayers) {
        layers[at] |= onLayers;
        left[at] = Math.min(left[at], x - radius);
        bottom[at] = Math.min(bottom[at], y - radius);
        right[at] = Math.max(right[at], x + radius);
        top[at] = Math.max(top[at], y + radius);
    }

    /** True only if none of the chain's circles is on some layers and overlaps a box. */
    boolean misses(float xMin, float yMin, float xMax, float yMax, int onLayers) {
        return (layers[at] & onLayers) == 0
                || right[at] < xMin
                || left[at] > xMax
                || top[at] < yMin
                || bottom[at] > yMax;
    }
}
