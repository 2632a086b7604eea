package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Holds a game in a world, so that a tick of the world is a frame of the game, and a snapshot or a hash covers it. */
public final class ArcadeSubsystem implements Subsystem {
    public static final Key<ArcadeSubsystem> KEY =
            new Key<>(SubsystemOrder.ARCADE_GAME, ArcadeSubsystem.class, ArcadeSubsystem::new);

    private final RunningWorld stage;

    /** Kept when the world is cleared, so that restoring a snapshot need not load it again. */
    private @Nullable RunningGame loaded;

    private @Nullable RunningGame playing;

    private ArcadeSubsystem(RunningWorld stage) {
        this.stage = stage;
    }

    /** Starts a game, in place of any other, and makes the arena its window. */
    public RunningGame start(GameType type) {
        stage.setArena(-type.width() / 2f, -type.height() / 2f, Math.max(1, type.width()), Math.max(1, type.height()));
        if (playing != null) {
            playing.bullets.clear();
            clear();
        }
        RunningGame game = load(type);
        game.keyboard.clear();
        game.restart();
        return game;
    }

    /** Shows a visitor the position and the variables of each object that is in play. */
    public void forEachNumber(DoubleConsumer visitor) {
        for (GameObject object : playing == null ? new GameObject[0] : playing.objects.all()) {
            if (object.inPlay) {
                visitor.accept(object.x);
                visitor.accept(object.y);
                for (float variable : object.variables) {
                    visitor.accept(variable);
                }
            }
        }
    }

    @Override
    public void beforePatterns() {
        if (playing != null) {
            playing.frame();
        }
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        if (playing != null && depth == ContentEnums.DepthLevel.BACKGROUND) {
            ArcadeRenderer.draw(playing, list, lag);
        }
    }

    @Override
    public void outline(DrawList list, float thickness) {
        if (playing != null) {
            ArcadeRenderer.outline(playing, list, thickness);
        }
    }

    @Override
    public boolean isIdle() {
        return playing == null;
    }

    @Override
    public void clear() {
        if (playing != null) {
            playing.bullets.detach();
        }
        playing = null;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        load(archive.required(playing == null ? null : playing.type)).archive(archive);
    }

    private RunningGame load(GameType type) {
        RunningGame game = loaded != null && loaded.type == type ? loaded : new RunningGame(type, stage);
        loaded = game;
        playing = game;
        return game;
    }
}
