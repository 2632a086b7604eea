package dev.kiln.sample;

import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.sample.content.Patterns;
import dev.kiln.sample.content.Sounds;
import java.util.List;

/** The title screen: a menu beside a pattern. */
final class Title {
    private static final List<Entry> ENTRIES = List.of(Entry.values());
    private static final List<Control> CONTROLS =
            List.of(new Control("Up/Down", "choose"), new Control("Enter or click", "start"));
    private static final List<Control> QUIT = List.of(new Control("Esc", "quit"));

    private static final float MENU_X = -330;
    private static final float MENU_WIDTH = 500;
    private static final float FIRST_ROW_Y = 70;
    private static final float ROW_HEIGHT = 96;

    private final Audio audio;
    private final Hud hud;
    private final Backdrop backdrop = new Backdrop();
    private int selected;

    Title(Audio audio, Hud hud) {
        this.audio = audio;
        this.hud = hud;
        backdrop.show(Patterns.TITLE_PATTERN, 70, 4);
    }

    Entry selected() {
        return ENTRIES.get(selected);
    }

    void select(Entry entry) {
        selected = ENTRIES.indexOf(entry);
    }

    /** Follows the keys and the mouse for a tick, and returns whether the selected entry was chosen. */
    boolean choose(Input input) {
        backdrop.tick();
        int pointed = rowUnder(input);
        boolean clicked = pointed >= 0 && input.wasPressed(Key.MOUSE_LEFT);
        int next = pointed >= 0 && (clicked || input.pointerMoved())
                ? pointed
                : Math.floorMod(selected - Arrows.pressedY(input), ENTRIES.size());
        if (next != selected) {
            selected = next;
            audio.play(Sounds.SOUNDS_SELECT);
        }
        return clicked || input.wasPressed(Key.ENTER) || input.wasPressed(Key.SPACE);
    }

    /** The row of the menu that the pointer is on, or a negative number. */
    private static int rowUnder(Input input) {
        int row = Math.round((FIRST_ROW_Y - input.pointerY(Hud.WIDTH, Hud.HEIGHT)) / ROW_HEIGHT);
        boolean within = Math.abs(input.pointerX(Hud.WIDTH, Hud.HEIGHT) - MENU_X) < MENU_WIDTH / 2;
        return within && row < ENTRIES.size() ? row : -1;
    }

    void draw(Screen screen, float alpha) {
        backdrop.draw(screen, alpha);
        float left = MENU_X - MENU_WIDTH / 2;
        hud.left("EMBERFALL", left - 4, 250, 112, Hud.EMBER);
        hud.left("A game made of Kiln content", left, 175, 26, Hud.INK);
        for (int i = 0; i < ENTRIES.size(); i++) {
            float y = FIRST_ROW_Y - i * ROW_HEIGHT;
            hud.frame(MENU_X, y, MENU_WIDTH, ROW_HEIGHT - 16, i == selected ? Hud.GOLD : Hud.TROUGH);
            hud.left(ENTRIES.get(i).title, left + 24, y + 14, 38, i == selected ? Hud.GOLD : Hud.INK);
            hud.left(ENTRIES.get(i).blurb, left + 24, y - 20, 20, Hud.DIM);
        }
        hud.controls(CONTROLS, QUIT);
    }
}
