package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.Scalars;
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
 * premultiplied result is the weighted sum of the slots' premultiplied colours, clamped to 0..1, times the pixel's alpha.
 * What the weights leave short of 1 is black, as opaque as the most opaque slot, so shading and outlines survive.
 * With {@link #ownColors} the pixel keeps its colour instead, multiplied by slot A.
 *
 * <p>Nothing outside the part of the picture that is shown tints its edges. A picture that fills most of one of its sides is
 * taken for a tile, and its edges are not faded inward, so that tiles which abut leave no seam.
 *
 * <p>What glow takes past 1 is not lost to the clamp: it shines round the picture as a {@link #halo}.
 */
public final class Look {
    /** Floats in {@link #colors}. */
    public static final int COLOR_FLOATS = 12;

    /** The most light that a halo adds, at its centre. */
    private static final float HALO_LIGHT = 0.9f;
    /** How far a halo reaches past the quad, as a share of the quad's shorter side. */
    private static final float HALO_REACH = 0.5f;
    /** The picture; without one the quad is filled with slot A. */
    public @Nullable Picture picture;
    /** The picture that it is fading into, if any. */
    public @Nullable Picture nextPicture;
    /** How far that fade has gone, from 0 to 1. */
    public float fade;
    /** Whether the picture's colours are shown, multiplied by slot A, rather than replaced by the three slots. */
    public boolean ownColors;
    /** Whether pixels are hard squares and the quad's edges are hard, as pixel art wants. Otherwise both are smoothed. */
    public boolean crisp;
    /** Whether its colour is added to what lies under it, as light is, rather than covering it. */
    public boolean additive;
    /** The left edge of the part of the picture to show, as a share of its width. */
    public float left;
    /** The top edge of that part, as a share of the picture's height. */
    public float top;
    /** The right edge of that part. */
    public float right;
    /** The bottom edge of that part. */
    public float bottom;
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

    /** A white unit square. */
    public Look() {
        reset();
    }

    /** Makes this look the same as another, and returns it. */
    public Look set(Look other) {
        picture = other.picture;
        nextPicture = other.nextPicture;
        fade = other.fade;
        ownColors = other.ownColors;
        crisp = other.crisp;
        additive = other.additive;
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        width = other.width;
        length = other.length;
        cross = other.cross;
        backScale = other.backScale;
        frontScale = other.frontScale;
        forward = other.forward;
        opacity = other.opacity;
        System.arraycopy(other.colors, 0, colors, 0, COLOR_FLOATS);
        return this;
    }

    /** Sets all three slots to a colour written {@code 0xAARRGGBB}, and returns this look. */
    public Look color(int argb) {
        return color(0, argb).color(1, argb).color(2, argb);
    }

    /** Sets slot A (0), B (1) or C (2) to a colour written {@code 0xAARRGGBB}, and returns this look. */
    public Look color(int slot, int argb) {
        colors[4 * slot] = (argb >> 16 & 0xFF) / 255f;
        colors[4 * slot + 1] = (argb >> 8 & 0xFF) / 255f;
        colors[4 * slot + 2] = (argb & 0xFF) / 255f;
        colors[4 * slot + 3] = (argb >>> 24) / 255f;
        return this;
    }

    /** Sets the quad's size in world units, and returns this look. */
    public Look size(float width, float length) {
        this.width = width;
        this.length = length;
        return this;
    }

    /** One of {@link #colors} with premultiplied alpha, which is clamped to 0..1. */
    public float premultiplied(int index) {
        float alpha = Scalars.clamp01(colors[index | 3]);
        return index % 4 == 3 ? alpha : alpha * colors[index];
    }

    /**
     * The halo's red (0), green (1) or blue (2). The halo is an ellipse that reaches {@link #haloReach} past each side of
     * the quad. At a share r of the way from its centre to its edge, it adds this light times (1 - r²)² wherever the
     * picture is clear.
     */
    public float halo(int component) {
        float brightest = Math.max(premultiplied(component), premultiplied(4 + component));
        brightest = Math.max(brightest, premultiplied(8 + component));
        return brightest > 1 ? HALO_LIGHT * (1 - 1 / brightest) : 0;
    }

    /** World units from the quad to the edge of the halo; 0 if there is no halo. */
    public float haloReach() {
        return halo(0) + halo(1) + halo(2) > 0 ? HALO_REACH * Math.min(Math.abs(width), Math.abs(length)) : 0;
    }

    boolean isSameAs(Look other) {
        return picture == other.picture
                && nextPicture == other.nextPicture
                && fade == other.fade
                && ownColors == other.ownColors
                && crisp == other.crisp
                && additive == other.additive
                && left == other.left
                && top == other.top
                && right == other.right
                && bottom == other.bottom
                && width == other.width
                && length == other.length
                && cross == other.cross
                && backScale == other.backScale
                && frontScale == other.frontScale
                && forward == other.forward
                && opacity == other.opacity
                && Arrays.equals(colors, other.colors);
    }

    void reset() {
        picture = null;
        nextPicture = null;
        fade = 0;
        ownColors = false;
        crisp = false;
        additive = false;
        left = 0;
        top = 0;
        right = 1;
        bottom = 1;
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
