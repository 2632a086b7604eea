package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.emit.source.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** How the sources and the assets differ from an output. Nothing is written yet. */
    Changes changesFor(Output output, String packageName) throws IOException {
        String internal = internalFolder(packageName);
        Map<String, byte[]> api = new HashMap<>();
        Map<String, byte[]> hidden = new HashMap<>();
        output.sourceFiles().forEach((path, bytes) -> (path.startsWith(internal) ? hidden : api).put(path, bytes));
        return new Changes(
                this,
                internal,
                OutputFolder.ofBuild(sources, owner).changesFor(api),
                OutputFolder.ofBuild(internalSources, owner).changesFor(hidden),
                OutputFolder.ofBuild(resources, owner).changesFor(output.resources()));
    }

    /** What is to be written and deleted in each folder. Takes what the paths of internal files start with. */
    record Changes(
            BuildFolders folders,
            String internal,
            OutputFolder.Changes api,
            OutputFolder.Changes hidden,
            OutputFolder.Changes assets) {
        /**
         * Writes what differs, with the classes of some sources, and returns how many files it wrote or deleted, not counting classes that go with a source. What
         * was made from a file goes before the file changes, so a build that is killed leaves nothing that looks fresh and is not.
         */
        int apply(Collection<CompiledSource> compiled) throws IOException {
            Set<String> changed = Stream.concat(api.paths().stream(), hidden.paths().stream())
                    .collect(Collectors.toCollection(HashSet::new));
            folders.dropClassesOf(changed);
            for (String asset : assets.paths()) {
                AtomicFiles.delete(folders.classes, asset);
            }
            api.apply();
            hidden.apply();
            assets.apply();
            for (CompiledSource source : compiled) {
                for (Map.Entry<String, byte[]> file : source.classes().entrySet()) {
                    Path place = folders.classes.resolve(file.getKey());
                    if (file.getKey().startsWith(internal) && !AtomicFiles.holds(place, file.getValue())) {
                        AtomicFiles.replace(place, file.getValue());
                        changed.add(CompiledSource.sourceOf(file.getKey()));
                    }
                }
            }
            return changed.size() + assets.paths().size();
        }
    }

    /** A class file is Kiln's if its source is, whoever compiled it. So is the draft of one. */
    void dropClassesOf(Set<String> sourcePaths) throws IOException {
        Set<String> packages = sourcePaths.stream()
                .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
        for (String folder : packages) {
            if (Files.isDirectory(classes.resolve(folder))) {
                // Unlike a stream of paths, this is quick for a folder of thousands.
                String[] names = Objects.requireNonNullElse(
                        classes.resolve(folder).toFile().list(), new String[0]);
                for (String name : names) {
                    String path = folder + AtomicFiles.withoutDraftMarks(name);
                    if (path.endsWith(".class") && sourcePaths.contains(CompiledSource.sourceOf(path))) {
                        AtomicFiles.delete(classes, path);
                    }
                }
            }
        }
    }
}
