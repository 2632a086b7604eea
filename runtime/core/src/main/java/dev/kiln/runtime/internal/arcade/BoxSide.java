package dev.kiln.runtime.internal.arcade;

/** A side of an object or of the window, or the direction that it lies in. */
public enum BoxSide {
    TOP(0, -1),
    BOTTOM(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    final int x;
    final int y;

    BoxSide(int x, int y) {
        this.x = x;
        this.y = y;
    }

    static BoxSide alongX(double sign) {
        return sign < 0 ? LEFT : RIGHT;
    }

    static BoxSide alongY(double sign) {
        return sign < 0 ? TOP : BOTTOM;
    }

    BoxSide opposite() {
        return x == 0 ? alongY(-y) : alongX(-x);
    }
}
