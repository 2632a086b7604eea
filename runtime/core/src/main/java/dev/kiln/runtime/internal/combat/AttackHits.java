package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.entity.UnitMethods;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.spatial.Region;
import org.jspecify.annotations.Nullable;

/** Whom an attack falls on, and all that a hit does. */
final class AttackHits {
    private final RunningWorld stage;
    private final Terrain terrain;
    private final EntityRegistry registry;
    private final Targeting targeting;
    private final FollowUps followUps;
    private final AttackVisuals effects;
    private final ScratchPool<PendingVictims> lists;
    private final Region region = new Region();

    AttackHits(
            EntityContext context,
            EntityRegistry registry,
            Targeting targeting,
            FollowUps followUps,
            AttackVisuals effects) {
        this.registry = registry;
        this.targeting = targeting;
        this.followUps = followUps;
        this.effects = effects;
        stage = context.stage;
        terrain = context.terrain;
        lists = new ScratchPool<>(() -> new PendingVictims(registry));
    }

    /** Hits those nearest a shot's point, each with a beam from its start, and leaves it at the last of them. */
    void scan(AttackShotPose shot) {
        float fromX = shot.x;
        float fromY = shot.y;
        PendingVictims victims = nearest(shot);
        shot.moveTo(shot.pointX, shot.pointY);
        if (victims.size() == 0) {
            breakRocks(shot, region.capsule(fromX, fromY, shot.x, shot.y, 0), ProjectileHits.ROCK_RADIUS);
        }
        for (int i = 0; i < victims.size(); i++) {
            Entity victim = victims.get(i);
            shot.moveTo(victim.positionX(), victim.positionY());
            shot.moving = true;
            shot.victim = victim.handle();
            shot.heading = shot.x != fromX || shot.y != fromY
                    ? Angles.vecToAngle(shot.x - fromX, shot.y - fromY)
                    : shot.heading;
            effects.beam(stage.ticks(), fromX, fromY, shot.x, shot.y);
            breakRocks(shot, region.capsule(fromX, fromY, shot.x, shot.y, 0), ProjectileHits.ROCK_RADIUS);
            hitAndBlast(shot, victim, null);
        }
        lists.give(victims);
    }

    private PendingVictims nearest(AttackShotPose shot) {
        AttackSpec.Hit hit = shot.attack().hit;
        PendingVictims victims = emptyList();
        if (!hit.pierces() && hit.targets() <= 1) {
            Entity picked =
                    shot.attack().aim.target() == ActionFieldConstants.Pick.USUAL ? null : registry.find(shot.target);
            Entity victim = picked != null && isAffected(shot, picked)
                    ? picked
                    : targeting.nearest(shot, shot.pointX, shot.pointY);
            if (victim != null) {
                victims.add(victim);
            }
            return victims;
        }
        stage.guard.charge(registry.size(), shot.attack().action.site());
        stage.guard.spend(
                registry.size() / Targeting.UNITS_A_STEP, shot.attack().action.site());
        for (int i = 0; i < registry.size(); i++) {
            if (isAffected(shot, registry.get(i)) && targeting.accepts(shot, 0, registry.get(i))) {
                victims.add(registry.get(i));
            }
        }
        victims.sortByDistance(shot.pointX, shot.pointY);
        victims.truncate(hit.pierces() ? Integer.MAX_VALUE : hit.targets());
        return victims;
    }

    private static boolean isAffected(AttackShotPose shot, Entity unit) {
        return (shot.layers() & Target.teamLayer(unit.team())) != 0;
    }

    /** Hits whoever stands on a shot's own tile, and on the tiles of its blast. */
    void strikeTile(AttackShotPose shot) {
        PendingVictims victims = emptyList();
        fallOn(shot, Terrain.tile(shot.x), Terrain.tile(shot.y), victims);
        fallAround(shot, Terrain.tile(shot.x), Terrain.tile(shot.y), victims);
        for (int i = 0; i < victims.size(); i++) {
            hit(shot, victims.get(i), null);
        }
        lists.give(victims);
    }

    /** Hits whoever stands on some tiles, which are offsets from a shot by a facing. */
    void strikeTiles(AttackShotPose shot, FormationTileList tiles, int facing) {
        PendingVictims victims = emptyList();
        for (int i = 0; i < tiles.size(); i++) {
            fallOn(
                    shot,
                    Terrain.tile(shot.x + facing * tiles.forward(i)),
                    Terrain.tile(shot.y + facing * tiles.left(i)),
                    victims);
        }
        hitAll(shot, victims);
    }

    /** Does what an attack does as it ends: it explodes if it is a bomb, and plays its follow-ups. */
    void end(AttackShotPose shot) {
        AttackSpec.Hit hit = shot.attack().hit;
        if (hit.explodes()) {
            shot.moving = false;
            effects.explosion(stage.ticks(), shot.x, shot.y, hit.blastRadius());
            breakRocks(shot, region.circle(shot.x, shot.y, hit.blastRadius()), Terrain.SLACK);
            PendingVictims victims = emptyList();
            victims.addIn(region, shot.layers());
            hitAll(shot, victims);
        }
        followUps.ended(shot);
    }

    /** Hits a unit, and then those on the tiles of the attack's blast round it. */
    void hitAndBlast(AttackShotPose shot, Entity victim, @Nullable Bullet bullet) {
        if (shot.attack().hit.blast() == 0 || !victim.isAlive()) {
            hit(shot, victim, bullet);
            return;
        }
        PendingVictims others = emptyList();
        fallAround(shot, victim.column(), victim.row(), others);
        hit(shot, victim, bullet);
        for (int i = 0; i < others.size(); i++) {
            hit(shot, others.get(i), null);
        }
        lists.give(others);
    }

    /** One hit: damage, flinching, healing, knockback, statuses, the victim's {@code onHit}, its death, and follow-ups. */
    void hit(AttackShotPose shot, Entity victim, @Nullable Bullet bullet) {
        Entity caster = shot.caster;
        if (caster == null || !victim.isAlive()) {
            return;
        }
        AttackSpec.Hit hit = shot.attack().hit;
        float damage = victim.health.wound(
                caster,
                shot.attack().action.card(),
                hit.damage(),
                hit.damageType() == ActionFieldConstants.DamageType.SPECIAL,
                bullet,
                shot.x,
                shot.y);
        if (damage > 0) {
            UnitMethods.heal(caster, hit.healing());
        }
        if (hit.knockback() != 0) {
            knockBack(shot, caster, victim);
        }
        followUps.inflict(shot, victim);
        if (victim.isAlive()) {
            victim.health.feel(caster, damage);
        }
        victim.health.settle();
        followUps.hit(shot, victim);
    }

    private void hitAll(AttackShotPose shot, PendingVictims victims) {
        for (int i = 0; i < victims.size(); i++) {
            hitAndBlast(shot, victims.get(i), null);
        }
        lists.give(victims);
    }

    private PendingVictims emptyList() {
        PendingVictims victims = lists.take();
        victims.clear();
        return victims;
    }

    /** Falls on those neighbours of a tile that the attack's blast names. */
    private void fallAround(AttackShotPose shot, int column, int row, PendingVictims victims) {
        for (int tile = 0; tile < 9; tile++) {
            int across = tile % 3 - 1;
            int up = tile / 3 - 1;
            int kind =
                    across == 0 || up == 0 ? ActionFieldConstants.Formation.PLUS : ActionFieldConstants.Formation.CROSS;
            if ((across != 0 || up != 0)
                    && ActionFieldConstants.Formation.count(shot.attack().hit.blast(), kind) > 0) {
                fallOn(shot, column + across, row + up, victims);
            }
        }
    }

    /** Adds whoever stands on a tile to the victims, and breaks any rock there that the attack can. */
    private void fallOn(AttackShotPose shot, int column, int row, PendingVictims victims) {
        victims.addOn(column, row, shot.layers());
        if (terrain.isInside(column, row)) {
            effects.tile(stage.ticks(), column, row);
        }
        if (shot.attack().hit.isExplosive()) {
            terrain.breakRock(column, row);
        }
    }

    private void breakRocks(AttackShotPose shot, Region area, float margin) {
        if (shot.attack().hit.isExplosive()) {
            terrain.breakRocks(area, margin);
        }
    }

    /** Pushes along the shot, or away from a point. A pull toward a point stops there. */
    private static void knockBack(AttackShotPose shot, Entity caster, Entity victim) {
        Attack attack = shot.attack();
        float distance = attack.hit.knockback();
        int from = attack.hit.pushFrom();
        boolean swung = attack.hasProjectile()
                && (attack.projectile().path == ProjectileSpec.Path.SWEEP
                        || attack.projectile().path == ProjectileSpec.Path.SECTOR);
        boolean fromCaster = from == ActionFieldConstants.PushFrom.CASTER;
        float wayX = victim.positionX() - (fromCaster ? caster.positionX() : swung ? shot.originX : shot.x);
        float wayY = victim.positionY() - (fromCaster ? caster.positionY() : swung ? shot.originY : shot.y);
        float apart = Vectors.dist(wayX, wayY);
        if (from == ActionFieldConstants.PushFrom.SHOT
                || (from == ActionFieldConstants.PushFrom.USUAL && shot.moving && !swung)
                || (apart < Terrain.SLACK && distance > 0)) {
            wayX = Angles.angleToVecX(shot.heading);
            wayY = Angles.angleToVecY(shot.heading);
        } else {
            distance = Math.max(distance, -apart);
        }
        victim.movement.push(wayX * Math.signum(distance), wayY * Math.signum(distance), Math.abs(distance));
    }
}
