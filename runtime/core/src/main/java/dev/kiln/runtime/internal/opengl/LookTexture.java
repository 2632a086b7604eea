package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Strip;
import dev.kiln.runtime.internal.mipmap.MipLevel;
import dev.kiln.runtime.internal.mipmap.Mipmap;
import dev.kiln.runtime.internal.mipmap.MipmapCache;
import dev.kiln.runtime.internal.mipmap.MipmapView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The looks that one draw call uses, as a float texture for the vertex shader. An entry is ten texels: five of
 * {@linkplain LookAttribute attributes} in their order, two for each picture (its slot and its shown part), and one of flags.
 */
final class LookTexture {
    /** Returned in place of an entry when the table, or the texture of pictures, is full. */
    static final int NO_ROOM = -1;

    private static final LookAttribute[] ATTRIBUTES = LookAttribute.values();
    private static final int FLOATS = 40;
    private static final int PICTURE = 20;
    private static final int NEXT_PICTURE = 28;
    private static final int FLAGS = 36;

    // These must agree with common.glsl.
    private static final int ENTRIES_IN_ROW = 16;
    private static final int OWN_COLORS = 1;
    private static final int CRISP = 2;
    private static final int ADDITIVE = 4;
    private static final int PLAIN = 8;
    private static final int FADES = 16;
    private static final int TILE = 32;
    private static final int STRIP = 64;

    private final Gl gl;
    private final StagingBuffer staging;
    private final Texture texture;
    private final DynamicAtlasTexture pictures;
    private final int capacity;
    private final MipmapView part = new MipmapView(new MipmapCache());
    private final Look stripLook = new Look();
    private float[] floats = new float[ENTRIES_IN_ROW * FLOATS];
    private int count;
    /** The entry of each base look, or {@link #NO_ROOM} if it has none yet. */
    private int[] entries = {};

    LookTexture(Gl gl, StagingBuffer staging, DynamicAtlasTexture pictures, int longestSide) {
        this.gl = gl;
        this.staging = staging;
        this.pictures = pictures;
        capacity = ENTRIES_IN_ROW * longestSide;
        texture = new Texture(gl, ShaderProgram.LOOKS_UNIT, Gl.NEAREST);
    }

    void clear(BaseLooks looks) {
        count = 0;
        if (entries.length < looks.count()) {
            entries = new int[2 * looks.count()];
        }
        Arrays.fill(entries, 0, looks.count(), NO_ROOM);
    }

    boolean isFull() {
        return count == capacity;
    }

    /** The entry of a base look, which is written on first use: a list may borrow many looks that no instance has. */
    int entryOf(BaseLooks looks, int number) {
        if (entries[number] == NO_ROOM) {
            entries[number] = add(looks.get(number), looks.varied(number), 0);
        }
        return entries[number];
    }

    int entryOf(Strip strip) {
        return add(stripLook.set(strip.look()).size(strip.width(), strip.length()), 0, STRIP);
    }

    void upload() {
        int rows = (count + ENTRIES_IN_ROW - 1) / ENTRIES_IN_ROW;
        int width = ENTRIES_IN_ROW * FLOATS / 4;
        texture.bind();
        // Fresh storage, so that this upload need not wait for the last call to be drawn.
        gl.texImage2D(Gl.RGBA32F, width, rows, Gl.FLOAT);
        gl.texSubImage2D(0, 0, width, rows, Gl.FLOAT, staging.copy(floats, 0, 4 * width * rows));
    }

    void delete() {
        texture.delete();
    }

    private int add(Look look, int varied, int kind) {
        if (isFull()) {
            return NO_ROOM;
        }
        int at = count * FLOATS;
        if (at == floats.length) {
            floats = Arrays.copyOf(floats, 2 * at);
        }
        // The first picture comes last, so that `part` is left describing it.
        if (!writePicture(look.nextPicture, look, at + NEXT_PICTURE, at + FLAGS + 3)
                || !writePicture(look.picture, look, at + PICTURE, at + FLAGS + 2)) {
            return NO_ROOM;
        }
        for (int i = 0; i < ATTRIBUTES.length; i++) {
            floats[at + i] = ATTRIBUTES[i].get(look);
        }
        floats[at + FLAGS] = (float) (kind | flags(look));
        floats[at + FLAGS + 1] = (float) varied;
        return count++;
    }

    private int flags(Look look) {
        int flags = (look.crisp ? CRISP : 0) | (look.additive ? ADDITIVE : 0);
        if (look.picture == null) {
            return flags | PLAIN | OWN_COLORS;
        }
        return flags
                | (look.ownColors ? OWN_COLORS : 0)
                | (look.nextPicture == null ? 0 : FADES)
                | (part.isTile ? TILE : 0);
    }

    /** Writes a picture's slot and part, and the number of its levels, which is 0 for none. Returns whether there was room. */
    private boolean writePicture(@Nullable Picture picture, Look look, int at, int levelCountAt) {
        if (picture == null || picture.width() == 0 || picture.height() == 0) {
            floats[levelCountAt] = 0;
            return true;
        }
        Mipmap mipmap = part.select(picture, look);
        DynamicAtlasTexture.Slot slot = pictures.place(mipmap, !look.crisp);
        if (slot == null) {
            return false;
        }
        MipLevel largest = mipmap.level(slot.firstLevel);
        write(at, slot.x, slot.y, largest.width, largest.height);
        write(at + 4, part.left, part.top, part.right, part.bottom);
        floats[levelCountAt] = look.crisp ? 1 : slot.levelCount;
        return true;
    }

    private void write(int at, float x, float y, float z, float w) {
        floats[at] = x;
        floats[at + 1] = y;
        floats[at + 2] = z;
        floats[at + 3] = w;
    }
}
