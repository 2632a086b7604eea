package dev.kiln.runtime.draw;

import java.util.Arrays;
import java.util.Objects;

/**
 * A rectangle of pixels: ARGB with straight alpha, in rows from the top. The top is a bullet's front.
 *
 * <p>Renderers keep copies. Whoever alters the pixels says so with {@link #changed}, and they copy only that part again.
 * The pictures of compiled content are shared by every world, and must not be altered.
 */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;
    /** The revision in which each column last changed, then each row; empty until the first change. */
    private long[] changedIn = {};

    private long revision;
    /** Wraps the pixels without copying them. */
    public Picture(int width, int height, int[] pixels) {
        if (pixels.length != width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not fill " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }
    /** Pixels across. */
    public int width() {
        return width;
    }
    /** Pixels down. */
    public int height() {
        return height;
    }
    /** The pixels themselves, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    /** Notes that the pixels in a rectangle, given from the top left, have been altered. */
    public void changed(int x, int y, int columns, int rows) {
        Objects.checkFromIndexSize(x, columns, width);
        Objects.checkFromIndexSize(y, rows, height);
        if (changedIn.length == 0) {
            changedIn = new long[width + height];
        }
        revision++;
        Arrays.fill(changedIn, x, x + columns, revision);
        Arrays.fill(changedIn, width + y, width + y + rows, revision);
    }

    /** How many times {@link #changed} has been called. */
    public long revision() {
        return revision;
    }

    /** Whether a pixel in column {@code x} has changed since a revision. */
    public boolean columnChangedSince(int x, long since) {
        return since < revision && changedIn[x] > since;
    }

    /** Whether a pixel in row {@code y} has changed since a revision. */
    public boolean rowChangedSince(int y, long since) {
        return since < revision && changedIn[width + y] > since;
    }
}
