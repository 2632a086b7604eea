package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The content examples of each page of the manual compile together. */
class DocumentedExamplesTest {
    @ParameterizedTest
    @MethodSource("dev.kiln.conformance.Project#pagesWithExamples")
    void theExamplesCompile(Path page, @TempDir Path root) throws IOException {
        Compilation compilation = new Compiler(List.of(Project.writeExamples(page, root))).checkAll();

        assertEquals(
                "",
                compilation.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::render)
                        .collect(Collectors.joining()));
        compilation.load();
    }
}
