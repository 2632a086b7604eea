package dev.kiln.runtime.draw;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.asset.ContentResources;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pictures of characters, and how to space them. A font is immutable; {@link TextStyle} writes with it. */
public final class Font implements Content {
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

    private final String id;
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
    public Font(String id, int lineHeight, boolean crisp, Collection<Glyph> glyphs, Collection<Kerning> kernings) {
        if (lineHeight <= 0) {
            throw new IllegalArgumentException("a font's line height must be above 0, not " + lineHeight);
        }
        this.id = id;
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

    /** Reads a font that the compiler baked beside a generated class. */
    public static Font load(String id, Class<?> beside, String resource, Picture... pages) {
        IntBuffer in = ByteBuffer.wrap(ContentResources.read(beside, resource)).asIntBuffer();
        int lineHeight = in.get();
        boolean crisp = in.get() != 0;
        List<Glyph> glyphs = new ArrayList<>();
        for (int count = in.get(); count > 0; count--) {
            glyphs.add(new Glyph(
                    in.get(), pages[in.get()], in.get(), in.get(), in.get(), in.get(), in.get(), in.get(), in.get()));
        }
        List<Kerning> kernings = new ArrayList<>();
        while (in.hasRemaining()) {
            kernings.add(new Kerning(in.get(), in.get(), in.get()));
        }
        return new Font(id, lineHeight, crisp, glyphs, kernings);
    }

    @Override
    public String id() {
        return id;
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
