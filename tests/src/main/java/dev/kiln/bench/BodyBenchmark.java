package dev.kiln.bench;

import com.sun.management.ThreadMXBean;
import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.UnitKind;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times whole ticks in which bullets chip a turning body of 128 by 128 pixels that has a core, so that each tick also looks
 * for pixels that are cut off. Bullets fly at it from a circle round it, and about 5,000 are live. They arrive in a stream,
 * after a flight of about a second; or as a swarm, all within the body's own circle; or in salvoes, 5,000 in every tick.
 * Arguments, if there are any, name the workloads to run.
 */
public final class BodyBenchmark {
    private static final int ROUNDS = 16, TICKS = 200, LEAD_IN = 120;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static final String CONTENT = """
            {
              "body": { "kind": "unit", "sprite": "block", "pixelHp": 5, "parts": { "core": { "key": "C", "hp": 1e6 } },
                "onUpdate": [{ "action": "CallMethod", "method": "SetAngle", "params": { "angle": "unitTime * 10" } }] },
              "stream": { "#include": ".ring", "numBulletsInVolley": 84, "customBulletPos": "@AT * 190", "bullets": [".shot"] },
              "swarm": { "#include": ".ring", "numBulletsInVolley": 290, "customBulletPos": "@AT * 90", "bullets": [".slow"] },
              "salvo": { "#include": ".ring", "numBulletsInVolley": 5000, "customBulletPos": "@AT * 95", "bullets": [".swift"] },
              "ring": { "patternShape": "Custom", "numVolleys": 0, "shootDelay": "1f / 60", "bullets": [".shot"],
                "customBulletAngle": "180 + @ANGLE" },
              "shot": { "startSpeed": 120, "collideWithPixels": true, "totalPixelDamage": 1,
                "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }] },
              "slow": { "#include": ".shot", "startSpeed": 75, "totalPixelDamage": 0.25 },
              "swift": { "#include": ".shot", "startSpeed": 2700, "totalPixelDamage": 0.01 }
            }
            """.replace("@AT", "angleToVec(@ANGLE)")
            .replace("@ANGLE", "volleyNum * 0.7f + 360f * bulletNum / numBullets");

    private BodyBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path root = Files.createTempDirectory("kiln");
        Files.writeString(root.resolve("range.json"), CONTENT);
        Files.writeString(root.resolve("block.xml"), block());
        Compilation compilation = new Compiler(List.of(root)).checkAll();
        compilation.diagnostics().forEach(diagnostic -> System.err.print(diagnostic.render()));
        Program program = compilation.load();
        PathUtils.deleteDirectory(root);
        System.out.println(
                "| Workload | Bullets left after a tick | Pixels destroyed a tick | Microseconds a tick | Bytes a tick |\n|---|--:|--:|--:|--:|");
        for (String name : arguments.length > 0 ? List.of(arguments) : List.of("stream", "swarm", "salvo")) {
            measure(
                    name,
                    program.get(new Ref(Kind.PATTERN, "range." + name), Pattern.class),
                    program.get(new Ref(Kind.UNIT, "range.body"), UnitKind.class));
        }
    }

    private static String block() {
        return IntStream.range(0, 128)
                .mapToObj(row -> row / 8 == 8 ? "*".repeat(60) + "C".repeat(8) + "*".repeat(60) : "*".repeat(128))
                .collect(Collectors.joining(
                        "</row><row>",
                        "<sprite><bitmap><row>",
                        "</row><palette><color key=\"C\">#ff0000</color></palette></bitmap></sprite>"));
    }

    /** Plays the same ticks in each round. The first half of the rounds warm up, and the rest give a median. */
    private static void measure(String name, Pattern pattern, UnitKind kind) {
        World world = World.builder().arena(420, 420).player(205, -205).build();
        Battle battle = new Battle(world);
        Body body =
                battle.spawn(kind, 1, battle.tileX(0), battle.tileY(0)).body().orElseThrow();
        world.spawn(pattern, 0, 0, 0);
        IntStream.range(0, LEAD_IN).forEach(tick -> world.tick());
        Snapshot start = world.snapshot();
        int pixels = body.pixelCount();
        long[] nanos = new long[ROUNDS];
        long bytes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            world.restore(start);
            bytes = -THREADS.getCurrentThreadAllocatedBytes();
            nanos[round] = -System.nanoTime();
            for (int tick = 0; tick < TICKS; tick++) {
                world.tick();
            }
            nanos[round] += System.nanoTime();
            bytes += THREADS.getCurrentThreadAllocatedBytes();
        }
        Arrays.sort(nanos, ROUNDS / 2, ROUNDS);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,.0f | %.0f | %.0f |%n",
                name,
                world.bulletCount(),
                (pixels - body.pixelCount()) / (double) TICKS,
                nanos[ROUNDS * 3 / 4] / 1e3 / TICKS,
                bytes / (double) TICKS);
    }
}
