package dev.kiln.bench;

import com.sun.management.ThreadMXBean;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.draw.DrawList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Times a frame, which is a tick and its draw list, of a crowded stage: 500 enemies on paths, 2,000 of the player's shots among
 * them, 20,000 bullets and 200 curvy lasers of 64 points. The enemies fire the bullets and the lasers. Each is shot down, or leaves
 * at the end of its path, and another spawns elsewhere. The time includes all spawning, hits and endings.
 *
 * <p>At a scale of 10 there is ten times as much of each, spread over ten times the area, so the density is the same. The case
 * {@code 1x10} is ten worlds of scale 1, run in turn. It does the same work on as much memory, so it shows what the machine's
 * caches alone make of ten times the load.
 *
 * <pre>tests/bench CrowdedStage [SCALE[xWORLDS]...]</pre>
 */
public final class CrowdedStage {
    private static final int ENEMIES = 500, GUNS = 86;

    /** The side of the square in which enemies and guns start, at scale 1; and the room round it, which nothing flies out of. */
    private static final int FIELD = 1300, MARGIN = 400;

    /** The dead are remembered for a minute, so a world goes on growing for longer than that. */
    private static final int SETTLING_TICKS = 6000;

    /** How many of those ticks are drawn too, and how many frames are timed, at a load of 1. A larger load has fewer. */
    private static final int FRAMES = 6000;

    /** It takes a script for a random place, the number of fairies, that of weavers, and the side of the arena. */
    private static final String CONTENT = """
            {
              "shot": { "isPlayerBullet": true, "startSpeed": 600, "lifetime": 0.6,
                        "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 3 }] },
              "gun": { "bullets": [".shot"], "numVolleys": 0, "numBulletsInVolley": 8, "arcAngle": 40, "shootDelay": 0.1,
                       "startDelay": "rand.Float(0, 0.1)", "rotationSpeed": 10 },
              "bullet": { "startSpeed": 40, "lifetime": 4, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 3 }] },
              "ring": { "bullets": [".bullet"], "numVolleys": 0, "numBulletsInVolley": 10, "shootDelay": 1,
                        "startDelay": "rand.Float(0, 1)", "rotationSpeed": 20 },
              "ribbon": { "shapeType": "Trail", "trailTime": 1.05, "lifetime": 12,
                          "keyframes": [{ "speed": 100, "turnRate": 90, "width": 6 }] },
              "ribbons": { "bullets": [".ribbon"], "numVolleys": 0, "shootDelay": 6, "startDelay": "rand.Float(0, 6)" },
              "fairy": { "kind": "enemy", "hp": 100, "score": 1, "radius": 8, "sprite": "sprites/circle/ring", "patterns": [".ring"],
                         "path": { "through": [[0, 0], [150, 100], [0, 200], [-150, 100], [0, 0], [150, -100], [0, -200]], "time": 20 },
                         "behaviour": ".fairyLeaves", "onDeath": "stage.SpawnEnemy(\\".fairy\\", %1$s)" },
              "weaver": { "#include": ".fairy", "patterns": [".ring", ".ribbons"],
                          "behaviour": ".weaverLeaves", "onDeath": "stage.SpawnEnemy(\\".weaver\\", %1$s)" },
              "fairyLeaves": { "leave": "wait(20); stage.SpawnEnemy(\\".fairy\\", %1$s); Remove();" },
              "weaverLeaves": { "leave": "wait(20); stage.SpawnEnemy(\\".weaver\\", %1$s); Remove();" },
              "stage": { "kind": "stage", "size": [%4$d, %4$d], "timeline": [
                { "at": 0, "spawn": ".fairy", "pos": "%1$s", "count": %2$d, "every": "10f / %2$d" },
                { "at": 0, "spawn": ".weaver", "pos": "%1$s", "count": %3$d, "every": "10f / %3$d" }] }
            }
            """;

    private CrowdedStage() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println(
                "case   enemies   shots  bullets  lasers  kills/s  tick ms  draw ms  frame ms  p99 ms  bytes/frame");
        for (String name : arguments.length > 0 ? List.of(arguments) : List.of("1", "10", "1x10")) {
            String[] numbers = (name + "x1").split("x", -1);
            int scale = Integer.parseInt(numbers[0]);
            int field = (int) Math.round(FIELD * Math.sqrt(scale));
            Program program = compile(scale, field);
            run(
                    name,
                    FRAMES / (scale * Integer.parseInt(numbers[1])),
                    IntStream.range(0, Integer.parseInt(numbers[1]))
                            .mapToObj(seed -> fill(program, scale, field, seed))
                            .toArray(World[]::new));
        }
    }

    private static Program compile(int scale, int field) throws IOException {
        String anywhere = "vec2(rand.Float(-1, 1), rand.Float(-1, 1)) * " + field / 2;
        int weavers = ENEMIES * scale / 5;
        Path root = Files.createTempDirectory("kiln-stage");
        Path file = Files.writeString(
                root.resolve("crowd.json"),
                CONTENT.formatted(anywhere, ENEMIES * scale - weavers, weavers, field + 2 * MARGIN));
        Program program = new Compiler(List.of(root)).checkAll().load();
        Files.delete(file);
        Files.delete(root);
        return program;
    }

    private static World fill(Program program, int scale, int field, int seed) {
        World world = World.builder().seed(seed).playerSize(2, 16).build();
        new Shooter(world).start(program.get(new Ref(Kind.STAGE, "crowd.stage"), StageKind.class));
        Random random = new Random(seed);
        for (int i = 0; i < GUNS * scale; i++) {
            world.spawn(
                    program.get(new Ref(Kind.PATTERN, "crowd.gun"), Pattern.class),
                    field * (random.nextFloat() - 0.5f),
                    field * (random.nextFloat() - 0.5f),
                    360 * random.nextFloat());
        }
        return world;
    }

    private static void run(String name, int count, World[] worlds) {
        DrawList[] lists = new DrawList[worlds.length];
        for (int w = 0; w < worlds.length; w++) {
            lists[w] = new DrawList();
            for (int left = SETTLING_TICKS; left > 0; left--) {
                worlds[w].tick();
                if (left <= count) {
                    worlds[w].draw(lists[w], 0.5f);
                }
            }
        }
        long kills = kills(worlds);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ticks = new long[count], draws = new long[count], frames = new long[count];
        long bytes = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < count; frame++) {
            for (int w = 0; w < worlds.length; w++) {
                long start = System.nanoTime();
                worlds[w].tick();
                long ticked = System.nanoTime();
                worlds[w].draw(lists[w], 0.5f);
                ticks[frame] += ticked - start;
                draws[frame] += System.nanoTime() - ticked;
            }
            frames[frame] = ticks[frame] + draws[frame];
        }
        bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
        Map<String, Integer> counts = new HashMap<>();
        for (World world : worlds) {
            world.forEachBullet(bullet -> counts.merge(bullet.kind().id(), 1, Integer::sum));
        }
        System.out.printf(
                Locale.ROOT,
                "%-6s %7d %7d %8d %7d %8d %8.3f %8.3f %9.3f %7.3f %12d%n",
                name,
                Arrays.stream(worlds)
                        .mapToInt(world -> new Shooter(world).enemyCount())
                        .sum(),
                counts.get("crowd.shot"),
                counts.get("crowd.bullet"),
                counts.get("crowd.ribbon"),
                (kills(worlds) - kills) * 60 / count,
                millis(ticks, 50),
                millis(draws, 50),
                millis(frames, 50),
                millis(frames, 99),
                bytes / count);
    }

    private static long kills(World[] worlds) {
        return Arrays.stream(worlds)
                .mapToLong(world -> new Shooter(world).score())
                .sum();
    }

    private static double millis(long[] nanos, int percentile) {
        Arrays.sort(nanos);
        return nanos[nanos.length * percentile / 100] / 1e6;
    }
}
