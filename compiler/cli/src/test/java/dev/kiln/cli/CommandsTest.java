package dev.kiln.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code check}, {@code compile}, {@code trace} and {@code bench}, as scripts rely on them. */
class CommandsTest {
    private static final String RING = """
            {
              "a,b": { "numBulletsInVolley": 2, "bullets": [".shot"] },
              "shot": { "startSpeed": "60 + rand.Float(0, 120) * difficulty", "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 2 }] }
            }
            """;

    private record Result(int status, String out, String err) {}

    @TempDir
    Path root;

    @TempDir
    Path out;

    @BeforeEach
    void writeContent() throws IOException {
        Files.writeString(root.resolve("ring.json"), RING);
    }

    @Test
    void checkPrintsAnObjectALineAndFailsOnErrors() throws IOException {
        Files.writeString(root.resolve("ring.json"), RING.replace("difficulty", "dificulty"));

        Result result = kiln("check", root, "--format", "json");

        assertEquals(1, result.status);
        assertEquals(List.of("""
                {"file":"ring.json","line":3,"column":54,"severity":"error","code":"unknown-name",\
                "message":"no name `dificulty` here","help":"did you mean `difficulty`?"}"""), result.out.lines().toList());
    }

    @Test
    void onlyStrictFailsOnWarnings() throws IOException {
        Files.writeString(root.resolve("ring.json"), RING.replace("\"bullets\"", "\"recoil\": 1, \"bullets\""));

        assertEquals(List.of(0, 1), List.of(kiln("check", root).status, kiln("check", root, "--strict").status));
    }

    @Test
    void aMistakeLeavesThePreviousOutputAsItWas() throws IOException {
        Object[] compile = {"compile", root, "--out", out.resolve("java"), "--jar", out.resolve("content.jar")};
        assertEquals(0, kiln(compile).status);
        Map<Path, String> before = filesIn(out);
        Files.writeString(root.resolve("ring.json"), RING.replace("60", "70"));
        Files.writeString(root.resolve("broken.json"), "{");

        Result result = kiln(compile);

        assertEquals(1, result.status);
        assertTrue(result.err.startsWith("broken.json:1:2: error[syntax]"), result.err);
        assertTrue(
                before.containsKey(out.resolve("java/content/Patterns.java")),
                before.keySet().toString());
        assertEquals(before, filesIn(out));
    }

    @Test
    void aJarHoldsNoContentTextAndIsTheSameEveryTime() throws IOException {
        kiln("compile", root, "--jar", out.resolve("first.jar"));
        kiln("compile", root, "--jar", out.resolve("second.jar"));

        assertEquals(-1, Files.mismatch(out.resolve("first.jar"), out.resolve("second.jar")));
        try (JarFile jar = new JarFile(out.resolve("first.jar").toFile())) {
            assertTrue(jar.stream().anyMatch(entry -> entry.getName().equals("content/Patterns.class")));
            assertFalse(jar.stream().anyMatch(entry -> entry.getName().matches(".*\\.(json|java)")));
        }
    }

    @Test
    void traceIsQuotedCsvOfEveryNthTickAndNeedsOnlyItsOwnFiles() throws IOException {
        Files.writeString(root.resolve("broken.json"), "{");

        Result result =
                kiln("trace", root, "RING.a,b", "--ticks", 5, "--every", 2, "--fixed-rand", 0.5, "--difficulty", 1);

        assertEquals(new Result(0, """
                id,tick,bullet,x,y,angle,size,opacity,keyframe
                "ring.a,b",2,ring.shot,0,4,0,2,1,0
                "ring.a,b",2,ring.shot,0,-4,180,2,1,0
                "ring.a,b",4,ring.shot,0,8,0,2,1,0
                "ring.a,b",4,ring.shot,0,-8,180,2,1,0
                """, ""), result);
    }

    @Test
    void aFaultWhileRunningNamesItsLineAndFails() throws IOException {
        Files.writeString(root.resolve("ring.json"), RING.replace("60", "60 / volleyNum"));

        Result result = kiln("trace", root, "--all", "--ticks", 1);

        assertEquals(1, result.status);
        assertEquals(
                1,
                result.err
                        .lines()
                        .filter(line -> line.startsWith("ring.json:3: error"))
                        .count(),
                result.err);
    }

    @Test
    void benchCountsLiveBulletsOverARound() {
        Result result = kiln("bench", root, "ring.a,b", "--ticks", 10, "--emitters", 3, "--rounds", 1);

        assertTrue(result.out.startsWith("{\"id\":\"ring.a,b\",\"bulletTicks\":60,\"nsPerBulletTick\":"), result.out);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            chek DIR -> Did you mean: kiln check
            check DIR/ring.json -> is a file; give the folder
            check DIR/none -> does not exist
            compile DIR -> give --out, --jar or both
            compile DIR --out DIR --package class -> is not a Java package name
            trace DIR -> give either some ids or --all
            trace DIR ring.shoot -> did you mean `ring.shot`?
            trace DIR ring.shot -> is a bullet, which cannot be run
            trace DIR --all --every 0 -> --every must be at least 1
            trace DIR --all --fixed-rand 1 -> at least 0 and under 1
            trace DIR --all --arena 5 -> --arena
            """)
    void aWrongCommandLineSaysWhatIsWrong(String line, String message) {
        Result result = kiln(Stream.of(line.split(" "))
                .map(word -> word.replace("DIR", root.toString()))
                .toArray());

        assertEquals(List.of(2, ""), List.of(result.status, result.out));
        assertTrue(result.err.contains(message), result.err);
    }

    private static Result kiln(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Kiln.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    private static Map<Path, String> filesIn(Path folder) throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(file, Files.getLastModifiedTime(file) + Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return files;
    }
}
