package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.emit.source.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a build writes. Several builds may share the folders, each as the owner of its own files.
 *
 * @param sources the constants, the host interfaces and the JUnit class, which the build tool compiles
 * @param internalSources the sources of the classes behind them
 * @param resources the baked assets
 * @param classes the compiled classes. The build tool may put its own there too, and copies of the assets.
 * @param record the file that remembers the build
 */
public record BuildFolders(
        Path sources, Path internalSources, Path resources, Path classes, Path record, String owner) {
    /** What the paths of a package's internal files start with. */
    static String internalFolder(String packageName) {
        return packageName.replace('.', '/') + "/internal/";
    }

    /** Takes over what the owners that a project no longer has left behind. */
    public void adoptAllBut(Collection<String> owners) throws IOException {
        for (Path folder : List.of(sources, internalSources, resources)) {
            OutputFolder.ofBuild(folder, owner).adoptAllBut(owners);
        }
    }

    /**
     * Writes what differs, and returns how many files it wrote or deleted, not counting classes that go with a source. What
     * was made from a file goes before the file changes, so a build that is killed leaves nothing that looks fresh and is not.
     */
    int sync(Output output, Map<String, byte[]> compiled, String packageName) throws IOException {
        String internal = internalFolder(packageName);
        Map<String, byte[]> api = new HashMap<>();
        Map<String, byte[]> hidden = new HashMap<>();
        output.sourceFiles().forEach((path, bytes) -> (path.startsWith(internal) ? hidden : api).put(path, bytes));
        OutputFolder.Changes apiChanges = OutputFolder.ofBuild(sources, owner).changesFor(api);
        OutputFolder.Changes hiddenChanges =
                OutputFolder.ofBuild(internalSources, owner).changesFor(hidden);
        OutputFolder.Changes assetChanges =
                OutputFolder.ofBuild(resources, owner).changesFor(output.resources());

        Set<String> changed = Stream.concat(apiChanges.paths().stream(), hiddenChanges.paths().stream())
                .collect(Collectors.toSet());
        dropClassesOf(changed);
        for (String asset : assetChanges.paths()) {
            AtomicFiles.delete(classes, asset);
        }
        apiChanges.apply();
        hiddenChanges.apply();
        assetChanges.apply();
        for (Map.Entry<String, byte[]> file : compiled.entrySet()) {
            if (file.getKey().startsWith(internal)
                    && !AtomicFiles.holds(classes.resolve(file.getKey()), file.getValue())) {
                AtomicFiles.replace(classes.resolve(file.getKey()), file.getValue());
                changed.add(CompiledSource.sourceOf(file.getKey()));
            }
        }
        return changed.size() + assetChanges.paths().size();
    }

    /** A class file is Kiln's if its source is, whoever compiled it. So is the draft of one. */
    void dropClassesOf(Set<String> sourcePaths) throws IOException {
        Set<String> packages = sourcePaths.stream()
                .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
        for (String folder : packages) {
            if (Files.isDirectory(classes.resolve(folder))) {
                List<String> paths;
                try (Stream<Path> files = Files.list(classes.resolve(folder))) {
                    paths = files.map(file -> folder + AtomicFiles.nameOf(file)).toList();
                }
                for (String path : paths) {
                    if (path.endsWith(".class") && sourcePaths.contains(CompiledSource.sourceOf(path))) {
                        AtomicFiles.delete(classes, path);
                    }
                }
            }
        }
    }
}
