package dev.kiln.runtime.internal.asset;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The files that the compiler keeps beside generated classes, which are deflated. */
public final class Resources {
    private Resources() {}

    /** The file that holds some bytes. */
    public static byte[] deflate(byte[] bytes) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(file)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** The bytes that a file holds. */
    public static byte[] read(Class<?> beside, String resource) {
        InputStream file = beside.getResourceAsStream(resource);
        if (file == null) {
            throw new IllegalStateException(
                    resource + " is missing from beside " + beside.getName() + ": rebuild the content");
        }
        try (InputStream in = new InflaterInputStream(file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
