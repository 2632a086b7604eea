package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.combat.ActionFieldConstants.Formation;
import dev.kiln.runtime.internal.combat.ProjectileSpec.AtWall;
import dev.kiln.runtime.internal.combat.ProjectileSpec.Path;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;

/** The deliveries that fire bullets. They share spreads and formations, and each derives its own motion. */
abstract class ProjectileDelivery implements Delivery {
    private static final float RADIANS = (float) (Math.PI / 180);

    private final ProjectileSpawner spawner;

    ProjectileDelivery(ProjectileSpawner spawner) {
        this.spawner = spawner;
    }

    /** The degrees over which an attack's {@code count} are spread. */
    float spreadArc(Attack attack) {
        return attack.aim.spreadArc();
    }

    /** Moves or turns a shot from where it was aimed to where its projectile starts. */
    void place(AttackShotPose shot) {}

    @Override
    public final void perform(RunningAction action, AttackShotPose shot, int number) {
        Entity caster = action.origin.caster();
        float turn = spread(caster, shot.attack(), number);
        int formation = shot.attack().aim.formation();
        if (formation == 0) {
            fire(shot, turn);
            return;
        }
        shot.shotIndex--;
        for (int lane = 1; lane >= -1; lane--) {
            for (int i = Formation.count(formation, lane == 0 ? Formation.LINEAR : Formation.SPLIT); i > 0; i--) {
                fireFromLane(shot, lane, turn);
            }
        }
        for (int i = Formation.count(formation, Formation.RANDOM); i > 0; i--) {
            fireFromLane(shot, Scalars.wholeBetween(caster.random(), -1, 2), turn);
        }
        for (int eighth = 0; eighth < 8; eighth++) {
            for (int i = Formation.count(formation, eighth % 2 == 0 ? Formation.PLUS : Formation.CROSS); i > 0; i--) {
                fireFromLane(shot, 0, turn + 45 * eighth);
            }
        }
    }

    /** How far one shot turns from the attack's heading. */
    private float spread(Entity caster, Attack attack, int number) {
        float arc = spreadArc(attack);
        int count = attack.timing.count();
        if (arc == 0) {
            return 0;
        }
        if (attack.timing.spawn() == ActionFieldConstants.Spawn.RANDOM) {
            return arc * (caster.random() - 0.5f);
        }
        return arc >= 360 ? 360f * number / count : count == 1 ? 0 : arc * (number / (count - 1f) - 0.5f);
    }

    /** Fires the next projectile from a lane to the left, unless that is outside the arena, and leaves the shot where it was. */
    private void fireFromLane(AttackShotPose shot, int lane, float turn) {
        float x = shot.x;
        float y = shot.y;
        float heading = shot.heading;
        shot.moveTo(x - lane * Angles.angleToVecY(heading), y + lane * Angles.angleToVecX(heading));
        if (lane == 0 || spawner.isInside(shot)) {
            shot.shotIndex++;
            fire(shot, turn);
        }
        shot.moveTo(x, y);
        shot.heading = heading;
    }

    private void fire(AttackShotPose shot, float turn) {
        shot.heading += turn + Delivery.jitter(shot);
        place(shot);
        spawner.fire(shot);
    }

    /** Gives an attack the whole ticks that a distance takes at its speed as its lifetime, and returns them as seconds. */
    private static float lastFor(ActionValues values, float distance) {
        float speed = values.number(ActionField.SPEED);
        float seconds = Ticks.toSeconds(Math.max(1, speed == 0 ? 0 : Ticks.of(distance / speed)));
        values.set(ActionField.LIFETIME, seconds);
        return seconds;
    }

    /** Flies ahead. */
    static final class Straight extends ProjectileDelivery {
        Straight(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            return new ProjectileSpec(values, Path.STRAIGHT, AtWall.END, true);
        }
    }

    /** Circles what it starts at. */
    static final class Orbit extends ProjectileDelivery {
        Orbit(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            return new ProjectileSpec(values, Path.ORBIT, AtWall.END, true);
        }

        @Override
        float spreadArc(Attack attack) {
            return 360;
        }
    }

    /** Hits nothing on its way, and explodes as it ends. */
    static final class Bomb extends ProjectileDelivery {
        Bomb(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            values.set(ActionField.BOMB, true);
            values.set(ActionField.SPEED, 0);
            return new ProjectileSpec(values, Path.STRAIGHT, AtWall.REST, false);
        }
    }

    /** Stays where it starts. */
    static final class Trap extends ProjectileDelivery {
        Trap(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            values.set(ActionField.SPEED, 0);
            return new ProjectileSpec(values, Path.STRAIGHT, AtWall.END, true);
        }
    }

    /** A blade from the centre out to the range, whose tip goes through the arc at the speed. */
    static final class Sweep extends ProjectileDelivery {
        Sweep(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            float arc = values.number(ActionField.ARC) * RADIANS;
            float range = values.number(ActionField.RANGE);
            float size = values.number(ActionField.SIZE);
            float length = values.has(ActionField.LENGTH) ? values.number(ActionField.LENGTH) : range + size / 2;
            float radius = Math.max(Terrain.SLACK, range + (size - length) / 2);
            values.set(ActionField.SPEED, arc * radius / lastFor(values, arc * range));
            values.set(ActionField.LENGTH, length);
            values.set(ActionField.ORBIT_RADIUS, radius);
            return new ProjectileSpec(values, Path.SWEEP, AtWall.PASS, true);
        }

        @Override
        void place(AttackShotPose shot) {
            ProjectileSpec blade = shot.attack().projectile();
            shot.heading -= blade.spin * blade.arc / 2;
        }
    }

    /** Goes out to the range. With an arc that is wider there than the poke's own size, it hits that sector. */
    static final class Poke extends ProjectileDelivery {
        Poke(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            float range = values.number(ActionField.RANGE);
            float size = values.number(ActionField.SIZE);
            float width = 2 * range * Angles.sin(Math.min(180, values.number(ActionField.ARC)) * RADIANS / 2);
            values.set(ActionField.SPEED, range / lastFor(values, range));
            if (width <= size) {
                return new ProjectileSpec(values, Path.STRAIGHT, AtWall.END, true);
            }
            values.set(ActionField.LENGTH, values.has(ActionField.LENGTH) ? values.number(ActionField.LENGTH) : size);
            values.set(ActionField.SIZE, width);
            return new ProjectileSpec(values, Path.SECTOR, AtWall.END, false);
        }
    }

    /** A bullet at the range that lasts one tick. */
    static final class Point extends ProjectileDelivery {
        Point(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            values.set(ActionField.SPEED, 0);
            values.set(ActionField.LIFETIME, Ticks.DT);
            return new ProjectileSpec(values, Path.STRAIGHT, AtWall.END, true);
        }

        @Override
        void place(AttackShotPose shot) {
            shot.advance(shot.attack().projectile().range);
        }
    }

    /** A bomb that lasts one tick, and reaches the range. */
    static final class Area extends ProjectileDelivery {
        Area(ProjectileSpawner spawner) {
            super(spawner);
        }

        @Override
        public ProjectileSpec describe(ActionValues values) {
            values.set(ActionField.SPEED, 0);
            values.set(ActionField.LIFETIME, Ticks.DT);
            values.set(ActionField.BOMB, true);
            values.set(ActionField.BLAST_RADIUS, values.number(ActionField.RANGE));
            return new ProjectileSpec(values, Path.STRAIGHT, AtWall.PASS, false);
        }
    }
}
