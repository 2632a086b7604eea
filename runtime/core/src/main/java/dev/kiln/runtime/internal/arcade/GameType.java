package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.math.Ticks;

/** The base of a compiled game. */
public abstract class GameType extends ReloadableContent implements ArcadeGame {
    final String site;
    final int background;
    private final String id;
    private final String title;
    private final int width;
    private final int height;
    private final boolean fullscreen;
    private final int framerate;

    protected GameType(
            String id,
            String site,
            String title,
            int width,
            int height,
            int background,
            boolean fullscreen,
            int framerate) {
        this.id = id;
        this.site = site;
        this.title = title;
        this.width = width;
        this.height = height;
        this.background = background;
        this.fullscreen = fullscreen;
        this.framerate = framerate;
    }

    /** Declares the objects, gives them their sprites and starting values, and adds the sets and the states. */
    protected abstract void load(RunningGame game);

    /** Places the objects whose positions depend on the size of a number, which changes as the game runs. */
    protected void layOut(RunningGame game) {}

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final int width() {
        return width;
    }

    @Override
    public final int height() {
        return height;
    }

    @Override
    public final boolean isFullscreen() {
        return fullscreen;
    }

    @Override
    public final int framerate() {
        return framerate == 0 ? Ticks.PER_SECOND : framerate;
    }
}
