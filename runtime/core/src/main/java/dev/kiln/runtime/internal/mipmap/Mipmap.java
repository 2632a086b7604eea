package dev.kiln.runtime.internal.mipmap;

import dev.kiln.runtime.draw.Picture;

/**
 * A box of a picture, and its halves down to one pixel, each made on first use. It holds the picture's pixels but not the
 * picture, so it can be the value of a weak map.
 */
public final class Mipmap {
    private final PixelBox box;
    private final MipLevel[] levels;
    private final PremultipliedColor scratch = new PremultipliedColor();
    private int made = 1;
    private long revision;
    private boolean fillsASide;

    Mipmap(Picture picture, PixelBox box) {
        this.box = box;
        levels = new MipLevel[Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(box.width(), box.height()))];
        levels[0] = new MipLevel(
                picture.pixels(), box.top * picture.width() + box.left, picture.width(), box.width(), box.height());
        revision = picture.revision();
        fillsASide = levels[0].fillsASide();
    }

    public int levelCount() {
        return levels.length;
    }

    /** The box itself for 0, and half the size for each number after. */
    public MipLevel level(int number) {
        for (; made <= number; made++) {
            levels[made] = levels[made - 1].halve(scratch);
        }
        return levels[number];
    }

    /** The revision of the picture that it shows. */
    public long revision() {
        return revision;
    }

    boolean fillsASide() {
        return fillsASide;
    }

    /** Catches up with its picture, redoing only the least rectangle that holds every change. */
    void update(Picture picture) {
        if (revision != picture.revision()) {
            findChanges(picture);
            for (int number = 1; number < made; number++) {
                levels[number].follow(levels[number - 1], scratch);
            }
            revision = picture.revision();
            fillsASide = levels[0].fillsASide();
        }
    }

    private void findChanges(Picture picture) {
        int left = box.left;
        int right = box.right;
        while (left < right && !picture.columnChangedSince(left, revision)) {
            left++;
        }
        while (left < right && !picture.columnChangedSince(right - 1, revision)) {
            right--;
        }
        int top = box.top;
        int bottom = box.bottom;
        while (top < bottom && !picture.rowChangedSince(top, revision)) {
            top++;
        }
        while (top < bottom && !picture.rowChangedSince(bottom - 1, revision)) {
            bottom--;
        }
        levels[0].changed.set(left - box.left, top - box.top, right - box.left, bottom - box.top);
    }
}
