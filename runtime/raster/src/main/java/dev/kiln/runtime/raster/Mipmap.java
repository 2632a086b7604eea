package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Scalars;

/** A picture and its ever smaller halves, sampled as OpenGL samples a trilinear texture. */
final class Mipmap {
    final long revision;
    private final Picture[] levels;

    Mipmap(Picture picture) {
        revision = picture.revision();
        levels = new Picture[Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(picture.width(), picture.height()))];
        // A second wrapper, since a mipmap that held the picture itself would keep it in a weak map for ever.
        levels[0] = new Picture(picture.width(), picture.height(), picture.pixels());
        for (int level = 1; level < levels.length; level++) {
            levels[level] = halve(levels[level - 1]);
        }
    }

    /** The level, with a fraction, for a screen pixel that spans these shares of the picture's width and height. */
    float level(float across, float down) {
        float span = Math.max(across * levels[0].width(), down * levels[0].height());
        // Half a level sharper than OpenGL's own choice, which blurs small bullets.
        return Scalars.clamp((float) (Math.log(span) / Math.log(2)) - 0.5f, 0, levels.length - 1);
    }

    /** Adds a share of the colour at a point, which is given in shares of the picture from its top left. */
    void sample(float u, float v, float level, float share, Rgba sum) {
        int finer = (int) level;
        float coarseness = level - finer;
        bilinear(levels[finer], u, v, share * (1 - coarseness), sum);
        if (coarseness > 0) {
            bilinear(levels[finer + 1], u, v, share * coarseness, sum);
        }
    }

    private static Picture halve(Picture picture) {
        int width = Math.max(1, picture.width() / 2);
        int height = Math.max(1, picture.height() / 2);
        int[] pixels = new int[width * height];
        Rgba mean = new Rgba();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                mean.set(0, 0, 0, 0);
                bilinear(picture, (x + 0.5f) / width, (y + 0.5f) / height, 1, mean);
                pixels[y * width + x] = mean.toArgb();
            }
        }
        return new Picture(width, height, pixels);
    }

    private static void bilinear(Picture picture, float u, float v, float share, Rgba sum) {
        int width = picture.width();
        float x = Scalars.clamp(u * width - 0.5f, 0, width - 1);
        float y = Scalars.clamp(v * picture.height() - 0.5f, 0, picture.height() - 1);
        float rightShare = x - (int) x;
        float lowerShare = y - (int) y;
        int at = ((int) y) * width + (int) x;
        int right = rightShare > 0 ? 1 : 0;
        int lower = lowerShare > 0 ? width : 0;
        int[] pixels = picture.pixels();
        sum.add(pixels[at], share * (1 - rightShare) * (1 - lowerShare));
        sum.add(pixels[at + right], share * rightShare * (1 - lowerShare));
        sum.add(pixels[at + lower], share * (1 - rightShare) * lowerShare);
        sum.add(pixels[at + lower + right], share * rightShare * lowerShare);
    }
}
