package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Javac;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What a game ships to Android uses only the Java API of Android 8 (API 26). Animal Sniffer checks it against the gummy-bears
 * signatures, which count the methods that Android's build tools supply to every version.
 */
class AndroidApiTest {
    private static final Path SIGNATURES = Path.of("target/android-26.signature");
    /** Android's build tools also turn records into plain classes. */
    private static final Set<String> NOT_OF_ANDROID =
            Set.of("dev.kiln.*", "game.*", "com.badlogic.*", "java.lang.Record");

    /** It calls one later method, for speed, but only after finding that the method exists. */
    private static final String GUARDED = "dev.kiln.runtime.internal.kernel.FloatArrayComparer";

    private static Map<String, Clazz> android;

    private static final class Sniffer extends SignatureChecker {
        Sniffer(PrintStream findings) throws IOException {
            super(android, NOT_OF_ANDROID, new PrintWriterLogger(findings));
            setSourcePath(List.of());
        }

        void check(String name, byte[] classFile) throws IOException {
            process(name, new ByteArrayInputStream(classFile));
        }
    }

    @BeforeAll
    static void readSignatures() throws IOException {
        assumeTrue(Files.exists(SIGNATURES), "Maven has not yet copied " + SIGNATURES);
        try (InputStream in = Files.newInputStream(SIGNATURES)) {
            android = SignatureChecker.loadClasses(in);
        }
    }

    @Test
    void theRuntimeAndItsLibGdxPartKeepToIt() throws IOException {
        assertEquals(
                "",
                findings(classFiles(new ClassFileImporter()
                        .importPackages("dev.kiln.runtime").stream()
                                .filter(AndroidApiTest::isShipped)
                                .filter(type -> !type.getName().equals(GUARDED)))));
    }

    @Test
    void theCodeOfTheSampleGamesContentKeepsToIt() throws IOException {
        assertEquals(
                "", findings(classFiles(new ClassFileImporter().importPackages("dev.kiln.sample.content").stream())));
    }

    @ParameterizedTest
    @MethodSource("dev.kiln.conformance.Project#pagesWithExamples")
    void theCodeOfTheManualsExamplesKeepsToIt(Path page, @TempDir Path root) throws IOException {
        Compiler compiler = new Compiler(List.of(Project.writeExamples(page, root)));
        Map<String, byte[]> files =
                new TreeMap<>(Javac.compile(compiler.checkAll().generate("game")));
        files.keySet().removeIf(name -> !name.endsWith(".class"));
        assertEquals("", findings(files));
    }

    @Test
    void aLaterMethodIsFound() throws IOException {
        String found = findings(classFiles(Stream.of(new ClassFileImporter().importClass(AndroidApiTest.class))));
        assertTrue(found.contains("readAllBytes"), found);
    }

    private static boolean isShipped(JavaClass type) {
        String source = type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java";
        return Stream.of("runtime/core", "runtime/gdx")
                .anyMatch(module -> Files.exists(
                        Project.ROOT.resolve(module).resolve("src/main/java").resolve(source)));
    }

    private static Map<String, byte[]> classFiles(Stream<JavaClass> classes) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (JavaClass type : classes.toList()) {
            try (InputStream in =
                    type.getSource().orElseThrow().getUri().toURL().openStream()) {
                files.put(type.getName(), in.readAllBytes());
            }
        }
        assertFalse(files.isEmpty());
        return files;
    }

    private static String findings(Map<String, byte[]> classFiles) throws IOException {
        ByteArrayOutputStream findings = new ByteArrayOutputStream();
        Sniffer sniffer = new Sniffer(new PrintStream(findings, true, StandardCharsets.UTF_8));
        for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
            sniffer.check(file.getKey(), file.getValue());
        }
        return findings.toString(StandardCharsets.UTF_8);
    }
}
