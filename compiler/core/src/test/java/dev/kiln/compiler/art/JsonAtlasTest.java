package dev.kiln.compiler.art;

import static dev.kiln.compiler.art.Art.assertOneError;
import static dev.kiln.compiler.art.Art.assertShows;
import static dev.kiln.compiler.art.Art.part;
import static dev.kiln.compiler.art.Art.pattern;
import static dev.kiln.compiler.art.Art.png;
import static dev.kiln.compiler.art.Art.sprite;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.pixel.PictureTransforms;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON of Aseprite and TexturePacker. */
class JsonAtlasTest {
    private static final Picture PAGE = pattern(0, 16, 8);
    private static final String ASEPRITE = """
            { "frames": %s,
              "meta": { "app": "https://www.aseprite.org/", "version": "1.3.7-x64", "image": "hero.png", "format": "RGBA8888",
                "size": { "w": 16, "h": 8 }, "scale": "1", "frameTags": [%s], "layers": [], "slices": [] } }""";
    private static final String RUN = "{ \"name\": \"run\", \"from\": 1, \"to\": 3, \"direction\": \"forward\" }";

    @RegisterExtension
    final Sandbox content = new Sandbox().write("art/hero.png", png(PAGE));

    /** Four frames side by side, which last 0.05, 0.1, 0.15 and 0.2 seconds. */
    private static String frames(boolean hash) {
        return IntStream.range(0, 4)
                .mapToObj(i -> (hash ? "\"hero %d.aseprite\": {" : "{ \"filename\": \"hero %d.aseprite\",").formatted(i)
                        + """
                        "frame": { "x": %d, "y": 0, "w": 4, "h": 8 }, "rotated": false, "trimmed": false,
                        "spriteSourceSize": { "x": 0, "y": 0, "w": 4, "h": 8 }, "sourceSize": { "w": 4, "h": 8 }, "duration": %d }
                        """.formatted(4 * i, 50 * (i + 1)))
                .collect(Collectors.joining(",", hash ? "{" : "[", hash ? "}" : "]"));
    }

    /** Each frame's number and ticks. */
    private static String describe(Animation animation) {
        return animation.frames().stream()
                .map(frame -> (frame.picture().pixels()[0] >> 8 & 0xFF) / 4 + ":" + frame.ticks())
                .collect(Collectors.joining(" ", "", animation.loops() ? " loops" : ""));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutTagsTheFileIsOneAnimationThatStandsForItsImage(boolean hash) {
        content.write("art/hero.json", ASEPRITE.formatted(frames(hash), ""));
        assertEquals(
                "0:3 1:6 2:9 3:12 loops",
                describe(sprite(content, "art/hero").animations().get(0)));
        assertShows(part(PAGE, 4, 0, 4, 8), sprite(content, "art/hero").pictureAt(3));
        assertEquals("", content.report());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "forward"                 | 1:6 2:9 3:12 loops
            "reverse"                 | 3:12 2:9 1:6 loops
            "pingpong"                | 1:6 2:9 3:12 2:9 loops
            "pingpong_reverse"        | 3:12 2:9 1:6 2:9 loops
            "forward", "repeat": "2"  | 1:6 2:9 3:12 1:6 2:9 3:12
            "pingpong", "repeat": "2" | 1:6 2:9 3:12 2:9 1:6
            """)
    void aTagIsASpriteAndAnAnimationOfTheFiles(String direction, String expected) {
        content.write("art/hero.json", ASEPRITE.formatted(frames(true), RUN.replace("\"forward\"", direction)));
        assertEquals(
                expected, describe(sprite(content, "art/hero.run").animations().get(0)));
        assertEquals(expected, describe(sprite(content, "art/hero").animation("run")));
    }

    @Test
    void aSliceIsASpriteOfWhatLiesInItsBoxInEachFrameThatItIsIn() {
        content.write("art/hero.json", ASEPRITE.formatted(frames(true), RUN).replace("\"slices\": []", """
                "slices": [{ "name": "head", "keys": [{ "frame": 1, "bounds": { "x": 1, "y": 2, "w": 2, "h": 3 } },
                                                      { "frame": 3, "bounds": { "x": 0, "y": 5, "w": 2, "h": 3 } }] },
                           { "name": "Run", "keys": [{ "frame": 0, "bounds": { "x": 0, "y": 0, "w": 1, "h": 1 } }] }]"""));
        assertEquals(
                "1:6 2:9 3:12 loops",
                describe(sprite(content, "art/hero.head").animations().get(0)));
        assertShows(part(PAGE, 9, 2, 2, 3), sprite(content, "art/hero.head").pictureAt(6));
        assertShows(part(PAGE, 12, 5, 2, 3), sprite(content, "art/hero.head").pictureAt(15));
        assertEquals(List.of("art/hero.json:13:22 no-effect"), content.problems());
    }

    @Test
    void aPathOfTheArtistsMachineIsTriedByItsLastName() {
        content.write(
                "art/hero.json", ASEPRITE.formatted(frames(true), RUN).replace("hero.png", "C:\\\\art\\\\Hero.png"));
        assertShows(part(PAGE, 4, 0, 4, 8), sprite(content, "art/hero.run").picture());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ \"frames\": { \"shots/rice.png\": { %s } }, \"meta\": { \"image\": \"hero.png\" } }",
                "{ \"frames\": [{ \"filename\": \"shots/rice.png\", %s }], \"meta\": { \"image\": \"hero.png\" } }",
                "{ \"textures\": [{ \"image\": \"hero.png\", \"frames\": [{ \"filename\": \"shots/rice\", %s }] }], \"meta\": { \"app\": \"x\" } }"
            })
    void aTexturePackerFrameIsTurnedBackAndUntrimmed(String file) {
        content.write("art/hero.json", file.formatted("""
                "frame": { "x": 2, "y": 1, "w": 3, "h": 5 }, "rotated": true, "trimmed": true,
                "spriteSourceSize": { "x": 1, "y": 2, "w": 3, "h": 5 }, "sourceSize": { "w": 8, "h": 12 }"""));
        // Turned clockwise, a picture's top row became the right column of its box.
        Picture upright = PictureTransforms.paint(3, 5, (x, y) -> PictureTransforms.at(PAGE, 6 - y, 1 + x));
        assertShows(Art.padded(upright), sprite(content, "art/hero.shots/rice").picture());
        assertShows(PAGE, sprite(content, "art/hero").picture());
    }

    @Test
    void texturePackersAnimationsAreSprites() {
        content.write("art/pack.json", """
                { "frames": { "spin_1.png": { "frame": { "x": 0, "y": 0, "w": 4, "h": 8 } },
                              "spin_2.png": { "frame": { "x": 8, "y": 0, "w": 4, "h": 8 } } },
                  "animations": { "spin": ["spin_2.png", "spin_1.png"] }, "meta": { "image": "hero.png" } }""");
        assertEquals(
                "2:6 0:6 loops",
                describe(sprite(content, "art/pack.spin").animations().get(0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "to": 3             | "to": 4               | Aseprite file cannot be used: the tag `run` runs from frame 1 to 4
            "forward"           | "sideways"            | no direction `sideways`
            "forward"           | "forward", "repeat": "999999999" | limit of 100,000 frames
            hero 2.aseprite     | hero 3.aseprite       | frame 3 is out of its place, as happens with Ignore Empty
            "image": "hero.png" | "note": 1             | this has no `image`
            hero.png            | villain.png           | no picture `villain.png` beside this Aseprite file
            "x": 12             | "x": 13               | lies outside `hero.png`, which is 16 by 8
            "x": 12             | "x": null             | this should be a number, but is null
            """)
    void aBadFileGetsOneErrorThatNamesItsFormatAndTheCause(String good, String bad, String message) {
        content.write("art/hero.json", ASEPRITE.formatted(frames(false), RUN).replace(good, bad));
        assertOneError(content, message);
    }
}
