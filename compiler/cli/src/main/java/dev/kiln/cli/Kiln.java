package dev.kiln.cli;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.build.FileInTheWayException;
import dev.kiln.runtime.internal.script.RuntimeVersion;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. Results go to standard output, and everything else to standard error. */
@Command(
        name = "kiln",
        description = "Compiles game content to Java classes, and checks, traces, times and shows it.",
        mixinStandardHelpOptions = true,
        version = "kiln " + RuntimeVersion.CURRENT,
        scope = CommandLine.ScopeType.INHERIT,
        showDefaultValues = true)
public final class Kiln {
    /** The exit status when content is wrong, whether that shows when it is built or when it is run. */
    static final int CONTENT_IS_WRONG = 1;

    private static final List<Class<?>> COMMANDS = List.of(
            NewCommand.class,
            CheckCommand.class,
            CompileCommand.class,
            TraceCommand.class,
            BenchCommand.class,
            ExplainCommand.class,
            RenderCommand.class,
            TestCommand.class,
            DodgeCommand.class,
            ReplayCommand.class,
            SimulateCommand.class,
            PreviewCommand.class,
            LspCommand.class,
            SchemaCommand.class,
            BitmapCommand.class);

    private Kiln() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0 && arguments[0].equals("check")) {
            Compiler.loadAhead();
        }
        System.exit(run(
                new PrintWriter(
                        new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), 1 << 16)),
                new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true),
                arguments));
    }

    /** Runs a command line, and returns its exit status: 0 fine, 1 the content is wrong, 2 the command line is. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            return commandsFor(arguments)
                    .setOut(out)
                    .setErr(err)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler(Kiln::wrongUsage)
                    .setExecutionExceptionHandler(Kiln::failed)
                    .execute(arguments);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Describing a command takes reflection over all its options, so where one is named the others are left out. */
    private static CommandLine commandsFor(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine kiln = new CommandLine(new Kiln());
        (named.isEmpty() ? COMMANDS : named).forEach(kiln::addSubcommand);
        return kiln;
    }

    private static int wrongUsage(CommandLine.ParameterException e, String[] arguments) {
        CommandLine command = e.getCommandLine();
        command.getErr().println("error: " + e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, command.getErr());
        if (command.getParent() == null) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("Try `kiln " + command.getCommandName() + " --help`.");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private static int failed(Exception e, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (e instanceof ContentIsWrong) {
            return CONTENT_IS_WRONG;
        }
        if (e instanceof FileInTheWayException) {
            command.getErr().println("error: " + e.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
        if (!(e instanceof IOException || e instanceof UncheckedIOException)) {
            throw e;
        }
        Throwable cause =
                e instanceof UncheckedIOException unchecked ? Objects.requireNonNull(unchecked.getCause()) : e;
        command.getErr().println("error: cannot read or write " + cause.getMessage() + reason(cause));
        return CommandLine.ExitCode.USAGE;
    }

    /** The message of these exceptions is only a path. */
    private static String reason(Throwable cause) {
        if (cause instanceof AccessDeniedException) {
            return ": permission is denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return ": it is a file, and a folder is needed";
        }
        return cause instanceof NoSuchFileException ? ": it does not exist" : "";
    }
}
