package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/**
 * Lays instances on a surface. An instance's own coordinates are {@code s} across and {@code t} along its facing, both
 * from -0.5 to 0.5. The OpenGL renderer's shaders do the same arithmetic.
 */
final class Quad {
    /** Keeps divisions finite where a quad tapers to nothing, or its middle row lies at one end. */
    private static final float TINY = 1e-6f;

    private final Rgba color = new Rgba();
    /** The pixels that one unit of {@code s}, and of {@code t}, spans. Pixel rows count downward. */
    private float acrossX, acrossY, alongX, alongY;
    /** How much of {@code s}, and of {@code t}, one pixel spans. */
    private float pixelS, pixelT;
    /** The halo's half axes, in {@code s} and {@code t}. */
    private float haloS, haloT;

    void draw(DrawList list, int instance, Shader shader, Surface surface) {
        Look look = list.look(list.looks()[instance]);
        float scale = list.scaleOn(surface.width, surface.height);
        float facingX = Angles.angleToVecX(list.angle()[instance]);
        float facingY = Angles.angleToVecY(list.angle()[instance]);
        acrossX = facingY * look.width * scale;
        acrossY = facingX * look.width * scale;
        alongX = facingX * look.length * scale;
        alongY = -facingY * look.length * scale;
        skew(list.skewX()[instance], -list.skewY()[instance]);
        scan(
                surface.width / 2f + (list.x()[instance] + facingX * look.forward - list.viewX()) * scale,
                surface.height / 2f - (list.y()[instance] + facingY * look.forward - list.viewY()) * scale,
                look,
                shader,
                surface);
    }

    private void skew(float x, float y) {
        float length = Math.max(Vectors.dist(x, y), TINY);
        float across = (acrossX * x + acrossY * y) / length;
        float along = (alongX * x + alongY * y) / length;
        acrossX += x * across;
        acrossY += y * across;
        alongX += x * along;
        alongY += y * along;
    }

    private void scan(float centreX, float centreY, Look look, Shader shader, Surface surface) {
        float area = acrossX * alongY - acrossY * alongX;
        if (!(Math.abs(area) > TINY)) {
            return;
        }
        pixelS = Vectors.dist(alongX, alongY) / Math.abs(area);
        pixelT = Vectors.dist(acrossX, acrossY) / Math.abs(area);
        float widest = Math.max(Math.max(look.backScale, look.frontScale), TINY);
        haloS = widest / 2 + shader.haloReach / Math.abs(look.width);
        haloT = 0.5f + shader.haloReach / Math.abs(look.length);
        float reachS = haloS + pixelS / 2;
        float reachT = haloT + pixelT / 2;
        float reachX = Math.abs(acrossX) * reachS + Math.abs(alongX) * reachT;
        float reachY = Math.abs(acrossY) * reachS + Math.abs(alongY) * reachT;
        int left = Math.max(surface.left, Math.round(centreX - reachX));
        int right = Math.min(surface.right, Math.round(centreX + reachX));
        int bottom = Math.min(surface.bottom, Math.round(centreY + reachY));
        shader.setPixelSize(look, pixelS / widest, pixelT);
        for (int row = Math.max(surface.top, Math.round(centreY - reachY)); row < bottom; row++) {
            for (int column = left; column < right; column++) {
                float x = column + 0.5f - centreX;
                float y = row + 0.5f - centreY;
                float s = (x * alongY - y * alongX) / area;
                float t = (y * acrossX - x * acrossY) / area;
                if (Math.abs(s) < reachS && Math.abs(t) < reachT) {
                    shade(s, t, look, shader);
                    surface.blend(column, row, color);
                }
            }
        }
    }

    private void shade(float s, float t, Look look, Shader shader) {
        if (look.crisp) {
            // A pixel's centre often lies just on an edge, where rounding would decide. This leans it right and down.
            s += pixelS / 64;
            t -= pixelT / 64;
        }
        float along = Scalars.clamp01(t + 0.5f);
        float taper = Math.max(Scalars.ease(look.backScale, look.frontScale, along), TINY);
        float covered = look.crisp
                ? (Math.abs(s) < taper / 2 && Math.abs(t) < 0.5f ? 1 : 0)
                : overlap(s, pixelS, taper / 2) * overlap(t, pixelT, 0.5f);
        float v = along < look.cross ? 1 - along / look.cross / 2 : (1 - along) / Math.max(1 - look.cross, TINY) / 2;
        float inside = Math.max(0, 1 - s * s / (haloS * haloS) - t * t / (haloT * haloT));
        shader.shade(look, Scalars.clamp01(s / taper + 0.5f), v, covered, inside * inside, color);
    }

    /** The share of a pixel, centred {@code at}, that lies within {@code half} of 0. */
    private static float overlap(float at, float pixel, float half) {
        return Math.max(0, Math.min(at + pixel / 2, half) - Math.max(at - pixel / 2, -half)) / pixel;
    }
}
