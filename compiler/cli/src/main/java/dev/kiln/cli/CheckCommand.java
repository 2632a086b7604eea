package dev.kiln.cli;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.diagnostic.Diagnostic;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Reports every mistake in the content.")
final class CheckCommand extends ContentCommand {
    enum Style {
        TEXT,
        JSON
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, to standard error; or json, an object a line to standard output.")
    Style style = Style.TEXT;

    @Option(names = "--strict", description = "Fails on warnings too.")
    boolean strict;

    @Override
    public Integer call() {
        Compilation compilation = compiler().checkAll();
        List<Diagnostic> found = compilation.diagnostics();
        for (Diagnostic diagnostic : found) {
            if (style == Style.TEXT) {
                err().println(diagnostic.render());
            } else {
                out().println(json(diagnostic));
            }
        }
        long errors = found.stream().filter(Diagnostic::isError).count();
        err().println(count(compilation.models().size(), "definition") + ", " + count(errors, "error") + ", "
                + count(found.size() - errors, "warning"));
        return errors > 0 || (strict && !found.isEmpty()) ? Kiln.CONTENT_IS_WRONG : 0;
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
