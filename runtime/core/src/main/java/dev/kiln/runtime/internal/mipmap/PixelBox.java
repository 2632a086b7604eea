package dev.kiln.runtime.internal.mipmap;

/** A rectangle of pixels: its first column and row, and the ones past its last. */
public final class PixelBox {
    public int left, top, right, bottom;

    public PixelBox set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PixelBox box
                && left == box.left
                && top == box.top
                && right == box.right
                && bottom == box.bottom;
    }

    @Override
    public int hashCode() {
        return ((left * 8191 + top) * 31 + right) * 31 + bottom;
    }
}
