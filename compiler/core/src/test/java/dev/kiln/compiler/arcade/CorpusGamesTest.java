package dev.kiln.compiler.arcade;

import static dev.kiln.compiler.arcade.Toys.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.event.ObjectView;
import dev.kiln.runtime.play.Key;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Plays four games that were written for XMLGameEngine. They are no part of the project, so this is skipped without them. */
class CorpusGamesTest {
    private static final Path CORPUS = Path.of("../../../shared/corpus/xml-games");

    private static @Nullable Program program;

    private static Arcade start(String id) {
        assumeTrue(Files.isDirectory(CORPUS), "../shared is absent");
        if (program == null) {
            Compilation games = new dev.kiln.compiler.Compiler(List.of(CORPUS)).checkAll();
            assertEquals(List.of(), games.diagnostics());
            program = games.load();
        }
        Arcade arcade = new Arcade(program.get(new Ref(Kind.GAME, id), ArcadeGame.class));
        arcade.press(Key.SPACE);
        arcade.release(Key.SPACE);
        return arcade;
    }

    @Test
    void spaceInvadersMarchesAndIsWon() {
        assertEquals(200, tick(start("spaceinvaders"), 60).object("squids.1.1").x());
        Arcade arcade = tap(start("spaceinvaders"), Key.SPACE);
        assertEquals(510, arcade.object("bullet").x());
        assertEquals(List.of(54L, 0L), List.of(inPlay(tick(arcade, 80), "aliens"), inPlay(arcade, "bullet")));
        ObjectView ship = arcade.object("player");
        List<ObjectView> aliens = arcade.objects("aliens");
        assertEquals("gameover", play(arcade, () -> {
            float off = aliens.stream()
                    .filter(ObjectView::isShown)
                    .map(alien -> alien.x() + alien.velocityX() * (ship.y() - alien.y()) / 12 - ship.x())
                    .min(Comparator.comparing(Math::abs))
                    .orElseThrow();
            steer(arcade, off, 2);
            hold(arcade, Key.SPACE, Math.abs(off) < 20 && arcade.world().ticks() % 2 == 0);
        }));
    }

    @Test
    void breakoutIsLostByStandingStillAndWonByFollowingTheBall() {
        assertEquals("gameover", play(start("breakout"), () -> {}));
        Arcade arcade = start("breakout");
        ObjectView ball = arcade.object("ball");
        ObjectView bat = arcade.object("player");
        assertEquals(
                "youwin",
                play(arcade, () -> steer(arcade, ball.x() + ball.width() / 2 - bat.x() - bat.width() / 2, 8)));
    }

    @Test
    void theLanderCrashesUnlessItIsFlown() {
        assertEquals("crashed", play(start("lunarlander"), () -> {}));
        Arcade arcade = start("lunarlander");
        ObjectView lander = arcade.object("lander");
        ObjectView pad = arcade.object("pad");
        assertEquals("landed", play(arcade, () -> {
            float off = pad.x() + pad.width() / 2 - lander.x() - lander.width() / 2;
            steer(arcade, Math.min(0.5f, off / 60) - lander.velocityX(), 0.05f);
            hold(arcade, Key.UP, lander.velocityY() > 1);
        }));
    }

    @Test
    void asteroidsBreakIntoSmallerOnes() {
        Arcade arcade = start("asteroids");
        assertEquals(4, inPlay(arcade, "bigrocks"));
        assertEquals(
                28,
                arcade.objects().stream().filter(object -> !object.isInPlay()).count());
        arcade.setVariable("ship.lives", 1e6f);
        play(arcade, () -> {
            arcade.press(Key.LEFT);
            hold(arcade, Key.SPACE, arcade.world().ticks() % 14 == 0);
        });
        assertEquals(0, inPlay(arcade, "bigrocks") + inPlay(arcade, "mediumrocks") + inPlay(arcade, "smallrocks"));
        assertEquals(4 * 2 + 8 * 5 + 16 * 10, arcade.variable("ship.score"));
    }

    /** Returns the state that play ends in. */
    private static String play(Arcade arcade, Runnable player) {
        for (arcade.tick(); arcade.state().equals("playing") && arcade.world().ticks() < 500_000; arcade.tick()) {
            player.run();
        }
        return arcade.state();
    }

    private static void steer(Arcade arcade, float right, float slack) {
        hold(arcade, Key.LEFT, right < -slack);
        hold(arcade, Key.RIGHT, right > slack);
    }

    private static void hold(Arcade arcade, Key key, boolean down) {
        if (down) {
            arcade.press(key);
        } else {
            arcade.release(key);
        }
    }
}
