package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.LaserTrail;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Enemies;
import dev.kiln.runtime.internal.spatial.Bounds;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.ArrayList;
import java.util.List;

/** All that can hit the player in one tick, and the arena as it is then. */
final class Hazards {
    /** The most circles that stand for one segment of a trail. */
    private static final int MOST_BEADS = 16;

    final Bounds arena = new Bounds();

    private final List<Hazard> list = new ArrayList<>();
    private int count;

    int count() {
        return count;
    }

    Hazard get(int index) {
        return list.get(index);
    }

    /** The narrowest gap between any of them and a circle that goes from a to b, or {@code enough} if that is less. */
    float gap(float ax, float ay, float bx, float by, float radius, float enough) {
        float gap = enough;
        for (int i = 0; i < count; i++) {
            gap = Math.min(gap, get(i).gap(ax, ay, bx, by, radius, gap));
        }
        return gap;
    }

    /** Takes them from a stage whose hits are about to be settled. */
    void capture(RunningWorld stage) {
        count = 0;
        arena.set(stage.xMin(), stage.yMin(), stage.width(), stage.height());
        if (stage.player.isDead() || stage.playerTarget.isShielded()) {
            return;
        }
        int mark = stage.bullets.mark();
        Bullet bullet = stage.bullets.cursor();
        for (int p = 0; p < stage.bullets.root.poolCount(); p++) {
            BulletPool pool = stage.bullets.root.pool(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading && pool.layers != 0; c++) {
                Chunk chunk = pool.chunk(c);
                for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
                    bullet.moveTo(chunk, i);
                    add(bullet, stage);
                }
            }
        }
        stage.bullets.release(mark);
        Enemies.of(stage).forEach(enemy -> {
            if (enemy.isTouchable()) {
                next().setCircle(
                                enemy.x(),
                                enemy.y(),
                                enemy.hitbox.stepX(),
                                enemy.hitbox.stepY(),
                                enemy.hitbox.reach(),
                                false);
            }
        });
    }

    private void add(Bullet bullet, RunningWorld stage) {
        // A graze handler runs by where the player is. A hit on another target may end a bullet before it meets the
        // player.
        if (bullet.traits().has(BulletTraits.ON_GRAZE) || (bullet.layers() & stage.targets.layers()) != 0) {
            stage.player.observed();
        }
        if (bullet.age() == 0 || bullet.isDespawning() || !bullet.collideWithPlayer()) {
            return;
        }
        if (bullet.hasTrail()) {
            addTrail(bullet.trail(), Math.abs(bullet.value(BulletValueIds.WIDTH)) / 2, stage.player.radius());
        } else {
            next().set(bullet);
        }
    }

    /** A trail is a string of circles that lie within it, close enough together to leave only shallow dents. */
    private void addTrail(LaserTrail trail, float halfWidth, float playerRadius) {
        for (int end, start = trail.pieceStart(0); start < trail.segments(); start = trail.pieceStart(end)) {
            end = trail.pieceEnd(start);
            for (int point = start; point < end; point++) {
                float x = trail.x(point), y = trail.y(point), backX = trail.x(point + 1), backY = trail.y(point + 1);
                float front = halfWidth * trail.taper(point, start, end);
                float back = halfWidth * trail.taper(point + 1, start, end);
                float apart = Vectors.dist(x - backX, y - backY) / (Math.max(front, back) + playerRadius);
                int beads = Scalars.clamp((int) Math.ceil(apart), 1, MOST_BEADS);
                for (int bead = 0; bead < (point + 1 == end ? beads + 1 : beads); bead++) {
                    float share = (float) bead / beads;
                    float beadX = x + (backX - x) * share, beadY = y + (backY - y) * share;
                    float lastX = backX + (trail.x(point + 2) - backX) * share;
                    float lastY = backY + (trail.y(point + 2) - backY) * share;
                    next().setCircle(beadX, beadY, beadX - lastX, beadY - lastY, front + (back - front) * share, true);
                }
            }
        }
    }

    private Hazard next() {
        if (count == list.size()) {
            list.add(new Hazard());
        }
        return list.get(count++);
    }
}
