package dev.kiln.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();

    @BeforeEach
    void writeContent() throws IOException {
        Files.writeString(folder.resolve("a.json"), """
                {
                  "shot": {"numBulletsInVolley": 1, "bullets": [".ball"]},
                  "ball": {
                    "startSpeed": 60,
                    "lifetime": 9,
                    "keyframes": [
                      {"radius": 10, "sprite": "sprites/circle/simple", "colorB1": "#00ff00", "colorC1": "#ff0000"}
                    ]
                  }
                }
                """);
    }

    @Test
    void aPngShowsTheLastTickInTheShapeOfTheArena() throws IOException {
        assertEquals(0, render("new/shot.PNG", "a.shot --ticks 50 --arena 100,200 --size 400"), errors::toString);
        BufferedImage image = ImageIO.read(folder.resolve("new/shot.PNG").toFile());
        assertEquals("200x400", image.getWidth() + "x" + image.getHeight());
        assertEquals(0xFFFF0000, image.getRGB(100, 100), "the bullet's core, 50 units up");
        assertEquals(0xFF00FF00, image.getRGB(111, 100), "its middle band");
        assertEquals(0xFFFFFFFF, image.getRGB(100, 300), "the player");
    }

    @Test
    void aGifHasAFrameForEveryNthTickAndOneForTheLast() throws IOException {
        assertEquals(0, render("shot.gif", "a.shot --ticks 10 --every 3 --size 40"), errors::toString);
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("shot.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertEquals(4, reader.getNumImages(true));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "shot.jpg, a.shot, --out must end in .png or .gif",
        "shot.png, a.shot --size 8193, --size must be from 1 to 8192",
        "shot.gif, a.shot --every 0, --every must be at least 1",
        "shot.png, a.shot a.shot, name one id",
        "shot.png, a.shoot, did you mean `a.shot`?"
    })
    void aWrongCommandLineWritesNothing(String file, String arguments, String message) {
        assertEquals(2, render(file, arguments));
        assertTrue(errors.toString().contains(message), errors::toString);
        assertFalse(Files.exists(folder.resolve(file)));
    }

    private int render(String file, String arguments) {
        Stream<String> start = Stream.of("render", "--out", folder.resolve(file).toString(), folder.toString());
        return Kiln.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(errors),
                Stream.concat(start, Stream.of(arguments.split(" "))).toArray(String[]::new));
    }
}
