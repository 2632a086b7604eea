package dev.kiln.compiler.lasers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Stages;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import dev.kiln.runtime.internal.script.BulletSweptArea;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bullets of every shape, moving in every way, hit what a walk through each tick in small steps says that they do. */
class SweptHitsTest {
    private static final int SEEDS = Integer.getInteger("kiln.seeds", 6);
    private static final int TICKS = 100;

    /** Nothing moves further than this in one small step, and a gap that is smaller than twice this is not judged. */
    private static final double STEP = 0.02;

    /** For each shape: its own keys, and its size in a keyframe, where $ is a factor. */
    private static final Map<String, List<String>> SHAPES = new TreeMap<>(Map.of(
            "Circle", List.of("", "'radius': '2 * $'"),
            "Diamond", List.of("", "'length': '24 * $', 'crossWidth': '3 * $', 'crossDistance': 0.3"),
            "Rect", List.of("", "'rectSize': 'vec2(2, 36) * $', 'rectWidthMods': 'vec2(1, 0.4)'"),
            "Laser", List.of("", "'length': '50 * $', 'width': '2 * $'"),
            "Trail", List.of("'trailTime': 0.2,", "'width': '5 * $'")));

    private static final List<String> MOTIONS = List.of(
            "'opacity': 1",
            "'facingMode': 'AutoRotate', 'rotationSpeed': 'rand.Float(-4000, 4000)'",
            "'turnRate': 'rand.Float(-1500, 1500)'",
            "'acceleration': 2000, 'moveAngle': 140, 'frictionPercent': 0.02, 'facingSpeedPercent': 0.6",
            "'moveMode': 'Target', 'targetPos': 'vec2(rand.Float(-60, 60), 0)', 'posLerpSpeed': 0.2, 'facingMode': 'Position',"
                    + " 'facingSpeedPercent': 0.5");

    private static final List<String> CARRYING = List.of(
            "",
            "'bulletSizeMultiplier': 'rand.Float(0.1, 2)', 'impulseVelocity': 'vec2(0, rand.Float(-300, 300))',",
            "'dragBullets': true,",
            "'rotateBullets': true, 'constantRotation': true,",
            "'dragBullets': true, 'rotateBullets': true, 'rotateBulletAngles': true, 'constantRotation': true,");

    private static final Sandbox CONTENT = new Sandbox();

    /** A round target that jumps about. */
    private static final class Walker extends Target {
        final Set<Long> hits = new HashSet<>();

        Walker() {
            super(BODIES);
        }

        void walk(Way way) {
            place(way.toX, way.toY, way.radius);
            setStep(way.toX - way.fromX, way.toY - way.fromY);
        }

        @Override
        public void hit(Bullet bullet) {
            assertTrue(hits.add(bullet.view().handle()), "one hit a tick");
        }
    }

    /** A target of one tiny pixel, at the end of an arm that turns as it jumps about. */
    private static final class Speck extends Target {
        private static final float PIXEL = 0.04f, ARM = 9;

        final Set<Long> hits = new HashSet<>();

        private final PicturePose pose = new PicturePose(0.5f - ARM / PIXEL, 0.5f, PIXEL, false);
        private final SweptPixels swept = new SweptPixels(pose);
        private final BulletSweptArea sweep = new BulletSweptArea(this, PIXEL);
        private float turn;

        Speck() {
            super(BODIES);
        }

        void walk(Way way, float degrees) {
            place(way.toX, way.toY, ARM + PIXEL);
            setStep(way.toX - way.fromX, way.toY - way.fromY);
            pose.moveTo(way.toX, way.toY);
            pose.turnTo(pose.angle() + degrees);
            turn = degrees;
        }

        double gap(PlainShape shape, double share) {
            double angle = Math.toRadians(pose.angle() - turn * (1 - share));
            return shape.distance(
                    x() - stepX() * (1 - share) + ARM * Math.cos(angle),
                    y() - stepY() * (1 - share) + ARM * Math.sin(angle),
                    share);
        }

        double travel() {
            return Math.hypot(stepX(), stepY()) + ARM * Math.toRadians(Math.abs(turn));
        }

        @Override
        public boolean isTouchedBy(Bullet bullet) {
            for (int piece = 0, pieces = sweep.begin(bullet, turn); piece < pieces; piece++) {
                if (sweep.trace(bullet, piece, 0, swept) && swept.top() == 0 && swept.bottom(1) == 0) {
                    swept.cut(0);
                    if (swept.firstColumn() == 0 && swept.lastColumn(1) == 0) {
                        return true;
                    }
                }
            }
            return false;
        }

        @Override
        public void hit(Bullet bullet) {
            hits.add(bullet.view().handle());
        }
    }

    private record Way(float fromX, float fromY, float toX, float toY, float radius) {
        double length() {
            return Math.hypot(toX - fromX, toY - fromY);
        }

        /** Goes on from its end: not at all, a little, or a long way. */
        Way next(Random random) {
            float most = new float[] {0, 4, 40}[random.nextInt(3)];
            return new Way(toX, toY, near(toX, most, random), near(toY, most, random), radius);
        }

        static Way at(Random random, float radius) {
            float x = near(0, 50, random), y = near(0, 50, random);
            return new Way(x, y, x, y, radius);
        }

        private static float near(float from, float most, Random random) {
            return Math.max(-60, Math.min(60, from + most * (2 * random.nextFloat() - 1)));
        }
    }

    private final Map<Long, PlainShape> shapes = new HashMap<>();
    private final List<String> wrong = new ArrayList<>();

    /** By shape: the touches that were there only part way through a step; and the touches of trails that had been cut. */
    private final Map<String, Integer> seen = new TreeMap<>();

    @BeforeAll
    static void write() {
        write("dot", "{ 'kind': 'bullet', 'keyframes': [{ 'sprite': 'sprites/circle/simple', 'radius': 0.2 }] }");
        for (int speed : new int[] {2400, -2400}) {
            write("swing" + speed, """
            { 'rotationSpeed': %d, 'rotateBullets': true, 'constantRotation': true, 'waitForBulletsToDespawn': true,
              'positionOffset': 'vec2(0, 50)', 'bullets': ['dot'] }""".formatted(speed));
        }
        List<String> ids = new ArrayList<>();
        SHAPES.forEach((shape, keys) -> MOTIONS.forEach(motion -> {
            String id = "b" + ids.size();
            ids.add("'" + id + "'");
            write(id, """
                    { 'shapeType': '%s', %s 'startSpeed': 'rand.Float(0, 1) < 0.5 ? 60 : 600', 'lifetime': 0.5, 'dontCheckBounds': true,
                      'despawnOnPlayerHit': false, 'collideWithPixels': true,
                      'keyframes': [{ 'sprite': 'sprites/circle/simple', 'duration': 0.3, %s, %s }, { %s }] }""".formatted(
                            shape,
                            keys.get(0),
                            keys.get(1).replace("$", "0.3"),
                            motion,
                            keys.get(1).replace("$", "1.5")));
        }));
        for (int i = 0; i < CARRYING.size(); i++) {
            write("p" + i, """
                    { %s 'numVolleys': 0, 'shootDelay': 0.1, 'numBulletsInVolley': 6, 'rotationSpeed': 'patternTime < 0.8 ? 400 : -900',
                      'bulletIndex': 'rand.Int(0, 1000)', 'bullets': [%s] }""".formatted(CARRYING.get(i), String.join(", ", ids)));
        }
    }

    private static void write(String id, String json) {
        CONTENT.write(id + ".json", json.replace('\'', '"'));
    }

    @AfterAll
    static void close() {
        CONTENT.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onThePlayerOnOtherTargetsAndInQueries(boolean fastPaths) {
        for (int seed = 0; seed < SEEDS; seed++) {
            for (int pattern = 0; pattern < CARRYING.size(); pattern++) {
                play(2 * seed + (fastPaths ? 0 : 1), "p" + pattern, fastPaths);
            }
        }
        assertEquals(List.of(), wrong.subList(0, Math.min(10, wrong.size())), wrong.size() + " were wrong");
        assertEquals(
                SHAPES.size() + 2,
                seen.values().stream().filter(count -> count >= 50).count(),
                seen::toString);
    }

    @ParameterizedTest
    @ValueSource(ints = {2400, -2400})
    void aBulletThatIsSwungFastHitsAPlayerOnItsArc(int rotationSpeed) {
        // Each step is 40 degrees, and its straight line passes 3 units inside the arc.
        World world = World.builder().player(0, -50).playerSize(0.2f, 0).build();
        world.spawn(CONTENT.get("swing" + rotationSpeed, Pattern.class), 0, 0, 0);
        Sandbox.tick(world, 9);
        assertEquals(1, world.playerHits());
    }

    /** The oracle's interpreter has no lasers, so this is what holds their shortcuts to the general paths. */
    @Test
    void theFastPathsChangeNoBitAndNoHit() {
        for (int pattern = 0; pattern < CARRYING.size(); pattern++) {
            assertEquals(history("p" + pattern, false), history("p" + pattern, true), "p" + pattern);
        }
    }

    /** After each tick, the world's hash, the bullets that hit another target, and the corners of the strips that are drawn. */
    private static List<Object> history(String id, boolean fastPaths) {
        Random random = new Random(id.hashCode());
        Way player = Way.at(random, 2), walk = Way.at(random, 6), gun = Way.at(random, 0);
        World world = World.builder()
                .fastPaths(fastPaths)
                .playerSize(player.radius, 5)
                .build();
        Walker walker = new Walker();
        Stages.of(world).targets.add(walker);
        long pattern = world.spawn(CONTENT.get(id, Pattern.class), gun.toX, gun.toY, 0);
        DrawList list = new DrawList();
        List<Object> history = new ArrayList<>();
        int strips = 0;
        while (world.ticks() < 3 * TICKS) {
            player = player.next(random);
            walk = walk.next(random);
            gun = gun.next(random);
            world.movePlayer(player.toX, player.toY);
            world.movePattern(pattern, gun.toX, gun.toY);
            walker.walk(walk);
            walker.hits.clear();
            world.tick();
            world.clearArea(walk.fromX, walk.fromY, 3);
            world.draw(list, 0.3f);
            strips += list.stripCount();
            history.add(List.of(
                    world.hash(),
                    Set.copyOf(walker.hits),
                    IntStream.range(0, list.stripCount())
                            .mapToObj(list::strip)
                            .map(strip -> strip.leftX(0) + " " + strip.rightY(strip.segments()))
                            .sorted()
                            .toList()));
        }
        assertTrue(strips > 100 && world.playerHits() > 0);
        return history;
    }

    private void play(int seed, String id, boolean fastPaths) {
        Random random = new Random(seed * 1000L + id.hashCode());
        Way player = Way.at(random, 3 * random.nextFloat()), walk = Way.at(random, 8 * random.nextFloat());
        Way gun = Way.at(random, 0);
        World world = World.builder()
                .seed(seed)
                .fastPaths(fastPaths)
                .player(player.toX, player.toY)
                .playerSize(player.radius, 0)
                .build();
        Set<Long> hits = new HashSet<>();
        world.setListener(new WorldListener() {
            @Override
            public void playerHit(BulletView bullet) {
                assertTrue(hits.add(bullet.handle()), "one hit a tick");
            }
        });
        Walker walker = new Walker();
        Stages.of(world).targets.add(walker);
        Speck speck = new Speck();
        Stages.of(world).targets.add(speck);
        long pattern = world.spawn(CONTENT.get(id, Pattern.class), gun.toX, gun.toY, 0);
        shapes.clear();
        while (world.ticks() < TICKS) {
            player = player.next(random);
            walk = walk.next(random);
            gun = gun.next(random);
            world.movePlayer(player.toX, player.toY);
            world.movePattern(pattern, gun.toX, gun.toY);
            walker.walk(walk);
            speck.walk(walk, random.nextInt(3) * 60 * (random.nextFloat() - 0.5f));
            speck.hits.clear();
            hits.clear();
            walker.hits.clear();
            world.tick();

            String when = id + ", seed " + seed + ", tick " + world.ticks();
            follow(world, gun);
            double arc = !isSwung(id) ? 0 : (world.ticks() - 1) / 60f < 0.8f ? 400 / 60.0 : -900 / 60.0;
            judge(hits, player, true, arc, when + ", player");
            judge(walker.hits, walk, true, arc, when + ", target");
            judge(speck, when + ", pixel");
            query(world, random, when);
            if (world.ticks() % 3 == 0) {
                Way bomb = Way.at(random, 6 * random.nextFloat());
                shapes.values().forEach(shape -> shape.cut(bomb.toX, bomb.toY, bomb.radius));
                world.clearArea(bomb.toX, bomb.toY, bomb.radius);
            }
        }
    }

    private void follow(World world, Way gun) {
        Set<Long> live = new HashSet<>();
        world.forEachBullet(bullet -> {
            live.add(bullet.handle());
            shapes.computeIfAbsent(bullet.handle(), handle -> new PlainShape(gun.toX, gun.toY))
                    .follow(bullet);
        });
        shapes.keySet().retainAll(live);
    }

    private void query(World world, Random random, String when) {
        Set<Long> found = new HashSet<>();
        Way way = Way.at(random, random.nextFloat()).next(random);
        world.forEachBullet(bullet -> {
            if (bullet.sweeps(way.fromX, way.fromY, way.toX, way.toY, way.radius)) {
                found.add(bullet.handle());
            }
        });
        judge(found, way, true, 0, when + ", view");
        // Many queries in one tick are answered from a grid.
        for (int left = world.ticks() % 10 == 0 ? 20 : 1; left > 0; left--) {
            Way area = Way.at(random, 10 * random.nextFloat());
            found.clear();
            world.forEachBulletIn(area.toX, area.toY, area.radius, bullet -> found.add(bullet.handle()));
            judge(found, area, false, 0, when + ", area");
        }
    }

    private static boolean isSwung(String id) {
        return CARRYING.get(Integer.parseInt(id.substring(1))).contains("rotateBullets");
    }

    /** Takes the degrees of the arc that the bullets have gone round, on which they hit as well as on the straight line. */
    private void judge(Set<Long> touching, Way way, boolean swept, double arc, String when) {
        shapes.forEach((handle, shape) -> {
            double gap = !shape.isKnown()
                    ? 0
                    : swept
                            ? leastGap(share -> gap(shape, way, share), shape.travel() + way.length())
                            : gap(shape, way, 1);
            if (arc != 0 && shape.isKnown()) {
                shape.bend(arc);
                gap = Math.min(gap, leastGap(share -> gap(shape, way, share), 1.1 * shape.travel() + way.length()));
                shape.bend(0);
            }
            if (Math.abs(gap) > 2 * STEP && touching.contains(handle) != gap < 0) {
                wrong.add(when + ": " + shape.shape() + " " + handle + " at a gap of " + gap);
            }
            if (gap < 0 && swept && gap(shape, way, 0) > 0 && gap(shape, way, 1) > 0) {
                seen.merge(shape.shape().name(), 1, Integer::sum);
            }
            if (gap < 0 && shape.isCut()) {
                seen.merge("cut", 1, Integer::sum);
            }
        });
    }

    private void judge(Speck speck, String when) {
        shapes.forEach((handle, shape) -> {
            double gap =
                    shape.isKnown() ? leastGap(share -> speck.gap(shape, share), shape.travel() + speck.travel()) : 0;
            if (Math.abs(gap) > 4 * STEP && speck.hits.contains(handle) != gap < 0) {
                wrong.add(when + ": " + shape.shape() + " " + handle + " at a gap of " + gap);
            }
            if (gap < 0 && speck.gap(shape, 0) > 0 && speck.gap(shape, 1) > 0) {
                seen.merge("pixel", 1, Integer::sum);
            }
        });
    }

    /** Takes the gap at each share of a step. Steps are longer only where it is wider than all that could move in them. */
    private static double leastGap(DoubleUnaryOperator gapAt, double travel) {
        double least = gapAt.applyAsDouble(1);
        for (double share = 0; share < 1 && least > -5 * STEP; ) {
            double gap = gapAt.applyAsDouble(share);
            least = Math.min(least, gap);
            share += Math.max(STEP, gap - 5 * STEP) / travel;
        }
        return least;
    }

    private static double gap(PlainShape shape, Way way, double share) {
        return shape.distance(
                        way.fromX + (way.toX - way.fromX) * share, way.fromY + (way.toY - way.fromY) * share, share)
                - way.radius;
    }
}
