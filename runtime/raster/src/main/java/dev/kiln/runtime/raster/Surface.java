package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.DrawList;
import java.util.Arrays;

/** Opaque pixels in rows from the top, and the rectangle of them that may be drawn on. */
final class Surface {
    private static final int BLACK = 0xFF000000;

    final int width;
    final int height;
    final int[] pixels;
    /** The clip's first column and row, and the ones past its last. */
    int left, top, right, bottom;

    Surface(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        clear();
    }

    void clear() {
        Arrays.fill(pixels, BLACK);
    }

    void clipTo(DrawList list) {
        left = list.marginX(width, height);
        top = list.marginY(width, height);
        right = width - left;
        bottom = height - top;
    }

    /** Lays a colour over the whole clip. */
    void fill(int argb) {
        Rgba color = new Rgba();
        color.add(argb, 1);
        for (int y = top; y < bottom && color.alpha > 0; y++) {
            for (int x = left; x < right; x++) {
                blend(x, y, color);
            }
        }
    }

    void blend(int x, int y, Rgba color) {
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
