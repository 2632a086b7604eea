package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.entity.UnitMethods;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.shooter.ShooterListener;
import java.util.List;

/** Takes a boss through its phases. */
final class BossPhases {
    private enum State {
        PAUSED,
        RUNNING,
        /** Its handlers are running. */
        ENDED,
        /** The last has ended, and what is left is a plain enemy. */
        OVER
    }

    private final EnemyInstance boss;
    private final List<PhaseType> types;
    private final RunningWorld stage;
    private final ScriptInvoker invoker;
    private final Scoreboard board;

    private State state = State.ENDED;
    private int number, pauseLeft, ticksLeft, origin;
    private boolean timed, invulnerable;

    /** The player's hits and bombs as the phase started. */
    private long mistakes;

    /** The phase's scripts; and those of phases that have ended, which cannot be freed while one of them may be running. */
    private int scripts, endedScripts;

    /** Whether a script that starts now belongs to the phase. */
    private boolean adopts;

    /** How the phase that is ending went. */
    private boolean beaten;

    private int bonus;

    BossPhases(EnemyInstance boss, List<PhaseType> types, Scoreboard board) {
        this.boss = boss;
        this.types = types;
        this.board = board;
        stage = boss.stage;
        invoker = boss.context.invoker;
    }

    int number() {
        return number;
    }

    String name() {
        return types.get(number).name;
    }

    float timeLeft() {
        return Ticks.toSeconds(ticksLeft);
    }

    /** What marks the patterns and bullets that the boss starts now, or 0 between phases. */
    int origin() {
        return state == State.RUNNING ? origin : 0;
    }

    boolean isVulnerable() {
        return state == State.OVER || (state == State.RUNNING && !invulnerable);
    }

    boolean adoptsScripts() {
        return adopts;
    }

    /** Starts a script that ends with the phase, and returns the frame for its parameters. */
    int start(Routine<Entity> routine) {
        int script = stage.scripts.create(routine, boss.age());
        scripts = stage.scripts.append(scripts, script);
        return stage.scripts.frame(script);
    }

    /** Gives the boss a phase's health and time. The phase has yet to start. */
    void prepare(int next) {
        number = next;
        float hp = read((type, unit, none) -> type.hp(unit));
        float seconds = read((type, unit, none) -> type.time(unit));
        timed = seconds > 0;
        ticksLeft = timed ? Math.max(1, Ticks.of(seconds)) : 0;
        invulnerable = timed && (hp <= 0 || read((type, unit, none) -> type.invulnerable(unit) ? 1 : 0) != 0);
        pauseLeft = Ticks.of(read((type, unit, none) -> type.pause(unit)));
        boss.health.refill(hp > 0 ? hp : 1);
        state = State.PAUSED;
    }

    /** Starts the phase, unless it has some of its pause left. */
    void startIfDue() {
        if (state != State.PAUSED || pauseLeft > 0 || !boss.isAlive()) {
            return;
        }
        state = State.RUNNING;
        origin = Enemies.of(stage).nextOrigin();
        mistakes = countMistakes();
        boolean outer = adopts;
        adopts = true;
        run((type, unit, unused, none) -> type.arm(unit));
        run((type, unit, unused, none) -> type.behave(unit));
        board.events.sendAbout(ShooterListener::phaseStarted, boss);
        run((type, unit, unused, none) -> type.onStart(unit));
        adopts = outer;
    }

    void takeTurn() {
        stage.scripts.free(endedScripts);
        endedScripts = 0;
        adopts = true;
        stage.scripts.resume(scripts, boss);
        adopts = false;
        scripts = stage.scripts.prune(scripts);
    }

    /** Counts a tick off its pause or its time. */
    void countDown() {
        if (state == State.PAUSED) {
            pauseLeft--;
            startIfDue();
        } else if (state == State.RUNNING && timed && --ticksLeft == 0) {
            timeUp();
        }
    }

    /** Ends the phase, which is beaten only if it was one to survive. */
    void timeUp() {
        pauseLeft = 0;
        startIfDue();
        if (state == State.RUNNING && !end(invulnerable)) {
            if (beaten) {
                UnitMethods.setHp(boss, 0);
            } else {
                UnitMethods.remove(boss);
            }
        }
    }

    /** Hears that the boss has no health, and returns whether it lives on in another phase. */
    boolean outOfHealth() {
        pauseLeft = 0;
        startIfDue();
        return state == State.ENDED || (state == State.RUNNING && end(true));
    }

    /** Hears that the boss has left play, which ends any phase that it was in. */
    void abandon() {
        if (state == State.RUNNING) {
            end(false);
        }
    }

    /** Returns whether another phase follows. */
    private boolean end(boolean isBeaten) {
        state = State.ENDED;
        beaten = isBeaten;
        endedScripts = stage.scripts.append(endedScripts, scripts);
        scripts = 0;
        bonus = 0;
        if (beaten && mistakes == countMistakes()) {
            run((type, unit, unused, none) -> unit.phases().bonus = type.bonus(unit));
            board.addScore(bonus);
        }
        BulletCancellation.cancel(stage, origin, types.get(number).cancelInto());
        boolean outer = adopts;
        adopts = false;
        run((type, unit, unused, none) -> type.onEnd(unit, unit.phases().beaten));
        adopts = outer;
        board.events.send(
                (listener, phases) -> listener.phaseEnded(phases.boss.view(), phases.beaten, phases.bonus), this);
        boolean goesOn = number + 1 < types.size() && boss.isAlive();
        if (goesOn) {
            prepare(number + 1);
            startIfDue();
        } else {
            state = State.OVER;
        }
        return goesOn;
    }

    private long countMistakes() {
        return stage.playerTarget.hits() + board.bombsUsed();
    }

    private float read(ScriptInvoker.Getter<PhaseType, EnemyInstance> getter) {
        return invoker.read(getter, types.get(number), boss, Handles.NONE);
    }

    private void run(ScriptInvoker.Procedure<PhaseType, EnemyInstance> procedure) {
        invoker.run(procedure, types.get(number), boss, 0, Handles.NONE);
    }

    void release() {
        stage.scripts.free(scripts);
        stage.scripts.free(endedScripts);
        scripts = 0;
        endedScripts = 0;
        adopts = false;
    }

    void archive(SnapshotArchive archive) {
        state = archive.required(state);
        number = archive.of(number);
        pauseLeft = archive.of(pauseLeft);
        ticksLeft = archive.of(ticksLeft);
        origin = archive.of(origin);
        timed = archive.of(timed);
        invulnerable = archive.of(invulnerable);
        mistakes = archive.of(mistakes);
        scripts = stage.scripts.archive(archive, scripts);
    }
}
