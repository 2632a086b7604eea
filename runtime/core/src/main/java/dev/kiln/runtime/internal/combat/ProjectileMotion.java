package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import org.jspecify.annotations.Nullable;

/** Steers the projectiles that do not just fly straight: those that accelerate, home, circle or follow. */
final class ProjectileMotion {
    private static final float DEGREES = (float) (180 / Math.PI);

    /** What a projectile moves with has jumped if it goes further than this in a tick, and takes it along without sweeping. */
    private static final float JUMP = 0.5f;

    private final RunningWorld stage;
    private final Terrain terrain;
    private final EntityRegistry registry;
    private final ProjectileState state;
    private final Targeting targeting;
    private final AttackShotPose seeker = new AttackShotPose();

    /** How far {@link #followAnchor} last found that a projectile has yet to go. */
    private float carriedX, carriedY;

    ProjectileMotion(EntityContext context, EntityRegistry registry, ProjectileState state, Targeting targeting) {
        this.registry = registry;
        this.state = state;
        this.targeting = targeting;
        stage = context.stage;
        terrain = context.terrain;
    }

    void steer(HandleList steered) {
        for (int i = 0, mark = stage.bullets.mark(); i < steered.size(); i++, stage.bullets.release(mark)) {
            steer(stage.bullets.at(steered.get(i)));
        }
    }

    private void steer(Bullet bullet) {
        int block = bullet.attachment();
        ProjectileSpec spec = state.attack(block).projectile();
        float speed = state.get(block, ProjectileState.SPEED);
        if (spec.acceleration != 0) {
            speed = Scalars.clamp(speed + spec.acceleration * Ticks.DT, spec.minSpeed, spec.maxSpeed);
            state.set(block, ProjectileState.SPEED, speed);
        }
        boolean homes = spec.homing != null && home(bullet, spec.homing);
        if (spec.circles() && !homes) {
            orbit(bullet, spec, speed);
            return;
        }
        float velocityX = bullet.facingDirX() * speed - bullet.facingDirY() * spec.speedLeft;
        float velocityY = bullet.facingDirY() * speed + bullet.facingDirX() * spec.speedLeft;
        if (spec.follows) {
            followAnchor(bullet);
            velocityX += carriedX * Ticks.PER_SECOND;
            velocityY += carriedY * Ticks.PER_SECOND;
        }
        BulletMoveMethods.setVelocity(bullet, velocityX * Terrain.TILE, velocityY * Terrain.TILE);
        if (spec.circles()) {
            rejoin(
                    state,
                    block,
                    terrain.tileX(bullet.x()) + velocityX * Ticks.DT,
                    terrain.tileY(bullet.y()) + velocityY * Ticks.DT);
        }
    }

    /** Turns a projectile toward its prey, and returns whether it has any now. */
    private boolean home(Bullet bullet, AttackSpec.Homing homing) {
        Entity prey = bullet.age() >= homing.from() && bullet.age() < homing.until() ? prey(bullet, homing) : null;
        if (prey == null) {
            return false;
        }
        float wayX = prey.positionX() - seeker.x;
        float wayY = prey.positionY() - seeker.y;
        if (homing.turn() == 0) {
            BulletMoveMethods.setFacingDirection(bullet, wayX, wayY);
        } else if (wayX != 0 || wayY != 0) {
            float turn = Angles.turn(bullet.facingAngle(), Angles.vecToAngle(wayX, wayY));
            BulletMoveMethods.setFacingAngle(
                    bullet, (bullet.facingAngle() + Scalars.clamp(turn, -homing.turn(), homing.turn())) % 360);
        }
        return true;
    }

    /** A projectile that goes for the nearest looks again in each tick. Any other keeps to its pick until it has hit that. */
    private @Nullable Entity prey(Bullet bullet, AttackSpec.Homing homing) {
        int block = bullet.attachment();
        state.load(seeker, bullet, 1);
        int pick = seeker.attack().aim.target();
        Entity prey = targeting.touchable(state.get(block, ProjectileState.PREY));
        boolean keeps = prey != null
                && (homing.staysOnTarget()
                        || (pick != ActionFieldConstants.Pick.USUAL
                                && pick != ActionFieldConstants.Pick.NEAREST
                                && targeting.accepts(seeker, block, prey)));
        String site = seeker.attack().action.site();
        if (!keeps && stage.guard.affords(0, site)) {
            prey = targeting.pickAgain(seeker, block);
            stage.guard.affords(
                    pick == ActionFieldConstants.Pick.CASTER || pick == ActionFieldConstants.Pick.RANDOM
                            ? 0
                            : registry.latestPileSteps(),
                    site);
            state.set(block, ProjectileState.PREY, prey == null ? Handles.NONE : prey.handle());
        }
        return prey;
    }

    /** Heads for the next point of its circle. One that has left the circle spirals back to it. */
    private void orbit(Bullet bullet, ProjectileSpec spec, float speed) {
        int block = bullet.attachment();
        followAnchor(bullet);
        float stride = speed * Ticks.DT;
        float radius = state.get(block, ProjectileState.RADIUS);
        radius += Scalars.clamp(spec.orbitRadius - radius, -Math.abs(stride), Math.abs(stride));
        float spin = state.get(block, ProjectileState.SPIN);
        float phase =
                (state.get(block, ProjectileState.PHASE) + (radius > 0 ? spin * stride / radius * DEGREES : 0)) % 360;
        state.set(block, ProjectileState.RADIUS, radius);
        state.set(block, ProjectileState.PHASE, phase);
        float x = terrain.worldX(state.get(block, ProjectileState.CENTER_X) + Angles.angleToVecX(phase) * radius);
        float y = terrain.worldY(state.get(block, ProjectileState.CENTER_Y) + Angles.angleToVecY(phase) * radius);
        BulletMoveMethods.setVelocity(bullet, (x - bullet.x()) * Ticks.PER_SECOND, (y - bullet.y()) * Ticks.PER_SECOND);
        BulletMoveMethods.setFacingAngle(bullet, spec.path == ProjectileSpec.Path.SWEEP ? phase : phase + 90 * spin);
    }

    /** Moves a projectile's centre as far as its unit has gone, or else the projectile that it follows up, while there is one. */
    private void followAnchor(Bullet bullet) {
        int block = bullet.attachment();
        Entity host = registry.find(state.get(block, ProjectileState.HOST));
        long source = state.get(block, ProjectileState.SOURCE);
        carriedX = 0;
        carriedY = 0;
        if (host == null && !stage.bullets.isLive(source)) {
            return;
        }
        float x = host != null
                ? host.positionX()
                : terrain.tileX(stage.bullets.at(source).x());
        float y = host != null
                ? host.positionY()
                : terrain.tileY(stage.bullets.at(source).y());
        float movedX = x - state.get(block, ProjectileState.ANCHOR_X);
        float movedY = y - state.get(block, ProjectileState.ANCHOR_Y);
        state.set(block, ProjectileState.ANCHOR_X, x);
        state.set(block, ProjectileState.ANCHOR_Y, y);
        state.set(block, ProjectileState.CENTER_X, state.get(block, ProjectileState.CENTER_X) + movedX);
        state.set(block, ProjectileState.CENTER_Y, state.get(block, ProjectileState.CENTER_Y) + movedY);
        if (Vectors.dist(movedX, movedY) > JUMP) {
            BulletMoveMethods.setPosition(
                    bullet, bullet.x() + movedX * Terrain.TILE, bullet.y() + movedY * Terrain.TILE);
        } else {
            carriedX = movedX;
            carriedY = movedY;
        }
    }

    /** Has an orbit go on from a point. */
    static void rejoin(ProjectileState state, int block, float x, float y) {
        float armX = x - state.get(block, ProjectileState.CENTER_X);
        float armY = y - state.get(block, ProjectileState.CENTER_Y);
        state.set(block, ProjectileState.PHASE, Angles.vecToAngle(armX, armY));
        state.set(block, ProjectileState.RADIUS, Vectors.dist(armX, armY));
    }
}
