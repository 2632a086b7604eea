package dev.kiln.compiler.effects;

import static dev.kiln.compiler.Sandbox.tick;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.BulletKind;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The methods that recolour a bullet, whose keyframe blinks from red to blue in a second. */
class TintsTest {
    private static final Sandbox CONTENT = new Sandbox()
            .write("pair.json", bullet("OverrideColors \"colorA\": \"#00ff00\""))
            .write("other.json", bullet("OverrideColors \"colorC\": \"#00ff00\""))
            .write("single.json", bullet("OverrideColors \"colorA2\": \"#00ff00\""))
            .write("destroyed.json", """
        { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1, "colorA1": "#ff0000" }], "despawnTime": 100,
          "onUpdate": %s }""".formatted(Calls.on(
                    "stage", "DestroyBullets \"pos\": \"bulletPos\", \"radius\": 1, \"color\": \"#00ff00\"")))
            .write("quick.json", bullet("OverrideColorBlinkTime \"blinkTime\": 0.5"))
            .write(
                    "flash.json",
                    bullet(
                            "OverrideColorBlinkTime \"blinkTime\": 0\nFlash \"color\": \"#ffffff\", \"time\": 1, \"delay\": 0.5, \"weight\": 0.8"));

    @AfterAll
    static void delete() {
        CONTENT.close();
    }

    @ParameterizedTest
    @CsvSource({
        "pair,0,ff00ff00",
        "pair,60,ff00ff00",
        "other,60,ff0000ff",
        "single,0,ffff0000",
        "single,60,ff00ff00",
        "destroyed,1,ff00ff00",
        "quick,30,ff0000ff",
        "flash,29,ffff0000",
        "flash,30,ffffcccc",
        "flash,60,ffff6666",
        "flash,90,ffff0000"
    })
    void theFirstColourAtAnAge(String id, int age, String argb) {
        World world = World.builder().build();
        world.spawn(CONTENT.get(id, BulletKind.class), 0, 0, 0);
        assertEquals(argb, Integer.toHexString(Drawn.by(tick(world, age)).get(0).argb()));
    }

    private static String bullet(String calls) {
        return """
                { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1, "colorA1": "#ff0000", "colorA2": "#0000ff", "colorBlinkTime": 1 }],
                  "onStart": %s }""".formatted(Calls.on("this", calls));
    }
}
