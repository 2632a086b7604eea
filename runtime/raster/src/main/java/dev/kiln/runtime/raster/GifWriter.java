package dev.kiln.runtime.raster;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes an animated GIF that loops for ever, a frame at a time. */
public final class GifWriter implements Closeable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final OutputStream bytes;
    private final ImageOutputStream out;
    private double seconds;

    /** Starts a file, in place of any that is there. */
    public GifWriter(Path file) throws IOException {
        bytes = Files.newOutputStream(file);
        out = new MemoryCacheImageOutputStream(bytes);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Adds what a rasteriser shows. Browsers slow down a frame that lasts under a fiftieth of a second. */
    public void add(Rasterizer frame, double duration) throws IOException {
        BufferedImage image = frame.image();
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
        // The format counts in hundredths of a second. Rounding the running total keeps the whole run in time.
        long hundredths = Math.round(100 * (seconds + duration)) - Math.round(100 * seconds);
        child(root, "GraphicControlExtension").setAttribute("delayTime", Long.toString(hundredths));
        child(root, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");

        if (seconds == 0) {
            root.appendChild(loopForEver());
        }
        metadata.setFromTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        out.flush();
        seconds += duration;
    }

    @Override
    public void close() throws IOException {
        try (bytes;
                out) {
            writer.endWriteSequence();
        }
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.getElementsByTagName(name).item(0);
    }

    private static IIOMetadataNode loopForEver() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }
}
