package dev.kiln.cli;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Model;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The base of the commands that run content, each definition on a fresh stage that the same flags describe. */
abstract class StageCommand extends ContentCommand {
    /** A compiled definition that can be put on a stage. */
    record Act(Model model, Program program) {
        String id() {
            return model.ref().id();
        }

        /** Starts it at the origin. */
        void start(World world) {
            world.spawn(program.get(model.ref(), Pattern.class), 0, 0, 0);
        }
    }

    private static final Set<Kind> RUNNABLE = EnumSet.of(Kind.PATTERN);

    @Parameters(index = "1..*", paramLabel = "ID", description = "What to run.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--all", description = "Runs everything in DIR that can be run.")
    boolean all;

    @Option(names = "--ticks", paramLabel = "N", description = "Ticks to run.")
    int ticks = 600;

    @Option(
            names = "--arena",
            paramLabel = "W,H",
            converter = Point.Converter.class,
            description = "The arena, centred on the origin. 200,200 by default.")
    @Nullable
    Point arena;

    @Option(
            names = "--player",
            paramLabel = "X,Y",
            converter = Point.Converter.class,
            description = "Where the player stands. 0,-50 by default.")
    @Nullable
    Point player;

    @Option(names = "--ghost", description = "Touches of the player are tested and counted, but have no effect.")
    boolean ghost;

    @Option(names = "--seed", paramLabel = "S", description = "Where random numbers start from.")
    long seed;

    @Option(names = "--fixed-rand", paramLabel = "X", description = "Makes every random draw X, from 0 up to 1.")
    @Nullable
    Float fixedRandom;

    @Option(names = "--difficulty", paramLabel = "D", description = "What scripts read as `difficulty`.")
    float difficulty = 0.5f;

    private final Set<Fault> faults = new HashSet<>();

    /** Runs the definitions. */
    abstract void run(List<Act> acts) throws IOException;

    @Override
    public final Integer call() throws IOException {
        if (all != ids.isEmpty()) {
            throw wrongUsage("give either some ids or --all");
        }
        requireAtLeast(0, ticks, "--ticks");
        settings();
        Compilation compilation =
                require(all ? compiler().checkAll() : compiler().check(ids));
        List<Model> models = all
                ? compilation.models().stream()
                        .filter(model -> RUNNABLE.contains(model.ref().kind())
                                && Files.exists(
                                        root.resolve(model.span().source().path())))
                        .toList()
                : ids.stream().map(id -> find(id, compilation)).toList();
        Program program = compilation.load();
        run(models.stream().map(model -> new Act(model, program)).toList());
        return faults.isEmpty() ? 0 : Kiln.CONTENT_IS_WRONG;
    }

    /** An empty world as the flags describe it, whose faults and logs go to standard error. */
    final World newWorld() {
        World world = settings().build();
        world.setListener(new WorldListener() {
            @Override
            public void fault(Fault fault) {
                if (faults.add(fault)) {
                    err().println(fault);
                }
            }

            @Override
            public void log(String message) {
                err().println(message);
            }
        });
        return world;
    }

    final void requireAtLeast(int least, int value, String flag) {
        if (value < least) {
            throw wrongUsage(flag + " must be at least " + least);
        }
    }

    private WorldBuilder settings() {
        try {
            WorldBuilder builder = World.builder().seed(seed).ghost(ghost).difficulty(difficulty);
            if (arena != null) {
                builder.arena(arena.x(), arena.y());
            }
            if (player != null) {
                builder.player(player.x(), player.y());
            }
            return fixedRandom == null ? builder : builder.fixedRandom(fixedRandom);
        } catch (IllegalArgumentException e) {
            throw wrongUsage(String.valueOf(e.getMessage()));
        }
    }

    private Model find(String id, Compilation compilation) {
        List<Model> named = compilation.find(id);
        return named.stream()
                .filter(model -> RUNNABLE.contains(model.ref().kind()))
                .findFirst()
                .orElseThrow(() -> wrongUsage(
                        named.isEmpty()
                                ? "there is nothing to run called " + Hints.quote(id) + " in " + root
                                        + (compilation.hint(id).isEmpty() ? "" : "; " + compilation.hint(id))
                                : Hints.quote(id) + " is a "
                                        + named.get(0).ref().kind() + ", which cannot be run by itself"));
    }
}
