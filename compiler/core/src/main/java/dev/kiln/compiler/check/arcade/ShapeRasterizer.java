package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.arcade.ObjectSpritesDef;
import dev.kiln.compiler.model.arcade.Shape;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.ArcadeTextFormat;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import java.util.Objects;

/** Turns constant shapes into pixels. */
final class ShapeRasterizer {
    /** Samples along each side of a pixel of text. */
    private static final int SAMPLES = 4;

    private ShapeRasterizer() {}

    /** A number becomes the words that it is printed as. */
    static Shape settled(Shape shape) {
        return shape instanceof Shape.Numeral number
                ? new Shape.Words(
                        ArcadeTextFormat.number(Shape.constant(number.start()), new StringBuilder())
                                .toString(),
                        number.size(),
                        number.color())
                : shape;
    }

    /** The picture of a settled shape, whose size is given in whole pixels. */
    static Picture bake(Shape shape, int width, int height) {
        if (shape instanceof Shape.Rectangle box) {
            return PictureTransforms.paint(width, height, (x, y) -> box.color());
        }
        if (shape instanceof Shape.Circle circle) {
            float radius = width / 2f;
            return PictureTransforms.paint(
                    width,
                    height,
                    (x, y) -> Vectors.dist(x + 0.5f - radius, y + 0.5f - radius) <= radius ? circle.color() : 0);
        }
        if (shape instanceof Shape.Words words) {
            return words(words, width, height);
        }
        if (shape instanceof Shape.Bitmap bitmap) {
            return PictureTransforms.scaled(bitmap.picture(), bitmap.block());
        }
        return shape instanceof Shape.Image image
                ? image.picture()
                : ((Shape.Lines) shape).art().upright();
    }

    /** The pixels that some cells and the padding between them take along one axis. */
    static double extent(int cell, Expr count, Expr padding) {
        return cell + ((int) Shape.constant(count) - 1.0) * stride(cell, padding);
    }

    static Picture tiled(Picture cell, ObjectSpritesDef.GridSize gridSize) {
        if (gridSize.equals(ObjectSpritesDef.GridSize.SINGLE)) {
            return cell;
        }
        int width = (int) extent(cell.width(), gridSize.columns(), gridSize.paddingX());
        int height = (int) extent(cell.height(), gridSize.rows(), gridSize.paddingY());
        int across = (int) stride(cell.width(), gridSize.paddingX());
        int down = (int) stride(cell.height(), gridSize.paddingY());
        return PictureTransforms.paint(width, height, (x, y) -> {
            int column = x - Math.min(x / across * across, width - cell.width());
            int row = y - Math.min(y / down * down, height - cell.height());
            return column < cell.width() && row < cell.height() ? PictureTransforms.at(cell, column, row) : 0;
        });
    }

    private static double stride(int cell, Expr padding) {
        return Math.max(1, (double) cell + (int) Shape.constant(padding));
    }

    /** Lays the text out as a game would, then averages each glyph's coverage over the pixels that it lies on. */
    private static Picture words(Shape.Words words, int width, int height) {
        DrawList glyphs = new DrawList();
        ArcadeTextFormat.style(Shape.constant(words.size()), words.color()).draw(glyphs, words.content(), 0, 0);
        float[] cover = new float[width * height];
        for (int i = 0; i < glyphs.size(); i++) {
            Look look = glyphs.look(glyphs.looks()[i]);
            Picture page = Objects.requireNonNull(look.picture);
            float left = glyphs.x()[i] - look.width / 2;
            float top = -glyphs.y()[i] - look.length / 2;
            for (int y = Math.max(0, (int) (top * SAMPLES));
                    y < Math.min(height, top + look.length) * SAMPLES - 0.5f;
                    y++) {
                for (int x = Math.max(0, (int) (left * SAMPLES));
                        x < Math.min(width, left + look.width) * SAMPLES - 0.5f;
                        x++) {
                    float u = Scalars.lerp(look.left, look.right, ((x + 0.5f) / SAMPLES - left) / look.width);
                    float v = Scalars.lerp(look.top, look.bottom, ((y + 0.5f) / SAMPLES - top) / look.length);
                    int pixel = PictureTransforms.at(
                            page,
                            Scalars.clamp((int) (u * page.width()), 0, page.width() - 1),
                            Scalars.clamp((int) (v * page.height()), 0, page.height() - 1));
                    cover[y / SAMPLES * width + x / SAMPLES] += (pixel >>> 24) / (255f * SAMPLES * SAMPLES);
                }
            }
        }
        return PictureTransforms.paint(
                width,
                height,
                (x, y) -> Math.round(Math.min(1, cover[y * width + x]) * (words.color() >>> 24)) << 24
                        | (words.color() & 0xFF_FFFF));
    }
}
