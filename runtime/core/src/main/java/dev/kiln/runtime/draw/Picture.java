package dev.kiln.runtime.draw;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;

/** A rectangle of pixels: ARGB with straight alpha, in rows from the top. The top is a bullet's front. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;
    /** Wraps the pixels without copying them. */
    public Picture(int width, int height, int[] pixels) {
        if (pixels.length != width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not fill " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }
    /** Reads a picture that the compiler baked beside a generated class. */
    public static Picture load(Class<?> beside, String resource) {
        InputStream baked = beside.getResourceAsStream(resource);
        if (baked == null) {
            throw new IllegalStateException(
                    resource + " is missing from beside " + beside.getName() + ": rebuild the content");
        }
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(baked))) {
            int width = in.readInt();
            int height = in.readInt();
            int[] pixels = new int[width * height];
            ByteBuffer.wrap(in.readAllBytes()).asIntBuffer().get(pixels);
            return new Picture(width, height, pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
    /** Pixels across. */
    public int width() {
        return width;
    }
    /** Pixels down. */
    public int height() {
        return height;
    }
    /** The pixels themselves, not a copy. */
    public int[] pixels() {
        return pixels;
    }
}
