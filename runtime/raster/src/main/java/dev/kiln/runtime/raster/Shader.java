package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.mipmap.MipmapCache;
import dev.kiln.runtime.internal.mipmap.PremultipliedColor;

/** Colours the points of one look at a time, as {@link Look} specifies. */
final class Shader {
    /** Keeps divisions finite where a quad tapers to nothing, or its middle row lies at one end. */
    static final float TINY = 1e-6f;

    float haloReach;
    private final MipmapCache mipmaps = new MipmapCache();
    private final Sampler first = new Sampler(mipmaps);
    private final Sampler next = new Sampler(mipmaps);
    private final float[] slots = new float[Look.COLOR_FLOATS];
    private final float[] halo = new float[3];
    private final PremultipliedColor texel = new PremultipliedColor();
    private final PremultipliedColor color = new PremultipliedColor();
    private Look look = new Look();

    /** The share of a pixel, centred {@code at}, that lies within {@code half} of 0. */
    static float overlap(float at, float pixel, float half) {
        return Math.max(0, Math.min(at + pixel / 2, half) - Math.max(at - pixel / 2, -half)) / pixel;
    }

    void use(Look look) {
        this.look = look;
        first.use(look.picture, look);
        next.use(look.nextPicture, look);
        for (int i = 0; i < slots.length; i++) {
            slots[i] = look.premultiplied(i);
        }
        for (int i = 0; i < halo.length; i++) {
            halo[i] = look.halo(i);
        }
        haloReach = look.haloReach();
    }

    /** Whether the look's picture may abut another. */
    boolean isTile() {
        return first.isTile();
    }

    /** Says what shares of the quad's width and length one screen pixel spans. */
    void setPixelSize(float across, float along) {
        first.setPixelSize(across, along);
        next.setPixelSize(across, along);
    }

    /**
     * The colour at a point, which is valid until the next call.
     *
     * @param u from 0 at the quad's left to 1 at its right
     * @param along from 0 at its back to 1 at its front
     * @param covered the share of the screen pixel that the quad covers
     * @param lit the share of the halo's light that falls here
     */
    PremultipliedColor shade(float u, float along, float covered, float lit) {
        texel.set(0, 0, 0, 0);
        if (look.picture == null) {
            texel.set(covered, covered, covered, covered);
        } else {
            float fade = look.nextPicture == null ? 0 : Scalars.clamp01(look.fade);
            float v =
                    along < look.cross ? 1 - along / look.cross / 2 : (1 - along) / Math.max(1 - look.cross, TINY) / 2;
            first.sample(u, v, covered * (1 - fade), texel);
            next.sample(u, v, covered * fade, texel);
        }
        if (look.ownColors || look.picture == null) {
            color.set(texel.red * slots[0], texel.green * slots[1], texel.blue * slots[2], texel.alpha * slots[3]);
        } else {
            float black = Math.max(0, texel.alpha - texel.red - texel.green - texel.blue);
            float blackAlpha = Math.max(slots[3], Math.max(slots[7], slots[11]));
            color.set(weigh(0), weigh(1), weigh(2), weigh(3) + black * blackAlpha);
        }
        float light = lit * (1 - texel.alpha);
        float opacity = Scalars.clamp01(look.opacity);
        color.set(
                opacity * (clamp(color.red) + light * halo[0]),
                opacity * (clamp(color.green) + light * halo[1]),
                opacity * (clamp(color.blue) + light * halo[2]),
                look.additive ? 0 : opacity * clamp(color.alpha));
        return color;
    }

    private float weigh(int component) {
        return texel.red * slots[component] + texel.green * slots[4 + component] + texel.blue * slots[8 + component];
    }

    private float clamp(float component) {
        return Scalars.clamp(component, 0, texel.alpha);
    }
}
