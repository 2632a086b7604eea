package dev.kiln.cli;

import dev.kiln.compiler.OutputFolder;
import dev.kiln.compiler.describe.Schemas;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "schema",
        description = "Writes the JSON Schema and the XSDs, with which editors complete and explain content.")
final class SchemaCommand implements Callable<Integer> {
    /** Where a project that {@code new} writes keeps them. */
    static final String FOLDER = ".kiln";

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "The folder to write them in.")
    Path folder = Path.of(FOLDER);

    @Override
    public Integer call() throws IOException {
        write(folder).forEach(spec.commandLine().getOut()::println);
        return 0;
    }

    /** Returns the files that it has written. */
    static List<Path> write(Path folder) throws IOException {
        List<Path> written = new ArrayList<>();
        for (Map.Entry<String, String> schema : Schemas.files().entrySet()) {
            Path file = folder.resolve(schema.getKey());
            OutputFolder.replace(file, schema.getValue().getBytes(StandardCharsets.UTF_8));
            written.add(file);
        }
        return written;
    }
}
