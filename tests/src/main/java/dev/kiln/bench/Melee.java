package dev.kiln.bench;

import com.sun.management.ThreadMXBean;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.UnitKind;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Times a tick of a crowded battle, and of one with ten times the units, projectiles and area. Two teams stand mixed
 * over the arena, among rocks. Each unit's behaviour walks it about and plays a card in a random direction, so the time includes
 * scripts, plays, spawns, hits and endings. It runs once with plain shots and once with shots that clash.
 *
 * <pre>tests/bench Melee [plain|clashing [UNITS]]</pre>
 */
public final class Melee {
    private static final int PROJECTILES_A_UNIT = 40;
    private static final int TILES_A_UNIT = 100;
    private static final int SETTLING_TICKS = 1200;
    private static final int TIMED_TICKS = 240;

    /** A unit's behaviour keeps the count of projectiles at its share, however soon they end. */
    private static final String CONTENT = """
            {
              "plain": { "kind": "card", "actions": [{ "damage": 1, "speed": 4, "lifetime": 4, "count": 4, "spreadArc": 360 }] },
              "clashing": { "kind": "card", "actions": [{ "#include": ".plain.actions[0]", "size": 0.2, "priority": 2 }] },
              "plainArcher": {
                "kind": "unit", "hp": 1e7, "speed": 1, "attack": ".plain", "behaviour": ".roaming", "properties": { "way": "Vector2" },
                "onUpdate": [{ "action": "CallMethod", "method": "Move", "params": { "dir": "way" } }]
              },
              "clashingArcher": { "#include": ".plainArcher", "attack": ".clashing" },
              "roaming": {
                "roam": [
                  { "action": "SetValue", "name": "way", "value": "rand.Direction()" },
                  { "action": "Wait", "time": "rand.Float(0.05f, 0.15f)" },
                  {
                    "action": "Condition", "condition": "stage.NumBullets < %d * (stage.GetNumUnits(0) + stage.GetNumUnits(1))",
                    "true": [{ "action": "CallMethod", "method": "Play", "params": { "cards": ["attack"], "aim": "position + way" } }]
                  }
                ]
              }
            }
            """.formatted(PROJECTILES_A_UNIT);

    private Melee() {}

    public static void main(String[] arguments) throws IOException {
        List<String> shots = arguments.length > 0 ? List.of(arguments[0]) : List.of("plain", "clashing");
        List<Integer> sizes = arguments.length > 1 ? List.of(Integer.valueOf(arguments[1])) : List.of(500, 5000);
        Path root = Files.createTempDirectory("kiln-melee");
        Path file = Files.writeString(root.resolve("melee.json"), CONTENT);
        Program program = new Compiler(List.of(root)).checkAll().load();
        Files.delete(file);
        Files.delete(root);
        System.out.println("shots     units  projectiles  hits/tick  clashes/tick  median ms  p99 ms  bytes/tick");
        for (String shot : shots) {
            UnitKind kind = program.get(new Ref(Kind.UNIT, "melee." + shot + "Archer"), UnitKind.class);
            sizes.forEach(units -> run(shot, kind, units));
        }
    }

    private static void run(String id, UnitKind kind, int units) {
        World world = World.builder().seed(1).build();
        Battle battle = new Battle(world);
        int side = (int) Math.round(Math.sqrt((double) units * TILES_A_UNIT));
        battle.setArena(side, side, false);
        Random random = new Random(1);
        for (int i = 0; i < units; i++) {
            battle.spawn(kind, i % 2, random.nextFloat(side - 1), random.nextFloat(side - 1));
        }
        for (int i = 0; i < units; i++) {
            battle.setObstacle(random.nextInt(side), random.nextInt(side), Obstacle.ROCK);
        }
        Tally tally = new Tally();
        for (int tick = 0; tick < SETTLING_TICKS; tick++) {
            world.tick();
        }
        battle.setListener(tally);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] nanos = new long[TIMED_TICKS];
        long projectiles = 0;
        long bytes = threads.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < TIMED_TICKS; tick++) {
            long start = System.nanoTime();
            world.tick();
            nanos[tick] = System.nanoTime() - start;
            projectiles += world.bulletCount();
        }
        bytes = threads.getCurrentThreadAllocatedBytes() - bytes;
        Arrays.sort(nanos);
        System.out.printf(
                Locale.ROOT,
                "%-8s %6d %12d %10d %13d %10.2f %7.2f %11d%n",
                id,
                units,
                projectiles / TIMED_TICKS,
                tally.hits / TIMED_TICKS,
                tally.clashes / TIMED_TICKS,
                nanos[TIMED_TICKS / 2] / 1e6,
                nanos[TIMED_TICKS * 99 / 100] / 1e6,
                bytes / TIMED_TICKS);
    }

    private static final class Tally implements BattleListener {
        long hits;
        long clashes;

        @Override
        public void damaged(Unit victim, @Nullable Unit attacker, float amount, boolean critical) {
            hits++;
        }

        @Override
        public void clashed(float x, float y) {
            clashes++;
        }
    }
}
