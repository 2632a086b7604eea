package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.pixel.Lettering;

/** The text of an object that shows a number. */
final class Readout {
    final StringBuilder text = new StringBuilder();
    final Figure.Numeral numeral;
    private final Actor actor;
    private float printed;

    Readout(Actor actor, Figure.Numeral numeral) {
        this.actor = actor;
        this.numeral = numeral;
    }

    /** Prints the number if it has changed, and returns whether the object's size did. */
    boolean refresh() {
        Dial follows = numeral.follows();
        float value = follows == null ? actor.number : follows.read(actor.game);
        if (value == printed && !text.isEmpty()) {
            return false;
        }
        printed = value;
        Lettering.number(value, text);
        float width = actor.width;
        actor.width = numeral.style().width(text);
        actor.height = numeral.style().height(text);
        return actor.width != width;
    }
}
