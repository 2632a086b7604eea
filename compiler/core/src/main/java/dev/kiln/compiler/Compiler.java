package dev.kiln.compiler;

import dev.kiln.compiler.check.Checker;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.read.ContentRoots;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Compiles the content under some roots. It holds no state, so each call reads the files afresh. */
public final class Compiler {
    private final List<Path> roots;

    public Compiler(List<Path> roots) {
        this.roots = List.copyOf(roots);
    }

    /** Checks every definition. */
    public Compilation checkAll() {
        Diagnostics diagnostics = new Diagnostics();
        Checker checker = new Checker(ContentRoots.list(roots, diagnostics), diagnostics);
        return new Compilation(DeepStack.call(checker::checkAll), diagnostics.sorted(), checker::hint);
    }

    /** Checks some definitions and whatever they refer to, and reads nothing else. */
    public Compilation check(Collection<String> ids) {
        Diagnostics diagnostics = new Diagnostics();
        Checker checker = new Checker(ContentRoots.list(roots, new Diagnostics()), diagnostics);
        return new Compilation(DeepStack.call(() -> checker.check(ids)), diagnostics.sorted(), checker::hint);
    }
}
