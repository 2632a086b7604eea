package dev.kiln.cli;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Reports every mistake in the content.")
final class CheckCommand extends ContentCommand {
    enum Style {
        TEXT,
        JSON,
        SARIF,
        GITHUB
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text, to standard error; or, to standard output, json (an object a line), sarif (2.1.0) or github (annotations for GitHub Actions).")
    Style style = Style.TEXT;

    @Option(names = "--strict", description = "Fails on warnings too.")
    boolean strict;

    @Override
    public Integer call() {
        Compiler compiler = compiler();
        Compilation compilation = compiler.checkAll();
        List<Diagnostic> found = compilation.diagnostics();
        Function<Span, Path> files = span -> fromWorkingFolder(compiler.fileOf(span.source()));
        switch (style) {
            case TEXT -> found.forEach(diagnostic -> err().println(diagnostic.render()));
            case JSON -> found.forEach(diagnostic -> out().println(json(diagnostic)));
            case SARIF -> out().println(new SarifReport(files).of(found));
            case GITHUB -> found.forEach(diagnostic -> out().println(GithubAnnotation.of(diagnostic, files)));
        }

        long definitions = compilation.models().stream()
                .filter(model -> !compilation.analysis().isStandard(model.ref()))
                .count();
        long errors = found.stream().filter(Diagnostic::isError).count();
        err().println(count(definitions, "definition") + ", " + count(errors, "error") + ", "
                + count(found.size() - errors, "warning"));
        return errors > 0 || (strict && !found.isEmpty()) ? Kiln.CONTENT_IS_WRONG : 0;
    }

    /** A CI service wants paths from the top of the repository, which is where it runs its commands. */
    private static Path fromWorkingFolder(Path file) {
        Path here = Path.of("").toAbsolutePath();
        Path whole = file.toAbsolutePath().normalize();
        return whole.startsWith(here) ? here.relativize(whole) : whole;
    }

    private static String json(Diagnostic diagnostic) {
        return JsonText.object(json -> {
            json.writeStringField("file", diagnostic.span().source().path());
            json.writeNumberField("line", diagnostic.span().line());
            json.writeNumberField("column", diagnostic.span().column());
            json.writeStringField("severity", diagnostic.code().severity().toString());
            json.writeStringField("code", diagnostic.code().toString());
            json.writeStringField("message", diagnostic.message());
            json.writeStringField(
                    "help",
                    diagnostic.help().isEmpty() && diagnostic.other() != null
                            ? "the other is at " + diagnostic.other()
                            : diagnostic.help());
        });
    }

    private static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
