package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.internal.mipmap.MipLevel;
import dev.kiln.runtime.internal.mipmap.Mipmap;
import dev.kiln.runtime.internal.mipmap.PixelBox;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The one texture that holds every picture in use, with premultiplied alpha, so that any mix of pictures is one draw call. A
 * mipmap gets a slot when it is first drawn. Its largest level is on the left, and its halves are in a column to the right.
 * Slots are never freed singly: a full texture is emptied, and fills again with what is still drawn.
 */
final class DynamicAtlasTexture {
    /** Where a mipmap lies. */
    static final class Slot {
        int x, y;
        /** The mipmap's level that is largest here. It is 0 unless the picture is too large for the driver. */
        int firstLevel;

        int levelCount;
        private long revision;
    }

    private static final int FIRST_SIDE = 1024;
    /** A texture that fills twice within this many lists is too small for what the game shows at once. */
    private static final int LISTS_BETWEEN_OVERFLOWS = 300;

    private final Gl gl;
    private final StagingBuffer staging;
    private final Texture texture;
    private final int longestSide;
    private final Map<Mipmap, Slot> slots = new WeakHashMap<>();
    private final ShelfPacker packer = new ShelfPacker();
    private final PixelBox whole = new PixelBox();
    private int width;
    private int height;
    private long listsSinceEmptied;

    DynamicAtlasTexture(Gl gl, StagingBuffer staging, int longestSide) {
        this.gl = gl;
        this.staging = staging;
        this.longestSide = longestSide;
        texture = new Texture(gl, ShaderProgram.PICTURES_UNIT, Gl.LINEAR);
    }

    void beginList() {
        texture.bind();
        listsSinceEmptied++;
        if (width == 0) {
            resize(Math.min(FIRST_SIDE, longestSide), Math.min(FIRST_SIDE, longestSide));
        }
    }

    /**
     * The slot of a mipmap, with its pixels up to date, or null if there is no room. It must be asked for after each update of the
     * mipmap, since only the latest changes are uploaded.
     */
    @Nullable
    Slot place(Mipmap mipmap, boolean withHalves) {
        Slot slot = slots.get(mipmap);
        if (slot == null || (withHalves && slot.firstLevel + slot.levelCount < mipmap.levelCount())) {
            return add(mipmap, withHalves);
        }
        if (slot.revision != mipmap.revision()) {
            upload(mipmap, slot, true);
        }
        return slot;
    }

    /** Frees every slot, and grows if it was last emptied only a short while ago. */
    void makeRoom() {
        slots.clear();
        if (listsSinceEmptied >= LISTS_BETWEEN_OVERFLOWS || height == longestSide) {
            packer.reset(width, height);
        } else if (width == height) {
            resize(Math.min(2 * width, longestSide), height);
        } else {
            resize(width, width);
        }
        listsSinceEmptied = 0;
    }

    void delete() {
        texture.delete();
    }

    private void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        packer.reset(width, height);
        texture.bind();
        gl.texImage2D(Gl.RGBA8, width, height, Gl.UNSIGNED_BYTE);
    }

    private @Nullable Slot add(Mipmap mipmap, boolean withHalves) {
        Slot slot = new Slot();
        // Half the longest side leaves room for both pictures of any one look.
        while (Math.max(mipmap.level(slot.firstLevel).width, mipmap.level(slot.firstLevel).height) > longestSide / 2) {
            slot.firstLevel++;
        }
        slot.levelCount = withHalves ? mipmap.levelCount() - slot.firstLevel : 1;
        MipLevel largest = mipmap.level(slot.firstLevel);
        int columnWidth = slot.levelCount > 1 ? mipmap.level(slot.firstLevel + 1).width : 0;
        int columnHeight = 0;
        for (int step = 1; step < slot.levelCount; step++) {
            columnHeight += mipmap.level(slot.firstLevel + step).height;
        }
        PixelBox box = packer.pack(largest.width + columnWidth, Math.max(largest.height, columnHeight));
        if (box == null) {
            return null;
        }
        slot.x = box.left;
        slot.y = box.top;
        slots.put(mipmap, slot);
        upload(mipmap, slot, false);
        return slot;
    }

    private void upload(Mipmap mipmap, Slot slot, boolean onlyChanges) {
        texture.bind();
        for (int step = 0, y = slot.y; step < slot.levelCount; step++) {
            MipLevel level = mipmap.level(slot.firstLevel + step);
            int x = step == 0 ? slot.x : slot.x + mipmap.level(slot.firstLevel).width;
            upload(level, onlyChanges ? level.changed : whole.set(0, 0, level.width, level.height), x, y);
            y += step == 0 ? 0 : level.height;
        }
        slot.revision = mipmap.revision();
    }

    private void upload(MipLevel level, PixelBox part, int levelX, int levelY) {
        ByteBuffer texels = staging.bytes(4 * part.width() * part.height());
        for (int y = part.top, at = 0; y < part.bottom; y++) {
            for (int x = part.left; x < part.right; x++) {
                int argb = level.pixel(x, y);
                int alpha = argb >>> 24;
                texels.put(at++, premultiply(argb >> 16, alpha));
                texels.put(at++, premultiply(argb >> 8, alpha));
                texels.put(at++, premultiply(argb, alpha));
                texels.put(at++, (byte) alpha);
            }
        }
        gl.texSubImage2D(levelX + part.left, levelY + part.top, part.width(), part.height(), Gl.UNSIGNED_BYTE, texels);
    }

    private static byte premultiply(int channel, int alpha) {
        return (byte) (((channel & 0xFF) * alpha + 127) / 255);
    }
}
