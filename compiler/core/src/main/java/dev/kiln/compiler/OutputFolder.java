package dev.kiln.compiler;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/**
 * The files that one owner generates in a folder, which it may share with others. It writes only what changed, and
 * deletes only what it wrote. Its list of files is widened before it writes and narrowed after it deletes, so a run that
 * is killed loses track of none.
 */
public final class OutputFolder {
    /** Hears which files are about to be written or deleted, so that it can first drop what was made from them. */
    @FunctionalInterface
    public interface Dependents {
        void invalidate(Set<String> paths) throws IOException;
    }

    private static final String LIST = ".kiln-";

    private final Path folder;
    private final Path list;

    public OutputFolder(Path folder, String owner) {
        this.folder = folder.toAbsolutePath().normalize();
        list = listOf(owner);
    }

    /** The owner's files, which need not all exist. */
    public List<Path> files() throws IOException {
        return read(list).stream().map(folder::resolve).toList();
    }

    /** Takes over the files of every owner but these, so that the next {@link #sync} deletes those that it does not make. */
    public void adoptAllBut(Collection<String> owners) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        List<Path> kept = owners.stream().map(this::listOf).toList();
        try (DirectoryStream<Path> lists = Files.newDirectoryStream(folder, LIST + "*")) {
            for (Path other : lists) {
                if (!other.equals(list) && !kept.contains(other)) {
                    widen(read(other));
                    Files.delete(other);
                }
            }
        }
    }

    /** Makes the owner's files exactly these, and returns the paths that it wrote or deleted. */
    public Set<String> sync(Map<String, byte[]> files, Dependents dependents) throws IOException {
        Set<String> changed = new TreeSet<>();
        for (String path : widen(files.keySet())) {
            byte[] bytes = files.get(path);
            if (bytes == null || !holds(folder.resolve(path), bytes)) {
                changed.add(path);
            }
        }
        dependents.invalidate(changed);
        // Deletions come first: where case is ignored, a file that is renamed may be the same file.
        for (String path : changed) {
            if (!files.containsKey(path)) {
                Files.deleteIfExists(draftOf(folder.resolve(path)));
                delete(folder, path);
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            replace(folder.resolve(file.getKey()), file.getValue());
        }
        write(new TreeSet<>(files.keySet()));
        return changed;
    }

    /** Gives a file these bytes in one step, unless it has them already. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        if (!holds(file, bytes)) {
            Path draft = draftOf(file);
            Files.createDirectories(Objects.requireNonNull(draft.getParent()));
            Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Deletes a file under a folder, if it is there, and the folders between that this leaves empty. */
    public static void delete(Path folder, String path) throws IOException {
        Path file = folder.resolve(path);
        if (Files.isRegularFile(file)) {
            Files.delete(file);
            Path parent = file.getParent();
            while (parent != null && !parent.equals(folder) && PathUtils.isEmptyDirectory(parent)) {
                Files.delete(parent);
                parent = parent.getParent();
            }
        }
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    private static Path draftOf(Path file) {
        return file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".part");
    }

    private Path listOf(String owner) {
        return folder.resolve(LIST + URLEncoder.encode(owner, StandardCharsets.UTF_8));
    }

    private Set<String> widen(Set<String> paths) throws IOException {
        Set<String> known = read(list);
        known.addAll(paths);
        write(known);
        return known;
    }

    /** A list may have been damaged, so whatever is no plain path under the folder is passed over. */
    private static Set<String> read(Path list) throws IOException {
        String text = Files.exists(list) ? new String(Files.readAllBytes(list), StandardCharsets.UTF_8) : "";
        return text.lines()
                .filter(path -> path.matches("[^\\p{Cc}\\\\:/.][^\\p{Cc}\\\\:]*") && !path.contains("/."))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void write(Set<String> paths) throws IOException {
        replace(
                list,
                paths.stream()
                        .map(path -> path + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
    }
}
