package dev.kiln.runtime.internal.mipmap;

/** A colour being worked on, with premultiplied alpha and components from 0 to 1. */
public final class PremultipliedColor {
    public float red, green, blue, alpha;

    public void set(float red, float green, float blue, float alpha) {
        this.red = red;
        this.green = green;
        this.blue = blue;
        this.alpha = alpha;
    }

    /** Adds a share of a pixel with straight alpha. */
    public void add(int argb, float share) {
        float covered = share * (argb >>> 24) * (1f / 255);
        float perStep = covered * (1f / 255);
        red += perStep * (argb >> 16 & 0xFF);
        green += perStep * (argb >> 8 & 0xFF);
        blue += perStep * (argb & 0xFF);
        alpha += covered;
    }

    /** The nearest pixel with straight alpha. */
    int toArgb() {
        float steps = alpha > 0 ? 255 / alpha : 0;
        return Math.round(255 * alpha) << 24
                | Math.round(red * steps) << 16
                | Math.round(green * steps) << 8
                | Math.round(blue * steps);
    }
}
