package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.AttachedBulletType;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.Shot;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.script.ScriptStage;
import java.util.IdentityHashMap;

/** Turns an aimed shot into a bullet in the store, or into a pattern that fires them. */
final class ProjectileSpawner {
    /** The work of aiming, firing and ending one, in steps of a script. */
    private static final int PROJECTILE_STEPS = 32;

    private final ScriptStage stage;
    private final Terrain terrain;
    private final EntityRegistry registry;
    private final ProjectileState state;
    private final Projectiles projectiles;
    private final FollowUps followUps;
    private final ProjectileWalls walls;
    private final IdentityHashMap<BulletType, AttachedBulletType> typesByLook = new IdentityHashMap<>();

    ProjectileSpawner(
            EntityContext field,
            EntityRegistry registry,
            ProjectileState state,
            Projectiles projectiles,
            FollowUps followUps,
            ProjectileWalls walls) {
        this.registry = registry;
        this.state = state;
        this.projectiles = projectiles;
        this.followUps = followUps;
        this.walls = walls;
        stage = field.stage;
        terrain = field.terrain;
    }

    boolean isInside(AttackShot strike) {
        return terrain.isInside(Terrain.tile(strike.x), Terrain.tile(strike.y));
    }

    /** Fires one projectile. One that circles takes the strike's place as its centre, and its heading as its phase. */
    void fire(AttackShot strike) {
        Attack attack = strike.attack();
        ProjectileSpec spec = attack.projectile();
        stage.guard.charge(PROJECTILE_STEPS, attack.action.site());
        stage.guard.step(attack.action.site());
        BulletType look = attack.action.look(spec.shape);
        if (look == null || !projectiles.admits(attack)) {
            return;
        }
        int block = state.create(strike);
        if (ProjectileState.hasMotionWords(spec)) {
            beginMotion(block, strike, spec);
        }
        boolean blocked = stopAtObstacle(strike, spec);
        boolean ends = blocked && spec.atWall == ProjectileSpec.AtWall.END;
        int column = terrain.metColumn;
        int row = terrain.metRow;
        Shot shot = stage.shot(terrain.worldX(strike.x), terrain.worldY(strike.y), strike.heading);
        float speed = spec.path == ProjectileSpec.Path.SWEEP ? 0 : spec.speed;
        shot.velocityX = Vectors.rotateX(-spec.speedLeft, speed, strike.heading) * Terrain.TILE;
        shot.velocityY = Vectors.rotateY(-spec.speedLeft, speed, strike.heading) * Terrain.TILE;
        shot.layers = spec.touches ? strike.layers() : 0;
        shot.attachment = block;
        strike.bullet = stage.fire(typesByLook.computeIfAbsent(look, AttachedBulletType::new), shot);
        if (stage.bullets.isLive(strike.bullet)) {
            int mark = stage.bullets.mark();
            begin(stage.bullets.at(strike.bullet), strike);
            stage.bullets.release(mark);
            followUps.spawned(strike);
            if (ends) {
                walls.settle(strike.bullet, column, row);
            }
        }
    }

    /** Spawns a pattern, each of whose bullets carries a copy of a projectile's block. */
    void spawnPattern(AttackShot strike, PatternType type) {
        stopAtObstacle(strike, strike.attack().projectile());
        PatternInstance pattern =
                stage.patterns.create(type, terrain.worldX(strike.x), terrain.worldY(strike.y), strike.heading);
        if (pattern != null) {
            pattern.attachment = state.create(strike);
            pattern.layers = strike.layers();
            stage.patterns.launch(pattern);
            followUps.spawned(strike);
        }
    }

    private void begin(Bullet bullet, AttackShot strike) {
        projectiles.track(bullet);
        if (strike.attack().timing.actsUntilEnd() && strike.caster != null) {
            state.flag(
                    bullet.attachment(),
                    ProjectileState.HOLDS,
                    Caster.of(strike.caster).holdActing(strike.play));
        }
    }

    private void beginMotion(int block, AttackShot strike, ProjectileSpec spec) {
        Entity host = registry.find(strike.host);
        state.set(block, ProjectileState.PREY, strike.target);
        state.set(block, ProjectileState.HOST, strike.host);
        state.set(block, ProjectileState.SOURCE, strike.source);
        state.set(block, ProjectileState.SPEED, spec.speed);
        state.set(block, ProjectileState.ANCHOR_X, host == null ? strike.originX : host.positionX());
        state.set(block, ProjectileState.ANCHOR_Y, host == null ? strike.originY : host.positionY());
        state.set(block, ProjectileState.CENTER_X, strike.x);
        state.set(block, ProjectileState.CENTER_Y, strike.y);
        if (spec.circles()) {
            state.set(block, ProjectileState.PHASE, strike.heading);
            state.set(block, ProjectileState.RADIUS, spec.orbitRadius);
            state.set(block, ProjectileState.SPIN, spec.spin);
            strike.advance(spec.orbitRadius);
            strike.heading += spec.path == ProjectileSpec.Path.ORBIT ? 90 * spec.spin : 0;
        }
    }

    /** Brings a shot back to just short of any obstacle between its origin and its start, and returns whether there was one. */
    private boolean stopAtObstacle(AttackShot strike, ProjectileSpec spec) {
        float wayX = strike.x - strike.originX;
        float wayY = strike.y - strike.originY;
        if (spec.atWall == ProjectileSpec.AtWall.PASS || (wayX == 0 && wayY == 0)) {
            return false;
        }
        float share = terrain.trace(strike.originX, strike.originY, wayX, wayY);
        if (share == Terrain.CLEAR) {
            return false;
        }
        float free = ProjectileWalls.shortOf(share, wayX, wayY);
        strike.moveTo(strike.originX + wayX * free, strike.originY + wayY * free);
        return true;
    }
}
