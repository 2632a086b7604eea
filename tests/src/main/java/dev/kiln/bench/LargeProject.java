package dev.kiln.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/**
 * Writes a content root of any size, for timing builds: {@code LargeProject DIR FILES}. Each file has a pattern and a
 * bullet with scripts of their own. Files come in tens, of which nine include the first's bullet.
 */
public final class LargeProject {
    private static final String FILE = """
            {
              "pattern": {
                "numVolleys": 20,
                "numBulletsInVolley": "8 + volleyNum % @N",
                "shootDelay": "lerp(0.5f, 0.1f, patternProgress) + 1f / @N",
                "rotationSpeed": "@N * sin(patternTime)",
                "bullets": [".bullet"]
              },
              "bullet": {
                @BASE,
                "startSpeed": "rand.Float(20f, 40f + @N / 100f)",
                "keyframes": [
                  { "duration": 0.5, "radius": 1, "sprite": "sprites/circle/simple", "colorA1": "color(1, 1f / @N, 0)" },
                  { "duration": 1, "radius": 3, "easingType": "QuadOut", "acceleration": "map(volleyNum, 0, @N, 10f, 50f)" },
                  { "radius": 2, "frictionPercent": 0.01 }
                ]
              }
            }
            """;

    private static final String CARD = """
{
  "kind": "card",
  "color": "red",
  "actions": [{ "projectile": "hitscan", "damage": @N }],
  "chord": { "add": { "damage": 1 } },
  "data": { "price": @N }
}
""";
    private static final String SCRIPT = """
const Float GAP_@N = 0.5f;

Float wave@N(Float time) {
    var phase = time * @N;
    return sin(phase) * GAP_@N;
}
""";
    private static final String SCRIPTED = """
{ "#include": "group0/attack0.pattern", "bullets": ["group0/attack0.bullet"], "angleOffset": "wave@N(patternTime)" }
""";

    private LargeProject() {}

    public static void main(String[] arguments) throws IOException {
        write(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    }

    static void write(Path root, int files) throws IOException {
        for (int i = 0; i < files; i++) {
            String group = "group" + i / 10;
            String base = i % 10 == 0 ? "\"lifetime\": 8" : "\"#include\": \"" + group + "/attack0.bullet\"";
            Path folder = Files.createDirectories(root.resolve(group));
            Files.writeString(
                    folder.resolve("attack" + i % 10 + ".json"),
                    FILE.replace("@BASE", base).replace("@N", Integer.toString(i + 2)));
        }
    }

    /** Adds a card and a sprite for every ten files, and for every fifty a script file and a pattern that uses it. */
    static void addOtherKinds(Path root, int files) throws IOException {
        Path folder = Files.createDirectories(root.resolve("other"));
        for (int i = 0; i < files / 10; i++) {
            String number = Integer.toString(i + 2);
            Files.writeString(folder.resolve("card" + i + ".json"), CARD.replace("@N", number));
            writeSprite(folder.resolve("sprite" + i + ".png"), i);
            if (i % 5 == 0) {
                Files.writeString(folder.resolve("waves" + i + ".script"), SCRIPT.replace("@N", number));
                Files.writeString(folder.resolve("scripted" + i + ".json"), SCRIPTED.replace("@N", number));
            }
        }
    }

    static void writeSprite(Path file, int seed) throws IOException {
        int side = 32;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, new Random(seed).ints((long) side * side).toArray(), 0, side);
        ImageIO.write(image, "png", file.toFile());
    }
}
