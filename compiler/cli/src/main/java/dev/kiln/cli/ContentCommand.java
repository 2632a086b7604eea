package dev.kiln.cli;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The base of the commands that work on a content root. */
abstract class ContentCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(
            index = "0",
            paramLabel = "DIR",
            description = "A content root.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    Path root = Path.of(".");

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final CommandLine.ParameterException wrongUsage(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }

    final Compiler compiler() {
        if (!Files.isDirectory(root)) {
            throw wrongUsage(root
                    + (Files.exists(root)
                            ? " is a file; give the folder that is its content root"
                            : " does not exist"));
        }
        return new Compiler(List.of(root));
    }

    /** Prints the diagnostics, and ends the command if any is an error. */
    final Compilation require(Compilation compilation) {
        compilation.diagnostics().forEach(diagnostic -> err().println(diagnostic.render()));
        if (compilation.hasErrors()) {
            throw new ContentIsWrong();
        }
        return compilation;
    }
}
