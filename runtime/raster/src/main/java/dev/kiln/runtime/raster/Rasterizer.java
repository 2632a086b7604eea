package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.draw.Strip;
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
    private final QuadRasterizer quads;
    private final StripRasterizer strips;
    private final Look varied = new Look();

    /** A screen of this many pixels. */
    public Rasterizer(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("a picture's width and height must be from 1 to " + MAX_SIDE);
        }
        surface = new Surface(width, height);
        quads = new QuadRasterizer(shader, surface);
        strips = new StripRasterizer(shader, surface);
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
        surface.show(list);
        surface.fill(list.background());
        int drawn = 0;
        for (int number = 0; number < list.stripCount(); number++) {
            Strip strip = list.strip(number);
            drawQuads(list, drawn, strip.firstInstance());
            strips.draw(strip);
            drawn = strip.firstInstance() + strip.segments();
        }
        drawQuads(list, drawn, list.size());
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

    private void drawQuads(DrawList list, int from, int to) {
        BaseLooks looks = list.baseLooks();
        int[] numbers = looks.numbers();
        for (int i = from; i < to; i++) {
            boolean varies = looks.varied(numbers[i]) != 0;
            Look look = varies ? looks.resolve(i, varied) : looks.get(numbers[i]);
            if (varies || i == from || numbers[i] != numbers[i - 1]) {
                shader.use(look);
            }
            quads.draw(list, i, look);
        }
    }
}
