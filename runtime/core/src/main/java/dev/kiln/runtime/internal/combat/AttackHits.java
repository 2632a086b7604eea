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
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.spatial.Region;
import org.jspecify.annotations.Nullable;

/** Whom an attack falls on, and all that a hit does. */
final class AttackHits {
    private final ScriptStage stage;
    private final Terrain terrain;
    private final EntityRegistry registry;
    private final Targeting targeting;
    private final FollowUps followUps;
    private final AttackVisuals effects;
    private final ScratchPool<AttackVictims> lists;
    private final Region region = new Region();

    AttackHits(
            EntityContext field,
            EntityRegistry registry,
            Targeting targeting,
            FollowUps followUps,
            AttackVisuals effects) {
        this.registry = registry;
        this.targeting = targeting;
        this.followUps = followUps;
        this.effects = effects;
        stage = field.stage;
        terrain = field.terrain;
        lists = new ScratchPool<>(() -> new AttackVictims(registry));
    }

    /** Hits those nearest a strike's point, each with a beam from its start, and leaves it at the last of them. */
    void scan(AttackShot strike) {
        float fromX = strike.x;
        float fromY = strike.y;
        AttackVictims victims = nearest(strike);
        strike.moveTo(strike.pointX, strike.pointY);
        if (victims.size() == 0) {
            breakRocks(strike, region.capsule(fromX, fromY, strike.x, strike.y, 0), ProjectileHits.ROCK_RADIUS);
        }
        for (int i = 0; i < victims.size(); i++) {
            Entity victim = victims.get(i);
            strike.moveTo(victim.positionX(), victim.positionY());
            strike.moving = true;
            strike.victim = victim.handle();
            strike.heading = strike.x != fromX || strike.y != fromY
                    ? Angles.vecToAngle(strike.x - fromX, strike.y - fromY)
                    : strike.heading;
            effects.beam(stage.ticks(), fromX, fromY, strike.x, strike.y);
            breakRocks(strike, region.capsule(fromX, fromY, strike.x, strike.y, 0), ProjectileHits.ROCK_RADIUS);
            hitAndBlast(strike, victim, null);
        }
        lists.give(victims);
    }

    private AttackVictims nearest(AttackShot strike) {
        AttackSpec.Hit hit = strike.attack().hit;
        AttackVictims victims = emptyList();
        if (!hit.pierces() && hit.targets() <= 1) {
            Entity picked =
                    strike.attack().aim.target() == ActionEnums.Pick.USUAL ? null : registry.find(strike.target);
            Entity victim = picked != null && isAffected(strike, picked)
                    ? picked
                    : targeting.nearest(strike, strike.pointX, strike.pointY);
            if (victim != null) {
                victims.add(victim);
            }
            return victims;
        }
        stage.guard.charge(registry.size(), strike.attack().action.site());
        stage.guard.spend(
                registry.size() / Targeting.UNITS_A_STEP, strike.attack().action.site());
        for (int i = 0; i < registry.size(); i++) {
            if (isAffected(strike, registry.get(i)) && targeting.accepts(strike, 0, registry.get(i))) {
                victims.add(registry.get(i));
            }
        }
        victims.sortByDistance(strike.pointX, strike.pointY);
        victims.truncate(hit.pierces() ? Integer.MAX_VALUE : hit.targets());
        return victims;
    }

    private static boolean isAffected(AttackShot strike, Entity unit) {
        return (strike.layers() & Target.teamLayer(unit.team())) != 0;
    }

    /** Hits whoever stands on a strike's own tile, and on the tiles of its blast. */
    void strikeTile(AttackShot strike) {
        AttackVictims victims = emptyList();
        fallOn(strike, Terrain.tile(strike.x), Terrain.tile(strike.y), victims);
        fallAround(strike, Terrain.tile(strike.x), Terrain.tile(strike.y), victims);
        for (int i = 0; i < victims.size(); i++) {
            hit(strike, victims.get(i), null);
        }
        lists.give(victims);
    }

    /** Hits whoever stands on some tiles, which are offsets from a strike by a facing. */
    void strikeTiles(AttackShot strike, TileOffsets tiles, int facing) {
        AttackVictims victims = emptyList();
        for (int i = 0; i < tiles.size(); i++) {
            fallOn(
                    strike,
                    Terrain.tile(strike.x + facing * tiles.forward(i)),
                    Terrain.tile(strike.y + facing * tiles.left(i)),
                    victims);
        }
        hitAll(strike, victims);
    }

    /** Does what an attack does as it ends: it explodes if it is a bomb, and plays its follow-ups. */
    void end(AttackShot strike) {
        AttackSpec.Hit hit = strike.attack().hit;
        if (hit.explodes()) {
            strike.moving = false;
            effects.explosion(stage.ticks(), strike.x, strike.y, hit.blastRadius());
            breakRocks(strike, region.circle(strike.x, strike.y, hit.blastRadius()), Terrain.SLACK);
            AttackVictims victims = emptyList();
            victims.addIn(region, strike.layers());
            hitAll(strike, victims);
        }
        followUps.ended(strike);
    }

    /** Hits a unit, and then those on the tiles of the attack's blast round it. */
    void hitAndBlast(AttackShot strike, Entity victim, @Nullable Bullet bullet) {
        if (strike.attack().hit.blast() == 0 || !victim.isAlive()) {
            hit(strike, victim, bullet);
            return;
        }
        AttackVictims others = emptyList();
        fallAround(strike, victim.column(), victim.row(), others);
        hit(strike, victim, bullet);
        for (int i = 0; i < others.size(); i++) {
            hit(strike, others.get(i), null);
        }
        lists.give(others);
    }

    /** One hit: damage, flinching, healing, knockback, statuses, the victim's {@code onHit}, its death, and follow-ups. */
    void hit(AttackShot strike, Entity victim, @Nullable Bullet bullet) {
        Entity caster = strike.caster;
        if (caster == null || !victim.isAlive()) {
            return;
        }
        AttackSpec.Hit hit = strike.attack().hit;
        float damage = victim.health.wound(
                caster,
                strike.attack().action.card(),
                hit.damage(),
                hit.damageType() == ActionEnums.DamageType.SPECIAL,
                bullet,
                strike.x,
                strike.y);
        if (damage > 0) {
            UnitMethods.heal(caster, hit.healing());
        }
        if (hit.knockback() != 0) {
            knockBack(strike, caster, victim);
        }
        followUps.inflict(strike, victim);
        if (victim.isAlive()) {
            victim.health.feel(caster, damage);
        }
        victim.health.settle();
        followUps.hit(strike, victim);
    }

    private void hitAll(AttackShot strike, AttackVictims victims) {
        for (int i = 0; i < victims.size(); i++) {
            hitAndBlast(strike, victims.get(i), null);
        }
        lists.give(victims);
    }

    private AttackVictims emptyList() {
        AttackVictims victims = lists.take();
        victims.clear();
        return victims;
    }

    /** Falls on those neighbours of a tile that the attack's blast names. */
    private void fallAround(AttackShot strike, int column, int row, AttackVictims victims) {
        for (int tile = 0; tile < 9; tile++) {
            int across = tile % 3 - 1;
            int up = tile / 3 - 1;
            int kind = across == 0 || up == 0 ? ActionEnums.Formation.PLUS : ActionEnums.Formation.CROSS;
            if ((across != 0 || up != 0)
                    && ActionEnums.Formation.count(strike.attack().hit.blast(), kind) > 0) {
                fallOn(strike, column + across, row + up, victims);
            }
        }
    }

    /** Adds whoever stands on a tile to the victims, and breaks any rock there that the attack can. */
    private void fallOn(AttackShot strike, int column, int row, AttackVictims victims) {
        victims.addOn(column, row, strike.layers());
        if (terrain.isInside(column, row)) {
            effects.tile(stage.ticks(), column, row);
        }
        if (strike.attack().hit.isExplosive()) {
            terrain.breakRock(column, row);
        }
    }

    private void breakRocks(AttackShot strike, Region area, float margin) {
        if (strike.attack().hit.isExplosive()) {
            terrain.breakRocks(area, margin);
        }
    }

    /** Pushes along the shot, or away from a point. A pull toward a point stops there. */
    private static void knockBack(AttackShot strike, Entity caster, Entity victim) {
        Attack attack = strike.attack();
        float distance = attack.hit.knockback();
        int from = attack.hit.pushFrom();
        boolean swung = attack.hasProjectile()
                && (attack.projectile().path == ProjectileSpec.Path.SWEEP
                        || attack.projectile().path == ProjectileSpec.Path.SECTOR);
        boolean fromCaster = from == ActionEnums.PushFrom.CASTER;
        float wayX = victim.positionX() - (fromCaster ? caster.positionX() : swung ? strike.originX : strike.x);
        float wayY = victim.positionY() - (fromCaster ? caster.positionY() : swung ? strike.originY : strike.y);
        float apart = Vectors.dist(wayX, wayY);
        if (from == ActionEnums.PushFrom.SHOT
                || (from == ActionEnums.PushFrom.USUAL && strike.moving && !swung)
                || (apart < Terrain.SLACK && distance > 0)) {
            wayX = Angles.angleToVecX(strike.heading);
            wayY = Angles.angleToVecY(strike.heading);
        } else {
            distance = Math.max(distance, -apart);
        }
        victim.movement.push(wayX * Math.signum(distance), wayY * Math.signum(distance), Math.abs(distance));
    }
}
