package dev.kiln.runtime.internal.asset;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files that the compiler keeps beside generated classes. They are raw, so every machine bakes the same bytes. */
public final class ContentResources {
    private static final int BLOCK = 1 << 16;

    private ContentResources() {}

    /** The bytes that a file holds. */
    public static byte[] read(Class<?> beside, String resource) {
        try (InputStream in = beside.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalStateException(
                        resource + " is missing from beside " + beside.getName() + ": rebuild the content");
            }
            // Android 8 has no readAllBytes.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(in.available());
            byte[] block = new byte[BLOCK];
            for (int count = in.read(block); count >= 0; count = in.read(block)) {
                bytes.write(block, 0, count);
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
