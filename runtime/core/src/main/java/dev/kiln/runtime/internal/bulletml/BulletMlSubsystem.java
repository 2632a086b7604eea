package dev.kiln.runtime.internal.bulletml;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.HandleAllocator;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SlotObjectPool;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.TimingWheel;
import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a world's BulletML scripts. A scripted bullet is a plain one to the store: its runner visits it only when its script
 * is due or a change is over, and is let go when there is nothing left to do. {@link VelocityRamps} steers it between.
 *
 * <p>Nothing tells a runner that its owner has gone. It finds out when it is next due, or in a sweep, and until then is no
 * part of the world's state.
 */
@CalledByGeneratedCode
public final class BulletMlSubsystem implements Subsystem {
    static final Key<BulletMlSubsystem> KEY =
            new Key<>(SubsystemOrder.BULLET_ML, BulletMlSubsystem.class, BulletMlSubsystem::new);

    private static final int MAX_RUNNERS = 1 << 19;
    private static final int LEAST_SWEEP = 1024;

    /** What a runner counts for in the budget of memory, with the spare ones that are made along with it. */
    private static final long RUNNER_BYTES = 512;

    /** The work of bringing a bullet's script to its next step, in steps of a script. */
    private static final int WAKE_STEPS = 7;

    private static final double RADIANS = Math.PI / 180;

    /** The settings as they were written: {@code 10 * $rank} must be 7 at 0.7, which the nearest float falls short of. */
    final double rank, fixedRandom;

    private final RunningWorld stage;
    private final HandleAllocator handles = new HandleAllocator();
    private final VelocityRamps ramps = new VelocityRamps();
    private final HandleList due = new HandleList();

    /** When the runners of each group's bullets are due. */
    private final List<TimingWheel> wheels = new ArrayList<>();

    /** Takes the script of each bullet that could not be fired, and never runs. */
    private final BulletMlRunner unused;

    private final SlotObjectPool<BulletMlRunner> runners;
    private int sweepAt = LEAST_SWEEP;

    /** How many more bullets can have a runner in this tick. */
    private int room = MAX_RUNNERS / 2;

    /** The way to the player that was last asked about, and its direction. */
    private double wayX, wayY, aim;

    private BulletMlSubsystem(RunningWorld stage) {
        this.stage = stage;
        rank = Double.parseDouble(Float.toString(stage.difficulty()));
        fixedRandom = Double.parseDouble(Float.toString(stage.settings.fixedRandom()));
        unused = new BulletMlRunner(stage, this);
        runners = new SlotObjectPool<>(handles, new BulletMlRunner[0], slot -> new BulletMlRunner(stage, this));
    }

    /** A runner for one more top action of a pattern, for the caller to {@linkplain BulletMlRunner#start start}. */
    public static BulletMlRunner top(PatternInstance pattern) {
        return RunningWorld.of(pattern).system(KEY).addToPattern(pattern);
    }

    private BulletMlRunner addToPattern(PatternInstance pattern) {
        BulletMlRunner runner = at(handles.take());
        runner.reset(pattern, pattern.handle, true, pattern.group.ticks);
        if (pattern.driver instanceof BulletMlRunner first) {
            BulletMlRunner last = first;
            while (last.next != null) {
                last = last.next;
            }
            last.next = runner;
            runner.velocity = last.velocity;
        } else {
            pattern.driver = runner;
            runner.velocity.set(180 + BulletMlType.angle(pattern, pattern.angle()), 0);
        }
        return runner;
    }

    boolean hasRoom(String site) {
        if (room <= 0) {
            stage.guard.step(site);
            stage.guard.report(site, "there are too many bullets with actions, so new ones are being dropped");
            stage.spawner.countDropped();
        }
        return room > 0;
    }

    /** A runner for a new bullet, due in the next tick. */
    BulletMlRunner addToBullet(PatternInstance pattern, long bullet) {
        if (bullet == Handles.NONE) {
            return unused;
        }
        room--;
        long handle = handles.take();
        BulletMlRunner runner = at(handle);
        runner.reset(pattern, bullet, false, pattern.group.ticks + 1);
        book(handle, runner);
        return runner;
    }

    /** The direction from a point to the player, as a pattern sees it. */
    double aim(PatternInstance pattern, float x, float y) {
        Player player = pattern.playerFrom(x, y);
        double toX = ((double) player.x() - x) * BulletMlType.handedness(pattern) + 0.0;
        double toY = (double) player.y() - y + 0.0;
        if (toX != wayX || toY != wayY) {
            wayX = toX;
            wayY = toY;
            aim = StrictMath.atan2(toX, toY) / RADIANS;
        }
        return aim;
    }

    /** Runs and moves a pattern, and finishes it once it has vanished or has nothing left to do. */
    void drive(PatternInstance pattern, BulletMlRunner first) {
        int tick = pattern.group.ticks;
        boolean busy = false;
        boolean vanished = false;
        int restsUntil = Ticks.NEVER;
        for (BulletMlRunner runner = first; runner != null; runner = runner.next) {
            if (runner.changes.any()) {
                runner.changes.apply(runner.velocity, tick);
            }
            if (tick >= runner.nextVisit) {
                runner.visit(pattern.x, pattern.y);
            }
            busy |= runner.nextVisit != Ticks.NEVER || !runner.isSpent();
            vanished |= runner.vanished;
            restsUntil = Math.min(restsUntil, runner.changes.any() ? 0 : runner.nextVisit);
        }
        if (!busy || vanished) {
            stage.patterns.finish(pattern);
        } else if (first.velocity.isStill()) {
            pattern.restsUntil = restsUntil;
        } else {
            BulletMlVelocity velocity = first.velocity;
            float scale = BulletMlType.scale(pattern);
            velocity.resolve();
            pattern.x += (float) (velocity.stepX() * scale) * BulletMlType.handedness(pattern);
            pattern.y += (float) (velocity.stepY() * scale);
        }
    }

    @Override
    public void beforePatterns() {
        if (handles.count() > sweepAt) {
            sweep();
        }
        // Past half the limit every tick sweeps, so the room never depends on how many runners linger.
        room = MAX_RUNNERS - Math.max(handles.count(), MAX_RUNNERS / 2);
    }

    @Override
    public void beforeGroup(BulletGroup group) {
        if (group.number >= wheels.size()) {
            return;
        }
        for (int p = 0; p < group.poolCount(); p++) {
            for (int c = 0; c < group.pool(p).chunkCount() && !group.pool(p).fading; c++) {
                ramps.advance(group.pool(p).chunk(c));
            }
        }
        wheels.get(group.number).take(group.ticks, handles, due);
        int mark = stage.bullets.mark();
        Bullet bullet = stage.bullets.cursor();
        for (int i = 0; i < due.size(); i++) {
            wake(due.get(i), bullet);
        }
        stage.bullets.release(mark);
    }

    private void wake(long handle, Bullet bullet) {
        BulletMlRunner runner = runners.array()[Handles.slot(handle)];
        if (!moveToBullet(bullet, runner)) {
            free(Handles.slot(handle));
            return;
        }
        // The wheel may not reach as far as it is due.
        if (runner.age() >= runner.nextVisit) {
            if (runner.changes.any()) {
                steer(runner, bullet);
            }
            stage.guard.charge(WAKE_STEPS, runner.pattern());
            runner.useCursor(bullet);
            runner.visit(bullet.x(), bullet.y());
            if (runner.vanished) {
                stage.endings.expire(bullet);
            }
            if (runner.vanished || runner.isSpent()) {
                free(Handles.slot(handle));
                return;
            }
            if (runner.changes.any() && runner.nextVisit > runner.visited + 1) {
                startRamp(runner, bullet);
            }
        }
        book(handle, runner);
    }

    private static void steer(BulletMlRunner runner, Bullet bullet) {
        BulletMlVelocity velocity = runner.velocity;
        PatternInstance pattern = runner.pattern();
        runner.changes.apply(velocity, runner.age());
        velocity.resolve();
        double rate = BulletMlType.rate(pattern);
        VelocityRamps.stop(bullet);
        BulletMoveMethods.setVelocity(
                bullet, (float) (velocity.stepX() * rate) * BulletMlType.handedness(pattern), (float)
                        (velocity.stepY() * rate));
        if (!bullet.traits().turns()) {
            BulletMoveMethods.setFacingAngle(bullet, BulletMlType.angle(pattern, velocity.direction()));
        }
    }

    private static void startRamp(BulletMlRunner runner, Bullet bullet) {
        BulletMlChanges changes = runner.changes;
        PatternInstance pattern = runner.pattern();
        double rate = BulletMlType.rate(pattern);
        double gain = changes.slope(BulletMlChanges.SPEED) * rate;
        double turn = changes.slope(BulletMlChanges.DIRECTION);
        double x = changes.slope(BulletMlChanges.DRIFT_X) * rate * BulletMlType.handedness(pattern);
        double y = -changes.slope(BulletMlChanges.DRIFT_Y) * rate;
        float angle = BulletMlType.angle(pattern, runner.velocity.direction());
        if (turn != 0) {
            VelocityRamps.start(bullet, (float) x + 0f, (float) y + 0f);
            VelocityRamps.turn(bullet, angle, BulletMlType.angle(pattern, turn), runner.velocity.speed * rate, gain);
        } else {
            VelocityRamps.start(bullet, (float) (x + Angles.angleToVecX(angle) * gain), (float)
                    (y + Angles.angleToVecY(angle) * gain));
        }
    }

    private void book(long handle, BulletMlRunner runner) {
        BulletGroup group = runner.pattern().group;
        while (wheels.size() <= group.number) {
            wheels.add(new TimingWheel());
        }
        wheels.get(group.number).book(handle, group.ticks, runner.nextVisit);
    }

    private BulletMlRunner at(long handle) {
        return runners.take(Handles.slot(handle));
    }

    /** Returns whether a runner still has its bullet. One that has been transformed has left its script behind. */
    private boolean moveToBullet(Bullet cursor, BulletMlRunner runner) {
        return stage.bullets.moveToLive(cursor, runner.owner) && !cursor.has(BulletFlags.TRANSFORMED);
    }

    @Override
    public long bytes() {
        return handles.count() * RUNNER_BYTES;
    }

    @Override
    public void tallyBytes(UsageTally holdings) {
        for (int slot = 1; slot < runners.array().length; slot++) {
            if (handles.handle(slot) != Handles.NONE) {
                BulletMlRunner runner = runners.array()[slot];
                holdings.add(runner.pattern(), RUNNER_BYTES + stage.scripts.bytesOf(runner.script));
            }
        }
    }

    @Override
    public void trim() {
        runners.trim();
    }

    @Override
    public void dropLingering() {
        sweep();
    }

    private void sweep() {
        int mark = stage.bullets.mark();
        Bullet bullet = stage.bullets.cursor();
        for (int slot = 1; slot < runners.array().length; slot++) {
            BulletMlRunner runner = runners.array()[slot];
            if (handles.handle(slot) != Handles.NONE
                    && !(runner.ofPattern ? stage.patterns.find(runner.owner) != null : moveToBullet(bullet, runner))) {
                free(slot);
            }
        }
        stage.bullets.release(mark);
        sweepAt = Math.min(MAX_RUNNERS / 2, Math.max(LEAST_SWEEP + 2 * handles.count(), runners.array().length / 4));
    }

    private void free(int slot) {
        stage.scripts.free(runners.array()[slot].script);
        runners.array()[slot].script = 0;
        handles.free(slot);
    }

    @Override
    public boolean isIdle() {
        sweep();
        return handles.count() == 0;
    }

    @Override
    public void clear() {
        for (int slot = 1; slot < runners.array().length; slot++) {
            if (handles.handle(slot) != Handles.NONE) {
                free(slot);
            }
        }
        handles.restart();
        wheels.forEach(TimingWheel::clear);
        room = MAX_RUNNERS / 2;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        sweep();
        HandleList all = new HandleList();
        handles.collect(all);
        for (int i = 0, count = archive.of(all.size()); i < count; i++) {
            if (archive.isLoading()) {
                load(archive.of(false), archive.of(Handles.NONE), archive);
            } else {
                BulletMlRunner runner = at(all.get(i));
                archive.of(runner.ofPattern);
                archive.of(runner.owner);
                runner.archive(archive);
            }
        }
    }

    private void load(boolean ofPattern, long owner, SnapshotArchive archive) {
        if (ofPattern) {
            addToPattern(stage.patterns.registry.at(Handles.slot(owner))).archive(archive);
            return;
        }
        int mark = stage.bullets.mark();
        long handle = handles.take();
        BulletMlRunner runner = at(handle);
        runner.reset(PatternInstance.of(stage.bullets.at(owner)), owner, false, 0);
        runner.archive(archive);
        book(handle, runner);
        stage.bullets.release(mark);
    }
}
