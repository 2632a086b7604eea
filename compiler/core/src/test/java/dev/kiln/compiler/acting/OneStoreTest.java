package dev.kiln.compiler.acting;

import static dev.kiln.compiler.Sandbox.bullets;
import static dev.kiln.compiler.Sandbox.tick;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.ArcadeGame;
import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.BulletStorageInfo;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** All of a world's bullets lie in one store, cheaply, and what names or finds them holds for every kind. */
class OneStoreTest {
    private static final Sandbox CONTENT = new Sandbox();

    @BeforeAll
    static void write() {
        CONTENT.write("s.json", """
                {
                  "dot": { "kind": "bullet", "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 0.5 }] },
                  "shot": { "#include": ".dot", "startSpeed": 9 },
                  "rings": { "numVolleys": 0, "shootDelay": 0.05, "numBulletsInVolley": 90, "rotationSpeed": 31, "bullets": [".shot"] },
                  "ring": { "numBulletsInVolley": 12, "bullets": [".shot"] },
                  "census": {
                    "patternShape": "Manual",
                    "onStart": "for (var i = 0; i < 5000; i++) { intVar += stage.GetNumBullets('.shot'); } log('' + intVar);"
                  },
                  "show": { "patternShape": "Manual", "onStart": "if (patternPos.x > 0) { AddPattern('.ring'); } AddPattern('.dice');" },
                  "caller": { "numBulletsInVolley": 12, "bullets": [".shot"], "onStart": "log('level ${rules.level}');" },
                  "dice": { "bullets": [".die"] },
                  "die": { "#include": ".dot", "startSpeed": "rand.Float(1, 99)" },

                  "fighter": { "kind": "unit", "hp": 100000 },
                  "bolt": { "kind": "card", "actions": [{ "homingTime": 3, "speed": 12, "damage": 1 }] },
                  "swarm": { "kind": "card", "actions": [{ "type": "pattern", "path": ".eggs", "damage": 1 }] },
                  "eggs": {
                    "numVolleys": 3, "shootDelay": 0.1, "numBulletsInVolley": 7, "bullets": [".egg"], "rotationSpeed": 20,
                    "rotateBullets": true, "rotateBulletAngles": true, "constantRotation": true, "waitForBulletsToDespawn": true
                  },
                  "egg": { "#include": ".shot", "lifetime": "rand.Float(0.1f, 0.5f)", "onLifetimeFinished": "Transform('.wasp');" },
                  "wasp": {
                    "useAbsoluteAngles": true, "lifetime": 2, "despawnTime": 0.1,
                    "keyframes": [{
                      "#include": ".dot.keyframes[0]", "acceleration": 900, "frictionPercent": 0.05,
                      "moveAngle": { "mode": "PerUpdate", "value": "vecToAngle(playerPos + playerVel * 0.1f - bulletPos)" }
                    }]
                  }
                }
                """);
        CONTENT.write("rules.json", "{ \"kind\": \"host\", \"name\": \"rules\", \"values\": { \"level\": \"Int\" } }");
        CONTENT.write("range.xml", """
                <game>
                  <window name="Range">
                    <width>200</width><height>200</height><background>#000000</background>
                    <fullscreen>false</fullscreen><framerate>60</framerate>
                  </window>
                  <objects>
                    <object name="cannon">
                      <sprite><circle><radius>3</radius></circle></sprite>
                      <position><x>90</x><y>90</y></position><velocity><x>0</x><y>0</y></velocity>
                      <collisions><enabled>false</enabled></collisions>
                      <actions><action name="fire"><fire pattern="s.caller"/></action></actions>
                    </object>
                  </objects>
                  <states>
                    <state name="play">
                      <shows><show object="cannon"/></shows>
                      <inputs><input button="f"><trigger object="cannon" action="fire"/></input></inputs>
                    </state>
                  </states>
                </game>
                """);
    }

    @AfterAll
    static void close() {
        CONTENT.close();
    }

    @Test
    void aPlainBulletTakesAtMost48Bytes() {
        World world = ghostly();
        for (int gun = 0; gun < 4; gun++) {
            world.spawn(pattern("rings"), 10 * gun, -5 * gun, gun);
            world.tick();
        }
        tick(world, 200)
                .forEachBullet(bullet ->
                        assertTrue(BulletStorageInfo.of(bullet).bytes() <= 48, BulletStorageInfo.of(bullet)::toString));
    }

    @Test
    void oldBulletsAreKeptAndDrawnAsYoungOnesAre() {
        World world = ghostly();
        for (int i = 0; i < 100; i++) {
            world.spawn(CONTENT.get("s.dot", BulletKind.class), i, 0, 0);
        }
        DrawList young = new DrawList(), old = new DrawList();
        tick(world, 10).draw(young, 1);
        tick(world, 5000).draw(old, 1);

        assertEquals(List.of(100, young.lookCount()), List.of(old.size(), old.lookCount()));
        world.forEachBullet(bullet -> assertTrue(BulletStorageInfo.of(bullet).tabled()));
    }

    @Test
    void countingATypeTakesNoStepsForOtherBullets() {
        World world = ghostly();
        for (int i = 0; i < 60_000; i++) {
            world.spawn(CONTENT.get(i < 3 ? "s.shot" : "s.dot", BulletKind.class), 0, 0, 0);
        }
        world.spawn(pattern("census"), 0, 0, 0);
        world.tick();

        assertTrue(CONTENT.logs.contains("15000"), CONTENT.logs::toString);
    }

    @Test
    void manyQueriesOfAnAreaFindWhatAScanFinds() {
        World world = ghostly();
        world.spawn(pattern("rings"), 0, 0, 0);
        List<Sandbox.Seen> all = bullets(tick(world, 240));
        Random random = new Random(1);
        for (int query = 0; query < 60; query++) {
            float x = random.nextInt(60) - 30, y = random.nextInt(60) - 30;
            List<Long> found = new ArrayList<>();
            world.forEachBulletIn(x, y, 4, bullet -> found.add(bullet.handle()));
            assertEquals(
                    all.stream()
                            .filter(bullet -> Math.hypot(bullet.x() - x, bullet.y() - y) <= 4.5)
                            .map(Sandbox.Seen::handle)
                            .toList(),
                    found);
        }
    }

    @Test
    void aSiblingOfAnotherDefinitionChangesNoRandomStream() {
        List<Float> speeds = new ArrayList<>();
        for (float x : new float[] {-1, 1}) {
            World world = ghostly();
            world.spawn(pattern("show"), x, 0, 0);
            bullets(tick(world, 2)).stream()
                    .filter(bullet -> bullet.id().equals("s.die"))
                    .forEach(die -> speeds.add(die.velocityY()));
            assertEquals(x < 0 ? 1 : 13, world.bulletCount());
        }
        assertEquals(speeds.get(0), speeds.get(1));
    }

    @Test
    void anXmlGamesBulletsAreItsWorlds() {
        World world = CONTENT.world(World.builder().capacity(20));
        Arcade arcade = new Arcade(CONTENT.get("range", ArcadeGame.class), world);
        fire(arcade);
        assertEquals(12, world.bulletCount());
        assertTrue(CONTENT.faults.get(0).message().contains("setHost"), "its patterns do not ask its world for hosts");
        world.despawn(bullets(world).get(0).handle());
        arcade.tick();
        fire(arcade);
        assertEquals(List.of(20, 3L), List.of(world.bulletCount(), world.droppedBullets()));
        assertEquals(1 + 20, drawn(world));

        world.clear();
        assertEquals(0, world.bulletCount());

        world.reset();
        arcade.restart();
        fire(arcade);
        assertEquals(1 + 12, drawn(world));
    }

    @Test
    void noHandleOfAnyKindSurvivesAResetButASnapshotBringsThemBack() {
        World world = ghostly();
        Battle battle = new Battle(world);
        long[] before = oneOfEach(world);
        Snapshot saved = world.snapshot();
        world.reset();
        long[] after = oneOfEach(world);

        assertFalse(world.isLive(before[0]) || world.isRunning(before[1]));
        assertEquals(Optional.empty(), battle.find(before[2]));
        assertTrue(world.isLive(after[0]) && world.isRunning(after[1]));
        assertEquals(after[2], battle.find(after[2]).orElseThrow().handle());

        world.restore(saved);
        assertTrue(world.isLive(before[0]) && world.isRunning(before[1]));
        assertEquals(before[2], battle.find(before[2]).orElseThrow().handle());
        assertEquals(Optional.empty(), battle.find(after[2]));
    }

    @Test
    void aBrawlGoesTheSameOnBothPathsAndInAWorldThatWasReset() {
        World used = ghostly();
        brawl(used);
        used.reset();
        List<Long> hashes = brawl(ghostly());

        assertEquals(hashes, brawl(CONTENT.world(World.builder().ghost(true).fastPaths(false))));
        assertEquals(hashes, brawl(used));
    }

    /** Has walking units fire shots that home, and bullets that are carried, transform and then home. Returns each tick's hash. */
    private static List<Long> brawl(World world) {
        Battle battle = new Battle(world);
        Random random = new Random(2);
        List<Unit> units = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            units.add(battle.spawn(CONTENT.get("s.fighter", UnitKind.class), i % 2, 3 + 2 * i, 4 + 9 * (i % 2)));
        }
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 300; tick++) {
            for (Unit unit : units) {
                unit.move(random.nextFloat() - 0.5f, random.nextFloat() - 0.5f);
                if (random.nextInt(30) == 0) {
                    unit.play(
                            CONTENT.get(random.nextBoolean() ? "s.bolt" : "s.swarm", Card.class),
                            random.nextInt(20),
                            random.nextInt(20));
                }
            }
            hashes.add(tick(world, 1).hash());
        }
        assertTrue(units.stream().mapToDouble(unit -> unit.maxHp() - unit.hp()).sum() > 100, "too little has hit");
        return hashes;
    }

    /** The handles of a new bullet, pattern and unit. */
    private static long[] oneOfEach(World world) {
        return new long[] {
            world.spawn(CONTENT.get("s.dot", BulletKind.class), 0, 0, 0),
            world.spawn(pattern("rings"), 0, 0, 0),
            new Battle(world)
                    .spawn(CONTENT.get("s.fighter", UnitKind.class), 0, 1, 1)
                    .handle()
        };
    }

    private static void fire(Arcade arcade) {
        arcade.press(Key.F);
        arcade.release(Key.F);
        arcade.tick();
        arcade.tick();
    }

    private static int drawn(World world) {
        DrawList list = new DrawList();
        world.draw(list, 1);
        return list.size();
    }

    private static World ghostly() {
        return CONTENT.world(World.builder().ghost(true));
    }

    private static Pattern pattern(String name) {
        return CONTENT.get("s." + name, Pattern.class);
    }
}
