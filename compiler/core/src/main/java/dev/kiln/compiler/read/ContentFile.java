package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file under a content root, or of the standard library.
 *
 * @param path its path under the root, with forward slashes
 * @param standard whether it is the standard library's
 */
public record ContentFile(String path, Format format, Opener opener, boolean standard) {
    /** Opens a file's bytes. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;

        /** Its bytes, or only the first so many. They must not be changed. */
        default byte[] readUpTo(int most) throws IOException {
            try (InputStream in = open()) {
                return in.readNBytes(most);
            }
        }

        /** Its text, if an editor holds it. That is decoded already, whatever encoding it declares. */
        default Optional<String> unsavedText() {
            return Optional.empty();
        }
    }

    /** Opens a file on disk. */
    public record OnDisk(Path file) implements Opener {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    /** It is a key of large maps, and a record's own methods are slow in a process that has just started. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ContentFile file && path.equals(file.path) && opener.equals(file.opener);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    /** Its path without the extension. */
    public String id() {
        return idOf(path);
    }

    public static String idOf(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }

    /** A place for what concerns the whole file. */
    public Span span() {
        return new Source(path, "").start();
    }

    /** Its bytes; or empty, with a diagnostic. */
    public Optional<byte[]> bytes(Diagnostics diagnostics) {
        try {
            byte[] bytes = opener.readUpTo(Limits.FILE_BYTES + 1);
            if (bytes.length <= Limits.FILE_BYTES) {
                return Optional.of(bytes);
            }
            diagnostics.report(Code.LIMIT, span(), "this file is over the limit of 16 MB");
        } catch (IOException e) {
            diagnostics.report(Code.UNREADABLE, span(), "this file cannot be read: " + e.getMessage());
        }
        return Optional.empty();
    }
}
