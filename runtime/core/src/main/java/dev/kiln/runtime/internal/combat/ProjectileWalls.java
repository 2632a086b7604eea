package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.SweptPathColumns;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.BulletAttachmentAccess;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.function.Consumer;

/** What obstacles and the arena's edges do to projectiles. */
final class ProjectileWalls {

    private final RunningWorld stage;
    private final Terrain terrain;
    private final ProjectileState state;
    private final FollowUps followUps;
    private final ScratchPool<AttackShotPose> shots = new ScratchPool<>(AttackShotPose::new);

    /** The projectiles that have met an obstacle in this step, each followed by its column and row. */
    private final HandleList met = new HandleList();

    /** References to those whose steps came near one. */
    private final HandleList near = new HandleList();

    private final int[] sifted = new int[Chunk.MAX_ENTRIES];
    private final BulletColumnBatch batch;
    private final SweptPathColumns steps = new SweptPathColumns();
    private final Consumer<Chunk> listing = this::listNear;

    ProjectileWalls(EntityContext context, ProjectileState state, FollowUps followUps, BulletColumnBatch batch) {
        this.batch = batch;
        this.state = state;
        this.followUps = followUps;
        stage = context.stage;
        terrain = context.terrain;
    }

    /** The share of a way that ends just short of another, so that the point there is outside the obstacle. */
    static float shortOf(float share, float wayX, float wayY) {
        return Math.max(0, share - Terrain.SLACK / Vectors.dist(wayX, wayY));
    }

    /** Cuts short each step that entered an obstacle, so that it hits nothing beyond. */
    void meet() {
        near.clear();
        ProjectileClashTags.forEachChunk(stage.bullets.root, listing);
        near.sort();
        int mark = stage.bullets.mark();
        Bullet bullet = stage.bullets.cursor();
        for (int i = 0; i < near.size(); i++) {
            if (stage.bullets.followLive(bullet, near.get(i))) {
                meet(bullet);
            }
        }
        stage.bullets.release(mark);
    }

    private void listNear(Chunk chunk) {
        batch.open(chunk);
        steps.read(batch);
        int[] tags = ProjectileClashTags.in(chunk);
        for (int at = 0, kept = terrain.sift(steps, chunk.count(), sifted); at < kept; at++) {
            int i = sifted[at];
            if (tags[i] != ProjectileClashTags.NONE && !chunk.isRemoved(i)) {
                near.add(BulletStore.referenceTo(chunk, i));
            }
        }
    }

    private void meet(Bullet bullet) {
        float wayX = bullet.stepX() / Terrain.TILE;
        float wayY = bullet.stepY() / Terrain.TILE;
        float share = terrain.trace(terrain.tileX(bullet.x()) - wayX, terrain.tileY(bullet.y()) - wayY, wayX, wayY);
        if (share == Terrain.CLEAR) {
            return;
        }
        int block = bullet.attachment();
        ProjectileSpec spec = state.attack(block).projectile();
        if (spec.atWall == ProjectileSpec.AtWall.PASS
                || (spec.atWall != ProjectileSpec.AtWall.END && wayX == 0 && wayY == 0)) {
            return;
        }
        BulletAttachmentAccess.cutShort(bullet, shortOf(share, wayX, wayY));
        met.add(bullet.handle());
        met.add(terrain.metColumn);
        met.add(terrain.metRow);
        if (spec.atWall == ProjectileSpec.AtWall.REST) {
            BulletMoveMethods.setVelocity(bullet, 0, 0);
        } else if (spec.atWall == ProjectileSpec.AtWall.BOUNCE && spec.circles()) {
            state.set(block, ProjectileState.SPIN, -state.get(block, ProjectileState.SPIN));
            ProjectileMotion.rejoin(state, block, terrain.tileX(bullet.x()), terrain.tileY(bullet.y()));
        } else if (spec.atWall == ProjectileSpec.AtWall.BOUNCE) {
            BulletMoveMethods.setVelocity(
                    bullet,
                    bullet.velocityX() * (terrain.turnsX ? -1 : 1),
                    bullet.velocityY() * (terrain.turnsY ? -1 : 1));
            float ahead = spec.isSteered() && state.get(block, ProjectileState.SPEED) < 0 ? -1 : 1;
            BulletMoveMethods.setFacingDirection(bullet, ahead * bullet.velocityX(), ahead * bullet.velocityY());
        }
    }

    /** Settles this step's meetings, once its hits on the way there have been. */
    void settle() {
        for (int i = 0; i < met.size(); i += 3) {
            settle(met.get(i), (int) met.get(i + 1), (int) met.get(i + 2));
        }
        met.clear();
    }

    /** Settles the meeting of a projectile, if it is still live, with the obstacle on a tile. */
    void settle(long handle, int column, int row) {
        if (!stage.bullets.isLive(handle)) {
            return;
        }
        int mark = stage.bullets.mark();
        Bullet bullet = stage.bullets.at(handle);
        Attack attack = state.attack(bullet.attachment());
        ProjectileSpec.AtWall response = attack.projectile().atWall;
        // A bomb's damage is in its explosion.
        if (attack.hit.isExplosive() && response != ProjectileSpec.AtWall.REST) {
            terrain.breakRock(column, row);
        }
        if (!attack.onWall.isEmpty()) {
            AttackShotPose shot = state.load(shots.take(), bullet, 1);
            followUps.metWall(shot);
            shots.give(shot);
        }
        if (response == ProjectileSpec.AtWall.END && stage.bullets.isLive(handle)) {
            BulletMethods.despawn(bullet);
        }
        stage.bullets.release(mark);
    }

    void clear() {
        met.clear();
    }
}
