package dev.kiln.maven;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.ContentRoots;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.sonatype.plexus.build.incremental.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;
import org.sonatype.plexus.build.incremental.ThreadBuildContext;

/** The base of the goals that judge content. It words mistakes as the Java compiler's are, so that IDEs link them. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class CheckingMojo extends ContentMojo {
    /** Fails the build on a warning, as on an error. */
    @Parameter(property = "kiln.failOnWarning", defaultValue = "false")
    private boolean failOnWarning;

    /** Eclipse's or VS Code's view of the build, when one of them runs it. */
    final BuildContext ide = ThreadBuildContext.getContext();

    /** Checks every definition and reports every mistake. It returns only if the content is fit to build. */
    final Compilation check(List<Path> roots) throws MojoFailureException {
        Compiler compiler = new Compiler(roots);
        Compilation compilation = compiler.checkAll();
        ContentRoots.list(roots, new Diagnostics())
                .forEach(file ->
                        ide.removeMessages(compiler.fileOf(file.span().source()).toFile()));
        List<Diagnostic> found = compilation.diagnostics();
        found.stream()
                .filter(diagnostic -> diagnostic.isError() || failOnWarning || showsWarnings())
                .forEach(diagnostic -> report(diagnostic, compiler));
        long errors = found.stream().filter(Diagnostic::isError).count();
        if (errors > 0) {
            throw new MojoFailureException("the content has " + count(errors, "error") + ", shown above");
        }
        if (failOnWarning && !found.isEmpty()) {
            throw new MojoFailureException(
                    "the content has " + count(found.size(), "warning") + ", and failOnWarning is set");
        }
        return compilation;
    }

    /** False for a goal that follows another, which has shown them already. */
    boolean showsWarnings() {
        return true;
    }

    static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    private void report(Diagnostic diagnostic, Compiler compiler) {
        Function<Span, String> place =
                span -> compiler.fileOf(span.source()) + ":[" + span.line() + "," + span.column() + "]";
        Span span = diagnostic.span();
        String summary = diagnostic.code().severity() + "[" + diagnostic.code() + "]: " + diagnostic.message();
        String text =
                diagnostic.render(place, place.apply(span) + " " + summary).stripTrailing();
        if (diagnostic.isError()) {
            getLog().error(text);
        } else {
            getLog().warn(text);
        }
        // The command line's context would only log the message again.
        if (!(ide instanceof DefaultBuildContext)) {
            ide.addMessage(
                    compiler.fileOf(span.source()).toFile(),
                    span.line(),
                    span.column(),
                    diagnostic.help().isEmpty() ? summary : summary + "; " + diagnostic.help(),
                    diagnostic.isError() ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING,
                    null);
        }
    }
}
