package dev.kiln.sample;

import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;

/** The arrow keys and W, A, S and D, which do the same. Each result is -1, 0 or 1; right and up are positive. */
final class Arrows {
    private Arrows() {}

    static int heldX(Input input) {
        return Integer.signum(input.axis(Key.LEFT, Key.RIGHT) + input.axis(Key.A, Key.D));
    }

    static int heldY(Input input) {
        return Integer.signum(input.axis(Key.DOWN, Key.UP) + input.axis(Key.S, Key.W));
    }

    static int pressedX(Input input) {
        return Boolean.compare(pressed(input, Key.RIGHT, Key.D), pressed(input, Key.LEFT, Key.A));
    }

    static int pressedY(Input input) {
        return Boolean.compare(pressed(input, Key.UP, Key.W), pressed(input, Key.DOWN, Key.S));
    }

    private static boolean pressed(Input input, Key arrow, Key letter) {
        return input.wasPressed(arrow) || input.wasPressed(letter);
    }
}
