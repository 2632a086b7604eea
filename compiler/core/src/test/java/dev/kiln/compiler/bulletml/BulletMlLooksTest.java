package dev.kiln.compiler.bulletml;

import static dev.kiln.compiler.Sandbox.bullets;
import static dev.kiln.compiler.bulletml.Samples.courses;
import static dev.kiln.compiler.bulletml.Samples.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON content that runs a BulletML file. */
class BulletMlLooksTest {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @ParameterizedTest
    @ValueSource(strings = {"dressed.half", "dressed.spawner"})
    void aLookGivesAllButMotionAndAScaleMultipliesSpeeds(String id) {
        World world = run(id, 30);
        assertEquals(List.of("330 at 0.5", "330 at 0.5"), courses(world));
        assertEquals("dressed.needle", bullets(world).get(0).id());
        assertEquals(0.5f, bullets(world).get(0).opacity());
    }

    @Test
    void withoutALookBulletsWearTheStandardOne() {
        assertEquals("misc/bullet/bulletml", bullets(run("turn", 1)).get(0).id());
    }

    @Test
    void aPatternsAngleTurnsItsEmitter() {
        World world = Samples.stage().build();
        world.spawn(Samples.pattern("emitter"), 10, 20, 90);
        assertEquals(List.of("16,20"), Samples.places(Sandbox.tick(world, 40)));
    }

    @Test
    void aBadFileOrScaleIsAnError() {
        sandbox.write("file.xml", "<bulletml><action label='top'/></bulletml>").write("a.json", """
                {
                "flat": {"bulletml": "file", "scale": 0},
                "lost": {"bulletml": "flie"},
                "json": {"bulletml": ".flat"}
                }""");
        assertEquals(
                List.of("a.json:2:39 bad-value", "a.json:3:22 unknown-id", "a.json:4:22 wrong-kind"),
                sandbox.problems());
    }
}
