package dev.kiln.runtime.internal.mipmap;

import dev.kiln.runtime.internal.math.Scalars;

/** One size of a {@link Mipmap}: ARGB pixels with straight alpha, which may lie inside a larger array. */
public final class MipLevel {
    public final int width;
    public final int height;
    /** The pixels that the mipmap's latest update altered. */
    public final PixelBox changed = new PixelBox();

    private final int[] pixels;
    private final int offset;
    private final int stride;

    MipLevel(int[] pixels, int offset, int stride, int width, int height) {
        this.pixels = pixels;
        this.offset = offset;
        this.stride = stride;
        this.width = width;
        this.height = height;
    }

    public int pixel(int x, int y) {
        return pixels[offset + y * stride + x];
    }

    /** Adds a share of the colour at a point, in pixels from the top left, mixed from the four pixels round it. */
    public void sample(float atX, float atY, float share, PremultipliedColor sum) {
        float x = Scalars.clamp(atX - 0.5f, 0, width - 1);
        float y = Scalars.clamp(atY - 0.5f, 0, height - 1);
        float rightShare = x - (int) x;
        float lowerShare = y - (int) y;
        int at = offset + ((int) y) * stride + (int) x;
        int right = rightShare > 0 ? 1 : 0;
        int lower = lowerShare > 0 ? stride : 0;
        sum.add(pixels[at], share * (1 - rightShare) * (1 - lowerShare));
        sum.add(pixels[at + right], share * rightShare * (1 - lowerShare));
        sum.add(pixels[at + lower], share * (1 - rightShare) * lowerShare);
        sum.add(pixels[at + lower + right], share * rightShare * lowerShare);
    }

    /** A new level of half the size, or of one pixel along a side that has only one. */
    MipLevel halve(PremultipliedColor scratch) {
        int halfWidth = Math.max(1, width / 2);
        int halfHeight = Math.max(1, height / 2);
        MipLevel half = new MipLevel(new int[halfWidth * halfHeight], 0, halfWidth, halfWidth, halfHeight);
        half.changed.set(0, 0, halfWidth, halfHeight);
        half.average(this, scratch);
        return half;
    }

    /** Works out again the pixels that the changes to the next finer level can reach. */
    void follow(MipLevel finer, PremultipliedColor scratch) {
        PixelBox cause = finer.changed;
        changed.set(
                Math.max(0, cause.left / 2 - 1),
                Math.max(0, cause.top / 2 - 1),
                Math.min(width, (cause.right + 1) / 2),
                Math.min(height, (cause.bottom + 1) / 2));
        average(finer, scratch);
    }

    /** Whether more than half of the pixels along one of its sides show anything. */
    boolean fillsASide() {
        return isMostlyShown(offset, 1, width)
                || isMostlyShown(offset + (height - 1) * stride, 1, width)
                || isMostlyShown(offset, stride, height)
                || isMostlyShown(offset + width - 1, stride, height);
    }

    private boolean isMostlyShown(int first, int step, int count) {
        int shown = 0;
        for (int i = 0; i < count; i++) {
            shown += Integer.signum(pixels[first + i * step] >>> 24);
        }
        return 2 * shown > count;
    }

    private void average(MipLevel finer, PremultipliedColor mean) {
        for (int y = changed.top; y < changed.bottom; y++) {
            for (int x = changed.left; x < changed.right; x++) {
                mean.set(0, 0, 0, 0);
                finer.sample((x + 0.5f) * finer.width / width, (y + 0.5f) * finer.height / height, 1, mean);
                pixels[y * stride + x] = mean.toArgb();
            }
        }
    }
}
