package dev.kiln.runtime.internal.spatial;

import dev.kiln.runtime.internal.state.SnapshotArchive;

/** A mutable rectangle, from its least corner. */
public final class Bounds {
    private float x;
    private float y;
    private float width;
    private float height;
    private int version;

    public void set(float x, float y, float width, float height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        version++;
    }

    /** Changes whenever it is set. */
    public int version() {
        return version;
    }

    public float xMin() {
        return x;
    }

    public float yMin() {
        return y;
    }

    public float xMax() {
        return x + width;
    }

    public float yMax() {
        return y + height;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public float centerX() {
        return x + width / 2;
    }

    public float centerY() {
        return y + height / 2;
    }
    /** Whether a point is no further than {@code margin} past any side. False if anything is NaN. */
    public boolean holds(float pointX, float pointY, float margin) {
        // One test in place of four, of which the first to fail could not be predicted.
        float across = Math.min(pointX - (x - margin), xMax() + margin - pointX);
        return Math.min(across, Math.min(pointY - (y - margin), yMax() + margin - pointY)) >= 0;
    }

    /** Whether a point is outside, and a step to it has taken it inward across every side that it is beyond. */
    public boolean isEnteredBy(float pointX, float pointY, float stepX, float stepY) {
        // Most points outside are moving away, which one test tells.
        float pastX = pointX - Math.max(x, Math.min(pointX, xMax())),
                pastY = pointY - Math.max(y, Math.min(pointY, yMax()));
        return !(Math.max(pastX * stepX, pastY * stepY) > 0)
                && !holds(pointX, pointY, 0)
                && (pointX >= xMin() || stepX > 0)
                && (pointX <= xMax() || stepX < 0)
                && (pointY >= yMin() || stepY > 0)
                && (pointY <= yMax() || stepY < 0);
    }

    /** Whether the box with two opposite corners comes within a margin of it. */
    public boolean nears(float ax, float ay, float bx, float by, float margin) {
        return Math.max(ax, bx) >= xMin() - margin
                && Math.min(ax, bx) <= xMax() + margin
                && Math.max(ay, by) >= yMin() - margin
                && Math.min(ay, by) <= yMax() + margin;
    }

    public void archive(SnapshotArchive archive) {
        set(archive.of(x), archive.of(y), archive.of(width), archive.of(height));
    }
}
