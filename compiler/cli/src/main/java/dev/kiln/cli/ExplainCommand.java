package dev.kiln.cli;

import dev.kiln.cli.scene.InputFrame;
import dev.kiln.cli.scene.Previewable;
import dev.kiln.cli.scene.Scene;
import dev.kiln.cli.scene.StageScene;
import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.Program;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.runtime.World;
import dev.kiln.runtime.internal.bullet.BulletStorageInfo;
import dev.kiln.runtime.play.Key;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Says how large each bullet is, and what makes it slower than a plain one.")
final class ExplainCommand extends ContentCommand {
    /** Bullets are counted on every so many ticks. */
    private static final int SAMPLING = 5;

    @Parameters(
            index = "1",
            paramLabel = "ID",
            description = "A bullet, something that fires bullets, or a card.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    String id = "";

    @Option(names = "--ticks", paramLabel = "N", description = "Ticks to watch it for.")
    int ticks = 600;

    @Mixin
    final StageFlags stage = new StageFlags();

    private final ErrorStream errors = new ErrorStream(this::err);

    @Override
    public Integer call() {
        requireAtLeast(0, ticks, "--ticks");
        Compilation compilation = require(compiler().check(List.of(id)));
        if (CardExplanation.print(compilation, id, stage.settings(), errors, out())) {
            return errors.status();
        }
        Model subject = compilation.find(id).stream()
                .filter(model -> model instanceof BulletDef
                        || Previewable.KINDS.contains(model.ref().kind()))
                .findFirst()
                .orElseThrow(() -> wrongUsage(
                        !compilation.find(id).isEmpty()
                                ? Hints.quote(id) + " is a "
                                        + compilation.find(id).get(0).ref().kind()
                                        + ", and only bullets, patterns, enemies, stages, games and cards can be explained"
                                : "there is no bullet, and nothing that fires one, called " + Hints.quote(id) + " in "
                                        + root + (compilation.hint(id).isEmpty() ? "" : "; " + compilation.hint(id))));
        Map<BulletStorageInfo, Long> census = watch(subject, compilation.load());
        out().print(new Explanation(compilation.models(), census).text());
        return errors.status();
    }

    private Map<BulletStorageInfo, Long> watch(Model subject, Program program) {
        World world = stage.world(subject);
        world.setDebugDrawing(false);
        world.setListener(errors);
        Scene scene = stage.start(new Previewable(subject, program), world);
        InputFrame firing =
                new InputFrame(Float.NaN, Float.NaN, scene instanceof StageScene ? Set.of(Key.Z) : Set.of());
        Map<BulletStorageInfo, Long> census = new LinkedHashMap<>();
        for (int tick = 0; tick < ticks; tick++) {
            scene.tick(firing);
            if (tick % SAMPLING == 0) {
                world.forEachBullet(bullet -> census.merge(BulletStorageInfo.of(bullet), 1L, Long::sum));
            }
        }
        return census;
    }
}
