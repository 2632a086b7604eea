package dev.kiln.compiler.link;

import dev.kiln.compiler.read.ContentFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A name for each file that no other has, and that is the same in the next process. Paths will not do, since roots can share one. */
final class FileNames {
    private final Map<String, ContentFile> files = new HashMap<>();
    private final Map<ContentFile, String> names = new HashMap<>();

    FileNames(List<ContentFile> all) {
        for (ContentFile file : all) {
            // No path starts or ends with a slash.
            String name = file.standard() ? "/" + file.path() : file.path();
            while (files.putIfAbsent(name, file) != null) {
                name += "/";
            }
            names.put(file, name);
        }
    }

    String nameOf(ContentFile file) {
        return Objects.requireNonNull(names.get(file), file.path());
    }

    Optional<ContentFile> find(String name) {
        return Optional.ofNullable(files.get(name));
    }
}
