package dev.kiln.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code kiln simulate}, and {@code trace} and {@code explain} on cards. */
final class SimulateCommandTest {
    private static final String CONTENT = """
            {
              "zap": { "kind": "card", "name": "=1+1", "color": "red", "cost": 2, "cooldown": 1.5, "actionTime": 0.5,
                       "actions": [{ "projectile": "hitscan", "damage": 10 }], "chord": { "multiply": { "damage": 3 } } },
              "slam": { "kind": "card", "name": "1/2", "cooldown": 1,
                        "actions": [{ "type": "melee", "melee": "aoe", "range": 1.2, "damage": "4*", "knockback": 3 }] },
              "mine": { "kind": "card", "name": "<Mine>", "cooldown": 8, "levels": [{ "name": "Mine+", "damage": 32 }],
                        "actions": [{ "projectile": "hitscan", "damage": 16, "delay": 9 }] },
              "dice": { "kind": "card", "cooldown": 1, "actions": [{ "projectile": "hitscan", "damage": "rand.Float(0f, 9f)" }] },
              "burn": { "kind": "status" },
              "giant": { "kind": "unit", "hp": 900, "flinches": false, "attack": ".slam" },
              "gambler": { "kind": "unit", "hp": 40, "deck": [".dice"] }
            }""";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @BeforeEach
    void writeContent() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("content")).resolve("a.json"), CONTENT);
    }

    @Test
    void printsWhatEachCardAndChordDealsAndDrawsIt() throws IOException {
        Path chart = folder.resolve("chart.png");
        assertEquals(0, kiln("simulate", "--chords", "--chart", chart.toString()), err::toString);

        List<String> rows = out.toString().lines().toList();
        assertEquals(
                List.of(
                        "a.mine,,<Mine>,4,0,8,16,2,0,,",
                        "a.mine,a.zap,<Mine> + =1+1,4,0,8,48,6,0,,",
                        "a.mine+1,,Mine+,4,0,8,32,4,0,,",
                        "a.mine+1,a.zap,Mine+ + =1+1,4,0,8,96,12,0,,",
                        "a.slam,,'1/2,1,0,1,4,4,0,,",
                        "a.slam,a.zap,1/2 + =1+1,1,0,1,4,4,0,,",
                        "a.zap,,'=1+1,4,2,2,10,5,0,5,0",
                        "a.zap,a.zap,'=1+1 + =1+1,4,2,2,10,5,0,5,0"),
                rows.subList(3, rows.size()));
        assertTrue(Float.parseFloat(rows.get(1).split(",", -1)[8]) > 0, "a random card has a spread");
        BufferedImage image = ImageIO.read(chart.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertTrue(Arrays.stream(pixels).filter(pixel -> pixel == 0xFFF08C82).count() > 1000, "the red card's bars");
    }

    @Test
    void anSvgChartKeepsNamesAsText() throws IOException {
        Path chart = folder.resolve("chart.svg");
        assertEquals(0, kiln("simulate", "a.mine", "--chart", chart.toString()), err::toString);
        assertEquals(3, out.toString().lines().count());
        assertTrue(Files.readString(chart).contains(">&lt;Mine&gt;</text>"));
    }

    @Test
    void aCardThatKillsOutrightDoesNotSquashTheChart() throws IOException {
        Files.writeString(
                folder.resolve("content/doom.json"),
                "{ \"kind\": \"card\", \"cooldown\": 9, \"actions\": [{ \"projectile\": \"hitscan\", \"damage\": 1e9 }] }");
        Path chart = folder.resolve("chart.svg");
        assertEquals(0, kiln("simulate", "--chart", chart.toString()), err::toString);
        assertTrue(Files.readString(chart).contains(">100</text>"), "the scale has a tick near the other cards");
    }

    @Test
    void aChartDoesNotReplaceAFileOfAnotherType() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.svg"), "mine");
        assertEquals(2, kiln("simulate", "--chart", notes.toString()));
        assertEquals("mine", Files.readString(notes));
    }

    @Test
    void aDuelGivesWinRatesAndNeitherSideHasTheAdvantage() {
        assertEquals(0, kiln("simulate", "--duel", "a.gambler,a.giant", "--seeds", "10"), err::toString);
        assertTrue(out.toString().contains("\na.giant,a.giant,10,0,0,1,0.72246,1,"), out::toString);

        out.getBuffer().setLength(0);
        assertEquals(0, kiln("simulate", "--duel", "a.gambler,a.gambler", "--seeds", "200"));
        assertEquals(
                0.5, Double.parseDouble(out.toString().lines().toList().get(1).split(",", -1)[5]), 0.1);
    }

    @Test
    void flagsThatDoNotGoTogetherAreRefused() {
        assertEquals(2, kiln("simulate", "--duel", "a.giant"));
        assertEquals(2, kiln("simulate", "--grid"));
        assertEquals(2, kiln("simulate", "--seeds", "0"));
        assertEquals(2, kiln("simulate", "--chart", "a.gif"));
        assertEquals("", out.toString());
    }

    @Test
    void traceGivesTheHitsOfACard() {
        assertEquals(0, kiln("trace", "a.zap", "--ticks", "130"), err::toString);
        assertEquals("""
                id,tick,bullet,x,y,angle,size,opacity,keyframe

                id,tick,victim,x,y,damage,cause
                a.zap,1,2,15,5,10,a.zap
                a.zap,121,2,15,5,10,a.zap
                """, out.toString());
    }

    @Test
    void explainTakesACardAndNamesTheKindOfWhatItDoesNotTake() {
        assertEquals(0, kiln("explain", "a.zap"), err::toString);
        assertEquals("""
                card a.zap (=1+1, red)
                  cost 2, cooldown 1.5, actionTime 0.5
                  a.json:3: hitscan with damage 10
                  a.json:3: after another card: multiply damage 3
                  against the standard targets: 10 damage a play, 5 a second, 5 for each AP
                """, out.toString());
        assertEquals(2, kiln("explain", "a.burn"));
        assertTrue(err.toString().contains("`a.burn` is a status"), err::toString);
        assertFalse(err.toString().contains("did you mean"));
    }

    private int kiln(String command, String... arguments) {
        return Kiln.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.concat(Stream.of(command, folder.resolve("content").toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
