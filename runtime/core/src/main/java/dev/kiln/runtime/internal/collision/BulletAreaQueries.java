package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Handles;

/** Finds the live bullets in a part of the arena, at a cost that follows the bullets nearby. */
public final class BulletAreaQueries {
    /** The work of a query that finds nothing, in steps of a script. */
    private static final int QUERY_STEPS = 16;

    /** The bullets of a world that add a step to each query: for the chunks that it checks, or for the positions that it reads. */
    private static final int GRIDDED_A_STEP = 1024, READ_A_STEP = 64;

    /** Room for rounding, and less than the index leaves. */
    private static final float SLACK = 1.0005f;

    private final BulletStore store;
    private final BulletSelection selections;
    private final BulletEndingRules endings;
    private final BulletAreaIndex index;
    private long latestSteps;

    public BulletAreaQueries(BulletStore store, BulletSelection selections, BulletEndingRules endings) {
        this.store = store;
        this.selections = selections;
        this.endings = endings;
        index = new BulletAreaIndex(store);
    }

    /** Says that any bullet may have moved or changed its size, or that the store has been tidied. */
    public void invalidate() {
        index.invalidate();
    }

    /** Says that a script may have changed a bullet's size. */
    public void reshaped(Bullet bullet) {
        index.reshaped(bullet);
    }

    /** Gives memory back, if it holds much that it no longer uses. */
    public void trim() {
        index.trim();
    }

    /** The work of the latest query, in steps of a script. It follows from where the bullets are, and not from how they are kept. */
    public int latestSteps() {
        return (int) Math.min(latestSteps, 1 << 30);
    }

    /** The bullets whose shapes touch a circle. */
    public BulletSelection inCircle(float x, float y, float radius) {
        BulletSelection near = near(x, y, radius);
        while (near.next()) {
            if (!isNear(near.bullet(), x, y, radius, 1) || !BulletOverlaps.touchesCircle(near.bullet(), x, y, radius)) {
                near.drop();
            }
        }
        return near.restart();
    }

    /**
     * The other bullets whose shapes touch a bullet's.
     *
     * @param asCircles whether each shape counts as the least circle about its centre that holds it
     * @param swept whether what both passed through in their latest steps counts too
     */
    public BulletSelection touching(Bullet toucher, boolean asCircles, boolean swept) {
        float step = swept ? Vectors.dist(toucher.stepX(), toucher.stepY()) : 0;
        float reach = toucher.shape().reach() + step;
        int weight = BulletOverlaps.steps(toucher);
        BulletSelection near = near(toucher.x(), toucher.y(), reach);
        while (near.next()) {
            Bullet other = near.bullet();
            if (other.serial() == toucher.serial()
                    || !isNear(other, toucher.x(), toucher.y(), reach, weight)
                    || !BulletOverlaps.touches(toucher, other, asCircles, swept)) {
                near.drop();
            }
        }
        return near.restart();
    }

    /** Despawns the bullets that touch a circle and can be destroyed, but for those that have a tag, and returns how many. */
    public int destroy(float x, float y, float radius, String sparedTag) {
        int destroyed = 0;
        try (BulletSelection found = inCircle(x, y, radius)) {
            while (found.next()) {
                if (isDestructible(found.bullet(), Handles.NONE, sparedTag)) {
                    destroy(found.bullet(), x, y, radius);
                    destroyed++;
                }
            }
        }
        return destroyed;
    }

    /** Despawns a bullet that touches a circle; or, if it is a trail of which something would be left, cuts it. */
    public void destroy(Bullet bullet, float x, float y, float radius) {
        if (!bullet.cut(x, y, radius)) {
            endings.despawn(bullet);
        }
    }

    public static boolean isDestructible(Bullet bullet, long spared, String sparedTag) {
        return bullet.serial() != spared
                && !bullet.hasTag(sparedTag)
                && !bullet.type().isStrictlyVisual()
                && !bullet.type().cantBeDestroyed(bullet);
    }

    private BulletSelection near(float x, float y, float radius) {
        BulletSelection near = selections.open();
        index.addNear(near, x, y, Math.abs(radius));
        near.sorted();

        latestSteps = (long) QUERY_STEPS
                + store.count() / (store.count() > BulletAreaIndex.MOST_GRIDDED ? READ_A_STEP : GRIDDED_A_STEP);
        return near;
    }

    /** Whether the box round a bullet's latest step overlaps that of a query. If so its test is counted, some times over. */
    private boolean isNear(Bullet bullet, float x, float y, float radius, int weight) {
        float span = Math.abs(radius) + bullet.shape().reach() + Math.abs(bullet.stepX()) + Math.abs(bullet.stepY());
        if (bullet.group().hidden || Math.max(Math.abs(bullet.x() - x), Math.abs(bullet.y() - y)) > span * SLACK) {
            return false;
        }
        index.confirm();
        latestSteps += (long) weight * BulletOverlaps.steps(bullet);
        return true;
    }
}
