package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.Pixels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads image files. */
public final class PictureReader {
    private PictureReader() {}

    /** A file's pixels; or empty, with a diagnostic. */
    public static Optional<Picture> read(ContentFile file, Diagnostics diagnostics) {
        return file.bytes(diagnostics).flatMap(bytes -> {
            try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
                ImageReader reader = ImageIO.getImageReaders(in).next();
                reader.setInput(in);
                int width = reader.getWidth(0);
                int height = reader.getHeight(0);
                if (Math.max(width, height) <= Limits.PICTURE_SIDE) {
                    return Optional.of(picture(reader.read(0)));
                }
                diagnostics.report(
                        Code.LIMIT,
                        file.span(),
                        "this picture is " + width + " by " + height + ", past the limit of 4096 pixels a side");
            } catch (IOException | RuntimeException e) {
                // The JDK's decoders throw all kinds of unchecked exceptions at damaged files.
                diagnostics.report(
                        Code.UNREADABLE,
                        file.span(),
                        "this file is damaged, or is not a picture",
                        "save it again as a PNG");
            }
            return Optional.empty();
        });
    }

    /** Reads greys from their samples, since the JDK takes those for linear light and would brighten them. */
    private static Picture picture(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return new Picture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        Raster samples = image.getRaster();
        double scale = 255.0 / ((1L << model.getComponentSize(0)) - 1);
        return Pixels.paint(width, height, (x, y) -> {
            int grey = (int) Math.round(scale * samples.getSample(x, y, 0));
            int alpha = model.hasAlpha() ? (int) Math.round(scale * samples.getSample(x, y, 1)) : 0xFF;
            return alpha << 24 | grey * 0x01_0101;
        });
    }
}
