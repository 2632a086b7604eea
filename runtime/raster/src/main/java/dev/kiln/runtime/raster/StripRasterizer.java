package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.Strip;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** Lays strips on a surface, as two triangles to a segment. The OpenGL renderer's shaders do the same arithmetic. */
final class StripRasterizer {
    /** A corner of a segment, a little outside the strip's edge so that the edge can be smoothed. */
    private static final class Corner {
        float x, y;
        /** Pixels to the right of the strip's middle. */
        float across;
        /** Pixels from the middle to an edge. */
        float halfWidth;

        float along;
    }

    private final Shader shader;
    private final Surface surface;
    private final Corner backLeft = new Corner();
    private final Corner backRight = new Corner();
    private final Corner frontLeft = new Corner();
    private final Corner frontRight = new Corner();

    StripRasterizer(Shader shader, Surface surface) {
        this.shader = shader;
        this.surface = surface;
    }

    void draw(Strip strip) {
        shader.use(strip.look());
        shader.setPixelSize(1 / (strip.width() * surface.scale), 1 / (strip.length() * surface.scale));
        for (int segment = 0; segment < strip.segments(); segment++) {
            place(strip, segment, backLeft, backRight);
            place(strip, segment + 1, frontLeft, frontRight);
            scan(backLeft, backRight, frontLeft, strip.look().crisp);
            scan(backRight, frontLeft, frontRight, strip.look().crisp);
        }
    }

    private void place(Strip strip, int point, Corner left, Corner right) {
        left.x = surface.column(strip.leftX(point));
        left.y = surface.row(strip.leftY(point));
        right.x = surface.column(strip.rightX(point));
        right.y = surface.row(strip.rightY(point));
        float width = Math.max(Vectors.dist(right.x - left.x, right.y - left.y), Shader.TINY);
        float rightwardX = (right.x - left.x) / width;
        float rightwardY = (right.y - left.y) / width;
        left.x -= rightwardX * strip.leftOutset(point);
        left.y -= rightwardY * strip.leftOutset(point);
        right.x += rightwardX * strip.rightOutset(point);
        right.y += rightwardY * strip.rightOutset(point);
        left.across = -width / 2 - strip.leftOutset(point);
        right.across = width / 2 + strip.rightOutset(point);
        left.halfWidth = right.halfWidth = width / 2;
        left.along = right.along = strip.along(point);
    }

    private void scan(Corner a, Corner b, Corner c, boolean crisp) {
        double area = side(a, b, c.x, c.y);
        if (area < 0) {
            scanClockwise(a, c, b, crisp);
        } else if (area > 0) {
            scanClockwise(a, b, c, crisp);
        }
    }

    private void scanClockwise(Corner a, Corner b, Corner c, boolean crisp) {
        int left = Math.max(surface.left, (int) Math.min(a.x, Math.min(b.x, c.x)));
        int right = Math.min(surface.right - 1, (int) Math.max(a.x, Math.max(b.x, c.x)));
        int top = Math.max(surface.top, (int) Math.min(a.y, Math.min(b.y, c.y)));
        int bottom = Math.min(surface.bottom - 1, (int) Math.max(a.y, Math.max(b.y, c.y)));
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                double toA = side(b, c, column + 0.5, row + 0.5);
                double toB = side(c, a, column + 0.5, row + 0.5);
                double toC = side(a, b, column + 0.5, row + 0.5);
                if (isInside(toA, b, c) && isInside(toB, c, a) && isInside(toC, a, b)) {
                    double sum = toA + toB + toC;
                    float across = (float) ((toA * a.across + toB * b.across + toC * c.across) / sum);
                    float half = (float) ((toA * a.halfWidth + toB * b.halfWidth + toC * c.halfWidth) / sum);
                    float along = (float) ((toA * a.along + toB * b.along + toC * c.along) / sum);
                    float covered = crisp ? (Math.abs(across) < half ? 1 : 0) : Shader.overlap(across, 1, half);
                    surface.blend(
                            column, row, shader.shade(Scalars.clamp01(across / half / 2 + 0.5f), along, covered, 0));
                }
            }
        }
    }

    /** Twice the signed area between an edge and a point. Reversing the edge gives exactly the negative. */
    private static double side(Corner from, Corner to, double x, double y) {
        return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
    }

    /** A pixel whose centre is just on an edge goes to one of the two triangles that share the edge. */
    private static boolean isInside(double side, Corner from, Corner to) {
        return side > 0 || (side == 0 && (to.y == from.y ? to.x > from.x : to.y < from.y));
    }
}
