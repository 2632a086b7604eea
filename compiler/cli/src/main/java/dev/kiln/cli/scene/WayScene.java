package dev.kiln.cli.scene;

import dev.kiln.compiler.model.Kind;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.World;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.shooter.Enemy;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A pattern, an enemy or a stage, against a player that follows a way. It begins just as a search for a way does. */
public final class WayScene extends Scene {
    private static final int AHEAD_TICKS = 45, AHEAD = 0x9059E3FF;

    private final Waypoints way;
    private final DrawList ahead = new DrawList();

    /** What takes a stage to a later part, if it is to begin at one. */
    private final @Nullable Scene seeker;

    /** The world's ticks before the way's first. */
    private int skipped;

    /** Starts a definition in an empty world. */
    public WayScene(Previewable act, World world, Setup setup, Waypoints way) {
        super(world);
        this.way = way;
        boolean isStage = act.model().ref().kind() == Kind.STAGE;
        boolean seeks = setup.seconds() > 0 || (isStage && setup.phases() != Setup.NO_PHASE);
        seeker = act.isShooter() && seeks ? Scene.start(act, world, setup) : null;
        if (seeker == null) {
            act.start(world, setup);
            Optional.ofNullable(setup.player()).ifPresent(player -> world.teleportPlayer(player.x(), player.y()));
            Enemy boss = new Shooter(world).boss();
            for (int phase = 0; boss != null && phase < Math.min(setup.phases(), boss.phaseCount() - 1); phase++) {
                boss.skipPhase();
            }
        }
    }

    /** Takes an empty world to where a way through a definition starts. */
    public static void begin(Previewable act, World world, Setup setup) {
        WayScene scene = new WayScene(act, world, setup, new Waypoints());
        scene.seek(setup, scene::tick);
    }

    @Override
    public void seek(Setup setup, Consumer<InputFrame> tick) {
        if (seeker != null) {
            seeker.seek(setup, tick);
            skipped = world.ticks();
        }
    }

    @Override
    public void follow(InputFrame previous, InputFrame cue) {
        if (seeker != null && cue.skip() != InputFrame.Skip.NOTHING) {
            seeker.follow(previous, cue);
        } else if (walked() >= 0 && walked() < way.ticks()) {
            world.movePlayer(way.x(walked() + 1), way.y(walked() + 1));
        }
    }

    @Override
    public boolean isOver() {
        return walked() >= way.ticks();
    }

    @Override
    public DrawList draw(float alpha, Screen screen) {
        DrawList content = super.draw(alpha, screen);
        float width = 1.5f / content.scaleOn(screen.width(), screen.height());
        ahead.clear();
        ahead.setView(content.viewX(), content.viewY(), content.viewWidth(), content.viewHeight());
        for (int tick = Math.max(1, walked()); tick < Math.min(way.ticks(), walked() + AHEAD_TICKS); tick++) {
            ahead.addLine(way.x(tick), way.y(tick), way.x(tick + 1), way.y(tick + 1), width, AHEAD);
        }
        screen.draw(ahead);
        return content;
    }

    @Override
    public String status() {
        return String.format(
                Locale.ROOT,
                "way of %,d ticks  bullets %,d  hits %,d",
                way.ticks(),
                world.bulletCount(),
                world.playerHits());
    }

    private int walked() {
        return world.ticks() - skipped;
    }
}
