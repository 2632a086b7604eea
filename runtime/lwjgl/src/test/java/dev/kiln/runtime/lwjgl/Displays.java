package dev.kiln.runtime.lwjgl;

import org.junit.jupiter.api.Assumptions;

/** Opens windows for tests. */
final class Displays {
    private Displays() {}

    /** Skips the test, giving the reason, where no window can be opened. */
    static Window openOrSkip(String title, int width, int height) {
        try {
            return Window.open(title, width, height);
        } catch (NoWindowException e) {
            return Assumptions.abort(e.getMessage());
        }
    }
}
