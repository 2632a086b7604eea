package dev.kiln.runtime;

import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Host;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.effect.DebugMarks;
import dev.kiln.runtime.internal.effect.Sounds;
import dev.kiln.runtime.internal.effect.Soundtrack;
import dev.kiln.runtime.internal.effect.TimeScale;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.replay.OutcomeHash;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.HostType;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.WorldClearing;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.WorldSettings;
import dev.kiln.runtime.internal.tick.Simulation;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.runtime.sound.Music;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * One simulation: an arena, a player, and the patterns and bullets in it. A world has no statics and no threads, so any
 * number may run side by side, each used by one thread at a time. The same content, settings and calls give the same bits
 * on every JVM.
 *
 * <p>Positions have y up. Angles are degrees, 0 up and anticlockwise. A tick is 1/60 of a second. A position or angle
 * that is NaN or infinite is refused with {@link IllegalArgumentException}.
 *
 * <p>A listener, host or visitor may call anything here but {@link #tick}, {@link #reset}, {@link #snapshot},
 * {@link #restore} and {@link #hash}, which then throw {@link IllegalStateException}.
 */
public final class World {
    private final Simulation simulation;
    private final RunningWorld stage;

    World(WorldSettings settings) {
        simulation = new Simulation(settings);
        stage = simulation.stage;
    }

    /** Starts the settings of a new world. */
    public static WorldBuilder builder() {
        return new WorldBuilder();
    }

    /** Sets who hears of hits, grazes, faults and logs. */
    public void setListener(WorldListener listener) {
        stage.listener = Objects.requireNonNull(listener, "listener");
    }

    /** Gives scripts the game's side of a host declaration. A script that uses one before this is a fault. */
    public <T> void setHost(Host<T> host, T game) {
        stage.hosts.set((HostType<T>) host, game);
    }

    /** Lets scripts use hosts that were never set, with no fault. Their values are zero and their methods do nothing. */
    public void setHostsOptional(boolean optional) {
        stage.hosts.setOptional(optional);
    }

    /** Sets what plays its sounds. Loops and music that are running move there. */
    public void setAudio(Audio audio) {
        stage.system(Sounds.KEY)
                .setAudio(Objects.requireNonNull(audio, "the audio is null; pass `Audio.SILENT` for none"));
    }

    /** Makes a track the world's music, as the stage's {@code PlayMusic} does. The fade is in seconds. */
    public void playMusic(Music music, float fade) {
        Soundtrack.playMusic(stage, Objects.requireNonNull(music, "music"), fade);
    }

    /** Fades the world's music out over some seconds. */
    public void stopMusic(float fade) {
        Soundtrack.stopMusic(stage, fade);
    }

    /** Holds the world's music where it is. */
    public void pauseMusic() {
        Soundtrack.pauseMusic(stage);
    }

    /** Lets the world's music go on. */
    public void resumeMusic() {
        Soundtrack.resumeMusic(stage);
    }

    /** Sets whether it draws the content's debug lines and text, which at first it does not. */
    public void setDebugDrawing(boolean shown) {
        stage.system(DebugMarks.KEY).show(shown);
    }

    /**
     * How often the game should tick it, as a multiple of 60 times a second. Content can change this. A tick does the same
     * at any scale.
     */
    public float timeScale() {
        return TimeScale.timeScale(stage);
    }

    /** Sets the time scale, as content's {@code SetTimeScale} does. It is kept from 0 to 16. */
    public void setTimeScale(float scale) {
        TimeScale.setTimeScale(stage, scale);
    }

    /** Starts a pattern, which first runs in the next tick, and returns its handle. */
    public long spawn(Pattern pattern, float x, float y, float angle) {
        requireFinite(x, y, angle);
        return stage.epoch.toGame(stage.patterns.launch(
                stage.patterns.create(ReloadableContent.<PatternType>latest(pattern), x, y, angle)));
    }

    /** Fires one bullet and returns its handle, which names no bullet if the world is full. */
    public long spawn(BulletKind bullet, float x, float y, float angle) {
        requireFinite(x, y, angle);
        return stage.epoch.toGame(
                stage.spawner.spawn(ReloadableContent.<BulletType>latest(bullet), stage.shot(x, y, angle), false));
    }

    /** Whether the pattern of this handle has yet to finish. */
    public boolean isRunning(long pattern) {
        return stage.patterns.find(stage.epoch.fromGame(pattern)) != null;
    }

    /** Moves a pattern, if it is still running, as when the enemy that fires it moves. */
    public void movePattern(long pattern, float x, float y) {
        requireFinite(x, y, 0);
        PatternInstance running = stage.patterns.find(stage.epoch.fromGame(pattern));
        if (running != null) {
            stage.patterns.carrying.moveFromGame(running, x, y);
        }
    }

    /** Finishes a pattern, if it is still running. Its bullets fly on. */
    public void finish(long pattern) {
        PatternInstance running = stage.patterns.find(stage.epoch.fromGame(pattern));
        if (running != null) {
            stage.patterns.finish(running);
        }
    }

    /** Whether the bullet of this handle is live: neither despawning nor gone. */
    public boolean isLive(long bullet) {
        return stage.bullets.isLive(stage.bullets.recognize(stage.epoch.fromGame(bullet)));
    }

    /** Starts a bullet despawning, if it is live. */
    public void despawn(long bullet) {
        int mark = stage.bullets.mark();
        if (isLive(bullet)) {
            BulletMethods.despawn(stage.bullets.at(stage.epoch.fromGame(bullet)));
        }
        stage.bullets.release(mark);
    }

    /** Adds a force, over a bullet's mass, to its impulse, if it is live. */
    public void addForce(long bullet, float x, float y) {
        int mark = stage.bullets.mark();
        if (isLive(bullet)) {
            BulletMoveMethods.addForce(stage.bullets.at(stage.epoch.fromGame(bullet)), x, y);
        }
        stage.bullets.release(mark);
    }

    /** Starts a bullet again as one of another kind, where it is and with the same handle, if it is live. */
    public void transform(long bullet, BulletKind kind) {
        int mark = stage.guard.enter();
        try {
            if (isLive(bullet)) {
                BulletMethods.transform(
                        stage.bullets.at(stage.epoch.fromGame(bullet)), ReloadableContent.<BulletType>latest(kind));
            }
        } catch (ScriptFault fault) {
            stage.guard.stopped(fault);
        } finally {
            stage.guard.leave(mark);
        }
    }

    /**
     * Despawns the bullets that touch a circle, as a bomb would, and returns how many. Their handlers run. Bullets that set
     * {@code cantBeDestroyed} or {@code isStrictlyVisual} are left alone.
     */
    public int clearArea(float x, float y, float radius) {
        return clearArea(x, y, radius, "");
    }

    /** Like {@link #clearArea(float, float, float)}, and also leaves alone the bullets that have a tag. */
    public int clearArea(float x, float y, float radius, String sparedTag) {
        return stage.areas.destroy(x, y, radius, sparedTag);
    }

    /** Starts each live bullet that has a tag despawning, and returns how many. Their handlers run. */
    public int despawnTagged(String tag) {
        int count = 0;
        try (BulletSelection found = stage.selections.open().addTagged(tag)) {
            for (; found.next(); count++) {
                stage.endings.despawn(found.bullet());
            }
        }
        return count;
    }

    /** Stops every pattern and despawns every bullet. No handler runs, so nothing fires afterwards. */
    public void clear() {
        WorldClearing.clear(stage);
    }

    /** Moves the player. It is hit by whatever it meets on the way, and scripts see the velocity that the move implies. */
    public void movePlayer(float x, float y) {
        requireFinite(x, y, 0);
        stage.player.moveTo(x, y);
    }

    /** Moves the player in one jump, at no velocity. */
    public void teleportPlayer(float x, float y) {
        requireFinite(x, y, 0);
        stage.player.teleportTo(x, y);
    }

    /** Says whether the player is dead. Bullets pass through a dead player. */
    public void setPlayerDead(boolean dead) {
        stage.player.setDead(dead);
    }

    /** Runs one tick: patterns, then bullets, then hits, bounds and lifetimes. */
    public void tick() {
        simulation.tick();
    }

    /** Goes back to the empty state that it was made in, keeping its memory. No handle from before names anything afterwards. */
    public void reset() {
        simulation.reset();
        stage.system(Soundtrack.KEY).settle();
    }

    /**
     * Fills a draw list. Drawing never changes the world.
     *
     * @param alpha how far the frame is from the tick before the latest (0) to the latest (1)
     */
    public void draw(DrawList list, float alpha) {
        simulation.draw(list, 1 - Scalars.clamp01(alpha));
    }

    /** Adds to a list, in lines of some thickness, the outline of everything that can hit or be hit. */
    public void drawHitboxes(DrawList list, float thickness) {
        simulation.drawHitboxes(list, thickness);
    }

    /** Shows each live bullet to a visitor, in spawn order. The visitor may spawn, despawn and query. */
    public void forEachBullet(Consumer<BulletView> visitor) {
        visit(stage.selections.open().addAll(), visitor);
    }

    /** Like {@link #forEachBullet}, for the bullets whose shapes touch a circle. */
    public void forEachBulletIn(float x, float y, float radius, Consumer<BulletView> visitor) {
        visit(stage.areas.inCircle(x, y, radius), visitor);
    }

    /** Like {@link #forEachBullet}, for the bullets that have a tag. */
    public void forEachBulletTagged(String tag, Consumer<BulletView> visitor) {
        visit(stage.selections.open().addTagged(tag), visitor);
    }

    private static void visit(BulletSelection bullets, Consumer<BulletView> visitor) {
        try (bullets) {
            while (bullets.next()) {
                visitor.accept(bullets.bullet().view());
            }
        }
    }

    private static void requireFinite(float x, float y, float angle) {
        if (!Float.isFinite(x + y + angle)) {
            throw new IllegalArgumentException("cannot place anything at " + x + ", " + y + " with the angle " + angle);
        }
    }

    /** Ticks run so far. */
    public int ticks() {
        return stage.ticks();
    }

    /** The number of live bullets. */
    public int bulletCount() {
        return stage.numBullets();
    }

    /** The number of live bullets that have a tag. */
    public int bulletCount(String tag) {
        return stage.bullets.countTagged(tag);
    }

    /** The number of patterns that have yet to finish. */
    public int patternCount() {
        return stage.numSpawnedPatterns();
    }

    /** The x of the arena's centre. Content can move and resize the arena. */
    public float arenaX() {
        return stage.centerX();
    }

    /** The y of the arena's centre. */
    public float arenaY() {
        return stage.centerY();
    }

    /** The arena's width. */
    public float arenaWidth() {
        return stage.width();
    }

    /** The arena's height. */
    public float arenaHeight() {
        return stage.height();
    }

    /** The x of the player. */
    public float playerX() {
        return stage.player.x();
    }

    /** The y of the player. */
    public float playerY() {
        return stage.player.y();
    }

    /** The radius within which the player is hit. */
    public float playerRadius() {
        return stage.player.radius();
    }

    /** The number of bullets that did not fit. */
    public long droppedBullets() {
        return stage.spawner.dropped();
    }

    /** The number of times that a bullet has touched the player. */
    public long playerHits() {
        return stage.playerTarget.hits();
    }

    /** Copies the whole state. */
    public Snapshot snapshot() {
        SnapshotArchive saved = SnapshotArchive.saving();
        simulation.archive(saved);
        return new Snapshot(stage.settings, saved);
    }

    /** Copies the whole state into a snapshot that is no longer needed, reusing its memory, and returns that. */
    public Snapshot snapshot(Snapshot reused) {
        requireSameSettings(reused);
        simulation.archive(reused.saved.restart());
        return reused;
    }

    private void requireSameSettings(Snapshot snapshot) {
        if (!snapshot.settings.equals(stage.settings)) {
            throw new IllegalArgumentException("the snapshot is of a world with other settings");
        }
    }

    /** Goes back, or forward, to a snapshot of this world or of one with the same settings. Handles stay good. */
    public void restore(Snapshot snapshot) {
        requireSameSettings(snapshot);
        simulation.archive(snapshot.saved.loading());
        stage.system(Soundtrack.KEY).settle();
    }

    /** A hash of the whole state, for telling whether two runs have parted. */
    public long hash() {
        SnapshotArchive hashing = SnapshotArchive.hashing();
        simulation.archive(hashing);
        return hashing.hash();
    }

    /**
     * A hash of what decides a game: the player, the score, units, items and the bullets that can hit. Unlike {@link #hash}, it
     * is the same after an edit to looks, sounds or sparks. Replays hold it.
     */
    public long outcomeHash() {
        return OutcomeHash.of(stage);
    }

    /** A copy of the settings that it was made with. */
    public WorldBuilder settings() {
        return new WorldBuilder(stage.settings);
    }

    Simulation simulation() {
        return simulation;
    }

    RunningWorld stage() {
        return stage;
    }
}
