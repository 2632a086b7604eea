package dev.kiln.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CompilerTest {
    private static final String RING = """
      {
        "1": { "numBulletsInVolley": 4, "bullets": [".bullet"] },
        "bullet": { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 2 }], "startSpeed": 30 }
      }
      """;

    @RegisterExtension
    final Sandbox content = new Sandbox();

    @Test
    void aRingFliesOutAnticlockwiseFromUp() {
        List<Sandbox.Seen> bullets =
                Sandbox.bullets(content.write("ring.json", RING).run("ring.1", 60));

        assertEquals(
                List.of("0,30", "-30,0", "0,-30", "30,0"),
                bullets.stream()
                        .map(bullet -> Math.round(bullet.x()) + "," + Math.round(bullet.y()))
                        .toList());
    }

    @Test
    void checkingSomeIdsReadsOnlyWhatTheyReferTo() {
        content.write("ring.json", RING).write("broken.json", "{");

        assertEquals(
                List.of(),
                new Compiler(List.of(content.root())).check(List.of("ring.1")).diagnostics());
        assertEquals(List.of("broken.json:1:2 syntax"), content.problems());
    }
}
