package dev.kiln.runtime.internal;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.Motion;
import dev.kiln.runtime.internal.store.Pool;
import dev.kiln.runtime.internal.store.Pools;
import java.util.Arrays;

/** Fills a draw list. Looks are worked out only here, and once for a whole run of bullets of one type and age. */
final class Painter {
    private final Stage stage;

    Painter(Stage stage) {
        this.stage = stage;
    }
    /** Called as a tick starts, since what a pattern carried a bullet matters only for drawing the tick that it was in. */
    static void forgetCarrying(Pools pools) {
        for (int p = 0; p < pools.size(); p++) {
            Pool pool = pools.get(p);
            for (int c = 0; c < pool.chunkCount() && pool.motion() == Motion.GENERAL; c++) {
                Arrays.fill(pool.chunk(c).carriedX, 0, pool.chunk(c).count(), 0);
                Arrays.fill(pool.chunk(c).carriedY, 0, pool.chunk(c).count(), 0);
            }
        }
    }

    void paint(DrawList list, float lag) {
        Bullets store = stage.bullets;
        list.clear();
        list.setView(stage.centerX(), stage.centerY(), stage.width(), stage.height());
        int mark = store.mark();
        Bullet bullet = store.cursor(0);
        for (int depth = 0, p = 0; depth <= Enums.DepthLevel.FOREGROUND; depth++) {
            for (; p < store.pools.size() && store.pools.get(p).depth() == depth; p++) {
                Pool pool = store.pools.get(p);
                for (int c = 0; c < pool.chunkCount(); c++) {
                    paint(list, pool.chunk(c), bullet, lag);
                }
            }
            stage.systems.draw(list, depth, lag);
        }
        store.release(mark);
    }

    private static void paint(DrawList list, Chunk chunk, Bullet bullet, float lag) {
        for (int from = 0, to; from < chunk.count(); from = to) {
            to = from + 1;
            bullet.slot = chunk.slot[from];
            if (bullet.slot == 0) {
                continue;
            }
            int origin = chunk.origin[from];
            if (origin != Bullets.UNTABLED && bullet.traits().shapeByAge && bullet.traits().paintByAge) {
                while (to < chunk.count() && chunk.origin[to] == origin) {
                    to++;
                }
            }
            Look look = list.addLook();
            Looks.describe(bullet, look, lag);
            if (look.opacity > 0) {
                int first = list.extend(to - from);
                place(
                        list,
                        first,
                        chunk,
                        from,
                        to,
                        chunk.pool.motion().compareTo(Motion.GENERAL) > 0 || bullet.age() == 0 ? 0 : lag);
                if (bullet.shapeType() == Enums.ShapeType.CIRCLE
                        && bullet.type().circleSkew(bullet) != 0) {
                    skew(list, first, chunk, from, to, bullet);
                }
            }
        }
    }
    /** Writes every entry, and steps past only the live ones, so that tombstones cost no branch. */
    private static void place(DrawList list, int first, Chunk chunk, int from, int to, float lag) {
        float[] x = list.x(), y = list.y(), angle = list.angle();
        int at = first;
        if (chunk.pool.motion().isGeneral() || chunk.pool.turns()) {
            for (int i = from; i < to; i++) {
                x[at] = chunk.x[i] - (chunk.stepX(i) + (chunk.carriedX.length == 0 ? 0 : chunk.carriedX[i])) * lag;
                y[at] = chunk.y[i] - (chunk.stepY(i) + (chunk.carriedY.length == 0 ? 0 : chunk.carriedY[i])) * lag;
                angle[at] = chunk.facing[i] - (chunk.turned.length == 0 ? 0 : chunk.turned[i] * lag);
                at += Integer.signum(chunk.slot[i]);
            }
        } else {
            float back = lag * Ticks.DT;
            for (int i = from; i < to; i++) {
                x[at] = chunk.x[i] - chunk.vx[i] * back;
                y[at] = chunk.y[i] - chunk.vy[i] * back;
                angle[at] = chunk.facing[i];
                at += -chunk.slot[i] >>> 31;
            }
        }
        list.truncate(at);
    }

    private static void skew(DrawList list, int first, Chunk chunk, int from, int to, Bullet bullet) {
        BulletType type = bullet.type();
        float most = type.circleSkew(bullet);
        float fullAt = type.circleSkewDist(bullet);
        int easing = type.circleSkewEasingType(bullet);
        for (int i = from, at = first; i < to; i++) {
            if (chunk.slot[i] != 0) {
                float distance = Vectors.dist(chunk.stepX(i), chunk.stepY(i));
                float perUnit = distance == 0 ? 0 : most * Easing.apply(easing, distance / fullAt) / distance;
                list.skewX()[at] = chunk.stepX(i) * perUnit;
                list.skewY()[at++] = chunk.stepY(i) * perUnit;
            }
        }
    }
}
