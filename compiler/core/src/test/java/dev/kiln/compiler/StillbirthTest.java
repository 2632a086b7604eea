package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.runtime.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A bullet whose property faults is removed as it is born, and leaves only a tombstone. */
class StillbirthTest {
    @RegisterExtension
    final Sandbox content = new Sandbox();

    @Test
    void aWorldWithNoTablesGoesOn() {
        content.write("a.json", """
            { "pattern": { "bullets": [".bullet"], "numVolleys": 1 },
              "bullet": {
                "lifetime": "1 / (diffInt - diffInt)",
                "keyframes": [{ "sprite": "sprites/circle/simple", "duration": "rand.Float(1, 2)" }, { "radius": 2 }] } }
            """);

        World world = content.run("a.pattern", 5);

        assertEquals(0, world.bulletCount());
        assertEquals(1, content.faults.size());
    }
}
