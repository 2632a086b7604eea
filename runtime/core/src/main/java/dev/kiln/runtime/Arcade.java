package dev.kiln.runtime;

import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.event.ObjectView;
import dev.kiln.runtime.internal.arcade.ArcadeSubsystem;
import dev.kiln.runtime.internal.arcade.Keyboard;
import dev.kiln.runtime.internal.arcade.RunningGame;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import java.util.List;

/**
 * One run of an XML game. A window can play it as it is, or your own game can run it and read how it stands:
 *
 * <pre>{@code
 * Arcade arcade = new Arcade(Games.INVADERS);
 * arcade.press(Key.SPACE);
 * arcade.tick();
 * boolean won = arcade.state().equals("won");
 * float score = arcade.variable("player.score");
 * }</pre>
 */
public final class Arcade implements Game {
    private final ArcadeGame game;
    private final World world;
    private RunningGame running;
    private final DrawList list = new DrawList();

    /** Starts a game in a world of its own, with the default settings. */
    public Arcade(ArcadeGame game) {
        this(game, World.builder().build());
    }

    /** Starts a game in an empty world, whose seed its random values come from. A tick of that world is a frame of the game. */
    public Arcade(ArcadeGame game, World world) {

        this.game = ReloadableContent.latest(game);
        this.world = world;
        running = start();
    }

    /** The world that it runs in: for snapshots and hashes, for its sounds, or to draw it into a list of your own. */
    public World world() {
        return world;
    }

    /** Puts a key down at the start of the next frame, unless it is down already. */
    public void press(Key key) {
        running.keyboard.send(key, Keyboard.Event.PRESS);
    }

    /** Lets a key up at the start of the next frame, unless it is up already. */
    public void release(Key key) {
        running.keyboard.send(key, Keyboard.Event.RELEASE);
    }

    /** Runs one frame. */
    public void tick() {
        world.tick();
    }

    /**
     * Runs one frame with the keys of some input. It makes up for events that it was not shown, as under a pause screen of your
     * own: a key that has come up is released, and one that has gone down starts only what lasts while it is held.
     */
    @Override
    public void tick(Input input) {
        running.keyboard.follow(input);
        tick();
    }

    @Override
    public void draw(Screen screen, float alpha) {
        world.draw(list, alpha);
        screen.draw(list);
    }

    @Override
    public double ticksPerSecond() {
        return game.framerate() * world.timeScale();
    }

    @Override
    public boolean wantsFullscreen() {
        return game.isFullscreen();
    }

    /** Restores every object and goes back to the first state, as a bare {@code <reset />} does. */
    public void restart() {
        running = start();
    }

    /** The name of the top state. */
    public String state() {
        return running.stateName();
    }

    /** Every object, in object order, shown or not. */
    public List<ObjectView> objects() {
        return running.views();
    }

    /** What the name of an object, group, member or cell stands for, which must be something. The list may be kept. */
    public List<ObjectView> objects(String name) {
        return running.views(name);
    }

    /** The first of {@link #objects(String)}. */
    public ObjectView object(String name) {
        return objects(name).get(0);
    }

    /** A variable, named as {@code object.variable}, which must exist. */
    public float variable(String name) {
        return object(name.substring(0, dot(name))).variable(name.substring(dot(name) + 1));
    }

    /** Sets a variable, named as {@code object.variable}, which must exist. */
    public void setVariable(String name, float value) {
        running.setVariable(name.substring(0, dot(name)), name.substring(dot(name) + 1), value);
    }

    private RunningGame start() {
        return world.stage().system(ArcadeSubsystem.KEY).start(ReloadableContent.latest(game));
    }

    private static int dot(String name) {
        if (name.indexOf('.') < 0) {
            throw new IllegalArgumentException("name a variable as `object.variable`, not `" + name + "`");
        }
        return name.indexOf('.');
    }
}
