package dev.kiln.compiler.build;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import java.util.List;
import java.util.function.Predicate;

/** Checks a project's content, reports its mistakes, and fails if it is not fit to build. */
public final class ContentCheck {
    private final ContentSettings content;
    private final BuildLog log;

    public ContentCheck(ContentSettings content, BuildLog log) {
        this.content = content;
        this.log = log;
    }

    /** Checks the game by itself, so that it cannot lean on its tests, and then the tests. */
    public void run() throws BuildException {
        Compilation checked = check(Scope.MAIN);
        if (!content.testRoots().isEmpty()) {
            checked = check(Scope.TEST);
        }
        log.info("Checked " + count(checked.models().size(), "definition"));
    }

    private Compilation check(Scope scope) throws BuildException {
        Compiler compiler = new Compiler(content.rootsOf(scope));
        Compilation compilation = compiler.checkAll();
        report(compilation.diagnostics(), compiler, scope);
        return compilation;
    }

    /** Takes a compiler of the scope's roots. The tests' check does not repeat the warnings about the game's files. */
    void report(List<Diagnostic> diagnostics, Compiler compiler, Scope scope) throws BuildException {
        Predicate<Diagnostic> isNew = found -> scope == Scope.MAIN
                || found.isError()
                || content.testRoots().stream()
                        .anyMatch(root -> compiler.fileOf(found.span().source()).startsWith(root.normalize()));
        List<Diagnostic> found = diagnostics.stream().filter(isNew).toList();
        found.forEach(diagnostic -> log.report(diagnostic, span -> compiler.fileOf(span.source())));
        long errors = found.stream().filter(Diagnostic::isError).count();
        if (errors > 0) {
            throw new BuildException("the content has " + count(errors, "error") + ", shown above");
        }
        if (content.failOnWarning() && !found.isEmpty()) {
            throw new BuildException(
                    "the content has " + count(found.size(), "warning") + ", and failOnWarning is set");
        }
    }

    static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
