package dev.kiln.runtime.internal.arcade;

/** A rectangle that holds all that one object or several sweep in what is left of a frame. */
final class SweptBounds {
    /** Room for rounding, in pixels, which also makes boxes that abut meet. */
    private static final float PADDING = 0.125f;

    float left, top, right, bottom;

    SweptBounds empty() {
        left = Float.POSITIVE_INFINITY;
        top = Float.POSITIVE_INFINITY;
        right = Float.NEGATIVE_INFINITY;
        bottom = Float.NEGATIVE_INFINITY;
        return this;
    }

    /** Grows to hold an object. Comparisons stand in for min and max, which cost more and would spread a NaN. */
    SweptBounds cover(GameObject object) {
        float rest = (float) (1 - object.time);
        float dx = object.motionX() * rest;
        float dy = object.motionY() * rest;
        float fromX = (dx < 0 ? object.x + dx : object.x) - PADDING;
        float fromY = (dy < 0 ? object.y + dy : object.y) - PADDING;
        float toX = (dx > 0 ? object.x + dx : object.x) + object.width + PADDING;
        float toY = (dy > 0 ? object.y + dy : object.y) + object.height + PADDING;
        left = fromX < left ? fromX : left;
        top = fromY < top ? fromY : top;
        right = toX > right ? toX : right;
        bottom = toY > bottom ? toY : bottom;
        return this;
    }

    boolean meets(SweptBounds other) {
        return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
    }
}
