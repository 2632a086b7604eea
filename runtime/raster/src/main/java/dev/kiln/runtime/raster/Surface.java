package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.mipmap.PremultipliedColor;
import java.util.Arrays;

/** Opaque pixels in rows from the top, and where the view of the list being drawn falls on them. */
final class Surface {
    private static final int BLACK = 0xFF000000;

    final int width;
    final int height;
    final int[] pixels;
    /** The clip's first column and row, and the ones past its last. */
    int left, top, right, bottom;
    /** Pixels to a world unit. */
    float scale;

    private float viewX, viewY;
    private float centerX, centerY;

    Surface(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        clear();
    }

    void clear() {
        Arrays.fill(pixels, BLACK);
    }

    void show(DrawList list) {
        left = list.marginX(width, height);
        top = list.marginY(width, height);
        right = left + list.columnsOn(width, height);
        bottom = top + list.rowsOn(width, height);
        scale = list.scaleOn(width, height);
        viewX = list.viewX();
        viewY = list.viewY();
        centerX = list.centerXOn(width, height);
        centerY = list.centerYOn(width, height);
    }

    /** Pixels from the left to an x of the world. */
    float column(float x) {
        return centerX + (x - viewX) * scale;
    }

    /** Pixels from the top to a y of the world. */
    float row(float y) {
        return centerY - (y - viewY) * scale;
    }

    /** Lays a colour over the whole clip. */
    void fill(int argb) {
        PremultipliedColor color = new PremultipliedColor();
        color.add(argb, 1);
        for (int y = top; y < bottom && color.alpha > 0; y++) {
            for (int x = left; x < right; x++) {
                blend(x, y, color);
            }
        }
    }

    void blend(int x, int y, PremultipliedColor color) {
        int under = pixels[y * width + x];
        float kept = 1 - color.alpha;
        pixels[y * width + x] = BLACK
                | channel(color.red, under >> 16, kept) << 16
                | channel(color.green, under >> 8, kept) << 8
                | channel(color.blue, under, kept);
    }

    private static int channel(float over, int under, float kept) {
        return Math.min(255, (int) (255 * over + (under & 0xFF) * kept + 0.5f));
    }
}
