package dev.kiln.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.fuzz.Multipliers.Multiplier;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs the {@link Multipliers} one after another, in the heap that it is started with, and prints the processor time of each. They
 * share one world and one draw list, so each starts with whatever memory those before it have left there.
 */
final class RunawayTrials implements WorldListener {
    /** Beside each runaway runs a sound pattern, which must not notice. */
    private static final String WITNESS = """
            { "go": { "patternShape": "Manual", "behaviour": ".beat" }, "beat": { "on": "log('beat'); yield;" } }
            """;

    /** What the multipliers that cannot hold it themselves refer to. */
    private static final String
            SLAB = "<sprite><rectangle><width>1000</width><height>1000</height></rectangle></sprite>",
            RING = """
            { "ring": { "bullets": [".dot"], "numBulletsInVolley": 4 },
              "dot": { "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 1 }] } }
            """;

    private static final String WITNESS_ID = "witness.go";
    private static final int MOST_TICKS = 240, TICKS_AFTER = 12;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    final List<Multiplier> chosen = new ArrayList<>();

    private final World world = World.builder().build();
    private final DrawList list = new DrawList();
    private final List<Fault> faults = new ArrayList<>();
    private final Map<String, Content> contentById = new HashMap<>();
    private int beats;

    /** Takes an empty folder, a seed, and a regular expression for the names to try. */
    RunawayTrials(Path root, long seed, String names) throws IOException {
        Dice dice = new Dice(seed);
        Files.writeString(root.resolve("witness.json"), WITNESS);
        Files.writeString(root.resolve("slab.xml"), SLAB);
        Files.writeString(root.resolve("game_guns.json"), RING);
        for (Multiplier multiplier : Multipliers.ALL) {
            String text = Multipliers.write(multiplier, dice);
            if (multiplier.name().matches(names)) {
                chosen.add(multiplier);
                Files.writeString(root.resolve(multiplier.file()), text);
            }
        }
        Compilation compilation = new Compiler(List.of(root)).checkAll();
        assertFalse(
                compilation.hasErrors(),
                () -> compilation.diagnostics().stream().map(Diagnostic::render).collect(Collectors.joining()));
        Program program = compilation.load();
        Stream.concat(Stream.of(WITNESS_ID), chosen.stream().map(Multiplier::id))
                .forEach(id -> contentById.put(
                        id, program.get(compilation.find(id).get(0).ref(), Content.class)));
        world.setListener(this);
    }

    public static void main(String[] arguments) throws IOException {
        RunawayTrials trials = new RunawayTrials(Path.of(arguments[0]), Long.parseLong(arguments[1]), arguments[2]);
        trials.chosen.forEach(trials::run);
    }

    @Override
    public void log(String message) {
        beats++;
    }

    @Override
    public void fault(Fault fault) {
        faults.add(fault);
    }

    void run(Multiplier multiplier) {
        long start = THREADS.getCurrentThreadCpuTime();
        world.reset();
        faults.clear();
        beats = 0;
        setOff(contentById.get(multiplier.id()));
        setOff(contentById.get(WITNESS_ID));
        while (faults.isEmpty() && world.ticks() < MOST_TICKS) {
            frame();
        }
        double untilFault = (THREADS.getCurrentThreadCpuTime() - start) / 1e9;
        long latest = 0;
        for (int i = 0; i < TICKS_AFTER; i++) {
            latest = frame();
        }
        System.out.printf(
                Locale.ROOT,
                "%-11s fault after %.2f s, all in %.2f s, last tick %.1f ms: %s%n",
                multiplier.name(),
                untilFault,
                (THREADS.getCurrentThreadCpuTime() - start) / 1e9,
                latest / 1e6,
                faults);
        assertFalse(faults.isEmpty(), multiplier.name());
        faults.forEach(
                fault -> assertTrue(fault.site().matches(multiplier.name() + "\\w*\\.\\w+:\\d+"), fault::toString));
        assertEquals(world.ticks(), beats, multiplier.name());
    }

    private void setOff(Content content) {
        if (content instanceof UnitKind unit) {
            Battle battle = new Battle(world);
            battle.setArena(512, 512, false);
            battle.spawn(unit, 0, 256, 256);
        } else if (content instanceof StageKind stage) {
            new Shooter(world).start(stage);
        } else if (content instanceof ArcadeGame game) {
            new Arcade(game, world).restart();
        } else {
            world.spawn((Pattern) content, 0, 0, 0);
        }
    }

    /** Ticks and draws, and returns the nanoseconds of the tick. */
    private long frame() {
        long before = THREADS.getCurrentThreadCpuTime();
        world.tick();
        long tick = THREADS.getCurrentThreadCpuTime() - before;
        world.draw(list, 1);
        return tick;
    }
}
