package dev.kiln.compiler.read;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws the standard sprites, each as three nested bands: red at the rim, then green, then blue at the core. */
final class StandardSprites {
    /**
     * One sprite.
     *
     * @param outline how far out a point of the square from -1 to 1 lies: 0 at the centre, 1 on the edge
     * @param rim where the red band starts
     * @param core where the blue one ends
     */
    record Sprite(DoubleBinaryOperator outline, double rim, double core) {}

    private static final int SIDE = 64;

    static final Map<String, Sprite> ALL = new TreeMap<>(Map.of(
            "sprites/circle/simple", new Sprite(StrictMath::hypot, 0.75, 0.5),
            "sprites/circle/thinEdge", new Sprite(StrictMath::hypot, 0.88, 0.72),
            "sprites/circle/triangle2",
                    new Sprite((x, y) -> Math.max(-2 * y, y + Math.sqrt(3) * Math.abs(x)), 0.72, 0.42),
            "sprites/diamond/simple", new Sprite((x, y) -> Math.abs(x) + Math.abs(y), 0.72, 0.42),
            "sprites/rect/simple", new Sprite((x, y) -> Math.max(Math.abs(x), Math.abs(y)), 0.75, 0.45)));

    private StandardSprites() {}

    static InputStream png(Sprite sprite) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double out = sprite.outline().applyAsDouble((2.0 * column + 1) / SIDE - 1, 1 - (2.0 * row + 1) / SIDE);
                int red = past(out, sprite.rim());
                int blue = 255 - past(out, sprite.core());
                image.setRGB(column, row, (255 - past(out, 0.96)) << 24 | red << 16 | (255 - red - blue) << 8 | blue);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    /** From 0 to 255 across a soft edge. */
    private static int past(double out, double edge) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, 0.5 + (out - edge) / 0.08)));
    }
}
