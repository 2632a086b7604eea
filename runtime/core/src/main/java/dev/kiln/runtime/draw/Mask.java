package dev.kiln.runtime.draw;

import java.util.Arrays;

/** Which pixels of a picture are solid, a bit for each. A pixel is solid unless it is wholly clear. */
public final class Mask {
    private final int width;
    private final int height;
    private final int wordsInRow;
    private final long[] words;

    /** The mask of a picture as it is now. */
    public Mask(Picture picture) {
        width = picture.width();
        height = picture.height();
        wordsInRow = (width + Long.SIZE - 1) / Long.SIZE;
        words = new long[wordsInRow * height];
        read(picture);
    }

    /** Becomes the mask of another picture of the same size, or of the same one once it has changed. */
    public void read(Picture picture) {
        if (picture.width() != width || picture.height() != height) {
            throw new IllegalArgumentException("this mask is for pictures of " + width + " by " + height);
        }
        Arrays.fill(words, 0);
        int[] pixels = picture.pixels();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                words[y * wordsInRow + x / Long.SIZE] |= (long) Integer.signum(pixels[y * width + x] >>> 24) << x;
            }
        }
    }

    /** Whether a pixel, counted from the top left, is solid. None outside the picture is. */
    public boolean isSolid(int x, int y) {
        return (run(x, y) & 1) != 0;
    }

    /** The 64 pixels that start at one and go right, the first in the lowest bit. */
    public long run(int x, int y) {
        if (y < 0 || y >= height) {
            return 0;
        }
        int word = Math.floorDiv(x, Long.SIZE);
        int shift = Math.floorMod(x, Long.SIZE);
        return word(word, y) >>> shift | (shift == 0 ? 0 : word(word + 1, y) << (Long.SIZE - shift));
    }

    /** The number of solid pixels. */
    public int count() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }

    /** Whether it shares a solid pixel with another, whose top left lies at its own pixel {@code x, y}. */
    public boolean overlaps(Mask other, int x, int y) {
        for (int row = Math.max(0, y); row < height && row - y < other.height; row++) {
            for (int column = Math.max(0, x); column < width && column - x < other.width; column += Long.SIZE) {
                if ((run(column, row) & other.run(column - x, row - y)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private long word(int word, int y) {
        return word < 0 || word >= wordsInRow ? 0 : words[y * wordsInRow + word];
    }
}
