package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.draw.Picture;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL33C;

/** OpenGL's copy of a picture, with premultiplied alpha. It is queued once the picture has been collected. */
final class Texture extends WeakReference<Picture> {
    private final int name = GL33C.glGenTextures();
    private long revision;
    private boolean hasMipmaps;

    Texture(Picture picture, ReferenceQueue<Picture> unused, Staging staging) {
        super(picture, unused);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_RGBA8,
                picture.width(),
                picture.height(),
                0,
                GL33C.GL_BGRA,
                GL33C.GL_UNSIGNED_INT_8_8_8_8_REV,
                (IntBuffer) null);
        upload(picture, 0, 0, picture.width(), picture.height(), staging);
    }

    /** Binds it to the active unit, and brings it up to date. Pixel art needs no mipmaps, so it gets none. */
    void bind(Picture picture, boolean crisp, Staging staging) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        if (revision != picture.revision()) {
            uploadChanges(picture, staging);
        }
        if (!crisp && !hasMipmaps) {
            GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
            hasMipmaps = true;
        }
    }

    void delete() {
        GL33C.glDeleteTextures(name);
    }

    /** Uploads the least rectangle that holds every change. */
    private void uploadChanges(Picture picture, Staging staging) {
        int left = 0;
        int right = picture.width();
        while (left < right && !picture.columnChangedSince(left, revision)) {
            left++;
        }
        while (left < right && !picture.columnChangedSince(right - 1, revision)) {
            right--;
        }
        int top = 0;
        int bottom = picture.height();
        while (top < bottom && !picture.rowChangedSince(top, revision)) {
            top++;
        }
        while (top < bottom && !picture.rowChangedSince(bottom - 1, revision)) {
            bottom--;
        }
        upload(picture, left, top, right - left, bottom - top, staging);
    }

    private void upload(Picture picture, int left, int top, int columns, int rows, Staging staging) {
        IntBuffer texels = staging.ints(columns * rows);
        for (int y = top; y < top + rows; y++) {
            for (int x = left; x < left + columns; x++) {
                texels.put(premultiply(picture.pixels()[y * picture.width() + x]));
            }
        }
        GL33C.glTexSubImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                left,
                top,
                columns,
                rows,
                GL33C.GL_BGRA,
                GL33C.GL_UNSIGNED_INT_8_8_8_8_REV,
                texels.flip());
        revision = picture.revision();
        hasMipmaps = false;
    }

    private static int premultiply(int argb) {
        int alpha = argb >>> 24;
        return alpha << 24 | scale(argb >> 16, alpha) << 16 | scale(argb >> 8, alpha) << 8 | scale(argb, alpha);
    }

    private static int scale(int channel, int alpha) {
        return ((channel & 0xFF) * alpha + 127) / 255;
    }
}
