package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** A white disc, made on first use. */
final class Disc {
    private static final int SIDE = 256;

    static final Picture PICTURE = draw();

    private Disc() {}

    private static Picture draw() {
        int[] pixels = new int[SIDE * SIDE];
        float radius = SIDE / 2f;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                float inside = Scalars.clamp01(radius + 0.5f - Vectors.dist(x + 0.5f - radius, y + 0.5f - radius));
                pixels[y * SIDE + x] = Math.round(255 * inside) << 24 | 0xFFFFFF;
            }
        }
        return new Picture(SIDE, SIDE, pixels);
    }
}
