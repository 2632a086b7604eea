package dev.kiln.compiler.oracle;

import static dev.kiln.compiler.oracle.Script.name;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Content, and how long to run it.
 *
 * @param seed decides the world's random numbers and the player's moves
 * @param isDuel whether its guns are the cards of a {@link Duel}
 */
record Scene(List<Design> bullets, List<Gun> guns, int ticks, int seed, boolean isDuel) {
    static final List<Motion> PATHS = List.copyOf(EnumSet.range(Motion.DRIFT, Motion.GENERAL));

    /** Thousands of bullets in one pool: long runs of one age, and then types and ages mixed. */
    static Scene crowd(Dice dice, Motion motion, boolean turns) {
        List<Design> bullets = IntStream.range(0, 5)
                .mapToObj(i -> RandomDesigns.tame(dice, motion, turns, "bullet" + i))
                .toList();
        // A player at the gun would otherwise eat whole volleys.
        bullets.get(0).properties.put("despawnOnPlayerHit", Script.of(false));
        List<Gun> guns = List.of(
                gun(dice, "long", bullets.subList(0, 1), 5, dice.whole(1750, 1850), 4),
                gun(dice, "short", bullets.subList(1, 2), 40, dice.whole(1, 40), 1)
                        .with(new Vec(20, -10), turns ? Carrying.random(dice) : Carrying.NONE),
                gun(dice, "mixed", bullets, 10, dice.whole(160, 240), 3));
        return new Scene(bullets, guns, 100, dice.whole(0, 1 << 20), false);
    }

    /** Bullets of every path, with handlers, and patterns that adjust their shots and carry them. */
    static Scene zoo(Dice dice, int volleys, int ticks) {
        List<Design> bullets = new ArrayList<>();
        List<Gun> guns = new ArrayList<>();
        for (int i = 0; i < 3 * PATHS.size(); i++) {
            List<Design> children = i < PATHS.size() ? List.of() : List.copyOf(bullets.subList(0, PATHS.size()));
            Design bullet = RandomDesigns.wild(dice, PATHS.get(i % PATHS.size()), children, "bullet" + i);
            bullets.add(bullet);
        }
        for (int i = 0; i < 3; i++) {
            Gun plain = gun(dice, "gun" + i, bullets, volleys, bullets.size() * (i == 0 ? 4 : 1), dice.whole(1, 9));
            guns.add(i == 0 ? plain : adjusted(dice, plain));
        }
        return new Scene(bullets, guns, ticks, dice.whole(0, 1 << 20), false);
    }

    /** A zoo whose patterns are played as cards, from the middles of tiles. */
    static Scene duel(Dice dice) {
        Scene zoo = zoo(dice, 6, 160);
        List<Gun> guns = new ArrayList<>();
        for (Gun gun : zoo.guns) {
            guns.add(gun.with(
                    new Vec(-35 + 30 * guns.size(), 5),
                    new Carrying(Vec.ZERO, false, dice.oneIn(2), true, dice.oneIn(2))));
        }
        return new Scene(zoo.bullets, guns, zoo.ticks, zoo.seed, true);
    }

    /** One bullet that shows the game the bits of many scripts in each step. */
    static Scene scripts(Dice dice, int count) {
        Design bullet = RandomDesigns.tame(dice, Motion.STEERED, false, "bullet");
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            RandomScripts scripts = new RandomScripts(
                    dice, dice.among(List.of(Reads.NOTHING, Reads.STATE, Reads.EVERYTHING)), dice.whole(1, 4));
            steps.add(face(dice.oneIn(4) ? digest(scripts.whole()) : scripts.number()));
            steps.add(Step.damagePlayer());
            steps.add(face(name("bulletTime", b -> b.age / 60f)));
        }
        bullet.handlers.put("onUpdate", steps);
        bullet.properties.put("despawnOnPlayerHit", Script.of(false));
        return new Scene(
                List.of(bullet),
                List.of(gun(dice, "gun", List.of(bullet), 2, 3, 2)),
                12,
                dice.whole(0, 1 << 20),
                false);
    }

    /** Bullets of several ages that show, in the draw list, the bits of scripts that are worked out for whole columns. */
    static Scene columns(Dice dice, int types, BiFunction<Dice, String, Design> designer) {
        List<Design> bullets = IntStream.range(0, types)
                .mapToObj(i -> designer.apply(dice, "bullet" + i))
                .toList();
        return new Scene(
                bullets, List.of(gun(dice, "gun", bullets, 3, 3 * types, 5)), 24, dice.whole(0, 1 << 20), false);
    }

    /** Bullets of several ages and every path, each with an {@code onUpdate} that can run on a whole chunk. */
    static Scene updatedByColumns(Dice dice, int types) {
        List<Design> bullets = IntStream.range(0, types)
                .mapToObj(i -> RandomDesigns.tame(dice, PATHS.get(i % PATHS.size()), dice.oneIn(2), "bullet" + i))
                .toList();
        bullets.forEach(bullet -> new RandomHandlers(dice, bullet, List.of()).fillForColumns());
        return new Scene(
                bullets, List.of(gun(dice, "gun", bullets, 4, 4 * types, 6)), 60, dice.whole(0, 1 << 20), false);
    }

    private static Step face(Script<Float> angle) {
        return Step.call("SetFacingAngle", "angle", angle, (b, value) -> b.facing = value);
    }

    /** A float that keeps some of every bit of an int. */
    private static Script<Float> digest(Script<Integer> whole) {
        return whole.infix("%", Script.of(1_000_003), (a, b) -> a % b).prefixed("(float) ", Integer::floatValue);
    }

    private static Gun gun(Dice dice, String id, List<Design> bullets, int volleys, int spokes, int ticksApart) {
        Vec position = dice.oneIn(4) ? Vec.ZERO : new Vec(dice.between(-50, 50), dice.between(-50, 50));
        return new Gun(
                id,
                position,
                bullets,
                volleys,
                spokes,
                ticksApart,
                dice.between(-90, 90),
                Vec.ZERO,
                1,
                1,
                Carrying.NONE);
    }

    private static Gun adjusted(Dice dice, Gun gun) {
        return new Gun(
                gun.id(),
                gun.position(),
                gun.bullets(),
                gun.volleys(),
                gun.spokes(),
                gun.ticksApart(),
                gun.rotationSpeed(),
                dice.oneIn(2) ? Vec.ZERO : new Vec(dice.between(-60, 60), dice.between(-60, 60)),
                dice.oneIn(2) ? 1 : dice.between(0.5f, 3),
                dice.oneIn(2) ? 1 : dice.between(0.5f, 2),
                Carrying.random(dice));
    }

    @Override
    public String toString() {
        return "a scene of " + bullets.size() + " bullets, with seed " + seed;
    }
}
