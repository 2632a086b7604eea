package dev.kiln.compiler;

import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.emit.ConstantClashes;
import dev.kiln.compiler.emit.Generator;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.link.Catalog;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.workspace.Analysis;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checked content, and what was wrong with it. */
public final class Compilation {
    /** Writes every kind of definition. */
    public static final Generator GENERATOR = new Generator(KindTable::write);

    private final List<Model> models;
    private final List<Diagnostic> diagnostics;
    private final Analysis analysis;

    /** The warnings of ids that would have the same constant. */
    private final List<Diagnostic> clashes;

    public Compilation(Analysis analysis) {
        this(analysis, clashesAmong(analysis.models()));
    }

    private Compilation(Analysis analysis, List<Diagnostic> clashes) {
        this.analysis = analysis;
        this.clashes = clashes;
        models = analysis.models();
        diagnostics = Stream.concat(analysis.diagnostics().stream(), clashes.stream())
                .sorted(Diagnostics.BY_PLACE)
                .toList();
    }

    /** The compilation of the same content after an edit. It is quicker to make while the ids stay the same. */
    public Compilation next(Analysis later) {
        List<Model> now = later.models();
        boolean sameIds = now.size() == models.size()
                && IntStream.range(0, now.size())
                        .allMatch(i ->
                                Objects.equals(now.get(i).ref(), models.get(i).ref()));
        return sameIds && clashes.isEmpty() ? new Compilation(later, clashes) : new Compilation(later);
    }

    /** What each model was made from, and which files were read. */
    public Analysis analysis() {
        return analysis;
    }

    /** Every mistake, by file and then by place. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    /** The definitions, in order of id. They are whole only if there are no errors. */
    public List<Model> models() {
        return models;
    }

    /** The definitions of an id, whatever its letter case. */
    public List<Model> find(String id) {
        return models.stream()
                .filter(model -> Catalog.fold(model.ref().id()).equals(Catalog.fold(id)))
                .toList();
    }

    /** Help for an id that names nothing, or an empty string. */
    public String hint(String id) {
        return analysis.hint(id);
    }

    /** Writes all but its scenarios as Java, with its constants in a package. There must be no errors. */
    public Output generate(String packageName) {
        requireNoErrors();
        return DeepStack.call(() -> GENERATOR.generate(shipped(), names(packageName)));
    }

    /** The definitions that ship: all but the scenarios. */
    public List<Model> shipped() {
        return models.stream()
                .filter(model -> model.ref().kind() != Kind.SCENARIO)
                .toList();
    }

    private static List<Diagnostic> clashesAmong(List<Model> models) {
        List<Ref> refs = models.stream().map(Model::ref).toList();
        return ConstantClashes.among(
                refs,
                ref -> models.get(Collections.binarySearch(refs, ref, Ref.BY_ID))
                        .span());
    }

    private void requireNoErrors() {
        if (hasErrors()) {
            throw new IllegalStateException("content with errors cannot be generated");
        }
    }

    /** Generates it, compiles it with javac in this process, and loads it. */
    public Program load() {
        try (Javac javac = new Javac()) {
            return load(javac);
        }
    }

    /** The same with a compiler that is kept from one edit to the next, and so has less to do. */
    public Program load(Javac javac) {
        String packageName = "kiln.content";
        requireNoErrors();
        Output output = DeepStack.call(() -> GENERATOR.generate(models, names(packageName)));
        return new Program(DeepStack.call(() -> javac.recompile(output)), names(packageName));
    }

    private JavaNames names(String packageName) {
        return new JavaNames(packageName, models.stream().map(Model::ref).toList());
    }
}
