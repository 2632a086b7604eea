package dev.kiln.cli;

import dev.kiln.cli.preview.Preview;
import dev.kiln.cli.preview.PreviewSelection;
import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.build.OutputFile;
import dev.kiln.compiler.model.Kind;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.lwjgl.NoWindowException;
import dev.kiln.runtime.lwjgl.Speakers;
import dev.kiln.runtime.lwjgl.Window;
import dev.kiln.runtime.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "preview", description = "Shows content in a window, and reloads it whenever a file is saved.")
final class PreviewCommand extends ContentCommand {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 952;
    private static final OutputFile.Type REPLAY = new OutputFile.Type(".replay", Replay.SIGNATURE);

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ID",
            description = "What to show first. Without it, a list opens.")
    @Nullable
    String id;

    @Mixin
    final StageFlags stage = new StageFlags();

    @Mixin
    final UnitFlags placed = new UnitFlags();

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Writes the run to a .replay when the window closes.")
    @Nullable
    Path replayFile;

    @Option(
            names = "--way",
            paramLabel = "FILE",
            description = "Has the player follow a way that `kiln dodge --out` wrote.")
    @Nullable
    Path wayFile;

    @Override
    public Integer call() throws IOException {
        stage.settings();
        OutputFile record = replayFile == null ? null : OutputFile.of(replayFile, REPLAY, roots());
        Waypoints way = wayFile == null ? null : readWay(wayFile);
        if (replayFile != null
                && !replayFile.toString().toLowerCase(Locale.ROOT).endsWith(REPLAY.extension())) {
            throw wrongUsage("--record must end in " + REPLAY.extension());
        }
        Compiler compiler = compiler();
        PreviewSelection first = id == null ? null : new PreviewSelection(id, null);
        // A mistake in the content is for the window to show. Only a wrong id ends the command.
        Compilation compilation =
                compiler.check(placed.and(Stream.ofNullable(id).toList()));
        if (!compilation.hasErrors()) {
            placed.placements.forEach(placement -> find(placement.id(), Kind.UNIT, compilation));
            if (first != null && first.in(compilation).isEmpty()) {
                throw wrongUsage(first.whyNotIn(compilation));
            }
            if (way != null
                    && first != null
                    && !DodgeCommand.KINDS.contains(
                            first.in(compilation).orElseThrow().ref().kind())) {
                throw wrongUsage("--way is for a pattern, an enemy or a stage");
            }
        }
        try (Speakers speakers = Speakers.open();
                Preview preview = new Preview(
                        compiler,
                        first,
                        placed.placements,
                        stage::setup,
                        (act, setup) -> stage.world(act.model(), setup),
                        speakers,
                        err());
                Window window = Window.open("Kiln preview: " + root, WIDTH, HEIGHT)) {
            Optional.ofNullable(way).ifPresent(preview::follow);
            if (record != null) {
                preview.stopLooping();
            }
            window.play(preview);
            if (record != null) {
                return keep(preview, record);
            }
            return 0;
        } catch (NoWindowException e) {
            err().println("error: " + e.getMessage());
            err().println("  = help: `kiln render` draws to a file, and needs neither a display nor OpenGL");
            return CommandLine.ExitCode.USAGE;
        }
    }

    private Waypoints readWay(Path file) throws IOException {
        if (id == null || replayFile != null) {
            throw wrongUsage("--way needs the ID that it was found for, and cannot be recorded");
        }
        try {
            return WayFile.read(file);
        } catch (IllegalArgumentException e) {
            throw wrongUsage(String.valueOf(e.getMessage()));
        }
    }

    private int keep(Preview preview, OutputFile file) throws IOException {
        Optional<Replay> replay = preview.replay(shown -> {
            Compilation compilation = compiler().check(placed.and(List.of(shown)));
            return compilation.hasErrors() ? 0 : ContentHash.of(compilation);
        });
        if (replay.isEmpty()) {
            err().println("error: nothing was playing, so no replay was written");
            return Kiln.CONTENT_IS_WRONG;
        }
        file.write(replay.get()::write);
        return 0;
    }
}
