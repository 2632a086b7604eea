package dev.kiln.compiler.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How little a second build does. That it does enough is for {@link RandomEditsTest}. */
class ContentBuildTest {
    private static final String SHOT = "{ 'startSpeed': 40, 'keyframes': [{ 'radius': 2, 'sprite': 'dot' }] }";
    private static final String RING = "{ 'numVolleys': 3, 'numBulletsInVolley': 2, 'bullets': ['shot'] }";

    @TempDir
    Path home;

    private Project project;

    @BeforeEach
    void writeContent() throws IOException {
        project = new Project(home);
        project.write("main/dot.png", "2");
        project.write("main/shot.json", SHOT);
        project.write("main/ring.json", RING);
        project.write("main/slow.json", "{ '#include': 'ring', 'shootDelay': 2 }");
    }

    @Test
    void onlyWhatAnEditReachesIsGeneratedAndCompiled() throws IOException {
        assertEquals("Generated 4 definitions in package p, and compiled 5 sources; 10 files changed", build());
        assertEquals("Nothing to generate: the content is unchanged", build());

        project.write("main/ring.json", RING.replace('3', '4'));
        assertEquals("Generated 2 definitions in package p, and compiled 2 sources; 2 files changed", build());

        project.write("main/shot.json", SHOT.replace("40", "41"));
        assertEquals("Generated 1 definition in package p, and compiled 1 source; 1 file changed", build());

        project.write("main/dot.png", "3");
        assertEquals("Generated 1 definition in package p, and compiled 0 sources; 2 files changed", build());

        Files.delete(home.resolve("out/MAIN/classes/p/internal/Bullet_Shot.class"));
        assertEquals("Generated 0 definitions in package p, and compiled 0 sources; 1 file changed", build());

        Files.write(home.resolve("out/MAIN/record"), new byte[] {0, 0, 0, 0, 1, 2, 3, 4, 5});
        assertEquals("Generated 4 definitions in package p, and compiled 5 sources; 0 files changed", build());
    }

    @Test
    void aWarningAboutAnUneditedFileComesAndGoesWithItsCause() throws IOException {
        project.write("main/faint.json", "{ 'keyframes': [{ 'sprite': 'dot' }] }");
        project.write("main/lively.json", "{ '#include': 'faint', 'onUpdate': 'log(1)' }");
        project.write(
                "main/sweeper.json",
                "{ 'onStart': [{ 'action': 'CallMethod', 'target': 'stage', 'method': 'DestroyBullets', 'params': { 'pos': 'patternPos', 'radius': 9, 'ignoreTag': 'mine' } }] }");
        project.write("main/shot.json", SHOT.replace("'startSpeed': 40", "'tags': ['mine']"));
        assertFalse(build().contains("warning"));

        project.write("main/lively.json", "{ '#include': 'faint' }");
        assertTrue(build().contains("so it cannot be seen"));
        project.write("main/lively.json", "{ '#include': 'faint', 'onUpdate': 'log(2)' }");
        assertFalse(build().contains("warning"));

        project.write("main/shot.json", SHOT);
        assertTrue(build().contains("no bullet has the tag `mine`"));
    }

    @Test
    void aLargeGameIsCompiledAgainOnlyWhenItLosesAConstantThatItUses() throws IOException {
        project.write(
                "main/s.json",
                IntStream.range(0, 600)
                        .mapToObj(i -> "'n" + i + "': { 'kind': 'status' }")
                        .collect(Collectors.joining(",", "{", "}")));
        build();
        Path classes = home.resolve("out/MAIN/classes");
        Path statuses = Files.writeString(classes.resolve("p/Statuses.class"), "as the build tool compiled it");
        Files.writeString(classes.resolve("Game.class"), "reads LATE_USED");

        project.write("main/late.json", "{ 'used': { 'kind': 'status' }, 'idle': { 'kind': 'status' } }");
        assertEquals("Generated 2 definitions in package p, and compiled 3 sources; 3 files changed", build());
        project.write("main/late.json", "{ 'used': { 'kind': 'status' } }");
        build();
        assertTrue(Files.exists(statuses), "the game need not be compiled again");

        Files.delete(home.resolve("main/late.json"));
        build();
        assertFalse(Files.exists(statuses), "the game must be compiled again, and fail");
    }

    @Test
    void anEditToAScriptFileReachesWhatUsesIt() throws IOException {
        String library = "const Int SPOKES = %d; void hello() { log(%d); } %s";
        project.write("main/lib.script", library.formatted(2, 1, ""));
        project.write("main/fan.json", "{ 'numBulletsInVolley': 'SPOKES', 'bullets': ['shot'], 'onStart': 'hello()' }");
        project.write("main/wavy.json", "{ 'startAngle': 'cos(stageTime)', 'bullets': ['shot'] }");
        build();

        Path fan = home.resolve("out/MAIN/classes/p/internal/Pattern_Fan.class");
        Path hello = home.resolve("out/MAIN/classes/p/internal/Function_HelloForPattern.class");
        Path wavy = home.resolve("out/MAIN/classes/p/internal/Pattern_Wavy.class");
        assertChanges(fan, library.formatted(3, 1, ""));
        assertChanges(hello, library.formatted(3, 2, ""));
        assertChanges(wavy, library.formatted(3, 2, "Float cos(Float x) => x;"));
    }

    private void assertChanges(Path compiled, String library) throws IOException {
        byte[] before = Files.readAllBytes(compiled);
        project.write("main/lib.script", library);
        build();
        assertFalse(Arrays.equals(before, Files.readAllBytes(compiled)), compiled + " is stale");
    }

    @Test
    void aConstantReachesOnlyWhatUsesIt() throws IOException {
        project.write("main/speeds.script", "const Float FAST = 90;");
        project.write("main/gaps.script", "const Float GAP = 1;");
        project.write("main/shot.json", SHOT.replace("40", "'FAST'"));
        project.write("main/ring.json", RING.replace("2", "'2 + volleyNum', 'shootDelay': 'GAP'"));
        build();

        project.write("main/speeds.script", "const Float FAST = 95;");
        assertEquals("Generated 1 definition in package p, and compiled 1 source; 1 file changed", build());
    }

    @Test
    void aWarningIsShownByEveryBuild() throws IOException {
        project.write("main/ring.json", RING.replace("{", "{ 'numVolleys': 1,"));

        assertTrue(build().contains("warning[duplicate-key]"));
        assertTrue(build().contains("warning[duplicate-key]"));
        assertFalse(project.build(Scope.TEST, "out").contains("warning"));
    }

    @Test
    void whatOnlyTestsUseNeverShipsAndChangesNothingThatDoes() throws IOException {
        build();
        Map<String, String> game = project.files("out/MAIN");
        project.write("main/check.json", "{ 'kind': 'scenario', 'steps': [] }");
        project.write("test/ri_ng.json", "{ '#include': 'ring', 'bullets': ['shot', 'blank'] }");
        project.write("test/blank.json", SHOT.replace("dot", "sprites/circle/simple"));
        build();
        project.build(Scope.TEST, "out");

        assertEquals(game, project.files("out/MAIN"));
        assertEquals(
                Set.of(
                        ".kiln-content",
                        "p/ScenariosTest.java",
                        "p/TestBullets.java",
                        "p/TestPatterns.java",
                        "p/TestSprites.java"),
                project.files("out/TEST/sources").keySet());
        assertTrue(Files.readString(home.resolve("out/TEST/internal/p/internal/test/Pattern_RiNg.java"))
                .contains("import p.internal.Bullet_Shot;"));

        project.write("main/ring.json", RING.replace("'shot'", "'blank'"));
        assertTrue(build().contains("there is no bullet `blank`"));
    }

    private String build() throws IOException {
        return project.build(Scope.MAIN, "out");
    }
}
