package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Javac;
import dev.kiln.compiler.emit.source.Output;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The storm gives the same bits on every JVM, interpreted or compiled. It runs on this JDK, and on each whose home is listed
 * in the environment variable {@code KILN_TEST_JDKS}, which is written like a class path.
 */
class CommittedHashesTest {
    /** The second changes whenever a world keeps new state. If the first changes too, players' replays break. */
    private static final String HASHES = "bullets 67dd70de0d16c85d, states f329a762f3de53c0";

    @TempDir
    static Path classes;

    @BeforeAll
    static void compile() throws IOException {
        Output output = Cases.COMPILED.generate("content");
        for (Map.Entry<String, byte[]> file : Javac.compile(output).entrySet()) {
            FileUtils.writeByteArrayToFile(classes.resolve(file.getKey()).toFile(), file.getValue());
        }
    }

    static Stream<Arguments> jvms() {
        String homes = System.getProperty("java.home")
                + File.pathSeparator
                + System.getenv().getOrDefault("KILN_TEST_JDKS", "");
        return Stream.of(homes.split(File.pathSeparator))
                .distinct()
                .flatMap(home -> Stream.of(Arguments.of(home, "-Xint"), Arguments.of(home, "-Xmixed")));
    }

    @ParameterizedTest
    @MethodSource("jvms")
    void hold(String home, String mode) throws IOException, InterruptedException {
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        Process java = new ProcessBuilder(
                        Path.of(home, "bin", "java").toString(), mode, "-cp", classPath, Replay.class.getName())
                .redirectError(classes.resolve("errors").toFile())
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, java.waitFor(), Files.readString(classes.resolve("errors")));
        assertEquals(HASHES, printed);
    }
}
