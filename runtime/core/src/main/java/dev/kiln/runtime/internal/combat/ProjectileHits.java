package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.BulletAttachmentAccess;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.spatial.Region;
import dev.kiln.runtime.internal.state.HandleList;

/** What projectiles do to what they touch or come near, and as they end. */
final class ProjectileHits {
    /** How many spells deep a spellcaster still casts, so that one which casts itself comes to an end. */
    private static final int MAX_SPELLS = 3;

    /** A spellcaster's range, in sizes. */
    private static final float SPELL_RANGE = 3;

    /** A rock counts as the circle that fits its tile. */
    static final float ROCK_RADIUS = 0.5f;

    private static final float RADIANS = (float) (Math.PI / 180);

    private final RunningWorld stage;
    private final Terrain terrain;
    private final ProjectileState state;
    private final AttackHits hits;
    private final FollowUps followUps;
    private final PendingVictims found;
    private final Region region = new Region();
    private final ScratchPool<AttackShotPose> shots = new ScratchPool<>(AttackShotPose::new);

    ProjectileHits(
            EntityContext context,
            EntityRegistry registry,
            ProjectileState state,
            AttackHits hits,
            FollowUps followUps) {
        this.state = state;
        this.hits = hits;
        this.followUps = followUps;
        stage = context.stage;
        terrain = context.terrain;
        found = new PendingVictims(registry);
    }

    /** Whether an attack's projectiles are explosive, and go through the rocks that they touch. */
    static boolean breaksRocksOnItsWay(Attack attack) {
        ProjectileSpec spec = attack.projectile();
        return attack.hit.isExplosive()
                && ((spec.touches && spec.atWall == ProjectileSpec.AtWall.PASS)
                        || spec.path == ProjectileSpec.Path.SECTOR);
    }

    /** Settles a bullet's touch of a unit. Returns false, having done nothing, if no card fired the bullet. */
    boolean touch(Bullet bullet, Entity unit) {
        int block = bullet.attachment();
        if (!state.isProjectile(block)) {
            return false;
        }
        Attack attack = state.attack(block);
        if ((attack.hit.layers(state.get(block, ProjectileState.TEAM)) & Target.teamLayer(unit.team())) == 0
                || unit.handle() == state.get(block, ProjectileState.SPARED)
                || (unit.handle() == state.get(block, ProjectileState.CASTER)
                        && attack.projectile().departs())
                || !unit.isTouchable()) {
            return true;
        }
        boolean spends = !attack.hit.pierces() && attack.spells.isEmpty();
        boolean isLast = spends
                && state.get(block, ProjectileState.TARGETS) <= 1
                && state.canHit(block, unit.handle(), stage.ticks());
        for (int left = isLast ? 1 : state.touch(bullet, unit.handle(), stage.ticks());
                left > 0 && !bullet.isDespawning();
                left--) {
            hit(bullet, unit, spends && state.spend(bullet.attachment(), ProjectileState.TARGETS) <= 0);
        }
        return true;
    }

    private void hit(Bullet bullet, Entity unit, boolean isLast) {
        float share = shareToReach(bullet, unit);
        AttackShotPose shot = state.load(shots.take(), bullet, share);
        hits.hitAndBlast(shot, unit, bullet);
        shots.give(shot);
        if (isLast && !bullet.isDespawning()) {
            state.set(bullet.attachment(), ProjectileState.SPARED, unit.handle());
            state.flag(bullet.attachment(), ProjectileState.SPENT, true);
            BulletAttachmentAccess.cutShort(bullet, share);
            BulletMethods.despawn(bullet);
        }
    }

    /** The share of a bullet's step that took it nearest to a unit, so that a fast one does not act from far beyond its victim. */
    private static float shareToReach(Bullet bullet, Entity unit) {
        float squared = Vectors.distSqr(bullet.stepX(), bullet.stepY());
        float beyond = Vectors.dot(bullet.x() - unit.x(), bullet.y() - unit.y(), bullet.stepX(), bullet.stepY());
        return squared > 0 ? Scalars.clamp01(1 - beyond / squared) : 1;
    }

    /** Lets the caster of a projectile that is ending stop acting, and sets off its explosion and its follow-ups. */
    void end(Bullet bullet) {
        int block = bullet.attachment();
        Attack attack = state.attack(block);
        boolean held = state.is(block, ProjectileState.HOLDS);
        if (!held && !attack.hit.explodes() && attack.onEnd.isEmpty()) {
            return;
        }
        state.flag(block, ProjectileState.HOLDS, false);
        AttackShotPose shot = state.load(shots.take(), bullet, 1);
        if (!bullet.isMuted()) {
            hits.end(shot);
        }
        if (held && shot.caster != null) {
            Caster.of(shot.caster).releaseActing(shot.play);
        }
        shots.give(shot);
    }

    /** Runs what some projectiles do after each tick's hits: sectors, rocks on their way, intervals and spells. */
    void watch(HandleList watched) {
        for (int i = 0, count = watched.size(), mark = stage.bullets.mark();
                i < count;
                i++, stage.bullets.release(mark)) {
            if (stage.bullets.isLive(watched.get(i))
                    && stage.bullets.at(watched.get(i)).age() > 0) {
                Bullet bullet = stage.bullets.at(watched.get(i));
                AttackShotPose shot = state.load(shots.take(), bullet, 1);
                watch(bullet, shot);
                shots.give(shot);
            }
        }
    }

    private void watch(Bullet bullet, AttackShotPose shot) {
        Attack attack = shot.attack();
        if (breaksRocksOnItsWay(attack)) {
            terrain.breakRocks(covered(bullet, shot), ROCK_RADIUS);
        }
        if (attack.projectile().path == ProjectileSpec.Path.SECTOR) {
            hitSector(bullet, shot);
        }
        followUps.intervals(shot, bullet.age());
        if (!attack.spells.isEmpty() && shot.spells < MAX_SPELLS && shot.caster != null) {
            castSpells(bullet, shot);
        }
    }

    /** The ground that a projectile has covered in its latest step. */
    private Region covered(Bullet bullet, AttackShotPose shot) {
        ProjectileSpec spec = shot.attack().projectile();
        int block = bullet.attachment();
        return switch (spec.path) {
            case SECTOR ->
                region.sector(
                        shot.originX,
                        shot.originY,
                        Vectors.dist(shot.x - shot.originX, shot.y - shot.originY),
                        bullet.facingAngle(),
                        spec.arc);
            case SWEEP -> {
                float turned = spec.arc * Ticks.DT / spec.lifetime;
                float middle =
                        state.get(block, ProjectileState.PHASE) - state.get(block, ProjectileState.SPIN) * turned / 2;
                yield region.sector(shot.originX, shot.originY, spec.range, middle, turned);
            }
            case STRAIGHT, ORBIT ->
                region.capsule(
                        shot.x - bullet.stepX() / Terrain.TILE,
                        shot.y - bullet.stepY() / Terrain.TILE,
                        shot.x,
                        shot.y,
                        spec.width / 2);
        };
    }

    /** Hits those in a poke's sector as far as it has reached, and widens its picture to match. */
    private void hitSector(Bullet bullet, AttackShotPose shot) {
        float reached = Vectors.dist(shot.x - shot.originX, shot.y - shot.originY);
        BulletAttachmentAccess.setWidth(
                bullet,
                2 * reached * Angles.sin(Math.min(180, shot.attack().projectile().arc) * RADIANS / 2) * Terrain.TILE);
        found.clear();
        found.addIn(covered(bullet, shot), shot.layers());
        found.sortByDistance(shot.originX, shot.originY);
        for (int i = 0; i < found.size() && !bullet.isDespawning(); i++) {
            touch(bullet, found.get(i));
        }
    }

    /** Casts at each enemy in range that was not there in the last step too. */
    private void castSpells(Bullet bullet, AttackShotPose shot) {
        found.clear();
        found.addIn(region.circle(shot.x, shot.y, SPELL_RANGE * shot.attack().value(ActionField.SIZE)), shot.layers());
        for (int i = 0; i < found.size() && !bullet.isDespawning(); i++) {
            Entity enemy = found.get(i);
            if (state.approach(bullet, enemy.handle(), stage.ticks()) && enemy.isAlive()) {
                followUps.cast(shot, enemy);
                if (!shot.attack().hit.pierces()
                        && !bullet.isDespawning()
                        && state.spend(bullet.attachment(), ProjectileState.TARGETS) <= 0) {
                    BulletMethods.despawn(bullet);
                }
            }
        }
    }
}
