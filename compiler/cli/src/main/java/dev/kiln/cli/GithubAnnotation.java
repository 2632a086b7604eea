package dev.kiln.cli;

import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Span;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Function;

/** Words a diagnostic as a workflow command, which GitHub Actions shows beside the line in a pull request. */
final class GithubAnnotation {
    private GithubAnnotation() {}

    /** One line, whatever the content holds. */
    static String of(Diagnostic diagnostic, Function<Span, Path> files) {
        Span span = diagnostic.span();
        Span end = span.atEnd();
        String place = "file=" + property(pathOf(span, files)) + ",line=" + span.line() + ",endLine=" + end.line();
        // GitHub allows columns only within one line, and counts the last one in.
        if (end.line() == span.line()) {
            place += ",col=" + span.column() + ",endColumn=" + Math.max(span.column(), end.column() - 1);
        }
        String message = diagnostic.message();
        Span other = diagnostic.other();
        if (other != null) {
            message += "\nthe other is at " + pathOf(other, files) + ":" + other.line() + ":" + other.column();
        }
        if (!diagnostic.help().isEmpty()) {
            message += "\nhelp: " + diagnostic.help();
        }
        return "::" + diagnostic.code().severity() + " " + place + ",title=" + diagnostic.code() + "::" + data(message);
    }

    private static String pathOf(Span span, Function<Span, Path> files) {
        return files.apply(span).toString().replace(File.separatorChar, '/');
    }

    private static String data(String text) {
        return text.replace("%", "%25")
                .replace("\r", "%0D")
                .replace("\n", "%0A")
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
