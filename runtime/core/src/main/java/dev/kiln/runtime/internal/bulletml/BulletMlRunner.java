package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternScriptDriver;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.CoroutineOwner;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.ScriptOwner;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One running BulletML script, as generated code sees it: that of a bullet, or one of a pattern's top actions. Units are
 * BulletML's, and the arithmetic is in libbulletml's order, since a last bit decides which way a half turn goes.
 *
 * <p>A script remembers one direction and one speed. Each {@code <direction>} and {@code <speed>} sets them, and the shot
 * or change that follows uses them.
 *
 * <p>Runners are many, and each is used again and again. So one stores a reference only where that changes, and knows its pattern
 * by slot: the garbage collector must note every store of a reference into an old object.
 */
@CalledByGeneratedCode
public final class BulletMlRunner implements CoroutineOwner, PatternScriptDriver, ScriptOwner {
    private static final double DEFAULT_SPEED = 1;

    /** The most ticks between visits while a change is under way, which keeps a ramp's floats close to these doubles. */
    private static final int LONGEST_RAMP = 250;

    public final RunningWorld stage;
    final BulletMlChanges changes = new BulletMlChanges();
    public final BulletMlSubsystem subsystem;
    private final BulletMlVelocity ownVelocity = new BulletMlVelocity();

    /** A pattern's runners all steer the velocity of the first. */
    BulletMlVelocity velocity = ownVelocity;

    private int patternSlot;

    /** The runner of the same pattern's next top action. */
    @Nullable
    BulletMlRunner next;

    /** The handle of its bullet or, if it is a pattern's, of its pattern. */
    long owner;

    boolean ofPattern;

    /** A cursor on its bullet, while its script runs. */
    private @Nullable Bullet bullet;

    boolean vanished;

    /** The ticks of its latest visit and of its next: when its script is due, or a change is over. */
    int visited, nextVisit;

    /** The address of its script, or 0 once that has ended. */
    int script;

    /** The tick that its waits add up to. It falls behind the world's between one action of a bullet and the next. */
    int clock;

    /** Where its owner is, while its script runs. */
    private float x, y;

    /** The latest tick in which its script did anything. */
    private int worked;

    /** Whether this visit began a change in a tick that has passed, so that its velocity jumps before it can ramp. */
    private boolean backdated;

    /** NaN until first set. */
    private double direction, speed;

    BulletMlRunner(RunningWorld stage, BulletMlSubsystem subsystem) {
        this.stage = stage;
        this.subsystem = subsystem;
    }

    void reset(PatternInstance firedBy, long handle, boolean forPattern, int firstTick) {
        patternSlot = firedBy.slot;
        owner = handle;
        ofPattern = forPattern;
        if (velocity != ownVelocity) {
            velocity = ownVelocity;
        }
        next = null;
        vanished = false;
        visited = firstTick - 1;
        nextVisit = firstTick;
        clock = firstTick;
        worked = firstTick;
        direction = Double.NaN;
        speed = Double.NaN;
        changes.clear();
    }

    /** The pattern that it drives, or that fired its bullet. */
    PatternInstance pattern() {
        return (PatternInstance) stage.bullets.owners[patternSlot];
    }

    /** Takes the cursor that is on its bullet for the coming visit. */
    void useCursor(Bullet cursor) {
        if (bullet != cursor) {
            bullet = cursor;
        }
    }

    /** Runs its script, if that is due, with its owner at a point, and works out when it next needs a visit. */
    void visit(float ownerX, float ownerY) {
        visited = age();
        backdated = false;
        if (script != 0 && clock <= visited) {
            x = ownerX;
            y = ownerY;
            stage.scripts.resume(script, this);
            script = stage.scripts.prune(script);
        }
        int due = script != 0 ? stage.scripts.dueAge(script) : ofPattern && clock > visited ? clock : Ticks.NEVER;
        if (changes.any()) {
            due = Math.min(Math.min(due, changes.firstEnd()), visited + (backdated ? 1 : LONGEST_RAMP));
        }
        nextVisit = Math.max(visited + 1, due);
    }

    /** Whether it has nothing left to do. Only that of a pattern sits out a last wait, since the pattern lasts as long. */
    boolean isSpent() {
        return script == 0 && !changes.any() && !(ofPattern && clock > visited);
    }

    void archive(SnapshotArchive archive) {
        velocity.archive(archive);
        changes.archive(archive);
        script = stage.scripts.archive(archive, script);
        clock = archive.of(clock);
        worked = archive.of(worked);
        visited = archive.of(visited);
        nextVisit = archive.of(nextVisit);
        direction = archive.of(direction);
        speed = archive.of(speed);
    }

    /** Gives a new runner its script, and returns the frame for its parameters. */
    public int start(Routine<BulletMlRunner> routine) {
        stage.scripts.free(script);
        script = stage.scripts.create(routine, clock);
        return stage.scripts.frame(script);
    }

    /** Its script waits by the world's ticks. */
    @Override
    public int age() {
        return pattern().group.ticks;
    }

    /** A script that has vanished runs on to the end of its tick. */
    @Override
    public boolean isFinished() {
        return ofPattern && pattern().finished;
    }

    @Override
    public void drive(PatternInstance driven) {
        subsystem.drive(driven, this);
    }

    public double rank() {
        return subsystem.rank;
    }

    /** The next number of its owner's random stream, from 0 up to 1. */
    public double random() {
        if (!Double.isNaN(subsystem.fixedRandom)) {
            return subsystem.fixedRandom;
        }
        return ofPattern ? pattern().random() : Objects.requireNonNull(bullet).random();
    }

    /** How often a repeat runs its action. */
    public static int times(double written) {
        return Math.max(1, (int) written);
    }

    /** Adds to its clock, and returns the ticks from now to then. */
    public int pause(int ticks) {
        worked = age();
        clock = (int) Math.min(Ticks.NEVER, (long) clock + Math.max(0, ticks));
        return clock - age();
    }

    /** The ticks until a bullet's next action starts, which is never in the tick that the one before it last worked in. */
    public int untilNextAction() {
        return Math.max(worked + 1, clock) - age();
    }

    public void vanish() {
        worked = age();
        vanished = true;
    }

    public void defaultDirection() {
        direction = subsystem.aim(pattern(), x, y);
    }

    public void aimDirection(double degrees) {
        absoluteDirection(degrees + subsystem.aim(pattern(), x, y));
    }

    public void absoluteDirection(double degrees) {
        direction = degrees > 360
                ? degrees - 360 * (Math.ceil(degrees / 360) - 1)
                : degrees < 0 ? degrees - 360 * Math.floor(degrees / 360) : degrees;
    }

    public void relativeDirection(double degrees) {
        absoluteDirection(degrees + velocity.direction());
    }

    public void sequenceDirection(double degrees) {
        absoluteDirection(Double.isNaN(direction) ? subsystem.aim(pattern(), x, y) : degrees + direction);
    }

    public void defaultSpeed() {
        speed = DEFAULT_SPEED;
    }

    public void absoluteSpeed(double value) {
        speed = value;
    }

    public void relativeSpeed(double value) {
        speed = value + velocity.speed;
    }

    public void sequenceSpeed(double value) {
        speed = Double.isNaN(speed) ? DEFAULT_SPEED : value + speed;
    }

    /** Fires a bullet that has no actions. */
    public void fire(String site) {
        shoot(site, false);
    }

    /** Fires a bullet, and returns its runner for the caller to {@linkplain #start start}. */
    public BulletMlRunner launch(String site) {
        worked = age();
        BulletMlRunner child =
                subsystem.addToBullet(pattern(), subsystem.hasRoom(site) ? shoot(site, true) : Handles.NONE);
        child.velocity.set(direction, speed);
        return child;
    }

    private long shoot(String site, boolean followed) {
        worked = age();
        stage.guard.step(site);
        if (!Double.isFinite(direction + speed)) {
            stage.guard.report(site, "a bullet's direction or speed is not a number, so it was not fired");
            return Handles.NONE;
        }
        PatternInstance pattern = pattern();
        // A look starts at one unit a second, so a multiplier is its speed.
        float unitsASecond = (float) (speed * BulletMlType.rate(pattern));
        pattern.bulletX = x;
        pattern.bulletY = y;
        pattern.bulletAngle = BulletMlType.angle(pattern, direction);
        ShotParameters shot = stage.patterns.volleys.shotOf(pattern, x, y, pattern.bulletAngle);
        shot.mirrored = false;
        shot.speedMultiplier = unitsASecond;
        return stage.patterns.volleys.fire(pattern, BulletMlType.lookOf(pattern), shot, followed);
    }

    /** Turns the short way round to the direction just set. */
    public void changeDirection(int term) {
        double from = velocity.direction();
        double direct = direction - from;
        double around = direct > 0 ? direct - 360 : direct + 360;
        begin(BulletMlChanges.DIRECTION, from, from + (Math.abs(direct) < Math.abs(around) ? direct : around), term);
    }

    public void turnEachTick(int term, double degrees) {
        begin(BulletMlChanges.DIRECTION, velocity.direction(), velocity.direction() + degrees * term, term);
    }

    /** Changes to the speed just set. */
    public void changeSpeed(int term) {
        begin(BulletMlChanges.SPEED, velocity.speed, speed, term);
    }

    public void speedUpEachTick(int term, double gain) {
        begin(BulletMlChanges.SPEED, velocity.speed, gain * term + velocity.speed, term);
    }

    public void driftXTo(int term, double drift) {
        begin(BulletMlChanges.DRIFT_X, velocity.driftX, drift, term);
    }

    public void driftXBy(int term, double gain) {
        driftXTo(term, velocity.driftX + gain);
    }

    public void driftYTo(int term, double drift) {
        begin(BulletMlChanges.DRIFT_Y, velocity.driftY, drift, term);
    }

    public void driftYBy(int term, double gain) {
        driftYTo(term, velocity.driftY + gain);
    }

    private void begin(int kind, double from, double to, int term) {
        worked = age();
        backdated |= clock != worked;
        changes.begin(kind, from, to, clock, term);
    }

    @Override
    public String definitionId() {
        return pattern().definitionId();
    }

    @Override
    public String definitionSite() {
        return pattern().definitionSite();
    }
}
