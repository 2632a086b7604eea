package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.BulletType;
import dev.kiln.runtime.internal.Emitter;
import dev.kiln.runtime.internal.Enums;
import dev.kiln.runtime.internal.Outfit;
import dev.kiln.runtime.internal.PatternType;
import dev.kiln.runtime.internal.Shot;
import dev.kiln.runtime.internal.Stage;
import dev.kiln.runtime.internal.Target;
import dev.kiln.runtime.internal.combat.Choices.Formation;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.IdentityHashMap;

/** Turns an aimed attack into bullets in the store: spreads, formations, orbits, bombs, traps and melee. */
final class Shooter {
    private static final float RADIANS = (float) (Math.PI / 180);

    private final Combat combat;
    private final Attacks attacks;
    private final IdentityHashMap<BulletType, Outfit> outfits = new IdentityHashMap<>();

    Shooter(Combat combat) {
        this.combat = combat;
        attacks = combat.attacks;
    }

    /** Fires a range of an attack's {@code count}. */
    void fire(Fighter caster, int attack, int firstShot, int endShot) {
        int formation = attacks.whole(attack, Stat.FORMATION);
        for (int shot = firstShot; shot < endShot; shot++) {
            float turn = spread(caster, attack, shot);
            if (formation == 0) {
                fireOne(attack, 0, turn);
            } else {
                fireFormation(caster, attack, formation, turn);
            }
        }
    }

    private void fireFormation(Fighter caster, int attack, int formation, float turn) {
        for (int lane = 1; lane >= -1; lane--) {
            for (int i = Formation.count(formation, lane == 0 ? Formation.LINEAR : Formation.SPLIT); i > 0; i--) {
                fireOne(attack, lane, turn);
            }
        }
        for (int i = Formation.count(formation, Formation.RANDOM); i > 0; i--) {
            fireOne(attack, Scalars.wholeBetween(caster.random(), -1, 2), turn);
        }
        for (int eighth = 0; eighth < 8; eighth++) {
            for (int i = Formation.count(formation, eighth % 2 == 0 ? Formation.PLUS : Formation.CROSS); i > 0; i--) {
                fireOne(attack, 0, turn + 45 * eighth);
            }
        }
    }

    /** Spawns a pattern, each of whose bullets carries a copy of the attack. */
    void spawnPattern(Fighter caster, int attack) {
        PatternType path = attacks.action(attack).path(caster);
        Terrain terrain = combat.terrain;
        Emitter pattern = path == null
                ? null
                : combat.stage.emitters.create(
                        path,
                        terrain.worldX(attacks.number(attack, Slot.X)),
                        terrain.worldY(attacks.number(attack, Slot.Y)),
                        attacks.number(attack, Slot.HEADING));
        if (pattern != null) {
            pattern.rider = attacks.copy(attack);

            pattern.layers = Target.enemyLayers(caster.team());
            combat.stage.emitters.launch(pattern);
        }
    }

    /** How far one shot turns from the attack's heading. */
    private float spread(Fighter caster, int attack, int shot) {
        float arc = attacks.form(attack) == Form.ORBIT ? 360 : attacks.number(attack, Stat.SPREAD_ARC);
        int count = attacks.whole(attack, Stat.COUNT);
        if (arc == 0) {
            return 0;
        }
        if (attacks.whole(attack, Stat.SPAWN) == Choices.Spawn.RANDOM) {
            return arc * (caster.random() - 0.5f);
        }
        return arc >= 360 ? 360f * shot / count : count == 1 ? 0 : arc * (shot / (count - 1f) - 0.5f);
    }

    /** Fires one projectile from a lane to the left, unless that is outside the arena. */
    private void fireOne(int attack, int lane, float turn) {
        combat.stage.guard.step(attacks.action(attack).site());
        float heading = attacks.number(attack, Slot.HEADING);
        float x = attacks.number(attack, Slot.X) - lane * Angles.angleToVecY(heading);
        float y = attacks.number(attack, Slot.Y) + lane * Angles.angleToVecX(heading);
        BulletType look = attacks.action(attack).look(attacks.whole(attack, Stat.SHAPE));
        if (look == null
                || !combat.flight.admits(attack)
                || (lane != 0 && !combat.terrain.isInside(Terrain.tile(x), Terrain.tile(y)))) {
            return;
        }
        int shot = attacks.copy(attack);
        attacks.set(shot, Slot.X, x);
        attacks.set(shot, Slot.Y, y);
        attacks.set(shot, Slot.HEADING, heading + turn);

        switch (attacks.form(shot)) {
            case Form.ORBIT -> circle(shot, attacks.number(shot, Stat.ORBIT_RADIUS));
            case Form.SWEEP -> sweep(shot);
            case Form.POKE -> poke(shot);
            case Form.POINT, Form.AOE -> strike(shot);
            case Form.BOMB -> attacks.set(shot, Stat.BOMB, 1);
            default -> {}
        }
        release(shot, outfits.computeIfAbsent(look, Outfit::new));
    }

    /** Puts a shot on a circle round where it starts, heading along it. */
    private void circle(int shot, float radius) {
        float phase = attacks.number(shot, Slot.HEADING);
        attacks.set(shot, Slot.CENTER_X, attacks.number(shot, Slot.X));
        attacks.set(shot, Slot.CENTER_Y, attacks.number(shot, Slot.Y));
        attacks.set(shot, Slot.PHASE, phase);
        attacks.set(shot, Slot.RADIUS, radius);
        attacks.set(shot, Slot.SPIN, 1);
        advance(shot, radius);
        attacks.set(shot, Slot.HEADING, attacks.form(shot) == Form.SWEEP ? phase : phase + 90);
    }

    /** A blade from the centre out to the range, whose tip goes through the arc at the speed. */
    private void sweep(int shot) {
        float arc = attacks.number(shot, Stat.ARC);
        float range = attacks.number(shot, Stat.RANGE);
        float length = attacks.has(shot, Stat.LENGTH)
                ? attacks.number(shot, Stat.LENGTH)
                : range + attacks.number(shot, Stat.SIZE) / 2;
        float radius = Math.max(Terrain.SLACK, range + (attacks.number(shot, Stat.SIZE) - length) / 2);
        float seconds = last(shot, arc * RADIANS * range);
        attacks.set(shot, Stat.LENGTH, length);
        attacks.set(shot, Stat.ORBIT_RADIUS, radius);
        attacks.set(shot, Stat.SPEED, arc * RADIANS * radius / seconds);
        attacks.set(shot, Slot.HEADING, attacks.number(shot, Slot.HEADING) - arc / 2);
        circle(shot, radius);
    }

    /** A bullet that ends at the range. With an arc, it is as wide as the arc is there. */
    private void poke(int shot) {
        float range = attacks.number(shot, Stat.RANGE);
        float size = attacks.number(shot, Stat.SIZE);
        float width = 2 * range * Angles.sin(Math.min(180, attacks.number(shot, Stat.ARC)) * RADIANS / 2);
        attacks.set(shot, Stat.SPEED, range / last(shot, range));
        if (width > size) {
            attacks.set(shot, Stat.LENGTH, attacks.has(shot, Stat.LENGTH) ? attacks.number(shot, Stat.LENGTH) : size);
            attacks.set(shot, Stat.SIZE, width);
        }
    }

    /** A bullet at the range, or a bomb of that radius, that lasts one tick. */
    private void strike(int shot) {
        attacks.set(shot, Stat.LIFETIME, Ticks.DT);
        if (attacks.form(shot) == Form.POINT) {
            advance(shot, attacks.number(shot, Stat.RANGE));
        } else {
            attacks.set(shot, Stat.BOMB, 1);
            attacks.set(shot, Stat.BLAST_RADIUS, attacks.number(shot, Stat.RANGE));
        }
    }

    /** Gives a shot the whole ticks that a distance takes at its speed, and returns them as seconds. */
    private float last(int shot, float distance) {
        float speed = attacks.number(shot, Stat.SPEED);
        float seconds = Ticks.toSeconds(Math.max(1, speed == 0 ? 0 : Ticks.of(distance / speed)));
        attacks.set(shot, Stat.LIFETIME, seconds);
        return seconds;
    }

    private void advance(int shot, float distance) {
        float heading = attacks.number(shot, Slot.HEADING);
        attacks.set(shot, Slot.X, attacks.number(shot, Slot.X) + Angles.angleToVecX(heading) * distance);
        attacks.set(shot, Slot.Y, attacks.number(shot, Slot.Y) + Angles.angleToVecY(heading) * distance);
    }

    /** Hands a shot to the store, as its bullet's rider. */
    private void release(int shot, Outfit outfit) {
        Stage stage = combat.stage;
        int form = attacks.form(shot);
        float heading = attacks.number(shot, Slot.HEADING);
        float forward = form == Form.BOMB
                ? attacks.number(shot, Stat.VELOCITY)
                : (form & (Form.FLYING | Form.POKE)) != 0 ? attacks.number(shot, Stat.SPEED) : 0;
        float left = form == Form.BOMB ? attacks.number(shot, Stat.VELOCITY_LEFT) : 0;
        dress(shot);
        Shot blank = stage.shot(
                combat.terrain.worldX(attacks.number(shot, Slot.X)),
                combat.terrain.worldY(attacks.number(shot, Slot.Y)),
                heading);
        blank.velocityX = Vectors.rotateX(-left, forward, heading) * Terrain.TILE;
        blank.velocityY = Vectors.rotateY(-left, forward, heading) * Terrain.TILE;
        blank.layers = (form & Form.TOUCHING) == 0 ? 0 : Target.enemyLayers(attacks.whole(shot, Slot.TEAM));
        blank.rider = shot;
        long handle = stage.fire(outfit, blank);
        if (stage.bullets.isLive(handle)) {
            int mark = stage.bullets.mark();
            combat.flight.track(stage.bullets.at(handle));
            stage.bullets.release(mark);
        }
    }

    /** Writes what the outfit reads. A circle that is longer than it is wide hits as a rectangle. */
    private void dress(int shot) {
        float size = attacks.number(shot, Stat.SIZE);
        float length = attacks.has(shot, Stat.LENGTH) ? attacks.number(shot, Stat.LENGTH) : size;
        int shape = attacks.whole(shot, Stat.SHAPE);
        attacks.set(shot, Outfit.WIDTH, size * Terrain.TILE);
        attacks.set(shot, Outfit.LENGTH, length * Terrain.TILE);
        attacks.set(shot, Outfit.LIFETIME, Math.max(Ticks.DT, attacks.number(shot, Stat.LIFETIME)));
        attacks.set(
                shot,
                Outfit.SHAPE,
                shape == Choices.Shape.DIAMOND
                        ? Enums.ShapeType.DIAMOND
                        : shape == Choices.Shape.CIRCLE && length == size
                                ? Enums.ShapeType.CIRCLE
                                : Enums.ShapeType.RECT);
    }
}
