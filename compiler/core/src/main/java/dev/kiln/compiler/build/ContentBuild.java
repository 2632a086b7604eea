package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Javac;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.emit.ConstantClashes;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.PackageNames;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.query.Hashes;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.workspace.BuildCheck;
import dev.kiln.compiler.workspace.SavedCheck;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One incremental build: it checks what an edit has reached, generates what now differs, compiles that, and brings the
 * folders up to date. Its files are those that a build from nothing would give.
 */
public final class ContentBuild {
    private final ContentSettings content;
    private final Scope scope;
    private final String packageName;
    private final BuildFolders folders;
    private final BuildLog log;

    public ContentBuild(ContentSettings content, Scope scope, String packageName, BuildFolders folders, BuildLog log) {
        this.content = content;
        this.scope = scope;
        this.packageName = packageName;
        this.folders = folders;
        this.log = log;
    }

    /**
     * Builds, and returns whether any file changed. If the content has a mistake, no file does.
     *
     * @param compile whether to compile the internal sources, rather than leave them to the build tool
     */
    public boolean run(boolean compile) throws IOException, BuildException {
        Optional<String> objection = PackageNames.objection(packageName);
        if (objection.isPresent()) {
            throw new BuildException("packageName is `" + packageName + "`, which " + objection.get());
        }
        RecordFile file = new RecordFile(folders.record(), edition());
        Compiler compiler = new Compiler(content.rootsOf(scope));
        Supplier<BuildCheck> reading = DeepStack.start(compiler.workspace()::newBuildCheck);
        BuildRecord earlier = file.read();
        BuildCheck check = reading.get();
        boolean isUnchanged = check.isUnchangedSince(earlier.check());
        Generation generation =
                isUnchanged ? new Generation(earlier, 0) : generateWhileLoading(compiler, check, earlier, compile);
        BuildRecord now = generation.record();

        Map<String, String> sources = compile ? now.generated().sourcesToCompile(packageName) : Map.of();
        Supplier<Compiled> compiling =
                compile ? DeepStack.start(() -> compile(sources, earlier)) : () -> new Compiled(earlier.compiled(), 0);
        BuildFolders.Changes changes = folders.changesFor(now.generated().whole(), packageName);
        Compiled compiled = compiling.get();
        int changed = changes.apply(compile ? compiled.sources().values() : List.of());
        if (!isUnchanged || compiled.count() > 0) {
            file.write(new BuildRecord(now.check(), now.gameCheck(), now.generated(), compiled.sources()));
        }
        log.info(
                changed == 0 && generation.count() == 0
                        ? "Nothing to generate: the content is unchanged"
                        : "Generated " + ContentCheck.count(generation.count(), "definition") + " in package "
                                + packageName
                                + (compile ? ", and compiled " + ContentCheck.count(compiled.count(), "source") : "")
                                + "; " + ContentCheck.count(changed, "file") + " changed");
        return changed > 0;
    }

    /** After a small edit, most of a build's time goes into loading classes, which other threads can do meanwhile. */
    private Generation generateWhileLoading(Compiler compiler, BuildCheck check, BuildRecord earlier, boolean withJavac)
            throws IOException, BuildException {
        List<Runnable> loading = withJavac
                ? List.of(Compiler.loadAhead(), DeepStack.launch(Javac::prepare))
                : List.of(Compiler.loadAhead());
        try {
            return generate(compiler, check, earlier);
        } finally {
            // A build tool may close the class loader as soon as the build has ended, and a mistake ends it early.
            loading.forEach(Runnable::run);
        }
    }

    /** Every internal source with its classes, and how many had to be compiled. */
    private record Compiled(Map<String, CompiledSource> sources, int count) {}

    private static Compiled compile(Map<String, String> sources, BuildRecord earlier) {
        try (Javac javac = new Javac(earlier.compiled())) {
            int count = javac.update(sources).size();
            return new Compiled(javac.compiled(), count);
        }
    }

    /** A record whose classes are still the earlier ones, and how many definitions were generated for it. */
    private record Generation(BuildRecord record, int count) {}

    private Generation generate(Compiler compiler, BuildCheck check, BuildRecord earlier)
            throws IOException, BuildException {
        BuildCheck.Result all = DeepStack.call(() -> check.run(earlier.check()));
        Supplier<List<Diagnostic>> clashing = DeepStack.start(
                () -> ConstantClashes.among(all.refs(), ref -> check.model(ref).span()));

        BuildCheck.Result alone = scope == Scope.MAIN || content.testRoots().isEmpty()
                ? null
                : DeepStack.call(() -> new Compiler(content.roots())
                        .workspace()
                        .newBuildCheck()
                        .run(earlier.gameCheck()));
        List<Ref> game = (alone == null ? all : alone)
                .refs().stream().filter(ref -> ref.kind() != Kind.SCENARIO).toList();
        List<Ref> own = scope == Scope.MAIN
                ? game
                : all.refs().stream()
                        .filter(Predicate.not(new HashSet<>(game)::contains))
                        .toList();
        JavaNames names = scope == Scope.MAIN
                ? new JavaNames(packageName, game)
                : new JavaNames(packageName, game).withTests(own);
        List<Diagnostic> clashes = clashing.get();
        new ContentCheck(content, log)
                .report(
                        Stream.concat(all.diagnostics().stream(), clashes.stream())
                                .sorted(Diagnostics.BY_PLACE)
                                .toList(),
                        compiler,
                        scope);

        PartGenerator generator = new PartGenerator(check, names, earlier.generated());
        Generated generated = DeepStack.call(() -> generator.generate(own));
        exposeLostConstants(earlier.generated(), generated, names);
        SavedCheck saved = clashes.isEmpty() ? all.saved() : all.saved().withWarnings();
        return new Generation(
                new BuildRecord(saved, alone == null ? SavedCheck.NONE : alone.saved(), generated, earlier.compiled()),
                generator.count());
    }

    /** Has the build tool compile the game again if it may use a constant that has gone, by deleting the classes of the constants. */
    private void exposeLostConstants(Generated earlier, Generated now, JavaNames names) throws IOException {
        String internal = BuildFolders.internalFolder(packageName);
        if (earlier.definitions().isEmpty()
                || new LostConstants(earlier, now, names)
                        .mayBeUsedIn(folders.classes(), folders.classes().resolve(internal))) {
            folders.dropClassesOf(now.listings().values().stream()
                    .flatMap(output -> output.sources().keySet().stream())
                    .filter(path -> !path.startsWith(internal))
                    .collect(Collectors.toSet()));
        }
    }

    /** All that a record holds for. A file that moves between the tests and the game changes what is the tests'. */
    private String edition() throws IOException {
        List<String> testFiles = scope == Scope.MAIN
                ? List.of()
                : new Compiler(content.testRoots())
                        .files().stream().map(ContentFile::path).toList();
        return Hashes.of(Edition.hash() + scope + packageName + testFiles);
    }
}
