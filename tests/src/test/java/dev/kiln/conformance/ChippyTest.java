package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.Parsing;
import dev.kiln.compiler.read.Snippet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kiln reads the examples of Chippy's documentation, which are kept in a folder beside the project. */
class ChippyTest {
    private static final Path SHARED = Path.of("../../shared");

    @BeforeEach
    void requireTheExamples() {
        assumeTrue(Files.isDirectory(SHARED), "../shared is absent");
    }

    @Test
    void theCorpusCompilesUnchangedAndFliesAsExpected(@TempDir Path folder) throws IOException, InterruptedException {
        Path launcher = Files.writeString(folder.resolve("kiln"), """
                #!/bin/sh
                exec "$KILN_JAVA" -XX:TieredStopAtLevel=1 dev.kiln.cli.Kiln "$@"
                """);
        assertTrue(launcher.toFile().setExecutable(true));
        ProcessBuilder compare = new ProcessBuilder(
                        "python3", SHARED.resolve("expected/compare.py").toString(), launcher.toString())
                .redirectErrorStream(true);
        compare.environment()
                .put(
                        "KILN_JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        compare.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        Process process = compare.start();
        String report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertEquals(0, process.waitFor(), report);
    }

    @Test
    void eachOutlineIsToldWhatItLacks() throws IOException {
        Path outlines = SHARED.resolve("corpus/chippy-outlines");

        List<Diagnostic> errors = new Compiler(List.of(outlines))
                .checkAll().diagnostics().stream().filter(Diagnostic::isError).toList();

        try (Stream<Path> files = Files.list(outlines)) {
            assertEquals(
                    files.map(file -> file.toFile().getName()).collect(Collectors.toSet()),
                    errors.stream().map(error -> error.span().source().path()).collect(Collectors.toSet()));
        }
        errors.forEach(error -> assertTrue(error.help().contains("sprite"), error::render));
    }

    @Test
    void everyScriptOfTheTutorialsParses() throws IOException {
        List<String> lines = Files.readAllLines(SHARED.resolve("corpus/chippy-expressions.tsv"));
        Diagnostics diagnostics = new Diagnostics();
        assertFalse(lines.size() < 2, "there are no scripts");

        for (String line : lines.subList(1, lines.size())) {
            for (String script : scriptsIn(line.substring(0, line.indexOf('\t')))) {
                Source source = new Source(script, script);
                Parsing.script(new Snippet(script, (from, to) -> new Span(source, from, to)), diagnostics);
            }
        }

        assertEquals("", diagnostics.sorted().stream().map(Diagnostic::render).collect(Collectors.joining()));
    }

    /** The scripts of a template, or else the text itself. */
    private static List<String> scriptsIn(String text) {
        return text.contains("${")
                ? java.util.regex.Pattern.compile("\\$\\{(.*?)}")
                        .matcher(text)
                        .results()
                        .map(match -> match.group(1))
                        .toList()
                : List.of(text);
    }
}
