package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import org.jspecify.annotations.Nullable;

/** White discs and rings, each made on first use. */
final class DiscPictures {
    private static final int SIDE = 256;
    /** Rings get thinner by a factor of √2 from one picture to the next, and the first is a whole disc. */
    private static final int RINGS = 13;

    /** Worlds on several threads may each make the same picture, which is harmless: its fields are final. */
    private static final @Nullable Picture[] PICTURES = new Picture[RINGS];

    private DiscPictures() {}

    /** The ring whose thickness is nearest to this share of its outer radius; from 1 up, a disc. */
    static Picture ring(float share) {
        int number = Scalars.clamp(Math.round((float) (-2 * StrictMath.log(share) / StrictMath.log(2))), 0, RINGS - 1);
        Picture picture = PICTURES[number];
        if (picture == null) {
            picture = draw(number == 0 ? 2 : (float) StrictMath.pow(2, -number / 2.0));
            PICTURES[number] = picture;
        }
        return picture;
    }

    private static Picture draw(float share) {
        int[] pixels = new int[SIDE * SIDE];
        float radius = SIDE / 2f;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                float depth = radius + 0.5f - Vectors.dist(x + 0.5f - radius, y + 0.5f - radius);
                float inside = Scalars.clamp01(depth) - Scalars.clamp01(depth - share * radius);
                pixels[y * SIDE + x] = Math.round(255 * inside) << 24 | 0xFFFFFF;
            }
        }
        return new Picture(SIDE, SIDE, pixels);
    }
}
