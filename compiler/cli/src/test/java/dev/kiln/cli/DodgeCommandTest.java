package dev.kiln.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.dodge.Waypoints;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DodgeCommandTest {
    @TempDir
    Path folder;

    private Path root;
    private StringWriter out, err;

    @BeforeEach
    void writeContent() throws IOException {
        root = Files.createDirectories(folder.resolve("content"));
        Files.writeString(root.resolve("a.json"), """
            { "dot": { "startSpeed": 60, "lifetime": 3, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 4 }] },
              "ring": { "bullets": [".dot"], "numBulletsInVolley": "difficulty > 0.7f ? 200 : 12" },
              "wall": { "bullets": [".dot"], "numBulletsInVolley": 200 },
              "boss": { "kind": "enemy", "radius": 4,
                        "phases": [{ "hp": 9, "patterns": [".ring"] }, { "hp": 9, "time": 4, "patterns": [".wall"] }] },
              "ship": { "kind": "ship", "speed": 180, "focusSpeed": 60, "radius": 2 },
              "stage": { "kind": "stage", "size": [200, 200], "ship": ".ship",
                         "timeline": [{ "at": 1, "run": "stage.SpawnPattern('.ring', vec2(0, 0));" }, { "at": 5, "run": "Log('end');" }] } }
            """);
    }

    @Test
    void printsALineForEachAndFailsUnlessAllAreSurvivable() {
        assertEquals(1, kiln("dodge", "--all", "--arena", "200,200"), err::toString);
        assertEquals(
                List.of(
                        "a.boss 0 survivable",
                        "a.boss 1 impossible",
                        "a.ring survivable",
                        "a.stage survivable",
                        "a.wall impossible"),
                out.toString()
                        .lines()
                        .map(line -> line.replaceAll("\"tick\".*", "")
                                .replaceAll("\"\\w+\":|[{\",]", " ")
                                .strip()
                                .replaceAll(" +", " "))
                        .toList());
        assertEquals("", err.toString());
    }

    @Test
    void writesTheWayAndItsPicture() throws IOException {
        Path csv = folder.resolve("way.csv"), png = folder.resolve("map.png");
        assertEquals(
                0, kiln("dodge", "a.ring", "--ticks", "100", "--out", "" + csv, "--picture", "" + png), err::toString);
        assertTrue(out.toString().contains("\"tick\":100,\"margin\":"), out::toString);
        assertTrue(out.toString().contains("\"peakBullets\":12,\"safeSpots\":[["), out::toString);
        assertEquals("tick,x,y", Files.readAllLines(csv).get(0));
        assertEquals(100, WayFile.read(csv).ticks());
        assertEquals(720, ImageIO.read(png.toFile()).getWidth());
    }

    @Test
    void aWayReadsBackExactlyHoweverItWasSaved() throws IOException {
        Waypoints way = new Waypoints(0.1f, -123.456_79f, 1e-7f, 3);
        String text = new String(WayFile.bytes(way), StandardCharsets.UTF_8);
        Path file = folder.resolve("way.csv");
        for (String saved : List.of(
                text,
                "\uFEFF" + text.replace("\n", "\r\n"),
                text.replace(',', ';').replace('.', ',') + ";;\n")) {
            assertEquals(way, WayFile.read(Files.writeString(file, saved)));
        }
        Files.writeString(file, "tick,x,y\n1,0,0\n3,0,0\n");
        String message = assertThrows(IllegalArgumentException.class, () -> WayFile.read(file))
                .getMessage();
        assertTrue(message.endsWith("way.csv:3: expected tick 2, an x and a y"), message);
    }

    @Test
    void refusesWhatItCannotSearch() {
        assertEquals(2, kiln("dodge", "a.ring", "--player", "0,-500"));
        assertTrue(err.toString().contains("a.ring: the player starts outside the arena"), err::toString);
        assertEquals(2, kiln("dodge", "a.boss", "--phase", "2"));
        assertTrue(err.toString().contains("its phases go from 0 to 1"), err::toString);
    }

    @Test
    void aScenarioPassesOnlyIfAWayIsFoundAtEachDifficulty() throws IOException {
        Files.writeString(root.resolve("t.json"), """
            { "easy": { "kind": "scenario", "difficulty": [0, 0.5], "dodge": { "id": "a.ring", "speed": 120, "time": 2 } },
              "hard": { "kind": "scenario", "difficulty": [0, 1], "dodge": { "id": "a.ring", "at": [0, 10] } },
              "first": { "kind": "scenario", "dodge": { "id": "a.boss", "phase": 0, "time": 3 } },
              "phases": { "kind": "scenario", "dodge": { "id": "a.boss", "time": 4 } },
              "named": { "kind": "scenario", "dodge": { "id": "a.stage", "keyboard": true } },
              "own": { "kind": "scenario", "stage": "a.stage", "difficulty": 1, "dodge": {} } }
            """);
        assertEquals(1, kiln("test"), err::toString);
        String impossible = "it is impossible to dodge: no way is left at tick N\n";
        assertEquals(
                "PASS t.easy\nPASS t.first\nFAIL t.hard: t.json:2: at difficulty 1, " + impossible + "PASS t.named\n"
                        + "FAIL t.own: t.json:6: " + impossible + "FAIL t.phases: t.json:4: in phase 1, " + impossible
                        + "3 passed, 3 failed\n",
                out.toString().replaceAll("tick \\d+", "tick N").replaceAll("(json:\\d+):\\d+", "$1"));
    }

    @Test
    void mistakesInAScenariosDodgeAreReported() throws IOException {
        Files.writeString(root.resolve("t.json"), """
            { "none": { "kind": "scenario", "dodge": { "speed": -1 } },
              "bullet": { "kind": "scenario", "dodge": { "id": "a.dot" } },
              "phase": { "kind": "scenario", "dodge": { "id": "a.ring", "phase": 1 } } }
            """);
        assertEquals(1, kiln("check"));
        for (String message :
                List.of("`id`", "`speed`", "`a.dot` is a bullet", "`phase` needs an `id` that is an enemy")) {
            assertTrue((out + "" + err).contains(message), () -> message + " in " + out + err);
        }
    }

    private int kiln(String command, String... rest) {
        out = new StringWriter();
        err = new StringWriter();
        return Kiln.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.concat(Stream.of(command, root.toString()), Stream.of(rest))
                        .toArray(String[]::new));
    }
}
