package dev.kiln.runtime.draw;

import dev.kiln.runtime.draw.FontStrokes.Stroke;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The built-in font, inked from its {@link FontStrokes} onto one page on first use. */
final class StrokeFont {
    /** Pixels to a unit of the strokes' grid. */
    private static final int UNIT = 5;

    private static final float PEN_RADIUS = 0.72f * UNIT;
    /** The pen presses harder for a dot, or it would be lost at small sizes. */
    private static final float DOT_RADIUS = 1.0f * UNIT;

    private static final int ADVANCE = 9 * UNIT;
    private static final int LINE_HEIGHT = 18 * UNIT;
    /** A cell leaves room round its letter, so that shrinking the page does not blend neighbours. */
    private static final int CELL_WIDTH = 12 * UNIT;

    private static final int CELL_HEIGHT = 22 * UNIT;
    /** The grid's origin, from the cell's top left. */
    private static final int ORIGIN_X = 3 * UNIT;

    private static final int ORIGIN_Y = 19 * UNIT;
    /** Centres a capital in its line. */
    private static final int OFFSET_Y = -2 * UNIT;

    private static final int COLUMNS = 24;

    static final Font FONT = ink();

    private StrokeFont() {}

    private static Font ink() {
        Map<Character, List<Stroke>> letters = FontStrokes.all();
        int width = COLUMNS * CELL_WIDTH;
        int height = (letters.size() + COLUMNS - 1) / COLUMNS * CELL_HEIGHT;
        Picture page = new Picture(width, height, new int[width * height]);
        List<Font.Glyph> glyphs = new ArrayList<>();
        letters.forEach((letter, strokes) -> {
            int x = glyphs.size() % COLUMNS * CELL_WIDTH;
            int y = glyphs.size() / COLUMNS * CELL_HEIGHT;
            strokes.forEach(stroke -> ink(page, x + ORIGIN_X, y + ORIGIN_Y, stroke));
            glyphs.add(new Font.Glyph(
                    letter, page, x, y, CELL_WIDTH, CELL_HEIGHT, (ADVANCE - CELL_WIDTH) / 2, OFFSET_Y, ADVANCE));
        });
        " \t\u00a0".chars().forEach(blank -> glyphs.add(new Font.Glyph(blank, page, 0, 0, 0, 0, 0, 0, ADVANCE)));
        return new Font("", LINE_HEIGHT, false, glyphs, List.of());
    }

    private static void ink(Picture page, int originX, int originY, Stroke stroke) {
        int fromX = originX + stroke.fromX() * UNIT;
        int fromY = originY - stroke.fromY() * UNIT;
        int runX = (stroke.toX() - stroke.fromX()) * UNIT;
        int runY = (stroke.fromY() - stroke.toY()) * UNIT;
        int squared = runX * runX + runY * runY;
        float radius = squared == 0 ? DOT_RADIUS : PEN_RADIUS;
        int reach = (int) radius + 1;
        int[] pixels = page.pixels();
        for (int y = Math.min(0, runY) - reach; y < Math.max(0, runY) + reach; y++) {
            for (int x = Math.min(0, runX) - reach; x < Math.max(0, runX) + reach; x++) {
                float along = Scalars.clamp01(((x + 0.5f) * runX + (y + 0.5f) * runY) / Math.max(squared, 1));
                float away = Vectors.dist(x + 0.5f - along * runX, y + 0.5f - along * runY);
                int at = (fromY + y) * page.width() + fromX + x;
                int alpha = Math.max(pixels[at] >>> 24, Math.round(255 * Scalars.clamp01(radius + 0.5f - away)));
                pixels[at] = alpha << 24 | 0xFFFFFF;
            }
        }
    }
}
