package dev.kiln.sample;

import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Input;
import java.util.List;

/** One go at one of the things on the title screen. Restarting makes a new one. */
interface Mode {
    /** How a go stands. */
    enum Outcome {
        OPEN,
        WON,
        LOST
    }

    /** Moves on by a tick. This goes on after the go is won or lost, so that the last sparks can settle. */
    void tick(Input input);

    /** Draws its world on the screen, and adds its figures to the HUD, which is drawn afterwards. */
    void draw(Screen screen, float alpha);

    Outcome outcome();

    /** What its keys do now. */
    List<Control> controls();
}
