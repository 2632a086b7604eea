package dev.kiln.compiler.workspace;

import dev.kiln.compiler.query.Hashes;
import dev.kiln.compiler.read.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bytes of a file at one moment, from the disk or from an editor. */
final class Contents {
    /** Some file systems keep times to two seconds, so a file as new as that can change again and keep its time. */
    private static final long TIME_GRAIN_MILLIS = 2500;

    private record Stamp(
            FileTime modified, long size, @Nullable Object fileKey) {}

    private final byte[] bytes;
    private final @Nullable String failure;
    private final @Nullable String unsavedText;
    private volatile @Nullable Stamp trustedStamp;
    private volatile @Nullable String hash;

    private Contents(byte[] bytes, @Nullable String failure, @Nullable String unsavedText, @Nullable Stamp stamp) {
        this.bytes = bytes;
        this.failure = failure;
        this.unsavedText = unsavedText;
        this.trustedStamp = stamp;
    }

    static Contents ofText(String text) {
        return new Contents(text.getBytes(StandardCharsets.UTF_8), null, text, null);
    }

    /** Reads no further than is needed to tell that a file is past the limit. */
    static Contents read(Path file) {
        long now = System.currentTimeMillis();
        try {
            Stamp stamp = stamp(file);
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes((int) Math.min(stamp.size(), Limits.FILE_BYTES) + 1);
                boolean settled = Math.abs(now - stamp.modified().toMillis()) > TIME_GRAIN_MILLIS;
                return new Contents(bytes, null, null, settled ? stamp : null);
            }
        } catch (IOException e) {
            return new Contents(new byte[0], String.valueOf(e.getMessage()), null, null);
        }
    }

    byte[] bytes() throws IOException {
        if (failure != null) {
            throw new IOException(failure);
        }
        return bytes;
    }

    Optional<String> unsavedText() {
        return Optional.ofNullable(unsavedText);
    }

    String hash() {
        String known = hash;
        if (known == null) {
            known = Hashes.of(bytes);
            hash = known;
        }
        return known;
    }

    /** Whether the two read the same. A file that declares an encoding may not, though its bytes are the same. */
    boolean readsAs(Contents other) {
        return Arrays.equals(bytes, other.bytes)
                && Objects.equals(failure, other.failure)
                && (unsavedText == null) == (other.unsavedText == null);
    }

    /** Whether a file now holds something else. It is read again only if its size and time do not settle that. */
    boolean differsFrom(Path file) {
        Stamp trusted = trustedStamp;
        try {
            if (trusted != null && trusted.equals(stamp(file))) {
                return false;
            }
        } catch (IOException gone) {
            return true;
        }
        Contents now = read(file);
        if (readsAs(now)) {
            trustedStamp = now.trustedStamp;
        }
        return !readsAs(now);
    }

    private static Stamp stamp(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
    }
}
