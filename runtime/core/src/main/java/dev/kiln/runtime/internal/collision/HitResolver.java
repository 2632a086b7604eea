package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.HandleList;
import java.util.ArrayList;
import java.util.List;

/** Tests exactly the bullets that the coarse search has found, and settles their hits and then their bounds. */
public final class HitResolver {

    private final BulletStore store;
    private final ContactBroadPhase search;
    private final PlayerTarget player;
    private final TargetGrid targets;
    private final EdgeResolver edges;
    private final List<Target> touched = new ArrayList<>();

    public HitResolver(
            BulletStore store, ContactBroadPhase search, PlayerTarget player, TargetGrid targets, EdgeResolver edges) {
        this.store = store;
        this.search = search;
        this.player = player;
        this.targets = targets;
        this.edges = edges;
    }

    @OutOfLine
    public void settle(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        search.finish(group);
        HandleList touching = search.nearTargets;
        keepTouching(touching, bullet);
        edges.find(bullet);
        for (int i = 0; i < touching.size(); i++) {
            if (store.followLive(bullet, touching.get(i))) {
                hit(bullet);
            }
        }
        edges.settle(touching, bullet);
        store.release(mark);
    }

    private void keepTouching(HandleList references, Bullet bullet) {
        int kept = 0;
        for (int i = 0; i < references.size(); i++) {
            if (store.followLive(bullet, references.get(i)) && bullet.age() > 0 && findTouched(bullet)) {
                references.set(kept++, bullet.reference());
            }
        }
        references.truncate(kept);
        references.sort();
        references.dropRepeats();
    }

    /** Fills {@link #touched}, and returns whether it holds any. */
    @OutOfLine
    private boolean findTouched(Bullet bullet) {
        touched.clear();
        if (bullet.isWarning()) {
            return false;
        }
        if (bullet.group().number == 0 && (bullet.layers() & TargetLayers.PLAYER) != 0 && player.isTouchedBy(bullet)) {
            touched.add(player);
        }
        int layers = ContactBroadPhase.targetLayersOf(bullet.group(), bullet.layers());
        if ((layers & targets.layers()) != 0) {
            float halfX = bullet.stepX() / 2, halfY = bullet.stepY() / 2;
            float x = bullet.x() - halfX, y = bullet.y() - halfY;
            float reach = bullet.shape().reach() + Slack.PADDING;
            float spanX = Math.abs(halfX) + reach, spanY = Math.abs(halfY) + reach;
            List<Target> near = targets.near(layers, x - spanX, y - spanY, x + spanX, y + spanY);
            for (int i = 0; i < near.size(); i++) {
                if (near.get(i).isTouchedBy(bullet)) {
                    touched.add(near.get(i));
                }
            }
        }
        return !touched.isEmpty();
    }

    @OutOfLine
    private void hit(Bullet bullet) {
        findTouched(bullet);
        float fromX = bullet.lastX(), fromY = bullet.lastY();
        while (!touched.isEmpty() && !bullet.isDespawning()) {
            int nearest = 0;
            for (int i = 1; i < touched.size(); i++) {
                nearest = isMetFirst(touched.get(i), touched.get(nearest), fromX, fromY) ? i : nearest;
            }
            Target target = touched.remove(nearest);
            if ((target.layer() & bullet.layers()) != 0) {
                target.hit(bullet);
            }
        }
    }

    /** The nearer target is met first, and of two as near, the older. */
    private static boolean isMetFirst(Target a, Target b, float x, float y) {
        float toA = Vectors.distSqr(a.x() - x, a.y() - y);
        float toB = Vectors.distSqr(b.x() - x, b.y() - y);
        return toA < toB || (toA == toB && a.rank() < b.rank());
    }
}
