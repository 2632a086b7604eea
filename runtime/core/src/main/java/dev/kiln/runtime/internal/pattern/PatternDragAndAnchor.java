package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.RigidMove;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.ColumnIds;

/** What ties a pattern to its bullets, and to the bullet that it is anchored to. */
public final class PatternDragAndAnchor {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final PatternRegistry registry;
    private final BulletEndingRules endings;
    private final RigidMove move;

    PatternDragAndAnchor(BulletStore store, ScriptGuard guard, PatternRegistry registry, BulletEndingRules endings) {
        this.store = store;
        this.guard = guard;
        this.registry = registry;
        this.endings = endings;
        move = new RigidMove(store);
    }

    /** Moves a pattern, and drags its bullets if it does that. */
    public void moveTo(PatternInstance pattern, float x, float y) {
        follow(pattern, x, y);
        drag(pattern);
    }

    /** Like {@link #moveTo}, but leaves the dragging to {@link #drag} or {@link #swing}. */
    void follow(PatternInstance pattern, float x, float y) {
        float byX = x - pattern.x;
        float byY = y - pattern.y;
        pattern.x = x;
        pattern.y = y;
        if ((byX != 0 || byY != 0) && !pattern.finished && pattern.type.dragBullets(pattern)) {
            guard.charge(pattern.liveBullets / 4, pattern.type.site);
            pattern.pendingX += byX;
            pattern.pendingY += byY;
        }
    }

    /** Gives a pattern's bullets any drag that is pending. */
    void drag(PatternInstance pattern) {
        if (pattern.pendingX != 0 || pattern.pendingY != 0) {
            takeDrag(pattern).apply(pattern);
        }
    }

    private RigidMove takeDrag(PatternInstance pattern) {
        move.shift(pattern.pendingX, pattern.pendingY);
        pattern.pendingX = 0;
        pattern.pendingY = 0;
        return move;
    }

    /** Like {@link #moveTo}, for a caller that is no script, and so must not be thrown a fault of {@code dragBullets}. */
    public void moveFromGame(PatternInstance pattern, float x, float y) {
        int mark = store.mark();
        try {
            moveTo(pattern, x, y);
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        }
        store.release(mark);
    }

    /** Anchors a pattern to a bullet, which it follows from its next run. */
    public void anchor(PatternInstance pattern, Bullet bullet) {
        unanchor(pattern);
        pattern.anchor = bullet.handle();
        pattern.anchorFacing = bullet.facingAngle();
        PatternInstance last = registry.at(bullet.getInt(ColumnIds.ANCHORED_PATTERN));
        while (last.nextAnchored != 0) {
            guard.charge(1, pattern.type.site);
            last = registry.at(last.nextAnchored);
        }
        if (last.slot == 0) {
            bullet.setInt(ColumnIds.ANCHORED_PATTERN, pattern.slot);
        } else {
            last.nextAnchored = pattern.slot;
        }
    }

    /** Anchors a new pattern to another, which it follows from its next run. */
    public void adopt(PatternInstance parent, PatternInstance child) {
        child.parent = parent.handle;
        child.mountAngle = parent.angle();
    }

    /** Takes a pattern off its bullet's list. One that has finished still remembers the bullet, for its own to read. */
    public void unanchor(PatternInstance pattern) {
        if (pattern.anchor != Handles.NONE && store.exists(pattern.anchor)) {
            int mark = store.mark();
            Bullet anchor = store.at(pattern.anchor);
            BulletType type = anchor.type();
            if (unlink(pattern, anchor)
                    && pattern.finished
                    && (type.despawnWhenAnyPatternsRemoved(anchor)
                            || (type.despawnWhenAllPatternsRemoved(anchor)
                                    && anchor.getInt(ColumnIds.ANCHORED_PATTERN) == 0))) {
                endings.despawn(anchor);
            }
            store.release(mark);
        }
        pattern.anchor = pattern.finished ? pattern.anchor : Handles.NONE;
        pattern.parent = Handles.NONE;
        pattern.nextAnchored = 0;
        pattern.mounted = false;
        pattern.mountAngle = 0;
    }

    /** Gives a pattern's bullets the turn that it has made since they last had one, in one pass with any drag. The turn of many ticks is a jump. */
    void swing(PatternInstance pattern) {
        float turn = pattern.pendingTurn;
        pattern.pendingTurn = 0;
        boolean positions = turn != 0 && pattern.type.rotateBullets(pattern);
        boolean angles = turn != 0 && pattern.type.rotateBulletAngles(pattern);
        if (positions || angles) {
            boolean steady = pattern.type.constantRotation(pattern);
            if (!steady) {
                drag(pattern);
            }
            takeDrag(pattern)
                    .turn(pattern.x, pattern.y, turn, positions, angles, steady)
                    .apply(pattern);
        }
    }

    void despawnAll(PatternInstance pattern) {
        despawn(pattern, 0, registry.bulletsOf(pattern).size());
    }

    void despawnVolley(PatternInstance pattern, int volley) {
        registry.bulletsOf(pattern);
        despawn(pattern, pattern.volleys.firstAtLeast(volley), pattern.volleys.firstAtLeast(volley + 1L));
    }

    /** Drops from a pattern's lists the bullets that no longer exist. Only for when no script is running. */
    void forgetGone(PatternInstance pattern) {
        int kept = 0;
        for (int i = 0; i < pattern.bullets.size(); i++) {
            if (store.exists(pattern.bullets.get(i))) {
                pattern.bullets.set(kept, pattern.bullets.get(i));
                pattern.volleys.set(kept++, pattern.volleys.get(i));
            }
        }
        pattern.bullets.truncate(kept);
        pattern.volleys.truncate(kept);
    }

    private void despawn(PatternInstance pattern, int from, int to) {
        // Each despawn would otherwise start the same walk again, one call deeper.
        boolean links = pattern.linksVolleys;
        pattern.linksVolleys = false;
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int i = from; i < to; i++) {
            if (store.moveToLive(bullet, pattern.bullets.get(i))) {
                endings.despawn(bullet);
            }
        }
        store.release(mark);
        pattern.linksVolleys = links;
    }

    /** Returns whether the pattern was on the bullet's list. */
    private boolean unlink(PatternInstance pattern, Bullet anchor) {
        PatternInstance before = registry.at(anchor.getInt(ColumnIds.ANCHORED_PATTERN));
        if (before == pattern) {
            anchor.setInt(ColumnIds.ANCHORED_PATTERN, pattern.nextAnchored);
            return true;
        }
        while (before.nextAnchored != 0 && before.nextAnchored != pattern.slot) {
            before = registry.at(before.nextAnchored);
        }
        boolean found = before.nextAnchored != 0;
        before.nextAnchored = found ? pattern.nextAnchored : 0;
        return found;
    }
}
