package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Picture;

/** Something that can be drawn at any whole heading, always in a square of the same size. */
public interface RotatablePicture {
    /** The side of that square, in pixels. */
    int side();

    /** Draws it, turned by 0 to 359 degrees clockwise, over every pixel of that square. */
    void turn(int degrees, int[] square);

    /** A picture that turns by nearest pixel, so that its colours stay flat and its edges hard. */
    static RotatablePicture of(Picture picture) {
        return new PictureRotator(picture);
    }

    /** The side of the square that a picture of some size turns in. */
    static int sideFor(int width, int height) {
        return (int) Math.ceil(Math.sqrt((double) width * width + (double) height * height));
    }

    /** The whole degree, from 0 to 359, that a heading is drawn at. */
    static int degreesOf(float heading) {
        return PictureTransforms.round(normal(heading)) % 360;
    }

    /** The same heading, from 0 up to 360. */
    static float normal(float heading) {
        float rest = heading % 360;
        return rest < 0 ? (rest + 360) % 360 : rest + 0f;
    }
}
