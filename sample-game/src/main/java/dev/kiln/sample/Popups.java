package dev.kiln.sample;

import java.util.Arrays;

/** Damage numbers and remarks that float up from a point of the HUD and fade. */
final class Popups {
    private static final int CAPACITY = 48;
    private static final int TICKS = 45;

    private static final class Popup {
        final StringBuilder text = new StringBuilder();
        float x, y, size;
        int color;
        int age = TICKS;
    }

    /** A ring, in which the newest takes the place of the oldest. */
    private final Popup[] ring = new Popup[CAPACITY];

    private int next;

    Popups() {
        Arrays.setAll(ring, i -> new Popup());
    }

    /** Starts one, and returns its text for the caller to write. */
    StringBuilder add(float x, float y, float size, int color) {
        next = (next + 1) % CAPACITY;
        Popup popup = ring[next];
        // Hits come in streams, so each number starts a little aside from the last.
        popup.x = x + 16 * (next % 3 - 1);
        popup.y = y;
        popup.size = size;
        popup.color = color;
        popup.age = 0;
        popup.text.setLength(0);
        return popup.text;
    }

    void tick() {
        for (Popup popup : ring) {
            popup.age = Math.min(TICKS, popup.age + 1);
        }
    }

    void draw(Hud hud) {
        for (Popup popup : ring) {
            float left = 1 - popup.age / (float) TICKS;
            if (left > 0) {
                hud.outlined(
                        popup.text,
                        popup.x,
                        popup.y + 60 * (1 - left * left),
                        popup.size,
                        popup.color,
                        Math.min(1, 3 * left));
            }
        }
    }
}
