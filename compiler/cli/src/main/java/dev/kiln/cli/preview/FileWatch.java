package dev.kiln.cli.preview;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.read.ContentFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells when content has changed. It looks at the few files that a build read, often, and at the list of all files, seldom.
 * Polling works alike on every file system, where the JDK's watch service takes seconds on macOS and hears nothing on
 * many shared folders.
 */
final class FileWatch {
    private static final long SHORTEST_LISTING_GAP_NANOS = 200_000_000;
    /** The gap between listings, as a multiple of the time that one takes. */
    private static final int LISTING_GAP = 50;

    private final Compiler compiler;
    private final Map<Path, List<?>> stamps = new HashMap<>();
    private List<String> listing = List.of();
    private long nextListing = System.nanoTime();

    FileWatch(Compiler compiler) {
        this.compiler = compiler;
        haveFilesComeOrGone();
    }

    void forgetReadFiles() {
        stamps.clear();
    }

    /** Called before a file is read, so that a save in the middle of a build is not missed. */
    void aboutToRead(Path file) {
        stamps.computeIfAbsent(file, FileWatch::stamp);
    }

    boolean hasAReadFileChanged() {
        return stamps.entrySet().stream().anyMatch(file -> !stamp(file.getKey()).equals(file.getValue()));
    }

    /** Since the last time that this was true. */
    boolean haveFilesComeOrGone() {
        long start = System.nanoTime();
        if (start - nextListing < 0) {
            return false;
        }
        List<String> before = listing;
        listing = compiler.files().stream().map(ContentFile::path).toList();
        nextListing = start
                + Math.max(
                        SHORTEST_LISTING_GAP_NANOS,
                        Math.min(LISTING_GAP * (System.nanoTime() - start), 10 * SHORTEST_LISTING_GAP_NANOS));
        return !listing.equals(before);
    }

    /** Empty for a file that is gone. */
    private static List<?> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        } catch (IOException e) {
            return List.of();
        }
    }
}
