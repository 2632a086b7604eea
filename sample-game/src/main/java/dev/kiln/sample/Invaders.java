package dev.kiln.sample;

import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.sample.content.Games;
import java.util.List;

/** Runs the XML game, which has its own rules, keys and score. */
final class Invaders implements Mode {
    private static final List<Control> CONTROLS =
            List.of(new Control("Left/Right or A/D", "move"), new Control("Space", "fire"));

    final Arcade arcade = new Arcade(Games.INVADERS_GAME);

    Invaders(Audio audio) {
        arcade.world().setAudio(audio);
    }

    @Override
    public void tick(Input input) {
        arcade.tick(input);
    }

    @Override
    public void draw(Screen screen, float alpha) {
        arcade.draw(screen, alpha);
    }

    @Override
    public Outcome outcome() {
        return switch (arcade.state()) {
            case "won" -> Outcome.WON;
            case "lost" -> Outcome.LOST;
            default -> Outcome.OPEN;
        };
    }

    @Override
    public List<Control> controls() {
        return CONTROLS;
    }
}
