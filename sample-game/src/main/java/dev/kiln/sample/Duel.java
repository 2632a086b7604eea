package dev.kiln.sample;

import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.sound.Audio;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lane battle: first the choice of characters, and then the bout between them. */
final class Duel implements Mode {
    private final Audio audio;
    private final Hud hud;
    private final Lineup lineup;
    private @Nullable Bout bout;

    Duel(Audio audio, Hud hud) {
        this.audio = audio;
        this.hud = hud;
        lineup = new Lineup(audio, hud);
    }

    /** The bout, or null while the characters are being chosen. */
    @Nullable
    Bout bout() {
        return bout;
    }

    @Override
    public void tick(Input input) {
        if (bout != null) {
            bout.tick(input);
        } else if (lineup.choose(input)) {
            bout = new Bout(lineup.player(), lineup.rival(), audio, hud);
        }
    }

    @Override
    public void draw(Screen screen, float alpha) {
        if (bout != null) {
            bout.draw(screen, alpha);
        } else {
            lineup.draw(screen);
        }
    }

    @Override
    public Outcome outcome() {
        return bout == null ? Outcome.OPEN : bout.outcome();
    }

    @Override
    public List<Control> controls() {
        return bout == null ? Lineup.CONTROLS : bout.controls();
    }
}
