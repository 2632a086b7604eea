package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.pixel.ArcadeTextFormat;
import java.util.function.DoubleSupplier;

/** The text of an object that shows a number. */
final class NumberText {
    final StringBuilder text = new StringBuilder();
    final ObjectPicture.Numeral numeral;
    private final GameObject object;
    private float printed;

    NumberText(GameObject object, ObjectPicture.Numeral numeral) {
        this.object = object;
        this.numeral = numeral;
    }

    /** Prints the number if it has changed, and returns whether the object's size did. */
    boolean refresh() {
        DoubleSupplier follows = numeral.follows();
        float value = follows == null ? object.number : (float) follows.getAsDouble();
        if (value == printed && text.length() > 0) {
            return false;
        }
        printed = value;
        ArcadeTextFormat.number(value, text);
        float width = object.width;
        object.width = numeral.style().width(text);
        object.height = numeral.style().height(text);
        return object.width != width;
    }
}
