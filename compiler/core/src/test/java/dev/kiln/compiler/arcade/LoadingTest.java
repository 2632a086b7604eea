package dev.kiln.compiler.arcade;

import static dev.kiln.compiler.arcade.Toys.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.event.ObjectView;
import dev.kiln.runtime.internal.pixel.ArcadeTextFormat;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a game is like before anything has moved. */
class LoadingTest {
    @RegisterExtension
    static final Toybox TOYS = new Toybox();

    private static final Toybox.Game GRIDS = TOYS.add(game(
            object("wall", sprite(grid(3, 2, 4, 6, rectangle(10, 10)))).at(10, 20),
            object("cut", sprite(grid(2.9, 1.9, 1.9, 0, rectangle(10, 10)))),
            object("one", sprite(grid(1, 1, 5, 5, rectangle(10, 10)))),
            object("words", sprite(grid(2, 1, 7, 0, "<text><content>word</content><size>20</size></text>")))));

    @Test
    void aGridIsCellsColumnByColumn() {
        Arcade arcade = GRIDS.start();
        assertEquals(
                "wall.1.1 wall.1.2 wall.2.1 wall.2.2 wall.3.1 wall.3.2 cut.1.1 cut.2.1 one words.1.1 words.2.1",
                arcade.objects().stream().map(ObjectView::name).collect(Collectors.joining(" ")));
        assertEquals("38,36 0,0", motion(arcade.object("wall.3.2")));
        assertEquals(11, arcade.object("cut.2.1").x());
        assertEquals(7, arcade.object("words.2.1").x());
    }

    private static final Toybox.Game GROUP = TOYS.add(game(group(
                    "flock",
                    poses(bitmap("*.", 1), bitmap(".*", 1)) + flap(1),
                    "<member/><member name='big'>" + poses(bitmap("*.", 5), bitmap(".*", 5))
                            + "<position><y>9</y></position></member>"
                            + "<member><velocity><x>7</x></velocity></member>")
            .at(1, 2)
            .going(3, 4)));

    @Test
    void aMemberTakesWhatItOmitsFromItsGroup() {
        assertEquals(
                List.of("flock.1 2.0 1,2 3,4", "big 10.0 1,9 3,4", "flock.3 2.0 1,2 7,4"),
                GROUP.start().objects("flock").stream()
                        .map(member -> member.name() + " " + member.width() + " " + motion(member))
                        .toList());
        assertTrue(GROUP.after(60).objects().stream().allMatch(member -> member.picture() == 2));
    }

    private static final Toybox.Game NAMES = TOYS.add(game(
                    box("early", "late.height", "late.hp + label.width + 1")
                            .at("window.width.center + UNIT", "label.width")
                            .variables("hp", "1", "hp", "2^3", "width", "77"),
                    box("late", "early.hp", "max(1, sqrt(unit * 10), 3) % 7")
                            .at("early.width", "window.bottom - a.b")
                            .variables("hp", "5"),
                    object("label", sprite("<text><content>four</content><size>20</size></text>")))
            .replace(
                    "10</variable>",
                    "10</variable><variable name='a.b'>unit</variable><variable name='a.b'>a.b * 2</variable>"));

    @Test
    void valuesSeeGlobalsSizesInAnyOrderAndTheVariablesOfEarlierObjects() {
        ObjectView early = NAMES.start().object("early");
        ObjectView late = NAMES.start().object("late");
        assertEquals(List.of(3f, 1f, 210f, 36f), List.of(early.width(), early.height(), early.x(), early.y()));
        assertEquals(List.of(8f, 3f, 77f, 280f), List.of(late.width(), late.height(), late.x(), late.y()));
    }

    private static final Toybox.Game ALIKE = TOYS.add(game(
            object("one", sprite(bitmap("*.", 2))),
            object("twin", sprite(bitmap("*.", 2))),
            object("tall", sprite(bitmap("*/.", 2))),
            object("large", sprite(bitmap("*.", 3))),
            object("turning", sprite(bitmap("*.", 2))).with("<heading>0</heading>"),
            object("late", sprite(bitmap("*.", 2)))));

    @Test
    void objectsShareAnOutfitOnlyIfTheyLookAlike() {
        assertEquals(
                List.of(4f, 4f, 2f, 6f, 5f, 4f),
                ALIKE.start().objects().stream().map(ObjectView::width).toList());
    }

    private static final Map<String, Float> FORMULAS = Map.ofEntries(
            Map.entry("-2^2 + 2^-1 + 2^3^2", 508.5f),
            Map.entry("2(3 + 1) + 3unit + (2)[4] + {2}5", 56f),
            Map.entry("1 / 2unit + 2unit^2", 205f),
            Map.entry("unit > 9 ? 1 : unit &lt;= 10 ? 2 : 3", 1f),
            Map.entry("(unit = 10) + 2(unit == 10) + 4(unit != 10) + 8(unit &lt;> 9) + 16(unit >= 11)", 11f),
            Map.entry("true or false AND false", 1f),
            Map.entry("(5 &amp; 7) + (0 | 3) + not(4) + if(unit - 10, 10, 20)", 22f),
            Map.entry("roundn(1.257, 1) + logn(8, 2) + inrange(1, 2, 3) + cosh(0) + sinh(0) + tanh(0)", 6.3f),
            Map.entry("luck >= 1 and not(luck > 2) ? 7 : 8", 7f));

    private static final Toybox.Game SUMS = TOYS.add(game(FORMULAS.keySet().stream()
                    .sorted()
                    .map(formula -> box("sum", 1, 1).at(formula, 0))
                    .toArray(Toys.Toy[]::new))
            .replace("10</variable>", "10</variable><variable name='luck'>" + random(1, 2) + "</variable>"));

    @Test
    void arithmeticHasImpliedProductsTestsAndChoices() {
        Iterator<ObjectView> sums = SUMS.start().objects().iterator();
        new TreeMap<>(FORMULAS)
                .forEach((formula, value) -> assertEquals(value, sums.next().x(), 1e-5, formula));
    }

    private static final Toybox.Game CHANCE = TOYS.add(game(
                    box("twin", "dots.width", "luck").at("dots.charm", 0),
                    object("dots", sprite(grid("luck", 1, 0, 0, rectangle(random(9, 5), "luck"))))
                            .going(random(1, 2), 0)
                            .variables("charm", random(0, 99)),
                    object("art", sprite(bitmap("**", "luck"))).at("dots.charm", 0),
                    object("stick", sprite("<line>" + pair("from", 0, 0) + pair("to", "luck * 2", 0) + "</line>")))
            .replace("10</variable>", "10</variable><variable name='luck'>" + random(4, 40) + "</variable>"));

    @Test
    void randomValuesAreDrawnOnceForEachCellFromTheSeed() {
        Arcade arcade = CHANCE.start(1);
        float luck = arcade.object("twin").height();
        List<ObjectView> dots = arcade.objects("dots");
        assertEquals((int) luck, dots.size());
        assertEquals(
                dots.size(),
                dots.stream()
                        .map(ObjectView::width)
                        .filter(width -> width >= 5 && width <= 9)
                        .distinct()
                        .count());
        assertEquals(dots.get(0).width(), arcade.object("twin").width());
        assertEquals(arcade.variable("dots.charm"), arcade.object("art").x());
        assertEquals(2 * Math.round(luck), arcade.object("art").width());
        assertEquals(Math.round(2 * luck) + 1, arcade.object("stick").width());
        List<String> before = dots.stream().map(Toys::motion).toList();
        tick(arcade, 5).restart();
        assertEquals(before, dots.stream().map(Toys::motion).toList());
        assertEquals(luck, CHANCE.start(1).object("twin").height());
        assertNotEquals(luck, CHANCE.start(2).object("twin").height());
    }

    private static final Toybox.Game NUMBERS = TOYS.add(game(
            object("label", sprite("<text><content>x</content><size>20</size></text>"))
                    .at("400 - score.width - label.width", 0),
            object("score", number("miner.gold")),
            object("fixed", number("miner.gold + 0")),
            object("own", number("9")),
            box("miner", 1, 1)
                    .at(0, -99)
                    .going(0, 1)
                    .on("edge='top'", "<inc variable='miner.gold'>0.5</inc><inc variable='own'/>")
                    .variables("gold", "9")));

    @Test
    void aNumberFollowsItsVariableAndPositionsFollowItsSize() {
        Arcade arcade = NUMBERS.start();
        List<List<Float>> seen = new ArrayList<>();
        for (int frame = 0; frame < 3; frame++, arcade.tick()) {
            seen.add(List.of(
                    arcade.object("score").width() / 9,
                    arcade.object("label").x(),
                    arcade.object("own").width() / 9,
                    arcade.object("fixed").width() / 9));
        }
        assertEquals(List.of(List.of(1f, 382f, 1f, 1f), List.of(8f, 319f, 2f, 1f), List.of(2f, 373f, 2f, 1f)), seen);
        assertEquals(
                "-9.500000", ArcadeTextFormat.number(-9.5f, new StringBuilder()).toString());
    }

    /** Three kinds of animated bitmap in one lockstep block, and a ship with one shot. */
    private static final Toybox.Game RAID = TOYS.add(steered(
                    "ship",
                    "space",
                    box("shot", 4, 24)
                            .type("projectile")
                            .going(0, -12)
                            .disabled()
                            .on("edge='all'", "<die/>")
                            .on("class='raiders'", "<die/>"),
                    object("ship", sprite(bitmap(block(11, 7), 5)))
                            .at("window.width.center - ship.width / 2", "window.bottom - ship.height * 2")
                            .actions("space", "<fire object='shot'/>"),
                    group(
                                    "raiders",
                                    flap(1),
                                    rank("first", 1, "40")
                                            + rank("second", 2, "40 + first.height + 15")
                                            + rank("third", 2, "40 + 3 * (second.height + 15)"))
                            .type("raiders")
                            .at(80, 0)
                            .going(2, 0)
                            .lockstep()
                            .on("edge='horizontal'", "<bounce/><move direction='down'>10</move>")
                            .on("", "<die/>"))
            .replace("400", "1024")
            .replace("300", "768"));

    @Test
    void aBlockOfRaidersMarchesFlapsAndLosesOneToAShot() {
        Arcade arcade = RAID.start();
        assertEquals(55, inPlay(arcade, "raiders"));
        assertEquals(
                List.of(55f, 40f),
                List.of(arcade.object("third").width(), arcade.object("third").height()));
        assertEquals("80,40 2,0", motion(arcade.object("first.1.1")));
        assertEquals(150, arcade.object("first.2.1").x());
        assertEquals(
                List.of(40f, 95f, 150f, 205f, 260f),
                arcade.objects("raiders").stream().map(ObjectView::y).distinct().toList());
        assertEquals(
                List.of(55f, 35f, 484.5f),
                List.of(
                        arcade.object("ship").width(),
                        arcade.object("ship").height(),
                        arcade.object("ship").x()));
        assertEquals(510, tap(arcade, Key.SPACE).object("shot").x());
        assertEquals(200, tick(arcade, 59).object("first.1.1").x());
        assertTrue(RAID.after(60).objects("raiders").stream().allMatch(raider -> raider.picture() == 2));
        assertEquals(List.of(54L, 0L), List.of(inPlay(tick(arcade, 20), "raiders"), inPlay(arcade, "shot")));
    }

    private static final Toybox.Game ODD_NAMES = TOYS.add(game(
            List.of(
                    box("*/ \\u000a $L \"", 1, 1).type("class").actions("1 $T", "<hop direction='down'>3</hop>"),
                    box("String", 1, 1).on("class='class'", "<die/>"),
                    box("string", 1, 1).on("edge='top'", "<die/>"),
                    box("弾幕", 1, 1).on("edge='top'", "<stop/>"),
                    box("9", 1, 1).on("edge='left'", "<stop/>"),
                    object("text", sprite("<text><content>\"$L\n\\u0022 */</content><size>9</size></text>"))),
            state("", "9", "", "a", trigger("*/ \\u000a $L \"", "1 $T"))
                    .replace("name=''", "name='$N&#10;\"'")
                    .replace("object='9'", "object='*/ \\u000a $L \"'")));

    @Test
    void anyNameStaysText() {
        assertEquals(3, tap(ODD_NAMES.start(), Key.A).objects().get(0).y());
        assertEquals("$N\n\"", ODD_NAMES.start().state());
    }

    private static final Toybox.Game LARGE = TOYS.add(game(
            List.of(
                    group(
                            "crowd",
                            sprite(rectangle(1, 1)),
                            IntStream.range(0, 1500)
                                    .mapToObj(i -> "<member><position><x>" + (1000 + i) + "</x></position></member>")
                                    .collect(Collectors.joining())),
                    box("busy", 1, 1)
                            .at(0, -9)
                            .going(0, 1)
                            .on("edge='top'", "<inc variable='busy.count'/>".repeat(3000))
                            .variables("count", "0")),
            state(
                            "play",
                            "crowd busy",
                            IntStream.range(0, 400)
                                    .mapToObj(i -> "<condition variable='count'><atleast>" + (3350 - i)
                                            + "</atleast><push state='" + (i == 350 ? "right" : "play")
                                            + "'/></condition>")
                                    .collect(Collectors.joining()))
                    + state("right", "busy", "")));

    @Test
    void whatIsTooLargeForOneMethodIsSplit() {
        Arcade arcade = LARGE.after(1);
        assertEquals(2499, arcade.object("crowd.1500").x());
        assertEquals(3000, arcade.variable("busy.count"));
        assertEquals("right", arcade.state());
    }

    @Test
    void askingForWhatIsNotThereSaysSo() {
        Arcade arcade = NUMBERS.start();
        assertTrue(assertThrows(IllegalArgumentException.class, () -> arcade.object("minor"))
                .toString()
                .contains("no object `minor`"));
        assertTrue(assertThrows(IllegalArgumentException.class, () -> arcade.variable("miner.tin"))
                .toString()
                .contains("only [gold]"));
        assertThrows(IllegalArgumentException.class, () -> arcade.variable("gold"));
        arcade.setVariable("miner.gold", 100);
        assertEquals(27, arcade.object("score").width());
    }

    private static String block(int columns, int rows) {
        return String.join("/", Collections.nCopies(rows, "*".repeat(columns)));
    }

    private static String rank(String name, int rows, String y) {
        String cells = grid(11, rows, 15, 15, bitmap(block(11, 8), 5));
        return "<member name='" + name + "'>" + poses(cells, cells) + "<position><y>" + y + "</y></position></member>";
    }
}
