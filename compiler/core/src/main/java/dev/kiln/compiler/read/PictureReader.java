package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.runtime.draw.Picture;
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
                    return Optional.of(
                            new Picture(width, height, reader.read(0).getRGB(0, 0, width, height, null, 0, width)));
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
}
