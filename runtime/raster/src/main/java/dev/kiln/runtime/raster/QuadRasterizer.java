package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.mipmap.PremultipliedColor;

/**
 * Lays instances on a surface. An instance's own coordinates are {@code s} across and {@code t} along its facing, both
 * from -0.5 to 0.5. The OpenGL renderer's shaders do the same arithmetic.
 */
final class QuadRasterizer {
    /** A quad is upright if its sides drift from the screen's axes by less than this many pixels. */
    private static final float UPRIGHT = 0.02f;

    private final Shader shader;
    private final Surface surface;
    /** The pixels that one unit of {@code s}, and of {@code t}, spans. Pixel rows count downward. */
    private float acrossX, acrossY, alongX, alongY;
    /** How much of {@code s}, and of {@code t}, one pixel spans. */
    private float pixelS, pixelT;
    /** The halo's half axes, in {@code s} and {@code t}. */
    private float haloS, haloT;
    /** A small step right and down, which settles the side of a hard edge for a pixel whose centre lies just on it. */
    private float leanS, leanT;
    /** Whether a pixel is wholly in or out, by its centre. */
    private boolean hard;
    /** Pixels by which smooth edges are moved outward. */
    private float outset;

    QuadRasterizer(Shader shader, Surface surface) {
        this.shader = shader;
        this.surface = surface;
    }

    /** Draws an instance in the look that the shader is using. */
    void draw(DrawList list, int instance, Look look) {
        float facingX = Angles.angleToVecX(list.angle()[instance]);
        float facingY = Angles.angleToVecY(list.angle()[instance]);
        acrossX = facingY * look.width * surface.scale;
        acrossY = facingX * look.width * surface.scale;
        alongX = facingX * look.length * surface.scale;
        alongY = -facingY * look.length * surface.scale;
        skew(list.skewX()[instance], -list.skewY()[instance]);
        scan(
                surface.column(list.x()[instance] + facingX * look.forward),
                surface.row(list.y()[instance] + facingY * look.forward),
                look);
    }

    private void skew(float x, float y) {
        float length = Math.max(Vectors.dist(x, y), Shader.TINY);
        float across = (acrossX * x + acrossY * y) / length;
        float along = (alongX * x + alongY * y) / length;
        acrossX += x * across;
        acrossY += y * across;
        alongX += x * along;
        alongY += y * along;
    }

    private void scan(float centreX, float centreY, Look look) {
        float area = acrossX * alongY - acrossY * alongX;
        if (!(Math.abs(area) > Shader.TINY)) {
            return;
        }
        pixelS = Vectors.dist(alongX, alongY) / Math.abs(area);
        pixelT = Vectors.dist(acrossX, acrossY) / Math.abs(area);
        leanS = (alongY - alongX) / area / 64;
        leanT = (acrossX - acrossY) / area / 64;
        chooseEdges(look);
        float widest = Math.max(Math.max(look.backScale, look.frontScale), Shader.TINY);
        haloS = widest / 2 + shader.haloReach / Math.abs(look.width);
        haloT = 0.5f + shader.haloReach / Math.abs(look.length);
        float reachS = haloS + pixelS * (0.5f + outset);
        float reachT = haloT + pixelT * (0.5f + outset);
        float reachX = Math.abs(acrossX) * reachS + Math.abs(alongX) * reachT;
        float reachY = Math.abs(acrossY) * reachS + Math.abs(alongY) * reachT;
        int left = Math.max(surface.left, Math.round(centreX - reachX));
        int right = Math.min(surface.right, Math.round(centreX + reachX));
        int bottom = Math.min(surface.bottom, Math.round(centreY + reachY));
        shader.setPixelSize(pixelS / widest, pixelT);
        for (int row = Math.max(surface.top, Math.round(centreY - reachY)); row < bottom; row++) {
            for (int column = left; column < right; column++) {
                float x = column + 0.5f - centreX;
                float y = row + 0.5f - centreY;
                float s = (x * alongY - y * alongX) / area;
                float t = (y * acrossX - x * acrossY) / area;
                if (Math.abs(s) < reachS && Math.abs(t) < reachT) {
                    surface.blend(
                            column, row, look.crisp ? shade(s + leanS, t + leanT, 0, look) : shade(s, t, 1, look));
                }
            }
        }
    }

    /**
     * Two smoothed edges that meet each half cover the pixels between them, and the background shows through. So an upright tile
     * has hard edges, and a turned one is smoothed only outside itself.
     */
    private void chooseEdges(Look look) {
        boolean tile = shader.isTile() && Math.max(pixelS, pixelT) < 0.55f && look.backScale == look.frontScale;
        float drift = Math.min(Math.abs(acrossX), Math.abs(acrossY)) + Math.min(Math.abs(alongX), Math.abs(alongY));
        hard = look.crisp || (tile && drift < UPRIGHT);
        outset = tile && !hard ? 0.5f : 0;
    }

    /** The colour at a point. {@code lean} is 0 if the point has been leant already, and otherwise 1. */
    private PremultipliedColor shade(float s, float t, float lean, Look look) {
        float along = Scalars.clamp01(t + 0.5f);
        float taper = Math.max(Scalars.ease(look.backScale, look.frontScale, along), Shader.TINY);
        float covered = hard
                ? (Math.abs(s + lean * leanS) < taper / 2 && Math.abs(t + lean * leanT) < 0.5f ? 1 : 0)
                : Shader.overlap(s, pixelS, taper / 2 + outset * pixelS)
                        * Shader.overlap(t, pixelT, 0.5f + outset * pixelT);
        float inside = Math.max(0, 1 - s * s / (haloS * haloS) - t * t / (haloT * haloT));
        return shader.shade(Scalars.clamp01(s / taper + 0.5f), along, covered, inside * inside);
    }
}
