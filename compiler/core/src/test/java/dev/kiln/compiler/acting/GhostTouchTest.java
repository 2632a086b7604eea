package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search for contacts counts the touches of a ghost by itself, and must count just those that the exact test would. */
class GhostTouchTest {
    @RegisterExtension
    final Sandbox content = new Sandbox();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'keyframes': [{ DOT, 'radius': 3 }]",
                "'keyframes': [{ DOT, 'radius': 6, 'duration': 0.2 }, { 'radius': 0.5, 'duration': 0.2 }], 'shouldLoop': true",
                "'keyframes': [{ DOT, 'radius': 'rand.Float(0.5, 6)' }]",
                "'keyframes': [{ DOT, 'radius': 6 }], 'hitRadius': 1",
                "'keyframes': [{ DOT, 'length': 12, 'crossWidth': 1 }], 'shapeType': 'Diamond'",
                "'keyframes': [{ DOT, 'radius': 3, 'ignorePlayerCollision': true, 'duration': 9 }, { 'radius': 3 }]",
                "'keyframes': [{ DOT, 'radius': 3, 'ignorePlayerCollision': true, 'duration': 0.2 }, { 'ignorePlayerCollision': false }]",
                "'keyframes': [{ DOT, 'radius': 3 }], 'ignorePlayerCollision': 'bulletNum % 4 == 1'",
                "'keyframes': [{ DOT, 'radius': 9 }], 'grazeSize': 1, 'onGraze': 'foreach (var b in TouchingBullets()) { b.Despawn(); }'",
                "'keyframes': [{ DOT, 'radius': 3 }], 'onUpdate': 'foreach (var b in TouchingBullets()) { if (bulletTime > 0.25 && bulletNum < 4) { b.Despawn(); } }'",
            })
    void theFastPathsCountWhatTheGeneralPathDoes(String bullet) {
        content.write("g.json", """
                {
                  "gun": { "numVolleys": 0, "shootDelay": 0.05, "numBulletsInVolley": 15, "rotationSpeed": 37,
                           "bullets": [".plain", ".other"], "bulletIndex": "bulletNum" },
                  "plain": { "startSpeed": 40, "lifetime": 1.5, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 2 }] },
                  "other": { "startSpeed": 70, "lifetime": 1, %s }
                }
                """.formatted(bullet.replace("DOT", "'sprite': 'sprites/circle/simple'")
                .replace('\'', '"')));
        World fast = ghostWorld(true), general = ghostWorld(false);
        Random random = new Random(1);
        for (int tick = 0; tick < 300; tick++) {
            float x = 20 + random.nextFloat(-4, 4), y = random.nextFloat(-4, 4);
            for (World world : List.of(fast, general)) {
                world.movePlayer(x, y);
                world.setPlayerDead(tick % 50 == 49);
                world.tick();
            }
            assertEquals(general.playerHits(), fast.playerHits(), "at tick " + tick);
        }
        assertTrue(fast.playerHits() > 100, "only " + fast.playerHits() + " touches");
    }

    private World ghostWorld(boolean fastPaths) {
        World world = content.world(World.builder().ghost(true).playerSize(1, 0).fastPaths(fastPaths));
        world.spawn(content.get("g.gun", Pattern.class), 0, 0, 0);
        return world;
    }
}
