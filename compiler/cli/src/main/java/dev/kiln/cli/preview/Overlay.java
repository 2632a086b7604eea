package dev.kiln.cli.preview;

import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.play.Input;

/** Text laid over the scene: a bar at the top, a bar at the bottom, and a grid of rows and columns between them. */
final class Overlay {
    static final int BRIGHT = 0xFFE8ECF8;
    static final int DIM = 0xFF8A93B2;
    static final int AMBER = 0xFFFFC857;
    static final int RED = 0xFFFF7A85;
    static final int PANEL = 0xE6121626;
    static final int SELECTED = 0xFF2B3A67;

    private static final int BAR_COLOR = 0xFF1A1F33;
    /** Sizes are in points, of which a screen's longer side has about 900 or more. */
    private static final float POINTS = 900;

    private static final float BAR = 26;
    private static final float ROW = 20;
    private static final float MARGIN = 10;

    private final DrawList list = new DrawList();
    private final TextStyle text = new TextStyle().size(18);
    private final float columnWidth = text.width("0");
    private float width = POINTS;
    private float height = POINTS;

    /** A text cut down to some columns, by dropping its start. */
    static String keepEnd(String text, int columns) {
        return text.length() <= columns
                ? text
                : "..." + text.substring(Math.min(text.length(), text.length() - columns + 3));
    }

    /** Starts a frame. The origin is the top left corner, so y is negative. */
    void begin(Screen screen) {
        float pixelsPerPoint =
                Math.max(1, (float) Math.floor(2 * Math.min(screen.width(), screen.height()) / POINTS) / 2);
        width = screen.width() / pixelsPerPoint;
        height = screen.height() / pixelsPerPoint;
        list.clear();
        list.setView(width / 2, -height / 2, width, height);
    }

    void end(Screen screen) {
        screen.draw(list);
    }

    /** The share of the screen's height that lies between the bars. */
    float openShare() {
        return Math.max(0.1f, 1 - 2 * BAR / height);
    }

    int rows() {
        return Math.max(0, (int) ((height - 2 * BAR - MARGIN) / ROW));
    }

    int columns() {
        return Math.max(1, (int) ((width - 2 * MARGIN) / columnWidth));
    }

    /** The row that the pointer is on, if it is within some columns of the left; otherwise negative. */
    int rowUnder(Input input, int columns) {
        boolean within = width / 2 + input.pointerX(width, height) < 2 * MARGIN + columns * columnWidth;
        return within ? (int) Math.floor((height / 2 - input.pointerY(width, height) - top(0)) / ROW) : -1;
    }

    void topBar(String left, String right) {
        bar(BAR / 2, keepEnd(left, columns() - right.length() - 2), BRIGHT, right, DIM);
    }

    /** Where the two do not both fit, the left gives way. */
    void bottomBar(String left, String right) {
        bar(
                height - BAR / 2,
                left.substring(0, Math.max(0, Math.min(left.length(), columns() - right.length() - 2))),
                DIM,
                right,
                AMBER);
    }

    /** Fills the ground behind some rows, from the left to a column. Next to a bar, it reaches to the bar. */
    void panel(int firstRow, int rows, int columns, int color) {
        float top = firstRow == 0 ? BAR : top(firstRow);
        float bottom = firstRow + rows >= rows() ? height - BAR : top(firstRow + rows);
        float right = columns >= columns() ? width : 2 * MARGIN + columns * columnWidth;
        list.addRectangle(right / 2, -(top + bottom) / 2, right, bottom - top, color).crisp = true;
    }

    void line(int row, String line, int color) {
        text.align(Alignment.LEFT).color(color).draw(list, line, MARGIN, -top(row) - ROW / 2);
    }

    private static float top(int row) {
        return BAR + MARGIN / 2 + row * ROW;
    }

    private void bar(float middle, String left, int leftColor, String right, int rightColor) {
        list.addRectangle(width / 2, -middle, width, BAR, BAR_COLOR).crisp = true;
        text.align(Alignment.LEFT).color(leftColor).draw(list, left, MARGIN, -middle);
        text.align(Alignment.RIGHT).color(rightColor).draw(list, right, width - MARGIN, -middle);
    }
}
