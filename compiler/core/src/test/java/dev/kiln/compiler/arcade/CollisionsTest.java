package dev.kiln.compiler.arcade;

import static dev.kiln.compiler.arcade.Toys.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.play.Key;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

class CollisionsTest {
    @RegisterExtension
    static final Toybox TOYS = new Toybox();

    private static final String BOUNCE = "<bounce/>";
    private static final String COUNT = "<inc variable='a.n'/>";

    /** Each case: what it shows, its game, and how the object {@code a} moves after one frame. */
    static final List<Arguments> ONE_FRAME = List.of(
            frame(
                    "a ball bounces in mid-frame",
                    "150,365 30,0",
                    ball("a", 10).at(140, 365).going(-30, 0).on("", BOUNCE),
                    box("b", 30, 150).at(100, 300)),
            frame(
                    "the later of two sees the opposite side",
                    "150,365 30,0",
                    box("b", 30, 150).at(100, 300),
                    ball("a", 10).at(140, 365).going(-30, 0).on("", BOUNCE)),
            frame(
                    "a fast box cannot tunnel",
                    "-820,0 -1000,0",
                    mover(0, 0, 1000, 0),
                    box("b", 1, 10).at(100, 0)),
            frame(
                    "arriving at the very end counts",
                    "10,0 -10,0",
                    mover(0, 0, 10, 0),
                    box("b", 10, 10).at(20, 0)),
            frame(
                    "grazing does not",
                    "30,0 30,0",
                    mover(0, 0, 30, 0),
                    box("b", 10, 10).at(20, 10)),
            frame(
                    "nor does grazing a corner",
                    "20,0 20,-20",
                    mover(0, 20, 20, -20),
                    box("b", 10, 10).at(20, 20)),
            frame(
                    "corner to corner is a side",
                    "0,20 -20,20",
                    mover(0, 0, 20, 20),
                    box("b", 10, 10).at(20, 20)),
            frame(
                    "leaving what it abuts is no touch",
                    "-5,0 -5,0",
                    box("a", 10, 10).going(-5, 0).on("", "<stop/>"),
                    box("b", 10, 10).at(10, 0)),
            frame(
                    "an overlap is on the axis of least penetration",
                    "-1,1 -1,1",
                    mover(0, 0, 1, 1),
                    box("b", 10, 10).at(8, 3)),
            frame(
                    "and on y if they tie",
                    "1,-1 1,-1",
                    mover(0, 0, 1, 1),
                    box("b", 10, 10).at(5, 5)),
            frame(
                    "it bounces twice in a frame",
                    "0,0 40,0",
                    mover(0, 0, 40, 0),
                    box("b", 10, 10).at(20, 0),
                    box("c", 10, 10).at(-20, 0)),
            frame(
                    "but off each only once",
                    "60,0 100,0",
                    mover(0, 0, 100, 0),
                    box("b", 10, 10).at(20, 0),
                    box("c", 10, 10).at(-20, 0)),
            frame(
                    "motion is relative",
                    "0,0 -10,0",
                    mover(0, 0, 10, 0),
                    box("b", 10, 10).at(20, 0).going(-10, 0)),
            frame(
                    "the disabled are passed through",
                    "30,0 30,0",
                    mover(0, 0, 30, 0),
                    box("b", 10, 10).at(20, 0).disabled()),
            frame(
                    "so are the hidden",
                    "30,0 30,0",
                    mover(0, 0, 30, 0),
                    box("b", 10, 10).at(20, 0).with("<hidden>True</hidden>")),
            frame(
                    "class and object must both match",
                    "30,0 30,0",
                    box("a", 10, 10).going(30, 0).on("class='k' object='b'", BOUNCE),
                    box("b", 10, 10).at(20, 0),
                    box("c", 10, 10).at(20, 0).type("k")),
            frame(
                    "a rule can name one cell",
                    "30,0 0,0",
                    box("a", 10, 10).going(99, 0).on("object='b.2.1'", "<stop/>"),
                    object("b", sprite(grid(3, 1, 10, 0, rectangle(10, 10)))).at(20, 0)),
            frame(
                    "a circle slips past a corner that its box would hit",
                    "2,2 2,2",
                    ball("a", 10).going(2, 2).on("", BOUNCE),
                    box("b", 10, 10).at(20, 20)),
            frame(
                    "at a corner the normal picks the side",
                    "4,0 -20,0",
                    ball("a", 10).going(20, 0).on("", BOUNCE),
                    box("b", 10, 10).at(30, 16)),
            frame(
                    "also when it is mostly vertical",
                    "20,-1 20,-1",
                    ball("a", 10).going(20, 1).on("", "<bounce/>"),
                    box("b", 10, 10).at(14, 19)),
            frame(
                    "a centre inside leaves by the nearest side",
                    "89,90 -1,0",
                    ball("a", 10).at(90, 90).going(1, 0).on("", BOUNCE),
                    box("b", 40, 40).at(95, 80)),
            frame(
                    "of two circles the later is a box",
                    "2.93,2.93 0,0",
                    ball("a", 10).going(5, 5).on("", "<stop/>"),
                    ball("b", 10).at(20, 20)),
            frame(
                    "a pixel object is hit only where it is solid",
                    "0,30 0,30",
                    mover(0, 0, 0, 30),
                    object("b", sprite(bitmap(".*", 10))).at(0, 20).byPixel()),
            frame(
                    "without the type its box is hit",
                    "0,-10 0,-30",
                    mover(0, 0, 0, 30),
                    object("b", sprite(bitmap(".*", 10))).at(0, 20)),
            frame(
                    "a disc misses a pixel in its box's corner",
                    "0.1,0 0.1,0",
                    ball("a", 10).going(0.1, 0).on("", "<stop/>"),
                    object("b", sprite(bitmap("*", 2))).at(18, 18).byPixel()),
            frame(
                    "what collides is the turned picture",
                    "7,30 0,30",
                    box("a", 2, 2).at(7, 0).going(0, 30).on("", "<stop/>"),
                    object("b", sprite(bitmap("*/./././././././.", 3)))
                            .with("<heading>90</heading>")
                            .byPixel()),
            frame(
                    "carry adds the other's velocity",
                    "3,1 0,1",
                    box("a", 10, 10).going(0, 1).on("", "<carry/>"),
                    box("b", 30, 30).going(3, 0)),
            frame(
                    "unless skips a rule",
                    "1,0 1,0",
                    box("a", 10, 10).going(1, 0).on("object='b' unless='raft'", "<stop/>"),
                    box("b", 30, 30),
                    box("c", 30, 30).type("raft")),
            frame(
                    "unless needs a third object",
                    "0,0 0,0",
                    box("a", 10, 10).going(1, 0).on("unless='raft'", "<stop/>"),
                    box("b", 30, 30).type("raft")),
            frame(
                    "speed is taken before the rules",
                    "0,7 0,0",
                    box("a", 10, 10)
                            .going(3, 4)
                            .on("", "<slower>5</slower><move direction='left'>99</move>")
                            .on("", "<stop/>")
                            .on("", "<faster>5</faster><move direction='down'>7</move>"),
                    box("b", 30, 30)),
            frame(
                    "a reset restores only the position",
                    "20,0 30,0",
                    box("a", 10, 10).going(30, 0).on("", "<reset/>"),
                    box("b", 10, 10).at(20, 0)),
            frame(
                    "the rules of the second run though the first has died",
                    "10,0 0,0",
                    box("b", 10, 10).at(20, 0).on("", "<die/>"),
                    box("a", 10, 10).going(30, 0).on("", "<stop/>")),
            frame(
                    "what is released flies for the rest of the frame",
                    "14,14 0,20",
                    box("b", 10, 10).going(20, 0).on("object='c'", "<release object='a'/>"),
                    box("c", 10, 10).at(20, 0),
                    box("a", 2, 2).going(0, 20).with("<hidden>1</hidden>")),
            frame(
                    "an edge bounce points inward whichever way it moved",
                    "2,50 3,0",
                    box("a", 10, 10).at(-1, 50).going(3, 0).on("edge='all'", BOUNCE)),
            frame(
                    "the right edge begins a pixel early",
                    "386.5,50 -3,0",
                    box("a", 10, 10).at(389.5, 50).going(3, 0).on("edge='right'", BOUNCE)),
            frame(
                    "the bottom does not",
                    "50,293 0,3",
                    box("a", 10, 10).at(50, 290).going(0, 3).on("edge='vertical'", BOUNCE)),
            frame(
                    "stick holds after the move",
                    "390,52 0,2",
                    box("a", 10, 10).at(385, 50).going(9, 2).on("edge='horizontal'", "<stick/>")),
            frame(
                    "and holds what is still",
                    "0,0 0,0",
                    box("a", 10, 10).at(-5, -5).on("edge='all'", "<stick/><move direction='down'>50</move>")),
            frame(
                    "wrap waits until it is wholly out",
                    "401,50 2,0",
                    box("a", 10, 10).at(399, 50).going(2, 0).on("edge='all'", "<wrap/>")),
            frame(
                    "then shifts by the window and the size",
                    "50,298 0,-2",
                    box("a", 10, 10).at(50, -10).going(0, -2).on("edge='all'", "<wrap/>")),
            frame(
                    "but not if it is coming in",
                    "418,50 -2,0",
                    box("a", 10, 10).at(420, 50).going(-2, 0).on("edge='all'", "<wrap/>")));

    private static Toys.Toy mover(int x, int y, int velocityX, int velocityY) {
        return box("a", 10, 10).at(x, y).going(velocityX, velocityY).on("", BOUNCE);
    }

    private static Arguments frame(String title, String motion, Toys.Toy... toys) {
        return Arguments.of(Named.of(title, TOYS.add(game(toys))), motion);
    }

    @ParameterizedTest(name = "{0}")
    @FieldSource("ONE_FRAME")
    void afterOneFrame(Toybox.Game game, String expected) {
        assertEquals(expected, motion(game.after(1).object("a")));
    }

    private static final Toybox.Game FALL = TOYS.add(game(
            box("stops", 10, 10).at(20, 0).going(0, 100).on("object='line'", "<stop/>"),
            box("bounces", 10, 10).at(50, 0).going(0, 100).on("object='line'", BOUNCE),
            object("line", sprite(SpritesTest.line(0, 40, 99, 40, 2))).at(0, 50).byPixel()));

    @Test
    void aBoxFallsOntoTheTopOfAThinLine() {
        assertEquals(80.5, FALL.after(1).object("stops").y(), 0.6);
        assertEquals(-100, FALL.after(1).object("bounces").velocityY());
    }

    private static final Toybox.Game STILL = TOYS.add(steered(
            "a",
            "up",
            box("a", 10, 10).on("", COUNT).variables("n", "0").actions("up", "<hop direction='up'>5</hop>"),
            box("b", 10, 10)));

    @Test
    void twoStillObjectsDoNotReactUnlessOneTriesToHop() {
        Arcade arcade = STILL.after(3);
        assertEquals(0, arcade.variable("a.n"));
        assertEquals(1, tick(tap(arcade, Key.UP), 3).variable("a.n"));
        assertEquals(0, arcade.object("a").y());
    }

    private static final Toybox.Game BLOCK = TOYS.add(game(
            object("a", sprite(grid(3, 2, -2, 0, rectangle(10, 10))))
                    .at(364, 0)
                    .going(4, 0)
                    .lockstep()
                    .on("edge='horizontal'", "<bounce/><move direction='down'>20</move>")
                    .on("", "<die/>"),
            box("thorn", 1, 1).at(365, 1)));

    @Test
    void aLockstepSetTurnsOnceAndTakesItsDeadAlong() {
        Arcade arcade = BLOCK.after(3);
        assertEquals(5, inPlay(arcade, "a"));
        assertEquals("376,10 4,0", motion(arcade.object("a.1.2")));
        assertEquals("368,30 -4,0", motion(tick(arcade, 1).object("a.1.2")));
        assertEquals("360,20 -4,0", motion(arcade.object("a.1.1")));
    }

    private static final Toybox.Game POOL = TOYS.add(game(
            box("a", 20, 20).at(100, -1).going(0, 1).on("edge='top'", "<die/><release object='bits'>1.5</release>"),
            group("bits", sprite(rectangle(4, 4)), "<member/>".repeat(3))
                    .going(2, 0)
                    .disabled()
                    .with("<hidden>true</hidden>")));

    @Test
    void releaseTakesTheFirstFewOutOfPlay() {
        assertEquals(
                List.of("110,7 2,0", "110,7 2,0", "0,0 2,0"),
                POOL.after(1).objects("bits").stream().map(Toys::motion).toList());
    }

    private static final Toybox.Game HEAP = TOYS.add(game(object("a", sprite(grid(50, 40, -10, -10, rectangle(10, 10))))
            .going(1, 0)
            .on("", "")));

    @Test
    void thousandsOfObjectsInOneSpotAreReportedAndTheGameGoesOn() {
        assertEquals(1, HEAP.after(1).object("a").x());
        assertTrue(TOYS.content.faults.toString().contains("too many objects lay in one place"));
    }

    private static final Toybox.Game SWARM = TOYS.add(game(
            object("darts", sprite(grid(9, 7, 6, 6, rectangle(random(2, 9), random(2, 9)))))
                    .going(random(-25, 25), random(-25, 25))
                    .on("", BOUNCE),
            object("bricks", sprite(grid(20, 15, 9, 9, rectangle(6, 6))))
                    .at(-30.3, -20.7)
                    .on("object='darts'", "<die/>"),
            box("post", 3, 40).at(150.2, 20.4),
            box("bricks2", 40, 3).at(20.6, 110.1).on("object='darts'", "<die/>"),
            box("wall", 900, 5).at(-300, 260).going(0, -0.5)));

    /** Each frame starts from the game's own state, since the least rounding would soon part the two. */
    @Test
    void aSwarmMovesAsItDoesWhenEveryPairIsTestedAfterEveryTouch() {
        int touches = 0;
        for (int seed = 0; seed < 5; seed++) {
            Arcade arcade = SWARM.start(seed);
            for (int frame = 0; frame < 12; frame++) {
                PlainSweep plain = new PlainSweep(arcade.objects());
                touches += plain.run();
                arcade.tick();
                plain.assertMatches(arcade.objects());
            }
        }
        assertTrue(touches > 2000, touches + " touches");
    }
}
