package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.CircleGrid;
import dev.kiln.runtime.internal.state.HandleList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tests exactly the bullets that the coarse search has found, and settles their hits and then their bounds. */
public final class HitResolver {

    /** The work of testing and hitting one target of a crowd, in steps of a script. */
    private static final int HIT_STEPS = 4;

    private final BulletStore store;
    private final ContactBroadPhase search;
    private final PlayerTarget player;
    private final TargetGrid targets;
    private final ArenaEdgeResolver edges;
    private final List<Target> touched = new ArrayList<>();
    private final Comparator<Target> byMeeting = this::compareMeetings;

    /** Where the bullet whose targets are being put in order began its step. */
    private float fromX, fromY;

    public HitResolver(
            BulletStore store,
            ContactBroadPhase search,
            PlayerTarget player,
            TargetGrid targets,
            ArenaEdgeResolver edges) {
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
        player.count(search.playerSearch.touching);
        HandleList touching = search.nearTargets;
        keepTouching(touching, bullet);
        edges.find(bullet);
        int version = player.version(), layers = targets.layers();
        for (int i = 0; i < touching.size(); i++) {
            if (!store.followLive(bullet, touching.get(i))) {
                continue;
            }
            if (player.version() == version && stillTouchesOnlyPlayer(bullet, layers)) {
                player.hit(bullet);
            } else {
                hit(bullet);
            }
        }
        edges.settle(touching, bullet);
        store.release(mark);
    }

    /** Takes a bullet that touched something before the hits began, and the layers that had targets then. No script has run since. */
    private boolean stillTouchesOnlyPlayer(Bullet bullet, int layers) {
        return (ContactBroadPhase.targetLayersOf(bullet.group(), bullet.layers()) & (layers | targets.layers())) == 0
                && player.isExposed()
                && search.isUpToDate(bullet.chunk());
    }

    private void keepTouching(HandleList references, Bullet bullet) {
        int kept = 0;
        for (int i = 0; i < references.size(); i++) {
            if (store.followLive(bullet, references.get(i)) && bullet.age() > 0 && findTouched(bullet, false)) {
                references.set(kept++, bullet.reference());
            }
        }
        references.truncate(kept);
        references.sort();
        references.dropRepeats();
    }

    /**
     * Returns whether a bullet touches anything, and in its turn fills {@link #touched}. Tests that cost much are charged for, which
     * must be in spawn order. So before the bullet's turn it leaves those out, and returns true.
     */
    @OutOfLine
    private boolean findTouched(Bullet bullet, boolean inTurn) {
        touched.clear();
        if (bullet.isWarning()) {
            return false;
        }
        if (bullet.group().number == 0 && (bullet.layers() & TargetLayers.PLAYER) != 0 && player.isTouchedBy(bullet)) {
            if (!inTurn) {
                return true;
            }
            touched.add(player);
        }
        int layers = ContactBroadPhase.targetLayersOf(bullet.group(), bullet.layers());
        if ((layers & targets.layers()) == 0) {
            return !touched.isEmpty();
        }
        if (inTurn && !store.hooks.affords(bullet, 0)) {
            return false;
        }
        float halfX = bullet.stepX() / 2, halfY = bullet.stepY() / 2;
        float x = bullet.x() - halfX, y = bullet.y() - halfY;
        float reach = bullet.shape().reach() + RoundingSlack.PADDING;
        float aside = bullet.group().hasArcs() ? Vectors.dist(halfX, halfY) : 0;
        float spanX = Math.max(Math.abs(halfX), aside) + reach, spanY = Math.max(Math.abs(halfY), aside) + reach;
        List<Target> near = targets.near(
                layers, x - spanX, y - spanY, x + spanX, y + spanY, inTurn ? Integer.MAX_VALUE : CircleGrid.CROWD);
        int steps = stepsToTest(bullet, reach - RoundingSlack.PADDING, near);
        if (steps >= CircleGrid.CROWD && !(inTurn && store.hooks.affords(bullet, steps))) {
            return !inTurn;
        }
        for (int i = 0; i < near.size() && (inTurn || touched.isEmpty()); i++) {
            if (near.get(i).isTouchedBy(bullet)) {
                touched.add(near.get(i));
            }
        }
        return !touched.isEmpty();
    }

    /**
     * The work of testing a bullet against the targets near it, and of hitting them. Where that is much, any coarse test must
     * have named the bullet: they are a crowd, or the circle round it has met those that cost much.
     */
    private static int stepsToTest(Bullet bullet, float reach, List<Target> near) {
        boolean isCrowd = near.size() >= CircleGrid.CROWD;
        long steps = isCrowd ? (long) near.size() * HIT_STEPS : 0;
        for (int i = 0; i < near.size(); i++) {
            Target target = near.get(i);
            int more = target.testSteps(bullet) - 1;
            if (more > 0
                    && (isCrowd
                            || Vectors.doesLineIntersectCircle(
                                    bullet.lastX(),
                                    bullet.lastY(),
                                    bullet.x(),
                                    bullet.y(),
                                    target.x(),
                                    target.y(),
                                    reach + target.sweptRadius()))) {
                steps += more;
            }
        }
        return (int) Math.min(steps, 1 << 30);
    }

    @OutOfLine
    private void hit(Bullet bullet) {
        findTouched(bullet, true);
        if (touched.size() > 1) {
            fromX = bullet.lastX();
            fromY = bullet.lastY();
            touched.sort(byMeeting);
        }
        for (int i = 0; i < touched.size() && !bullet.isDespawning(); i++) {
            if ((touched.get(i).layer() & bullet.layers()) != 0) {
                touched.get(i).hit(bullet);
            }
        }
    }

    /** The nearer target is met first, and of two as near, the older. */
    private int compareMeetings(Target a, Target b) {
        int byDistance = Float.compare(
                Vectors.distSqr(a.x() - fromX, a.y() - fromY), Vectors.distSqr(b.x() - fromX, b.y() - fromY));
        return byDistance != 0 ? byDistance : Long.compare(a.rank(), b.rank());
    }
}
