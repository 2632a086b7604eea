package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.OutputFolder;
import dev.kiln.compiler.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The content examples of each page of the manual compile together. */
class DocumentedExamplesTest {
    static List<Path> pages() {
        return Project.pages().stream()
                .filter(page -> !Project.examples(page).isEmpty())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theExamplesCompile(Path page, @TempDir Path root) throws IOException {
        for (Map.Entry<String, String> example : Project.examples(page).entrySet()) {
            OutputFolder.replace(
                    root.resolve(example.getKey()), example.getValue().getBytes(StandardCharsets.UTF_8));
        }

        Compilation compilation = new Compiler(List.of(root)).checkAll();

        assertEquals(
                "",
                compilation.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::render)
                        .collect(Collectors.joining()));
        compilation.load();
    }
}
