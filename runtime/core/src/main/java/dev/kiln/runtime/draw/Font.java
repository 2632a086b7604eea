package dev.kiln.runtime.draw;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Pictures of characters, and how to space them. A font is immutable; {@link TextStyle} writes with it. */
public final class Font {
    /**
     * One character, measured in the pixels of its page with y downward.
     *
     * @param page the picture that holds it, in the rectangle {@code x, y, width, height}
     * @param offsetX from the pen to the rectangle's left edge
     * @param offsetY from the top of the line to the rectangle's top edge
     * @param advance how far it moves the pen
     */
    public record Glyph(
            int codePoint, Picture page, int x, int y, int width, int height, int offsetX, int offsetY, int advance) {}

    /** Pixels to add to the pen between two characters. */
    public record Kerning(int first, int second, int amount) {}

    /** The code point of the glyph that stands for characters that a font lacks. */
    public static final int MISSING = 0xFFFD;

    private final int lineHeight;
    private final boolean crisp;
    private final Glyph[] glyphs;
    private final int[] codePoints;
    private final Kerning[] kernings;
    private final long[] pairs;

    /**
     * Makes a font.
     *
     * @param lineHeight pixels from one line to the next
     * @param crisp whether its pixels are drawn as hard squares
     */
    public Font(int lineHeight, boolean crisp, Collection<Glyph> glyphs, Collection<Kerning> kernings) {
        if (lineHeight <= 0) {
            throw new IllegalArgumentException("a font's line height must be above 0, not " + lineHeight);
        }
        this.lineHeight = lineHeight;
        this.crisp = crisp;
        this.glyphs = glyphs.stream()
                .sorted(Comparator.comparingInt(Glyph::codePoint))
                .toArray(Glyph[]::new);
        this.kernings = kernings.stream()
                .sorted(Comparator.comparingLong(k -> pair(k.first(), k.second())))
                .toArray(Kerning[]::new);
        codePoints = Arrays.stream(this.glyphs).mapToInt(Glyph::codePoint).toArray();
        pairs = Arrays.stream(this.kernings)
                .mapToLong(k -> pair(k.first(), k.second()))
                .toArray();
    }

    /** Kiln's own font: ASCII and the accented letters of most European languages, each half a line wide. */
    public static Font builtIn() {
        return StrokeFont.FONT;
    }

    /** Pixels from one line to the next. */
    public int lineHeight() {
        return lineHeight;
    }

    /** Whether its pixels are drawn as hard squares. */
    public boolean isCrisp() {
        return crisp;
    }

    /** The glyph of a character; failing that the {@link #MISSING} glyph, then the question mark, then null. */
    public @Nullable Glyph glyph(int codePoint) {
        int at = Arrays.binarySearch(codePoints, codePoint);
        if (at < 0) {
            at = Math.max(Arrays.binarySearch(codePoints, MISSING), Arrays.binarySearch(codePoints, '?'));
        }
        return at < 0 ? null : glyphs[at];
    }

    /** Pixels to add to the pen between two characters. */
    public int kerning(int first, int second) {
        int at = Arrays.binarySearch(pairs, pair(first, second));
        return at < 0 ? 0 : kernings[at].amount();
    }

    private static long pair(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }
}
