package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A drawing of straight lines. It is turned by moving their ends, so they keep their thickness at any heading. */
public final class LineArt implements RotatablePicture {
    /** One line. Each of its points is the top left of a square of its thickness. */
    public record Line(float fromX, float fromY, float toX, float toY, int thickness, int argb) {}

    private final Line[] lines;
    private final double pivotX;
    private final double pivotY;

    /** Pixels from the middle of the turned square to its side. */
    private final int reach;

    /** Takes one line or more, none with a negative end. Later ones cover earlier ones. */
    public LineArt(List<Line> drawn) {
        lines = drawn.toArray(new Line[0]);
        pivotX = (most(line -> Math.max(line.fromX, line.toX)) - most(line -> -Math.min(line.fromX, line.toX))) / 2;
        pivotY = (most(line -> Math.max(line.fromY, line.toY)) - most(line -> -Math.min(line.fromY, line.toY))) / 2;
        double farthest = most(line -> Math.max(fromPivot(line.fromX, line.fromY), fromPivot(line.toX, line.toY)));
        reach = (int) (Math.ceil(farthest) + most(Line::thickness));
    }

    /** Pixels across, upright. */
    public int width() {
        return (int) most(line -> (double) PictureTransforms.round(Math.max(line.fromX, line.toX)) + line.thickness);
    }

    /** Pixels down, upright. */
    public int height() {
        return (int) most(line -> (double) PictureTransforms.round(Math.max(line.fromY, line.toY)) + line.thickness);
    }

    public Picture upright() {
        int width = width();
        int[] pixels = new int[width * height()];
        for (Line line : lines) {
            draw(line, line.fromX, line.fromY, line.toX, line.toY, pixels, width);
        }
        return new Picture(width, height(), pixels);
    }

    @Override
    public int side() {
        return 2 * reach + 1;
    }

    @Override
    public void turn(int degrees, int[] square) {
        double sin = SineTable.sin(degrees);
        double cos = SineTable.cos(degrees);
        Arrays.fill(square, 0);
        for (Line line : lines) {
            double fromU = line.fromX - pivotX;
            double fromV = line.fromY - pivotY;
            double toU = line.toX - pivotX;
            double toV = line.toY - pivotY;
            draw(
                    line,
                    reach + fromU * cos - fromV * sin,
                    reach + fromU * sin + fromV * cos,
                    reach + toU * cos - toV * sin,
                    reach + toU * sin + toV * cos,
                    square,
                    side());
        }
    }

    private double most(ToDoubleFunction<Line> measure) {
        return Arrays.stream(lines).mapToDouble(measure).max().getAsDouble();
    }

    private double fromPivot(float x, float y) {
        return Math.sqrt((x - pivotX) * (x - pivotX) + (y - pivotY) * (y - pivotY));
    }

    /** Bresenham's walk. Each step fills only the edges that the square has moved onto. */
    private static void draw(Line line, double fromX, double fromY, double toX, double toY, int[] pixels, int width) {
        int x = PictureTransforms.round((float) fromX);
        int y = PictureTransforms.round((float) fromY);
        int endX = PictureTransforms.round((float) toX);
        int endY = PictureTransforms.round((float) toY);
        int across = Math.abs(endX - x);
        int down = -Math.abs(endY - y);
        int thickness = line.thickness;
        fill(pixels, width, x, y, thickness, thickness, line.argb);
        for (int error = across + down, stepX = x < endX ? 1 : -1, stepY = y < endY ? 1 : -1;
                x != endX || y != endY; ) {
            int twice = 2 * error;
            if (twice >= down) {
                error += down;
                x += stepX;
            }
            if (twice <= across) {
                error += across;
                y += stepY;
            }
            fill(pixels, width, stepX > 0 ? x + thickness - 1 : x, y, 1, thickness, line.argb);
            fill(pixels, width, x, stepY > 0 ? y + thickness - 1 : y, thickness, 1, line.argb);
        }
    }

    private static void fill(int[] pixels, int width, int x, int y, int columns, int rows, int argb) {
        for (int row = y; row < y + rows; row++) {
            Arrays.fill(pixels, row * width + x, row * width + x + columns, argb);
        }
    }
}
