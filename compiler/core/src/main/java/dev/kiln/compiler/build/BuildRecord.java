package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.workspace.SavedCheck;
import java.util.HashMap;
import java.util.Map;

/**
 * What a build leaves for the next. It is only a memory of work done: a build that has none gives the same files.
 *
 * @param check that of the content which was built
 * @param gameCheck in a build of tests that have content of their own, that of the game by itself
 * @param compiled the internal sources as they were when last compiled, by path
 */
record BuildRecord(SavedCheck check, SavedCheck gameCheck, Generated generated, Map<String, CompiledSource> compiled) {
    static final BuildRecord NONE =
            new BuildRecord(SavedCheck.NONE, SavedCheck.NONE, new Generated(Map.of(), Map.of(), Map.of()), Map.of());

    /** One definition's files, and a text that differs whenever they would. */
    record Part(String key, Output output) {}

    /**
     * All the Java and the assets of a build.
     *
     * @param listings the constants and the JUnit class, by key
     * @param shared what is made from several models together, by key
     */
    record Generated(Map<Ref, Part> definitions, Map<String, Output> listings, Map<String, Output> shared) {
        /** The sources that need nothing but the runtime, and that the listings only name. */
        Map<String, String> sourcesBehindListings() {
            Map<String, String> sources = new HashMap<>();
            shared.values().forEach(output -> sources.putAll(output.sources()));
            definitions.values().forEach(part -> sources.putAll(part.output().sources()));
            return sources;
        }

        /** Those, and the listings' own internal sources. */
        Map<String, String> sourcesToCompile(String packageName) {
            Map<String, String> sources = sourcesBehindListings();
            listings.values()
                    .forEach(output -> sources.putAll(output.sources()
                            .subMap(
                                    BuildFolders.internalFolder(packageName),
                                    BuildFolders.internalFolder(packageName) + Character.MAX_VALUE)));
            return sources;
        }

        Output whole() {
            Output whole = new Output();
            definitions.values().forEach(part -> whole.addAll(part.output()));
            listings.values().forEach(whole::addAll);
            shared.values().forEach(whole::addAll);
            return whole;
        }
    }
}
