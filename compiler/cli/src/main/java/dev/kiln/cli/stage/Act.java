package dev.kiln.cli.stage;

import dev.kiln.compiler.Program;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Model;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import java.util.Set;

/** A compiled definition that can be put on a stage. */
public record Act(Model model, Program program) {
    /** What can be run. */
    public static final Set<Kind> KINDS = Set.of(Kind.PATTERN);

    public String id() {
        return model.ref().id();
    }

    /** Starts it at the origin. */
    public void start(World world) {
        world.spawn(program.get(model.ref(), Pattern.class), 0, 0, 0);
    }
}
