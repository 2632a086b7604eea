package dev.kiln.runtime.internal.bullet;

/** Where a bullet has met a body. To its handlers this is {@code hitPixel}, and good only until they return. */
public final class PixelHitPoint {
    /** The middle of the edge that was hit, in the world, and the way that it faces. */
    public float x, y, normalX, normalY;

    public int column, row;
    /** What the pixel, or its part, has left. */
    public float hp;

    public long unit, part;

    public int column() {
        return column;
    }

    public int row() {
        return row;
    }

    public float hp() {
        return hp;
    }
}
