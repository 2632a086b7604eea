package dev.kiln.compiler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Keeps a folder of generated files up to date. It writes only what changed, and deletes only what it wrote. */
public final class OutputFolder {
    private OutputFolder() {}

    /**
     * Makes the files that {@code owner} has in a folder exactly these, and returns the paths that it wrote or deleted.
     * Its list of them is widened before it writes and narrowed after it deletes, so a run that is killed loses track of none.
     */
    public static List<String> sync(Path folder, String owner, Map<String, byte[]> files) throws IOException {
        Path list = folder.resolve(".kiln-" + owner);
        Set<String> known = new TreeSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
        known.addAll(files.keySet());
        replace(list, lines(known));
        List<String> changed = new ArrayList<>();
        for (String path : known) {
            Path file = folder.resolve(path).normalize();
            if (!files.containsKey(path)
                    && file.startsWith(folder.normalize())
                    && Files.isRegularFile(file)
                    && Files.deleteIfExists(file)) {
                changed.add(path);
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (replace(folder.resolve(file.getKey()), file.getValue())) {
                changed.add(file.getKey());
            }
        }
        replace(list, lines(new TreeSet<>(files.keySet())));
        return changed;
    }

    /** Gives a file these bytes in one step, unless it has them already. Returns whether it changed. */
    public static boolean replace(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return false;
        }
        Path draft = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".part");
        Files.createDirectories(Objects.requireNonNull(draft.getParent()));
        Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        return true;
    }

    private static byte[] lines(Set<String> paths) {
        return paths.stream()
                .map(path -> path + "\n")
                .collect(Collectors.joining())
                .getBytes(StandardCharsets.UTF_8);
    }
}
