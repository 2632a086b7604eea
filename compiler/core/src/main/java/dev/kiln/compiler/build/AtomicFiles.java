package dev.kiln.compiler.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;

/** Writes and deletes files so that a run that is killed leaves none half written. The caller knows whose they are. */
final class AtomicFiles {
    private static final String DRAFT = ".kiln-draft";

    private AtomicFiles() {}

    static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    /** A file's name; or, for a draft, that of the file that it was to become. */
    static String withoutDraftMarks(String name) {
        return name.startsWith(".") && name.endsWith(DRAFT) && !name.equals(DRAFT)
                ? name.substring(1, name.length() - DRAFT.length())
                : name;
    }

    static void replace(Path file, byte[] bytes) throws IOException {
        replace(file, draft -> Files.write(draft, bytes));
    }

    /** Has a writer make a draft beside the file, and then moves the draft into place. */
    static void replace(Path file, IOConsumer<Path> writer) throws IOException {
        Path draft = draftOf(file);
        Path folder = Objects.requireNonNull(draft.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            writer.accept(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    /** Deletes a plain file under a folder, if it is there, and the folders between that this leaves empty. Links stay. */
    static void delete(Path folder, String path) throws IOException {
        Path file = folder.resolve(path);
        Files.deleteIfExists(draftOf(file));
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(file);
            for (Path parent = file.getParent();
                    parent != null && !parent.equals(folder) && isEmptyFolder(parent);
                    parent = parent.getParent()) {
                Files.delete(parent);
            }
        }
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && PathUtils.isEmptyDirectory(path);
    }

    private static Path draftOf(Path file) {
        return file.toAbsolutePath().resolveSibling("." + file.getFileName() + DRAFT);
    }
}
