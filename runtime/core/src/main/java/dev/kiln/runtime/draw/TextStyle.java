package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import org.jspecify.annotations.Nullable;

/**
 * Writes text into a draw list. Set a style up once and keep it: drawing allocates nothing, and a {@link StringBuilder}
 * will do as the text. A line feed starts a new line. Lengths are in the units of the list's view.
 *
 * <pre>{@code
 * TextStyle score = new TextStyle().size(8).color(0xFFFFE080).align(Alignment.TOP_LEFT);
 * score.draw(hud, "Score 1200", -98, 98);
 * }</pre>
 */
public final class TextStyle {
    /** An outline is this many copies of the text, in a ring under it. */
    private static final int OUTLINE_COPIES = 8;

    private final float[] color = {1, 1, 1, 1};
    private final float[] outlineColor = {0, 0, 0, 1};
    private Font font = Font.builtIn();
    private Alignment alignment = Alignment.CENTER;
    private float size = 1;
    private float scaleX = 1;
    private float scaleY = 1;
    private float angle;
    private float opacity = 1;
    private float outlineWidth;
    private float characterSpacing;
    private float wordSpacing;
    private float lineSpacing;

    /** White, centred, upright text in the built-in font, one unit high. */
    public TextStyle() {}

    /** Sets the font, and returns this style, as every setter does. */
    public TextStyle font(Font font) {
        this.font = font;
        return this;
    }

    /** Sets the height of a line. */
    public TextStyle size(float size) {
        this.size = size;
        return this;
    }

    /** Stretches the text along its lines and across them. */
    public TextStyle scale(float x, float y) {
        scaleX = x;
        scaleY = y;
        return this;
    }

    /** Sets which point of the text lies at its position. */
    public TextStyle align(Alignment alignment) {
        this.alignment = alignment;
        return this;
    }

    /** Turns the text about its position, by degrees anticlockwise. */
    public TextStyle angle(float angle) {
        this.angle = angle;
        return this;
    }

    /** Sets the colour, written {@code 0xAARRGGBB}. It multiplies the font's own. */
    public TextStyle color(int argb) {
        return color(share(argb >> 16), share(argb >> 8), share(argb), share(argb >> 24));
    }

    /** Sets the colour, by components from 0 to 1. */
    public TextStyle color(float red, float green, float blue, float alpha) {
        return set(color, red, green, blue, alpha);
    }

    /** Fades the text and its outline, from 1 down to 0. */
    public TextStyle opacity(float opacity) {
        this.opacity = opacity;
        return this;
    }

    /** Sets the outline's width, which is 0 for none, and its colour, written {@code 0xAARRGGBB}. */
    public TextStyle outline(float width, int argb) {
        return outline(width, share(argb >> 16), share(argb >> 8), share(argb), share(argb >> 24));
    }

    /** Sets the outline's width, and its colour by components from 0 to 1. */
    public TextStyle outline(float width, float red, float green, float blue, float alpha) {
        outlineWidth = width;
        return set(outlineColor, red, green, blue, alpha);
    }

    /** Adds room between characters, after each space, and between lines, each as a share of a line's height. */
    public TextStyle spacing(float characters, float words, float lines) {
        characterSpacing = characters;
        wordSpacing = words;
        lineSpacing = lines;
        return this;
    }

    /** The width of the text's longest line. */
    public float width(CharSequence text) {
        float widest = 0;
        for (int start = 0; start < text.length(); start = lineEnd(text, start) + 1) {
            widest = Math.max(widest, lineWidth(text, start));
        }
        return widest * size / font.lineHeight() * Math.abs(scaleX);
    }

    /** The height of all the text's lines. */
    public float height(CharSequence text) {
        return blockHeight(text) * size / font.lineHeight() * Math.abs(scaleY);
    }

    /** Adds the text to a list. */
    public void draw(DrawList list, CharSequence text, float x, float y) {
        draw(list, text, 0, text.length(), x, y);
    }

    /** Adds only the chars from index {@code from} up to {@code to}, each where it stands in the whole text. */
    public void draw(DrawList list, CharSequence text, int from, int to, float x, float y) {
        if (opacity > 0 && outlineWidth > 0) {
            write(list, text, from, to, x, y, true);
        }
        if (opacity > 0) {
            write(list, text, from, to, x, y, false);
        }
    }

    private void write(DrawList list, CharSequence text, int from, int to, float x, float y, boolean outline) {
        float top = -alignment.down * blockHeight(text);
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = lineEnd(text, start);
            float pen = -alignment.across * lineWidth(text, start);
            for (int at = start; at < end; at = next(text, at)) {
                Font.Glyph glyph = glyphAt(text, at);
                if (glyph != null && glyph.width() > 0 && at >= from && at < to) {
                    describe(glyph, list.addLook(), outline);
                    place(
                            list,
                            x,
                            y,
                            pen + glyph.offsetX() + glyph.width() / 2f,
                            top + glyph.offsetY() + glyph.height() / 2f,
                            outline);
                }
                pen += advance(text, at, end);
            }
            top += font.lineHeight() * (1 + lineSpacing);
        }
    }

    private void describe(Font.Glyph glyph, Look look, boolean outline) {
        float pixel = size / font.lineHeight();
        Picture page = glyph.page();
        look.size(glyph.width() * pixel * scaleX, glyph.height() * pixel * scaleY);
        look.picture = page;
        look.ownColors = true;
        look.crisp = font.isCrisp();
        look.left = (float) glyph.x() / page.width();
        look.right = (float) (glyph.x() + glyph.width()) / page.width();
        look.top = (float) glyph.y() / page.height();
        look.bottom = (float) (glyph.y() + glyph.height()) / page.height();
        // An outline's copies overlap, so each must fade sooner than the text for the two to fade together.
        look.opacity = outline ? opacity * opacity * opacity : opacity;
        System.arraycopy(outline ? outlineColor : color, 0, look.colors, 0, color.length);
    }

    /** Adds instances centred this many of the font's pixels to the right of the text's position, and below it. */
    private void place(DrawList list, float x, float y, float right, float down, boolean outline) {
        float across = right * size / font.lineHeight() * scaleX;
        float up = -down * size / font.lineHeight() * scaleY;
        float upX = Angles.angleToVecX(angle);
        float upY = Angles.angleToVecY(angle);
        float reach = outline ? outlineWidth : 0;
        for (int copy = 0; copy < (outline ? OUTLINE_COPIES : 1); copy++) {
            float toward = angle + copy * 360f / OUTLINE_COPIES;
            list.add(
                    x + across * upY + up * upX + reach * Angles.angleToVecX(toward),
                    y - across * upX + up * upY + reach * Angles.angleToVecY(toward),
                    angle);
        }
    }

    private float blockHeight(CharSequence text) {
        int breaks = 0;
        for (int end = lineEnd(text, 0); end < text.length(); end = lineEnd(text, end + 1)) {
            breaks++;
        }
        return font.lineHeight() * (1 + breaks * (1 + lineSpacing));
    }

    private float lineWidth(CharSequence text, int start) {
        float width = 0;
        for (int at = start, end = lineEnd(text, start); at < end; at = next(text, at)) {
            width += advance(text, at, end);
        }
        return width;
    }

    /** The font's pixels from the character at an index to the next, in a line that stops at {@code end}. */
    private float advance(CharSequence text, int at, int end) {
        Font.Glyph glyph = glyphAt(text, at);
        if (glyph == null) {
            return 0;
        }
        float advance = glyph.advance() + (text.charAt(at) == ' ' ? wordSpacing * font.lineHeight() : 0);
        Font.Glyph following = next(text, at) < end ? glyphAt(text, next(text, at)) : null;
        return following == null
                ? advance
                : advance
                        + font.kerning(glyph.codePoint(), following.codePoint())
                        + characterSpacing * font.lineHeight();
    }

    private Font.@Nullable Glyph glyphAt(CharSequence text, int at) {
        return text.charAt(at) == '\r' ? null : font.glyph(Character.codePointAt(text, at));
    }

    private static int next(CharSequence text, int at) {
        return at + Character.charCount(Character.codePointAt(text, at));
    }

    private static int lineEnd(CharSequence text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n') {
            end++;
        }
        return end;
    }

    private static float share(int lowByte) {
        return (lowByte & 0xFF) / 255f;
    }

    /** Components stop at 1, since more would put a halo round each letter's whole rectangle. */
    private TextStyle set(float[] slot, float red, float green, float blue, float alpha) {
        slot[0] = Scalars.clamp01(red);
        slot[1] = Scalars.clamp01(green);
        slot[2] = Scalars.clamp01(blue);
        slot[3] = Scalars.clamp01(alpha);
        return this;
    }
}
