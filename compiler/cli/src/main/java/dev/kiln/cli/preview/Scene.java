package dev.kiln.cli.preview;

import dev.kiln.cli.stage.Act;
import dev.kiln.cli.stage.Scenery;
import dev.kiln.compiler.model.Kind;
import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.internal.math.Ticks;
import java.util.Set;

/** How one kind of definition is staged. All that changes is in the world, so that a snapshot can take a scene back. */
interface Scene {
    /** What can be shown. */
    Set<Kind> KINDS = Set.of(Kind.PATTERN, Kind.BULLET, Kind.SPRITE);

    /** Starts a definition in an empty world. */
    static Scene start(Act act, World world) {
        return switch (act.model().ref().kind()) {
            case SPRITE -> new SpriteScene(act, world);
            default -> new PatternScene(act, world);
        };
    }

    /** Does to the world what the user did, just before a tick. */
    void follow(Cue previous, Cue cue);

    /** Whether there is nothing more to see. */
    boolean isOver();

    /** Draws it, with a scenery that the caller keeps. */
    void draw(Scenery scenery, float alpha, Screen screen);

    /** What to say of it in the status bar. */
    String status();

    /** Whether it wants the keyboard for itself. */
    default boolean takesKeys() {
        return false;
    }

    default double ticksPerSecond() {
        return Ticks.PER_SECOND;
    }
}
