package dev.kiln.runtime.internal.pixel;

import dev.kiln.runtime.draw.Picture;

/** Turns a picture by copying, for each pixel of the result, the one pixel that lies under it. */
record PictureRotator(Picture source) implements RotatablePicture {
    /** Settles a centre that falls exactly between two pixels, whatever the rounding of the sine. */
    private static final double NUDGE = 0.0001;

    @Override
    public int side() {
        return RotatablePicture.sideFor(source.width(), source.height());
    }

    @Override
    public void turn(int degrees, int[] square) {
        int side = side();
        int width = source.width();
        int height = source.height();
        double sin = SineTable.sin(degrees);
        double cos = SineTable.cos(degrees);
        for (int y = 0; y < side; y++) {
            double v = y + 0.5 - side / 2.0;
            for (int x = 0; x < side; x++) {
                double u = x + 0.5 - side / 2.0;
                double column = u * cos + v * sin + width / 2.0 + NUDGE;
                double row = v * cos - u * sin + height / 2.0 + NUDGE;
                boolean inside = column >= 0 && column < width && row >= 0 && row < height;
                square[y * side + x] = inside ? PictureTransforms.at(source, (int) column, (int) row) : 0;
            }
        }
    }
}
