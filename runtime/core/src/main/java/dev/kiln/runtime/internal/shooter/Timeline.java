package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.effect.Soundtrack;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.ScriptedSubsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.sound.Music;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stage that a world is playing, as its timeline's script sees it. */
public final class Timeline extends ScriptedSubsystem<Timeline> {
    private static final Key<Timeline> KEY = new Key<>(SubsystemOrder.TIMELINE, Timeline.class, Timeline::new);
    private static final long STREAM = -(1L << 40) - 2;

    /** The words of a wave that is still spawning. */
    private static final int NUMBER = 0, SPAWNED = 1, COUNT = 2, FIRST_AGE = 3, EVERY = 4, AWAITED = 5, WORDS = 6;

    /** How far up the arena a ship starts, as a share of its height. */
    private static final float START_HEIGHT = 0.125f;

    private final Enemies enemies;
    private final EntityRegistry units;
    private final ScriptInvoker invoker;
    private final Backdrop backdrop = new Backdrop();
    private @Nullable StageType type;
    private int[] waves = new int[8 * WORDS];
    private int waveWords, age, clock;
    private boolean cleared;

    private Timeline(RunningWorld stage) {
        super(stage, STREAM);
        enemies = Enemies.of(stage);
        // Combat that was first made during a tick would miss that tick, and so would the enemy that it was made for.
        units = CombatSubsystem.of(stage).units;
        invoker = new ScriptInvoker(stage.guard);
    }

    public static Timeline of(RunningWorld stage) {
        return stage.system(KEY);
    }

    /** Sets a stage up. Its timeline starts with the next tick. */
    public void begin(StageType newType) {
        if (stage.isTicking()) {
            throw new IllegalStateException("a stage cannot be started during a tick");
        }
        restart(newType.propertyWords);
        type = newType;
        run((kind, timeline, unused, none) -> kind.declare(timeline), 0, 0);
        run((kind, timeline, unused, none) -> kind.setUp(timeline), 0, 0);
        newType.behave(this);
    }

    public void setSize(float width, float height) {
        float across = Math.max(1, SafeNumbers.finite(width)), up = Math.max(1, SafeNumbers.finite(height));
        stage.setArena(-across / 2, -up / 2, across, up);
    }

    public void setShip(ShipType ship) {
        Ship.of(stage).carryOn(ship);
        stage.player.teleportTo(stage.centerX(), stage.yMin() + stage.height() * START_HEIGHT);
    }

    public void setMusic(Music music) {
        Soundtrack.playMusic(stage, music, 0);
    }

    public void addLayer(Sprite sprite, float speedX, float speedY, float pixelSize, float opacity) {
        backdrop.add(sprite, speedX, speedY, pixelSize, opacity);
    }

    /** Starts a wave, whose first enemy comes at once. It keeps its own time, even while the timeline waits. */
    public void startWave(int number, int count, float every, boolean awaited) {
        if (waveWords == waves.length) {
            waves = Arrays.copyOf(waves, 2 * waveWords);
        }
        int wave = waveWords;
        waveWords += WORDS;
        waves[wave + NUMBER] = number;
        waves[wave + SPAWNED] = 0;
        waves[wave + COUNT] = Math.min(count, ScriptGuard.MAX_STEPS);
        waves[wave + FIRST_AGE] = age;
        waves[wave + EVERY] = Float.floatToIntBits(SafeNumbers.finite(every));
        waves[wave + AWAITED] = awaited ? 1 : 0;
        if (!spawnDue(wave)) {
            waveWords = wave;
        }
    }

    /** Spawns the enemies of a wave whose time has come, and returns whether it has more. */
    private boolean spawnDue(int wave) {
        double every = Float.intBitsToFloat(waves[wave + EVERY]);
        while (waves[wave + SPAWNED] < waves[wave + COUNT]
                && Ticks.of(waves[wave + SPAWNED] * every) <= age - waves[wave + FIRST_AGE]) {
            run(
                    (kind, timeline, number, spawned) -> kind.spawn(timeline, number, (int) spawned),
                    waves[wave + NUMBER],
                    waves[wave + SPAWNED]++);
        }
        return waves[wave + SPAWNED] < waves[wave + COUNT];
    }

    public void spawn(EnemyType enemy, float x, float y, boolean twin, boolean awaited) {
        if (units.hasRoomFor(enemy)) {
            EnemyInstance.spawn(stage, enemy, x, y, false, awaited);
        }
        if (twin && units.hasRoomFor(enemy)) {
            EnemyInstance.spawn(stage, enemy, 2 * stage.centerX() - x, y, true, awaited);
        }
    }

    /** Whether it waits for enemies that are in play, or have yet to be spawned. */
    public boolean isHeld() {
        for (int wave = 0; wave < waveWords; wave += WORDS) {
            if (waves[wave + AWAITED] != 0) {
                return true;
            }
        }
        return enemies.isAnyAwaited();
    }

    /** The ticks for which it has run and not been held. */
    public int clock() {
        return clock;
    }

    public boolean isCleared() {
        return cleared;
    }

    @Override
    public int age() {
        return age;
    }

    @Override
    public boolean isFinished() {
        return type == null;
    }

    @Override
    public void beforePatterns() {
        if (type == null) {
            return;
        }
        int kept = 0;
        for (int wave = 0; wave < waveWords; wave += WORDS) {
            if (spawnDue(wave)) {
                System.arraycopy(waves, wave, waves, kept, WORDS);
                kept += WORDS;
            }
        }
        waveWords = kept;
        resumeScripts();
        clock += isHeld() ? 0 : 1;
        age++;
    }

    @Override
    public void afterHits() {
        if (type != null && !cleared && !hasScripts() && waveWords == 0 && enemies.count() == 0) {
            cleared = true;
            run((kind, timeline, unused, none) -> kind.onCleared(timeline), 0, 0);
            Scoreboard.of(stage).events.send((listener, timeline) -> listener.stageCleared(), this);
        }
    }

    private void run(ScriptInvoker.Procedure<StageType, Timeline> procedure, int number, long other) {
        invoker.run(procedure, Objects.requireNonNull(type), this, number, other);
    }

    @Override
    public void drawBackdrop(DrawList list, float lag) {
        backdrop.draw(stage.arena, list, age, lag);
    }

    @Override
    public boolean isIdle() {
        return type == null;
    }

    @Override
    public void clear() {
        super.clear();
        backdrop.clear();
        type = null;
        waveWords = 0;
        age = 0;
        clock = 0;

        cleared = false;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        type = archive.reference(type);
        age = archive.of(age);
        clock = archive.of(clock);

        cleared = archive.of(cleared);
        super.archive(archive);
        backdrop.archive(archive);
        waveWords = archive.of(waveWords);
        waves = waves.length < waveWords ? new int[waveWords] : waves;
        for (int i = 0; i < waveWords; i++) {
            waves[i] = archive.of(waves[i]);
        }
    }
}
