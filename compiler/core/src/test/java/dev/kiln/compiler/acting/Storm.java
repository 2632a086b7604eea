package dev.kiln.compiler.acting;

import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.GameLoop;
import dev.kiln.runtime.play.Input;
import java.util.ArrayList;
import java.util.List;

/** The fight in {@code storm.json}, as a game whose player follows a fixed path. It notes its hash after every tick. */
final class Storm implements Game {
    final World world;
    final List<Long> hashes = new ArrayList<>();
    private final DrawList list = new DrawList();

    Storm(WorldBuilder settings) {
        world = settings.playerSize(1, 4).build();
        world.spawn(Cases.get("storm.all", Pattern.class), 0, 0, 0);
    }

    /** Moves the player to and fro, and runs one tick. */
    void step() {
        world.movePlayer(Math.abs(world.ticks() % 120 - 60) - 30, -30);
        world.tick();
    }

    /** Runs some ticks, and returns the hash after each. */
    List<Long> run(int ticks) {
        hashes.clear();
        new GameLoop(this).tick(ticks);
        return List.copyOf(hashes);
    }

    @Override
    public void tick(Input input) {
        step();
        hashes.add(world.hash());
    }

    @Override
    public void draw(Screen screen, float alpha) {
        world.draw(list, alpha);
        screen.draw(list);
    }

    @Override
    public double ticksPerSecond() {
        return 60 * world.timeScale();
    }
}
