package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** A world's score, power, lives and bombs. None goes below 0. */
public final class Scoreboard implements Subsystem {
    private static final Key<Scoreboard> KEY = new Key<>(SubsystemOrder.SCOREBOARD, Scoreboard.class, Scoreboard::new);

    public final ShooterListenerNotifier events;
    private long score;
    private int power, lives, bombs, bombsUsed;

    private Scoreboard(RunningWorld stage) {
        events = new ShooterListenerNotifier(stage.guard);
    }

    public static Scoreboard of(RunningWorld stage) {
        return stage.system(KEY);
    }

    public long score() {
        return score;
    }

    public int power() {
        return power;
    }

    public int lives() {
        return lives;
    }

    public int bombs() {
        return bombs;
    }

    int bombsUsed() {
        return bombsUsed;
    }

    public void addScore(long amount) {
        score = Math.max(0, score + amount);
    }

    public void addPower(int amount) {
        power = toCount((long) power + amount);
    }

    public void addLives(int amount) {
        lives = toCount((long) lives + amount);
    }

    public void addBombs(int amount) {
        bombs = toCount((long) bombs + amount);
    }

    void useBomb() {
        bombs--;
        bombsUsed++;
    }

    /** The nearest int that is not negative. */
    static int toCount(long number) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, number));
    }

    @Override
    public boolean isIdle() {
        return (score | power | lives | bombs | bombsUsed) == 0;
    }

    @Override
    public void clear() {
        score = 0;
        power = 0;
        lives = 0;
        bombs = 0;
        bombsUsed = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        score = archive.of(score);
        power = archive.of(power);
        lives = archive.of(lives);
        bombs = archive.of(bombs);
        bombsUsed = archive.of(bombsUsed);
    }
}
