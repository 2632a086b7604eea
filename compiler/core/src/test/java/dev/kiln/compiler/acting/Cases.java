package dev.kiln.compiler.acting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The content under {@code src/test/content/acting}, compiled once. A case is a pattern under comments of the form
 * {@code // TICK: text}, which list all that a default world reports after it is spawned at the origin.
 */
final class Cases {
    /** A pattern, and the lines that it must give. */
    record Case(String id, List<String> expected) {
        /** A world in which it has just been spawned, and that adds what it reports to a list. */
        World start(WorldBuilder settings, List<String> heard) {
            World world = world(settings, heard);
            world.spawn(get(id, Pattern.class), 0, 0, 0);
            return world;
        }

        @Override
        public String toString() {
            return id;
        }
    }

    static final Path ROOT = Path.of("src/test/content/acting");
    static final int TICKS = 70;
    static final Compilation COMPILED = new Compiler(List.of(ROOT)).checkAll();
    private static final java.util.regex.Pattern CASE =
            java.util.regex.Pattern.compile("((?: *// \\d+: .*\\R)+) *\"(\\w+)\"");
    private static final Program PROGRAM = load();

    private Cases() {}

    static List<Case> all() throws IOException {
        List<Case> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(ROOT)) {
            for (Path file : files.sorted().toList()) {
                String prefix = ROOT.relativize(file).toString().replace("json", "");
                CASE.matcher(Files.readString(file))
                        .results()
                        .forEach(found -> all.add(new Case(
                                prefix + found.group(2),
                                found.group(1)
                                        .lines()
                                        .map(line -> line.strip().substring("// ".length()))
                                        .toList())));
            }
        }
        return all;
    }

    static <T> T get(String id, Class<T> type) {
        return PROGRAM.get(COMPILED.find(id).get(0).ref(), type);
    }

    /** An empty world that adds what it reports to a list. */
    static World world(WorldBuilder settings, List<String> heard) {
        World world = settings.build();
        world.setListener(new WorldListener() {
            @Override
            public void log(String message) {
                heard.add((world.ticks() + 1) + ": " + message);
            }

            @Override
            public void fault(Fault fault) {
                log("fault: " + fault.message());
            }

            @Override
            public void playerHit(BulletView bullet) {
                log("hit at (" + Math.round(bullet.x()) + ", " + Math.round(bullet.y()) + ")");
            }

            @Override
            public void playerGrazed(BulletView bullet) {
                log("graze");
            }
        });
        return world;
    }

    private static Program load() {
        assertEquals("", COMPILED.diagnostics().stream().map(Diagnostic::render).collect(Collectors.joining()));
        return COMPILED.load();
    }
}
