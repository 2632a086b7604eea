package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.Mask;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.RotatablePicture;
import org.jspecify.annotations.Nullable;

/** One object's picture at its heading. It is redrawn when the whole degree or the frame changes, for drawing and collision alike. */
final class TurnedPicture {
    final Picture picture;
    private final Mask mask;

    private @Nullable RotatablePicture art;
    private int degrees;
    private boolean masked;

    private TurnedPicture(int side) {
        picture = new Picture(side, side, new int[side * side]);
        mask = new Mask(picture);
    }

    @SuppressWarnings("ReferenceEquality") // Equal art that is another object is only drawn again.
    static TurnedPicture of(GameObject object, RotatablePicture art) {
        int side = art.side();
        if (object.turned == null || object.turned.picture.width() != side) {
            object.turned = new TurnedPicture(side);
        }
        TurnedPicture turned = object.turned;
        int degrees = RotatablePicture.degreesOf(object.heading);
        if (turned.art != art || turned.degrees != degrees) {
            turned.art = art;
            turned.degrees = degrees;
            turned.masked = false;
            art.turn(degrees, turned.picture.pixels());
            turned.picture.changed(0, 0, side, side);
        }
        return turned;
    }

    Mask mask() {
        if (!masked) {
            mask.read(picture);
            masked = true;
        }
        return mask;
    }
}
