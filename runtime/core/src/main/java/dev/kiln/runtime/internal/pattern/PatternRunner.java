package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletSpawner;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Coroutines;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/** Spawns, runs and finishes patterns. One tick of one pattern is: follow, turn, behave, fire, update. */
public final class PatternRunner {
    /** Lists of bullets are cleared of those that are gone on one tick in so many. */
    private static final int TIDY_PERIOD = 8;

    private static final int NEEDS_EACH_TICK =
            PatternType.CARRIES | PatternType.UPDATES | PatternType.DRAWS_DEBUG_MARKS | PatternType.SCRIPTED_EACH_TICK;

    public final PatternRegistry registry;
    public final PatternDragAndAnchor carrying;
    public final VolleyShooter volleys;
    private final BulletStore store;
    private final ScriptGuard guard;
    private final Coroutines coroutines;

    public PatternRunner(
            BulletStore store,
            ScriptGuard guard,
            Coroutines coroutines,
            PatternRegistry registry,
            BulletSpawner spawner,
            BulletEndingRules endings) {
        this.store = store;
        this.guard = guard;
        this.coroutines = coroutines;
        this.registry = registry;
        carrying = new PatternDragAndAnchor(store, guard, registry, endings);
        volleys = new VolleyShooter(store, guard, spawner, carrying, this);
    }

    /** The pattern of this handle if it has not finished. */
    public @Nullable PatternInstance find(long handle) {
        return registry.find(handle);
    }

    /** Makes a pattern, for the caller to adjust and {@linkplain #launch launch}; or none if there are too many. */
    @OutOfLine
    public @Nullable PatternInstance create(PatternType type, float x, float y, float angle) {
        return create(type, x, y, angle, null);
    }

    /** The same in a group; or, for null, in that of the script that is running. */
    @OutOfLine
    public @Nullable PatternInstance create(
            PatternType type, float x, float y, float angle, @Nullable BulletGroup group) {
        return registry.create(type, x, y, angle, group);
    }

    /** Gives a pattern's properties their first values, lets it advance immediately if it asks to, and returns its handle. */
    public long launch(@Nullable PatternInstance pattern) {
        if (pattern == null) {
            return Handles.NONE;
        }
        int mark = guard.enter(pattern);
        try {
            pattern.type.declare(pattern);
        } finally {
            guard.leave(mark);
        }
        if (pattern.firstTick > pattern.group.ticks && !pattern.finished) {
            runIfImmediate(pattern);
        }
        return pattern.handle;
    }

    /** Gives each pattern of a group its turn. */
    @OutOfLine
    public void runAll(BulletGroup group) {
        group.patternsRan = true;
        boolean tidiesLists = group.ticks % TIDY_PERIOD == 0;
        HandleList order = registry.orderOf(group);
        for (int i = 0, count = order.size(); i < count; i++) {
            PatternInstance pattern = registry.of(order.get(i));
            if (tidiesLists && pattern.listsBullets && pattern.bullets.size() > 2 * pattern.heldBullets) {
                carrying.forgetGone(pattern);
            }
            // Once it has a driver, a pattern that follows nothing needs none of its own steps.
            if (!pattern.finished && (pattern.driver == null || (pattern.anchor | pattern.parent) != Handles.NONE)) {
                run(pattern);
            }
            if (pattern.driver != null && !pattern.finished && group.ticks >= pattern.restsUntil) {
                pattern.driver.drive(pattern);
            }
        }
    }

    /** Stops a pattern and its behaviour at once. */
    @OutOfLine
    public void finish(PatternInstance pattern) {
        if (!registry.stop(pattern)) {
            return;
        }
        int mark = guard.enter(pattern);
        try {
            if (pattern.started && pattern.has(PatternType.HANDLERS)) {
                guard.run(PatternHandler.FINISH, pattern);
            }
            if (pattern.started) {
                play(pattern.type.sfxFinish(pattern), pattern);
            }
            if (pattern.type.despawnChildBulletsWhenFinished(pattern)) {
                carrying.despawnAll(pattern);
            }
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        } finally {
            carrying.unanchor(pattern);
            guard.leave(mark);
        }
    }

    /** Finishes the patterns of a type, or of any if that is null; with {@code onlyAdded}, just those of the stage's {@code AddPattern}. */
    public void finishAll(@Nullable PatternType type, boolean onlyAdded) {
        guard.chargeScript(registry.running() / 4);
        for (int g = 0; g < store.groupCount(); g++) {
            HandleList order = registry.orderOf(store.group(g));
            for (int i = 0, count = order.size(); i < count; i++) {
                PatternInstance pattern = registry.of(order.get(i));
                if ((type == null || pattern.type == type) && (pattern.added || !onlyAdded)) {
                    finish(pattern);
                }
            }
        }
    }

    /** Finishes the patterns whose definitions have used up a budget. */
    public void finishRunaways() {
        for (int g = 0; g < store.groupCount(); g++) {
            HandleList order = registry.orderOf(store.group(g));
            for (int i = 0, count = order.size(); i < count; i++) {
                if (guard.runaways.contains(registry.of(order.get(i)).type.id)) {
                    finish(registry.of(order.get(i)));
                }
            }
        }
    }

    /** Finishes the patterns of an origin, and stops those that their handlers start. */
    public void finishAllFrom(int origin) {
        HandleList order = registry.orderOf(store.root);
        for (int i = 0, count = order.size(); i < order.size(); i++) {
            if (registry.of(order.get(i)).origin == origin && i < count) {
                finish(registry.of(order.get(i)));
            } else if (registry.of(order.get(i)).origin == origin) {
                registry.stop(registry.of(order.get(i)));
            }
        }
    }

    /** Finishes the patterns of a type, or of any if that is null, that are now anchored to a bullet. */
    public void finishAnchored(Bullet anchor, @Nullable PatternType type) {
        // A handler may anchor another, or free one, so the list is walked afresh after each.
        for (int spawnedBefore = registry.spawned(), slot = anchor.getInt(ColumnIds.ANCHORED_PATTERN); slot != 0; ) {
            PatternInstance pattern = registry.at(slot);
            if (pattern.anchor != anchor.serial()) {
                return;
            }
            if (!pattern.finished
                    && pattern.earlierPatterns < spawnedBefore
                    && (type == null || pattern.type == type)) {
                finish(pattern);
                slot = anchor.getInt(ColumnIds.ANCHORED_PATTERN);
            } else {
                slot = pattern.nextAnchored;
            }
        }
    }

    /** Does what follows for patterns from a bullet's starting to despawn. */
    public void bulletEnded(Bullet bullet) {
        if (bullet.getInt(ColumnIds.ANCHORED_PATTERN) != 0 && bullet.type().stopPatternsOnDespawn(bullet)) {
            finishAnchored(bullet, null);
        }
        if (bullet.owner().linksVolleys) {
            carrying.despawnVolley(PatternInstance.of(bullet), bullet.volleyNum());
        }
    }

    /** How many volleys its scripts ask for; 0 is endless. */
    public static int plannedVolleys(PatternInstance pattern) {
        int planned = pattern.type.numVolleys(pattern);
        return planned <= 0 ? 0 : Math.max(1, planned + pattern.type.numVolleysAddition(pattern));
    }

    private void runIfImmediate(PatternInstance pattern) {
        int mark = guard.enter(pattern);
        try {
            if (pattern.type.advanceImmediately(pattern)) {
                pattern.firstTick = pattern.group.ticks;
                guard.step(pattern.type.site);
                advance(pattern);
            }
        } catch (ScriptFault fault) {
            fail(pattern, fault);
        } finally {
            guard.leave(mark);
        }
    }

    private void run(PatternInstance pattern) {
        int now = pattern.group.ticks;
        if (pattern.firstTick > now || (pattern.started && pattern.firstTick == now)) {
            return;
        }
        if (onlyTurns(pattern)) {
            turn(pattern, null);
            return;
        }
        int mark = guard.enter(pattern);
        try {
            advance(pattern);
        } catch (ScriptFault fault) {
            fail(pattern, fault);
        } finally {
            guard.leave(mark);
        }
    }

    /** Whether a pattern is waiting for a volley or a script, and none of its scripts would run in this tick. */
    private boolean onlyTurns(PatternInstance pattern) {
        return !pattern.has(NEEDS_EACH_TICK)
                && pattern.started
                && (pattern.anchor | pattern.parent) == Handles.NONE
                && (pattern.type.patternShape == ContentEnums.PatternShape.MANUAL
                        || (pattern.age() < pattern.dueAge && !hasFiredAll(pattern)))
                && pattern.age() < coroutines.dueAge(pattern.scripts);
    }

    private void fail(PatternInstance pattern, ScriptFault fault) {
        carrying.drag(pattern);
        guard.stopped(fault);
        finish(pattern);
    }

    @OutOfLine
    private void advance(PatternInstance pattern) {
        PatternType type = pattern.type;
        Bullet anchor = pattern.anchor == Handles.NONE ? null : follow(pattern);
        if ((pattern.anchor != Handles.NONE && pattern.finished)
                || (pattern.parent != Handles.NONE && !followParent(pattern))) {
            return;
        }
        if (pattern.has(PatternType.CARRIES)) {
            long position = type.customPatternPos(pattern);
            carrying.follow(pattern, Vectors.unpackX(position), Vectors.unpackY(position));
        }
        if (pattern.started) {
            turn(pattern, anchor);
            carrying.drag(pattern);
        } else {
            carrying.drag(pattern);
            start(pattern);
        }
        if (pattern.scripts != 0 && !pattern.finished) {
            coroutines.resume(pattern.scripts, pattern);
            pattern.scripts = coroutines.prune(pattern.scripts);
        }
        boolean manual = type.patternShape(pattern) == ContentEnums.PatternShape.MANUAL;
        while (pattern.age() >= pattern.dueAge && !manual && !pattern.finished && !hasFiredAll(pattern)) {
            volleys.fire(pattern);
        }
        if (runsOnUpdate(pattern) && !pattern.finished) {
            guard.run(PatternHandler.UPDATE, pattern);
        }
        if (!manual && hasFiredAll(pattern) && !(pattern.liveBullets > 0 && type.waitForBulletsToDespawn(pattern))) {
            finish(pattern);
        }
    }

    private boolean runsOnUpdate(PatternInstance pattern) {
        return pattern.has(PatternType.UPDATES)
                || (pattern.has(PatternType.DRAWS_DEBUG_MARKS) && store.hooks.showsDebugMarks());
    }

    private static boolean hasFiredAll(PatternInstance pattern) {
        return pattern.numVolleys > 0 && pattern.volleyNum >= pattern.numVolleys;
    }

    /** Returns its anchor, if that is live. */
    private @Nullable Bullet follow(PatternInstance pattern) {
        Bullet anchor = store.cursor();
        if (!store.moveToLive(anchor, pattern.anchor)) {
            if (pattern.type.despawnWhenAnchorInactive(pattern)) {
                finish(pattern);
            }
            return null;
        }
        if (pattern.type.useAnchorPos(pattern)) {
            carrying.follow(pattern, anchor.x(), anchor.y());
        }
        return anchor;
    }

    /** The same for a pattern that another has added. That one is older, so it has had its turn. */
    private boolean followParent(PatternInstance pattern) {
        PatternInstance parent = find(pattern.parent);
        if (parent == null) {
            if (pattern.type.despawnWhenAnchorInactive(pattern)) {
                finish(pattern);
            }
        } else {
            pattern.mountAngle = parent.angle();
            if (pattern.type.useAnchorPos(pattern)) {
                carrying.follow(pattern, parent.x, parent.y);
            }
        }
        return !pattern.finished;
    }

    @OutOfLine
    private void start(PatternInstance pattern) {
        PatternType type = pattern.type;
        pattern.started = true;
        play(type.sfxStart(pattern), pattern);
        if (pattern.has(PatternType.HANDLERS)) {
            guard.run(PatternHandler.START, pattern);
        }
        pattern.numVolleys = plannedVolleys(pattern);
        pattern.due = type.startDelay(pattern);
        pattern.dueAge = Ticks.of(pattern.due);
        pattern.linksVolleys = type.linkVolleyBullets(pattern);
        pattern.anchorFacing = pattern.anchorFacingAngle();
        float startAngle = type.startAngle(pattern);
        if (!Float.isNaN(startAngle)) {
            pattern.setAngle(startAngle);
        } else if (type.aimMode(pattern) == ContentEnums.AimMode.TARGET) {
            pattern.setAngle(type.targetAimAngle(pattern));
        }
        if (type.inheritAnchorAngle(pattern)) {
            pattern.turn(pattern.anchorFacing);
        }
        if (!pattern.finished) {
            type.behave(pattern);
        }
    }

    /** Takes its anchor, if that is live. */
    private void turn(PatternInstance pattern, @Nullable Bullet anchor) {
        PatternType type = pattern.type;
        float turn;
        if (type.aimMode(pattern) == ContentEnums.AimMode.TARGET) {
            turn = type.aimSpeed(pattern) * Angles.turn(pattern.angle(), type.targetAimAngle(pattern));
        } else {
            turn = type.rotationSpeed(pattern) * Ticks.DT;
            turn = (pattern.mirrorMode & ContentEnums.MirrorMode.PATTERN_ROT) != 0 ? -turn : turn;
        }
        if (pattern.mounted || pattern.parent != Handles.NONE || anchor != null) {
            float facing = anchor != null ? anchor.facingAngle() : pattern.anchorFacingAngle();
            // The anchor's facing may have lost whole turns.
            turn += type.rotateWithAnchor(pattern) ? Angles.turn(pattern.anchorFacing, facing) : 0;
            pattern.anchorFacing = facing;
        }
        pattern.turn(turn);
        if (pattern.has(PatternType.CARRIES)) {
            float pending = pattern.pendingTurn + turn;
            pattern.pendingTurn = Math.abs(pending) < 360 ? pending : pending % 360;
            if (type.constantRotation(pattern)) {
                carrying.swing(pattern);
            }
        }
    }

    private void play(@Nullable Sound sound, PatternInstance pattern) {
        if (sound != null) {
            store.hooks.playSound(sound, pattern.x, pattern.y, 1, 1, 0);
        }
    }
}
