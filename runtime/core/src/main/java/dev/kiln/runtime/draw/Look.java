package dev.kiln.runtime.draw;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the instances that share it are drawn: a picture stretched over a quad, and recoloured. A draw list reuses its
 * looks, so one is valid until the list is cleared.
 *
 * <p>The quad is centred {@link #forward} ahead of the instance. The picture's middle row lies {@link #cross} of the way
 * from the back to the front, and the width tapers from {@link #backScale} to {@link #frontScale}. A negative width or
 * length mirrors the picture.
 *
 * <p>A pixel's red, green and blue are the weights of colour slots A, B and C. With each slot's alpha clamped to 0..1, the
 * premultiplied result is the weighted sum of the slots' premultiplied colours, times the pixel's alpha, clamped to 0..1.
 */
public final class Look {
    /** Floats in {@link #colors}. */
    public static final int COLOR_FLOATS = 12;
    /** The picture; without one the quad is filled with slot A. */
    public @Nullable Picture picture;
    /** The picture that it is fading into, if any. */
    public @Nullable Picture nextPicture;
    /** How far that fade has gone, from 0 to 1. */
    public float fade;
    /** World units across. */
    public float width;
    /** World units along the facing. */
    public float length;
    /** Where the picture's middle row lies: 0 at the back, 1 at the front. */
    public float cross;
    /** The share of the width at the back. */
    public float backScale;
    /** The share of the width at the front. */
    public float frontScale;
    /** World units from the instance to the quad's centre, along the facing. */
    public float forward;
    /** Multiplies the result, from 0 to 1. */
    public float opacity;
    /** Red, green, blue and alpha of slot A, then B, then C. Glow takes them past 1. */
    public final float[] colors = new float[COLOR_FLOATS];

    Look() {}

    void reset() {
        picture = null;
        nextPicture = null;
        fade = 0;
        width = 1;
        length = 1;
        cross = 0.5f;
        backScale = 1;
        frontScale = 1;
        forward = 0;
        opacity = 1;
        Arrays.fill(colors, 1);
    }
}
