package dev.kiln.runtime.internal.mipmap;

import dev.kiln.runtime.draw.Picture;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** One screen's mipmaps, each kept for as long as its picture lives. */
public final class MipmapCache {
    /** A part that slides across its picture has a new box in each frame, so the boxes of one picture are limited. */
    private static final int MOST_BOXES = 4096;

    private final Map<Picture, Map<PixelBox, Mipmap>> byPicture = new WeakHashMap<>();

    /** The mipmap of a box of a picture, brought up to date. The box is not kept. */
    Mipmap get(Picture picture, PixelBox box) {
        Map<PixelBox, Mipmap> byBox = byPicture.computeIfAbsent(picture, key -> new HashMap<>());
        Mipmap mipmap = byBox.get(box);
        if (mipmap == null) {
            if (byBox.size() == MOST_BOXES) {
                byBox.clear();
            }
            PixelBox key = new PixelBox().set(box.left, box.top, box.right, box.bottom);
            mipmap = new Mipmap(picture, key);
            byBox.put(key, mipmap);
        }
        mipmap.update(picture);
        return mipmap;
    }
}
