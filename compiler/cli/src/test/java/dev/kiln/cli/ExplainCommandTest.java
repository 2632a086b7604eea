package dev.kiln.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    @BeforeEach
    void writeContent() throws IOException {
        Files.writeString(folder.resolve("a.json"), """
                {
                  "both": {"numBulletsInVolley": 2, "bulletIndex": "bulletNum", "bullets": [".plain", ".fickle"]},
                  "plain": {"startSpeed": 9, "keyframes": [{"acceleration": 5, "sprite": "sprites/circle/simple"}]},
                  "fickle": {
                    "keyframes": [{"acceleration": "rand.Float(1f, 2f)", "sprite": "sprites/circle/simple"}]
                  },
                  "pushed": {
                    "impulseVelocity": "vec2(1f, 0f)",
                    "bullets": [".plain"]
                  }
                }
                """);
    }

    @Test
    void eachBulletGetsItsSizeAndTheLineThatSlowsIt() {
        assertEquals(0, explain("a.both"), errors::toString);
        assertEquals("""
                bullet a.fickle
                  100.0% of the time: shared keyframes, 44 bytes
                  a.json:5:36: each bullet keeps this value for itself

                bullet a.plain
                  100.0% of the time: shared keyframes, 36 bytes
                  it costs no more than a plain bullet
                """, out.toString());
    }

    @Test
    void aPatternThatSlowsItsBulletsIsNamed() {
        assertEquals(0, explain("a.pushed"), errors::toString);
        assertTrue(out.toString().contains("100.0% of the time: shared keyframes, 52 bytes"), out::toString);
        assertTrue(
                out.toString()
                        .contains(
                                "pattern a.pushed\n  a.json:8:24: the bullets stored with one that has an impulse take a slower loop"),
                out::toString);
    }

    @Test
    void whatAHandlerStillDoesOneBulletAtATimeIsNamed() throws IOException {
        Files.writeString(folder.resolve("b.json"), """
                {
                  "gun": { "bullets": [".falling"] },
                  "falling": { "#include": "a.plain", "onUpdate": "if (bulletPos.y > 0) { SetIntVar(1); }" }
                }
                """);
        assertEquals(0, explain("b.gun"), errors::toString);
        assertTrue(out.toString().contains("differ in this test, each takes its branch by itself"), out::toString);
        assertTrue(out.toString().contains("this call is made for one bullet at a time"), out::toString);
    }

    @Test
    void aDrawLeavesAScriptOnColumnsButAChanceOfFailingDoesNot() throws IOException {
        Files.writeString(folder.resolve("b.json"), """
                {
                  "draws": { "bullets": [".twitching"] },
                  "twitching": { "#include": "a.plain", "onUpdate": "SetFacingAngle(bulletPos.y > 0 ? rand.Float(0, 360) : 0);" },
                  "divides": { "bullets": [".dividing"] },
                  "dividing": { "#include": "a.plain", "onUpdate": "SetFacingAngle(360 / (intVar + 1));" }
                }
                """);
        assertEquals(0, explain("b.draws"), errors::toString);
        assertFalse(out.toString().contains("in spawn order"), out::toString);
        assertEquals(0, explain("b.divides"), errors::toString);
        assertTrue(out.toString().contains("one bullet at a time, in spawn order"), out::toString);
    }

    @Test
    void aFaultIsReportedAndFailsTheCommand() throws IOException {
        Files.writeString(
                folder.resolve("b.json"), "{ \"bullets\": [\"a.plain\"], \"numBulletsInVolley\": \"1 / intVar\" }");
        assertEquals(1, explain("b"));
        assertTrue(errors.toString().contains("b.json:1: error: a script divided an int by zero"), errors::toString);
    }

    @Test
    void anUnknownIdIsAMistakeInTheCommandLine() {
        assertEquals(2, explain("a.plane"));
        assertTrue(errors.toString().contains("a.plain"), errors::toString);
    }

    private int explain(String id) {
        return Kiln.run(new PrintWriter(out), new PrintWriter(errors), "explain", folder.toString(), id);
    }
}
