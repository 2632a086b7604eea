package dev.kiln.compiler.read;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws the standard sprites, each as three nested bands: red at the rim, then green, then blue at the core. The rim
 * darkens at its very edge, so that bullets of one colour stay distinct where they overlap.
 */
final class StandardSprites {
    /**
     * One sprite.
     *
     * @param outline how far out a point of the square from -1 to 1 lies: 0 in the middle, 1 on the edge. Up is forward.
     * @param rim where the red band starts
     * @param core where the blue one ends
     * @param blur the width of the blend from one band to the next
     */
    record Sprite(DoubleBinaryOperator outline, double rim, double core, double blur) {}

    private static final int SIDE = 128;
    private static final double SHARP = 0.05;
    private static final double EDGE_WIDTH = 0.2;
    private static final double EDGE_DARKNESS = 0.75;

    static final Map<String, Sprite> ALL = new TreeMap<>(Map.ofEntries(
            sharp("sprites/circle/simple", StrictMath::hypot, 0.7, 0.45),
            sharp("sprites/circle/thinEdge", StrictMath::hypot, 0.8, 0.66),
            Map.entry("sprites/circle/soft", new Sprite(StrictMath::hypot, 0.62, 0.3, 0.32)),
            sharp("sprites/circle/ring", (x, y) -> Math.abs(StrictMath.hypot(x, y) - 0.76) / 0.24, 0.6, 0.25),
            sharp("sprites/circle/triangle2", (x, y) -> Math.max(-2 * y, y + Math.sqrt(3) * Math.abs(x)), 0.66, 0.38),
            sharp("sprites/circle/star", StandardSprites::star, 0.66, 0.38),
            sharp("sprites/circle/cross", StandardSprites::cross, 0.66, 0.38),
            sharp("sprites/diamond/simple", (x, y) -> Math.abs(x) + Math.abs(y), 0.66, 0.38),
            sharp("sprites/diamond/arrow", StandardSprites::arrow, 0.66, 0.38),
            sharp("sprites/diamond/petal", (x, y) -> (Math.abs(x) + Math.sqrt(x * x + 4 * y * y)) / 2, 0.68, 0.4),
            sharp("sprites/rect/simple", (x, y) -> Math.max(Math.abs(x), Math.abs(y)), 0.7, 0.42),
            Map.entry("sprites/rect/beam", new Sprite((x, y) -> Math.abs(x), 0.6, 0.25, 0.25))));

    /** A preview reads its sprites again after every save. */
    private static final Map<Sprite, byte[]> DRAWN = new ConcurrentHashMap<>();

    private StandardSprites() {}

    static InputStream png(Sprite sprite) throws IOException {
        byte[] png = DRAWN.get(sprite);
        if (png == null) {
            png = draw(sprite);
            DRAWN.put(sprite, png);
        }
        return new ByteArrayInputStream(png);
    }

    private static byte[] draw(Sprite sprite) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double out = sprite.outline().applyAsDouble((2.0 * column + 1) / SIDE - 1, 1 - (2.0 * row + 1) / SIDE);
                image.setRGB(column, row, pixel(sprite, out));
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    private static Map.Entry<String, Sprite> sharp(String id, DoubleBinaryOperator outline, double rim, double core) {
        return Map.entry(id, new Sprite(outline, rim, core, SHARP));
    }

    private static int pixel(Sprite sprite, double out) {
        double rim = past(out, sprite.rim(), sprite.blur());
        double core = 1 - past(out, sprite.core(), sprite.blur());
        double alpha = 1 - past(out, 1 - sprite.blur() / 2, sprite.blur());
        double light = sprite.blur() > SHARP ? 1 : 1 - EDGE_DARKNESS * past(out, 1 - EDGE_WIDTH / 2, EDGE_WIDTH);
        return toByte(alpha) << 24 | toByte(rim * light) << 16 | toByte(1 - rim - core) << 8 | toByte(core);
    }

    /** Five points, one of them forward. */
    private static double star(double x, double y) {
        double fromPoint = Math.abs(StrictMath.IEEEremainder(StrictMath.atan2(x, y), 2 * Math.PI / 5));
        return StrictMath.hypot(x, y) * (StrictMath.cos(fromPoint) + 2 * StrictMath.sin(fromPoint));
    }

    private static double cross(double x, double y) {
        return Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y)) / 0.36);
    }

    /** A head with two barbs. */
    private static double arrow(double x, double y) {
        return Math.max(2 * Math.abs(x) + y, -2 * y - Math.abs(x));
    }

    /** From 0 to 1 across a soft edge. */
    private static double past(double out, double edge, double width) {
        return Math.max(0, Math.min(1, 0.5 + (out - edge) / width));
    }

    private static int toByte(double share) {
        return (int) Math.round(255 * share);
    }
}
