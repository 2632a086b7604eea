package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A screen in memory, which starts black. It shows what a window of the same size would. */
public final class Rasterizer implements Screen {
    /** The most pixels a side. */
    public static final int MAX_SIDE = 8192;

    private final Surface surface;
    private final Shader shader = new Shader();
    private final Quad quad = new Quad();

    /** A screen of this many pixels. */
    public Rasterizer(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("a picture's width and height must be from 1 to " + MAX_SIDE);
        }
        surface = new Surface(width, height);
    }

    @Override
    public int width() {
        return surface.width;
    }

    @Override
    public int height() {
        return surface.height;
    }

    /** Makes it black again, for the next frame. */
    public void clear() {
        surface.clear();
    }

    @Override
    public void draw(DrawList list) {
        surface.clipTo(list);
        surface.fill(list.background());
        for (int i = 0, number = -1; i < list.size(); i++) {
            if (list.looks()[i] != number) {
                number = list.looks()[i];
                shader.use(list.look(number));
            }
            quad.draw(list, i, shader, surface);
        }
    }

    /** The colour of a pixel, counted from the top left, as {@code 0xAARRGGBB}. */
    public int pixel(int x, int y) {
        return surface.pixels[Objects.checkIndex(y, height()) * width() + Objects.checkIndex(x, width())];
    }

    /** A copy of what it shows. */
    public BufferedImage image() {
        BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width(), height(), surface.pixels);
        return image;
    }

    /** Saves what it shows as a PNG file. */
    public void writePng(Path file) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image(), "png", out);
        }
    }
}
