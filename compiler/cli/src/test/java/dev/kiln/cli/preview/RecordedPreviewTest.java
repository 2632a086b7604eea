package dev.kiln.cli.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.cli.Kiln;
import dev.kiln.cli.scene.Setup;
import dev.kiln.compiler.Compiler;
import dev.kiln.runtime.World;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.play.Axis;
import dev.kiln.runtime.play.GameLoop;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.replay.Replay;
import dev.kiln.runtime.sound.Audio;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Records a run in the preview, without a window, and gives it to {@code kiln replay} before and after edits. */
@Timeout(120)
class RecordedPreviewTest {
    private static final String CONTENT = """
        { "dot": { "startSpeed": "SPEED + rand.Float(0, 9)", "lifetime": 3, "onStart": "SPARKS",
                   "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 3, "colorA1": "COLOUR" }] },
          "spark": { "isStrictlyVisual": true, "startSpeed": "rand.Float(9, 99)", "lifetime": 1,
                     "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }] },
          "sparks": { "bullets": [".spark"], "numBulletsInVolley": 3 },
          "fan": { "bullets": [".dot"], "numVolleys": 0, "numBulletsInVolley": 5, "shootDelay": 0.3, "startAngle": "rand.Float(0, 90)" },
          "boss": { "kind": "enemy", "onSpawn": "FLASH", "phases": [{ "hp": 900, "pause": 1, "patterns": [".fan"] }] },
          "ship": { "kind": "ship" },
          "stage": { "kind": "stage", "ship": ".ship", "timeline": [{ "at": 1, "spawn": ".boss", "pos": [0, 50], "wait": true }] } }
        """;

    @TempDir
    Path root, outputs;

    @Test
    void aRunOutlastsNewColoursAndSparksButNotANewSpeed() throws IOException {
        save("60", "#ff0000", false);
        Path file = outputs.resolve("run.replay");
        try (Preview preview = open()) {
            GameLoop loop = start(preview);
            loop.input().press(Key.LEFT);
            loop.tick(20);
            loop.input().release(Key.LEFT);
            loop.input().tilt(Axis.LEFT_Y, 0.4f);
            loop.tick(250 - preview.take().world().ticks());
            Replay replay = preview.replay(id -> 0).orElseThrow();
            assertEquals(250, replay.ticks());
            replay.write(file);
        }
        String passed = "0 PASS a.stage: all 250 ticks play as recorded; the content has changed since\n";
        save("60", "#00ff88", true);
        assertEquals(passed, replay(file, "--out", outputs.resolve("run.png").toString()));
        assertTrue(Files.size(outputs.resolve("run.png")) > 0);
        save("61", "#ff0000", false);
        assertEquals(
                "1 FAIL a.stage: the runs part in second 3, by tick 180; the content has changed since\n",
                replay(file));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
        assertTrue(replay(file).matches("(?s)2 error: .*run.replay: this replay is cut short\n.*"));
    }

    @Test
    void thePlayerFollowsAWay() throws IOException {
        save("60", "#ff0000", false);
        try (Preview preview = open()) {
            preview.follow(new Waypoints(1, -75, 2, -75, 3, -74));
            start(preview).tick(5);
            assertEquals(
                    List.of(3f, -74f),
                    List.of(
                            preview.take().world().playerX(),
                            preview.take().world().playerY()));
        }
    }

    private void save(String speed, String colour, boolean sparks) throws IOException {
        Files.writeString(
                root.resolve("a.json"),
                CONTENT.replace("SPEED", speed)
                        .replace("COLOUR", colour)
                        .replace("SPARKS", sparks ? "AddPattern('.sparks');" : "")
                        .replace("FLASH", sparks ? "stage.SpawnPattern('.sparks', vec2(0, 0));" : ""));
    }

    private Preview open() {
        return new Preview(
                new Compiler(List.of(root)),
                new PreviewSelection("a.stage", null),
                List.of(),
                model -> Setup.USUAL,
                (act, setup) -> World.builder().seed(3).build(),
                Audio.SILENT,
                new PrintWriter(System.err, true, StandardCharsets.UTF_8));
    }

    private static GameLoop start(Preview preview) {
        GameLoop loop = new GameLoop(preview);
        for (int waits = 0; preview.take() == null; waits++) {
            assertTrue(waits < 5000, "it did not build");
            loop.tick(1);
            LockSupport.parkNanos(10_000_000);
        }
        return loop;
    }

    private String replay(Path file, String... flags) {
        StringWriter text = new StringWriter();
        String[] arguments = Stream.concat(Stream.of("replay", root.toString(), file.toString()), Stream.of(flags))
                .toArray(String[]::new);
        return Kiln.run(new PrintWriter(text), new PrintWriter(text), arguments) + " " + text;
    }
}
