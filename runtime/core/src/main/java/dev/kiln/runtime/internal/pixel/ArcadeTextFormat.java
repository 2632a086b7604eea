package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.TextStyle;
import java.math.BigDecimal;

/** How the text of sprites and games is set. */
public final class ArcadeTextFormat {
    /** The font is narrowed to this share, since games in this format are laid out for a proportional one. */
    public static final float NARROWING = 0.9f;

    private static final int DECIMALS = 6;
    private static final long DECIMAL_SCALE = 1_000_000;

    private ArcadeTextFormat() {}

    public static TextStyle style(float size, int argb) {
        return new TextStyle().size(size).scale(NARROWING, 1).color(argb).align(Alignment.TOP_LEFT);
    }

    /** Replaces some text with a number: bare if it is whole, and otherwise with six decimals. */
    public static StringBuilder number(float value, StringBuilder text) {
        text.setLength(0);
        if (value == (long) value) {
            return text.append((long) value);
        }
        if (!(Math.abs(value) < Integer.MAX_VALUE)) {
            return text.append(Float.isFinite(value) ? new BigDecimal(value).toPlainString() : Float.toString(value));
        }
        long scaled = Math.round(Math.abs((double) value) * DECIMAL_SCALE);
        text.append(value < 0 ? "-" : "").append(scaled / DECIMAL_SCALE).append(DECIMAL_SCALE + scaled % DECIMAL_SCALE);
        text.setCharAt(text.length() - DECIMALS - 1, '.');
        return text;
    }
}
