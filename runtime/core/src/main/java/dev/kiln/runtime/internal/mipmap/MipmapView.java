package dev.kiln.runtime.internal.mipmap;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Scalars;

/** What a look shows of a picture: a rectangle of some mipmap. A screen reuses it for one look after another. */
public final class MipmapView {
    /** Pixels by which rounding may have moved an edge that was meant to lie between two pixels. */
    public static final float SLACK = 0.01f;

    /** A part with more pixels shares the whole picture's mipmap, so that scrolling a backdrop makes no new ones. */
    private static final int LARGEST_OWN_BOX = 128 * 128;

    /** The edges, as shares of the mipmap. Left may exceed right, or top bottom, to mirror it. */
    public float left, top, right, bottom;

    /** Whether its edges may abut those of another picture, and so must not be faded inward. */
    public boolean isTile;

    private final MipmapCache cache;
    private final PixelBox box = new PixelBox();

    public MipmapView(MipmapCache cache) {
        this.cache = cache;
    }

    /** Becomes the part that a look shows of one of its pictures, which must have pixels, and returns the mipmap. */
    public Mipmap select(Picture picture, Look look) {
        int width = picture.width();
        int height = picture.height();
        float fromX = Scalars.clamp01(look.left) * width;
        float toX = Scalars.clamp01(look.right) * width;
        float fromY = Scalars.clamp01(look.top) * height;
        float toY = Scalars.clamp01(look.bottom) * height;
        int firstColumn = first(fromX, toX, width);
        int firstRow = first(fromY, toY, height);
        box.set(firstColumn, firstRow, end(fromX, toX, firstColumn), end(fromY, toY, firstRow));
        int area = box.width() * box.height();
        boolean sharesMipmap = area > LARGEST_OWN_BOX && area < width * height;
        if (sharesMipmap) {
            box.set(0, 0, width, height);
        }
        left = Scalars.clamp01((fromX - box.left) / box.width());
        right = Scalars.clamp01((toX - box.left) / box.width());
        top = Scalars.clamp01((fromY - box.top) / box.height());
        bottom = Scalars.clamp01((toY - box.top) / box.height());
        Mipmap mipmap = cache.get(picture, box);
        isTile = sharesMipmap || mipmap.fillsASide();
        return mipmap;
    }

    private static int first(float from, float to, int size) {
        return Math.min((int) (Math.min(from, to) + SLACK), size - 1);
    }

    private static int end(float from, float to, int first) {
        return Math.max((int) Math.ceil(Math.max(from, to) - SLACK), first + 1);
    }
}
