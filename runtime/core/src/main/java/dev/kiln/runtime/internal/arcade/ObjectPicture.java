package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.Mask;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** One picture of an object, ready to draw. Colours are {@code 0xAARRGGBB}. */
sealed interface ObjectPicture {
    float width();

    float height();

    /** Whether its size counts in the spacing of a grid, which that of a text or an image does not. */
    default boolean spacesGrid() {
        return true;
    }

    record Block(float width, float height, int color) implements ObjectPicture {}

    record Ball(float radius, int color) implements ObjectPicture {
        @Override
        public float width() {
            return 2 * radius;
        }

        @Override
        public float height() {
            return 2 * radius;
        }
    }

    record Words(String text, TextStyle style) implements ObjectPicture {
        @Override
        public float width() {
            return style.width(text);
        }

        @Override
        public float height() {
            return style.height(text);
        }

        @Override
        public boolean spacesGrid() {
            return false;
        }
    }

    /** A number. Its size is that of each object's {@link NumberText}. */
    record Numeral(float start, @Nullable DoubleSupplier follows, TextStyle style) implements ObjectPicture {
        @Override
        public float width() {
            return 0;
        }

        @Override
        public float height() {
            return 0;
        }

        @Override
        public boolean spacesGrid() {
            return false;
        }
    }

    record Image(Picture picture) implements ObjectPicture {
        @Override
        public float width() {
            return picture.width();
        }

        @Override
        public float height() {
            return picture.height();
        }

        @Override
        public boolean spacesGrid() {
            return false;
        }
    }

    /** A bitmap or lines, shown upright. */
    record Drawing(Picture picture, Mask mask) implements ObjectPicture {
        @Override
        public float width() {
            return picture.width();
        }

        @Override
        public float height() {
            return picture.height();
        }
    }

    /** A bitmap or lines, shown turned to an object's heading. */
    record Turning(RotatablePicture art) implements ObjectPicture {
        @Override
        public float width() {
            return art.side();
        }

        @Override
        public float height() {
            return art.side();
        }
    }
}
