package dev.kiln.compiler.workspace;

import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Input;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.ContentRoots;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The content files under some roots: those on disk, with an editor's unsaved text over them. */
final class Sources {
    private final List<Path> roots;
    private final Database database;
    private final Input listing;
    private Map<Path, SourceFile> byLocation = Map.of();
    private final Map<Input, SourceFile> byInput = new HashMap<>();
    private final Map<String, Path> locations = new HashMap<>();
    private List<ContentFile> files = List.of();
    private Diagnostics unlisted = new Diagnostics();

    Sources(List<Path> roots, Database database) {
        this.roots = List.copyOf(roots);
        this.database = database;
        listing = database.input();
    }

    List<Path> roots() {
        return roots;
    }

    /** In order of path. */
    List<ContentFile> files() {
        listing.noteRead();
        return files;
    }

    /** What is wrong with the files that could not be listed. */
    Diagnostics unlisted() {
        return unlisted;
    }

    /** What is read to list the files. */
    Input listing() {
        return listing;
    }

    /** In the order that they were listed, which on disk is that of their paths. */
    List<SourceFile> all() {
        return List.copyOf(byLocation.values());
    }

    /** Every file that has been read. */
    FilesRead read() {
        FilesRead read = new FilesRead();
        byLocation.values().stream().filter(SourceFile::isRead).forEach(read::add);
        return read;
    }

    Optional<SourceFile> fileOf(Input input) {
        return Optional.ofNullable(byInput.get(input));
    }

    /** Where the file with a path under the roots is. */
    Optional<Path> locationOf(String path) {
        return Optional.ofNullable(locations.get(path));
    }

    /** The listed file at a location, whichever links lead there. */
    Optional<SourceFile> at(Path location) {
        return locate(location).map(found -> byLocation.get(((ContentFile.OnDisk) found.opener()).file()));
    }

    /** Lists the roots again, and forgets what has changed on disk. */
    void refresh() {
        unlisted = new Diagnostics();
        Map<Path, SourceFile> found = new LinkedHashMap<>();
        for (ContentFile file : ContentRoots.list(roots, unlisted)) {
            SourceFile source = sourceFor(file);
            source.refresh();
            found.putIfAbsent(source.location, source);
        }
        byLocation.values().stream().filter(SourceFile::isUnsaved).forEach(open -> found.put(open.location, open));
        list(found);
    }

    /** Does nothing for a file that is no content of these roots. The file need not be on disk. */
    void edit(Path location, String text) {
        locate(location).map(this::sourceFor).ifPresent(source -> {
            source.edit(text);
            if (!byLocation.containsKey(source.location)) {
                Map<Path, SourceFile> more = new LinkedHashMap<>(byLocation);
                more.put(source.location, source);
                list(more);
            }
        });
    }

    /** Drops a file's unsaved text. */
    void close(Path location) {
        at(location).filter(SourceFile::isUnsaved).ifPresent(source -> {
            source.forget();
            if (!Files.isRegularFile(source.location)) {
                refresh();
            }
        });
    }

    private SourceFile sourceFor(ContentFile listed) {
        Path location = ((ContentFile.OnDisk) listed.opener()).file();
        SourceFile known = byLocation.get(location);
        return known != null && known.file.path().equals(listed.path())
                ? known
                : new SourceFile(location, listed.path(), listed.format(), database);
    }

    private Optional<ContentFile> locate(Path location) {
        return ContentRoots.at(roots, location);
    }

    private void list(Map<Path, SourceFile> found) {
        List<ContentFile> sorted = found.values().stream()
                .map(source -> source.file)
                .sorted(Comparator.comparing(ContentFile::path))
                .toList();
        byLocation = found;
        if (!sorted.equals(files)) {
            files = sorted;
            byInput.clear();
            locations.clear();
            found.values().forEach(source -> locations.putIfAbsent(source.file.path(), source.location));
            found.values().forEach(source -> byInput.put(source.input, source));
            listing.noteChange();
        }
    }
}
