package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.model.arcade.Shape;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.internal.pixel.ArcadeTextFormat;
import dev.kiln.runtime.internal.pixel.LineArt;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import dev.kiln.runtime.internal.script.TextTemplates;
import java.util.Optional;

/** The box of a shape, in pixels. */
record Size(float width, float height) {
    /** The size of a shape, or of the square that it turns in; empty if that is known only once the game has loaded. */
    static Optional<Size> of(Shape shape, boolean turns) {
        if (!shape.isConstant() || shape instanceof Shape.Numeral) {
            return Optional.empty();
        }
        if (shape instanceof Shape.Rectangle box) {
            return Optional.of(new Size(Shape.constant(box.width()), Shape.constant(box.height())));
        }
        if (shape instanceof Shape.Circle circle) {
            return square(2 * Shape.constant(circle.radius()));
        }
        if (shape instanceof Shape.Words words) {
            TextStyle style = ArcadeTextFormat.style(Shape.constant(words.size()), words.color());
            return Optional.of(new Size(style.width(words.content()), style.height(words.content())));
        }
        if (shape instanceof Shape.Image image) {
            return Optional.of(new Size(image.picture().width(), image.picture().height()));
        }
        if (shape instanceof Shape.Bitmap bitmap) {
            int width = bitmap.picture().width() * bitmap.block();
            int height = bitmap.picture().height() * bitmap.block();
            return turns ? square(RotatablePicture.sideFor(width, height)) : Optional.of(new Size(width, height));
        }
        LineArt art = ((Shape.Lines) shape).art();
        return turns ? square(art.side()) : Optional.of(new Size(art.width(), art.height()));
    }

    private static Optional<Size> square(float side) {
        return Optional.of(new Size(side, side));
    }

    @Override
    public String toString() {
        return TextTemplates.format(width) + " by " + TextTemplates.format(height);
    }
}
