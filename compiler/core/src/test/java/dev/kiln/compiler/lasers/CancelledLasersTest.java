package dev.kiln.compiler.lasers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.EnemyKind;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CancelledLasersTest {
    @RegisterExtension
    final Sandbox content = new Sandbox().write("a.json", """
            { "boss": { "kind": "enemy", "phases": [{ "time": 1, "patterns": [".both"], "cancelInto": ".gem" }] },
              "both": { "bullets": [".beam", ".snake"], "numBulletsInVolley": 2, "bulletIndex": "bulletNum" },
              "beam": { "shapeType": "Laser", "keyframes": [{ "length": 128, "width": 1 }] },
              "snake": { "shapeType": "Trail", "trailTime": 0.6, "keyframes": [{ "width": 1, "speed": 60 }] },
              "gem": { "kind": "item", "sprite": "sprites/circle/star" } }
            """);

    @Test
    void aLaserLeavesARowOfItems() {
        World world = content.world(World.builder().arena(400, 400).player(150, 0));
        new Shooter(world).spawn(content.get("a.boss", EnemyKind.class), 0, 0);
        assertEquals(
                Map.of("a.gem above", 4L, "a.gem below", 3L),
                Sandbox.bullets(Sandbox.tick(world, 63)).stream()
                        .collect(Collectors.groupingBy(
                                item -> item.id() + (item.y() > 0 ? " above" : " below"), Collectors.counting())));
    }
}
