package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Pattern;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An {@code onUpdate} with locals or declared properties runs by columns where it can, and does what it would one by one. */
class ColumnHandlersTest {
    @RegisterExtension
    final Sandbox content = new Sandbox();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | var to = playerPos - bulletPos; if (dist(to) < 60) { AddVelocity(normalize(to) * -2f); }
            true  | var a = bulletTime * 90f + bulletNum; var v = angleToVec(a); SetVelocity(v * 40f); SetFacingDirection(v);
            true  | var v = bulletVel; if (v.x > 0) { SetVelocity(v * 0.9f); } else { var w = v * 1.01f; SetVelocity(w); }
            true  | var n = bulletNum % 3; AddVelocity(vec2(n, rand.Float(-1, 1))); SetIntVar(intVar + n);
            true  | spin = spin * 0.99f; SetVelocity(rotateVec(bulletVel, spin));
            true  | var s = spin; if (s > 0) { spin = s - rand.Float(0, 0.1); } AddVelocity(vec2(spin, 0));
            false | var v = bulletVel; SetVelocity(v * 0.9f); SetPosition(bulletPos + v * 0.01f);
            false | var v = bulletVel; if (v.x > 0) { SetVelocity(-v); } AddVelocity(v * 0.1f);
            false | var v = bulletVel; if (v.x > 0) { SetVelocity(-v); SetVectorVar(v); }
            false | var v = bulletVel; var w = v * 2f; SetVelocity(v * 0.9f); SetVectorVar(w);
            false | var s = spin; spin = s * 0.5f; AddVelocity(vec2(s, 0));
            false | var a = moveAngle; Redirect(angleToVec(a + 1f)); SetFloatVar(a);
            false | name = 'age ' + bulletTime;
            false | var r = rand.Float(-1, 1); AddVelocity(vec2(r, r));
            false | var a = 1f; if (bulletNum > 3) { a = -1f; } AddVelocity(vec2(a, 0));
            """)
    void itGivesTheBitsOfTheGeneralPath(boolean byColumns, String script) {
        content.write("h.json", """
                {
                  "gun": { "numVolleys": 0, "shootDelay": 0.1, "numBulletsInVolley": 9, "rotationSpeed": 37, "bullets": [".dot"] },
                  "dot": { "startSpeed": 40,
                           "properties": { "spin": { "type": "Float", "value": "rand.Float(-2, 2)" }, "name": { "type": "String" } },
                           "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }], "onUpdate": "%s" }
                }
                """.formatted(script));
        World fast = content.world(World.builder()),
                general = content.world(World.builder().fastPaths(false));
        List.of(fast, general).forEach(world -> world.spawn(content.get("h.gun", Pattern.class), 3, 20, 10));
        for (int tick = 0; tick < 60; tick++) {
            fast.tick();
            general.tick();
            assertEquals(general.hash(), fast.hash(), "at tick " + tick);
        }
        assertEquals(List.of(), content.faults);
        assertEquals(
                byColumns,
                Arrays.stream(content.get("h.dot", BulletKind.class).getClass().getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals("onUpdateAll")));
    }
}
