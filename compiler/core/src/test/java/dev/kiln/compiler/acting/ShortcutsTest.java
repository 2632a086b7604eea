package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bullets that are fired, updated or faded several at a time end up as they would one by one. */
class ShortcutsTest {
    private static final String FILE = """
            {
              "dot": { "kind": "bullet", "startSpeed": 40, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }] },
              "die": { "#include": ".dot", "startSpeed": "rand.Float(20, 60)" },
              "twin": { "#include": ".die", "onStart": "if (bulletNum %% 5 == 3) { stage.SpawnBullet('.twin', bulletPos); }" },
              "ember": { "#include": ".die", "lifetime": 0.2, "despawnTime": 0.15 },
              "shell": { "#include": ".ember", "onLifetimeFinished": "log('' + stage.GetNumBullets('.ember'));" },
              "ring": { "numVolleys": 0, "shootDelay": 0.04, "numBulletsInVolley": 271, "rotationSpeed": 31, "bullets": [".dot"] %s },
              "dice": { "#include": ".ring", "arcAngle": 100, "bullets": [".die"] },
              "twins": { "#include": ".ring", "numBulletsInVolley": 40, "bullets": [".twin"] },
              "mixed": { "#include": ".ring", "bullets": [".dot", ".die"], "bulletIndex": "bulletNum / 3" },
              "link": { "#include": ".dot", "onUpdate": "AddVelocity(hasParentBullet ? parentBullet.Velocity * 0.01 : vec2(1, 0));",
                        "onStart": "if (level < 2) { AddBullet('.link', bulletPos, 0, 1, level + 1); }" },
              "chains": { "#include": ".ring", "numBulletsInVolley": 9, "bullets": [".link"] },
              "embers": { "#include": ".ring", "bullets": [".ember", ".shell"], "bulletIndex": "bulletNum %% 50 == 9 ? 1 : 0" }
            }
            """;

    private static final Sandbox TOGETHER = new Sandbox(), APART = new Sandbox();

    @BeforeAll
    static void write() {
        TOGETHER.write("s.json", FILE.formatted(""));
        APART.write("s.json", FILE.formatted(", \"onBullet\": \"floatVar += 0;\""));
    }

    @AfterAll
    static void close() {
        TOGETHER.close();
        APART.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ring", "dice", "twins", "mixed", "chains", "embers"})
    void aVolleyIsTheSameWithAHandlerBetweenItsSpokesAndNoFastPaths(String pattern) {
        for (int capacity : new int[] {100_000, 500}) {
            List<Object> together = play(TOGETHER, pattern, World.builder().capacity(capacity));
            assertEquals(play(APART, pattern, World.builder().capacity(capacity).fastPaths(false)), together);
        }
    }

    /** The hash and the drawn positions after each tick, and then the log. */
    private static List<Object> play(Sandbox content, String pattern, WorldBuilder settings) {
        World world = content.world(settings);
        world.spawn(content.get("s." + pattern, Pattern.class), 3, 20, 10);
        DrawList list = new DrawList();
        List<Object> seen = new ArrayList<>();
        content.logs.clear();
        for (int tick = 0; tick < 42; tick++) {
            world.tick();
            world.draw(list, 0.5f);
            seen.add(world.hash());
            seen.add(Arrays.hashCode(Arrays.copyOf(list.x(), list.size())));
        }
        assertTrue(list.size() > 200);
        seen.addAll(content.logs);
        return seen;
    }
}
