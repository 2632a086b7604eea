package dev.kiln.compiler;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.ContentRoots;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.workspace.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Compiles the content under some roots. Each call looks at the disk again, and redoes only what has changed. */
public final class Compiler {
    private final List<Path> roots;
    private final Workspace workspace;

    public Compiler(List<Path> roots) {
        this.roots = List.copyOf(roots);
        workspace = new Workspace(roots, KindTable::check);
    }

    /**
     * Starts to load what every check needs on another thread, and gives the way to wait for that. Until its first check, the
     * caller must not use the vocabulary.
     */
    public static Runnable loadAhead() {
        return DeepStack.launch(() -> {
            Checker.prepare();
            Parsing.prepare();
        });
    }

    public List<Path> roots() {
        return roots;
    }

    /** The file that a diagnostic is about: under the first root that has it, or else under the first root. */
    public Path fileOf(Source source) {
        List<File> places = roots.stream()
                .map(root -> ContentRoots.locate(root.toFile(), source.path()))
                .toList();
        return places.stream()
                .filter(File::exists)
                .findFirst()
                .orElse(places.get(0))
                .toPath()
                .normalize();
    }

    /** What it remembers, which an editor can lay unsaved text over. */
    public Workspace workspace() {
        return workspace;
    }

    /** Checks every definition. */
    public Compilation checkAll() {
        DeepStack.both(Checker::prepare, workspace::refresh);
        return new Compilation(workspace.checkAll());
    }

    /** Checks some definitions and whatever they refer to, and reads nothing else. */
    public Compilation check(Collection<String> ids) {
        workspace.refresh();
        return new Compilation(workspace.check(ids));
    }

    /** Every whole definition whose kind can be told without checking it, in order of id. */
    public List<Ref> outline() {
        workspace.refresh();
        return workspace.outline();
    }

    /** The content files that there are now. */
    public List<ContentFile> files() {
        return ContentRoots.list(roots, new Diagnostics());
    }
}
