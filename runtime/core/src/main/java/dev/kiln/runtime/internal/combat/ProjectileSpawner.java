package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.AttachmentDrivenBulletType;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.IdentityHashMap;

/** Turns an aimed shot into a bullet in the store, or into a pattern that fires them. */
final class ProjectileSpawner {
    /** The work of aiming, firing and ending one, in steps of a script. */
    private static final int PROJECTILE_STEPS = 32;

    private final RunningWorld stage;
    private final Terrain terrain;
    private final EntityRegistry registry;
    private final ProjectileState state;
    private final ProjectileTracker projectiles;
    private final FollowUps followUps;
    private final ProjectileWalls walls;
    private final IdentityHashMap<BulletType, AttachmentDrivenBulletType> typesByLook = new IdentityHashMap<>();

    ProjectileSpawner(
            EntityContext context,
            EntityRegistry registry,
            ProjectileState state,
            ProjectileTracker projectiles,
            FollowUps followUps,
            ProjectileWalls walls) {
        this.registry = registry;
        this.state = state;
        this.projectiles = projectiles;
        this.followUps = followUps;
        this.walls = walls;
        stage = context.stage;
        terrain = context.terrain;
    }

    boolean isInside(AttackShotPose shot) {
        return terrain.isInside(Terrain.tile(shot.x), Terrain.tile(shot.y));
    }

    /** Fires one projectile. One that circles takes the shot's place as its centre, and its heading as its phase. */
    void fire(AttackShotPose shot) {
        Attack attack = shot.attack();
        ProjectileSpec spec = attack.projectile();
        stage.guard.charge(PROJECTILE_STEPS, attack.action.site());
        stage.guard.step(attack.action.site());
        BulletType look = attack.action.look(spec.shape);
        if (look == null || !projectiles.admits(attack)) {
            return;
        }
        int block = state.create(shot);
        if (ProjectileState.hasMotionWords(spec)) {
            beginMotion(block, shot, spec);
        }
        boolean blocked = stopAtObstacle(shot, spec);
        boolean ends = blocked && spec.atWall == ProjectileSpec.AtWall.END;
        int column = terrain.metColumn;
        int row = terrain.metRow;
        ShotParameters fired = stage.shot(terrain.worldX(shot.x), terrain.worldY(shot.y), shot.heading);
        float speed = spec.path == ProjectileSpec.Path.SWEEP ? 0 : spec.speed;
        fired.velocityX = Vectors.rotateX(-spec.speedLeft, speed, shot.heading) * Terrain.TILE;
        fired.velocityY = Vectors.rotateY(-spec.speedLeft, speed, shot.heading) * Terrain.TILE;
        fired.layers = spec.touches ? shot.layers() : 0;
        fired.attachment = block;
        shot.bullet = stage.fire(typesByLook.computeIfAbsent(look, AttachmentDrivenBulletType::new), fired);
        if (stage.bullets.isLive(shot.bullet)) {
            int mark = stage.bullets.mark();
            begin(stage.bullets.at(shot.bullet), shot);
            stage.bullets.release(mark);
            followUps.spawned(shot);
            if (ends) {
                walls.settle(shot.bullet, column, row);
            }
        }
    }

    /** Spawns a pattern, each of whose bullets carries a copy of a projectile's block. */
    void spawnPattern(AttackShotPose shot, PatternType type) {
        stopAtObstacle(shot, shot.attack().projectile());
        PatternInstance pattern =
                stage.patterns.create(type, terrain.worldX(shot.x), terrain.worldY(shot.y), shot.heading);
        if (pattern != null) {
            pattern.attachment = state.create(shot);
            pattern.layers = shot.layers();
            stage.patterns.launch(pattern);
            followUps.spawned(shot);
        }
    }

    private void begin(Bullet bullet, AttackShotPose shot) {
        projectiles.track(bullet);
        if (shot.attack().timing.actsUntilEnd() && shot.caster != null) {
            state.flag(
                    bullet.attachment(),
                    ProjectileState.HOLDS,
                    Caster.of(shot.caster).holdActing(shot.play));
        }
    }

    private void beginMotion(int block, AttackShotPose shot, ProjectileSpec spec) {
        Entity host = registry.find(shot.host);
        state.set(block, ProjectileState.PREY, shot.target);
        state.set(block, ProjectileState.HOST, shot.host);
        state.set(block, ProjectileState.SOURCE, shot.source);
        state.set(block, ProjectileState.SPEED, spec.speed);
        state.set(block, ProjectileState.ANCHOR_X, host == null ? shot.originX : host.positionX());
        state.set(block, ProjectileState.ANCHOR_Y, host == null ? shot.originY : host.positionY());
        state.set(block, ProjectileState.CENTER_X, shot.x);
        state.set(block, ProjectileState.CENTER_Y, shot.y);
        if (spec.circles()) {
            state.set(block, ProjectileState.PHASE, shot.heading);
            state.set(block, ProjectileState.RADIUS, spec.orbitRadius);
            state.set(block, ProjectileState.SPIN, spec.spin);
            shot.advance(spec.orbitRadius);
            shot.heading += spec.path == ProjectileSpec.Path.ORBIT ? 90 * spec.spin : 0;
        }
    }

    /** Brings a shot back to just short of any obstacle between its origin and its start, and returns whether there was one. */
    private boolean stopAtObstacle(AttackShotPose shot, ProjectileSpec spec) {
        float wayX = shot.x - shot.originX;
        float wayY = shot.y - shot.originY;
        if (spec.atWall == ProjectileSpec.AtWall.PASS || (wayX == 0 && wayY == 0)) {
            return false;
        }
        float share = terrain.trace(shot.originX, shot.originY, wayX, wayY);
        if (share == Terrain.CLEAR) {
            return false;
        }
        float free = ProjectileWalls.shortOf(share, wayX, wayY);
        shot.moveTo(shot.originX + wayX * free, shot.originY + wayY * free);
        return true;
    }
}
