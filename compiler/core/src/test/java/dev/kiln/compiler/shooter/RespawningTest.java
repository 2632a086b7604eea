package dev.kiln.compiler.shooter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Shooter;
import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.EnemyKind;
import dev.kiln.runtime.content.StageKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.shooter.Enemy;
import dev.kiln.runtime.shooter.ShooterListener;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** A world uses its forgotten enemies again, and nothing can tell. */
final class RespawningTest {
    /** By then the first of the dead have been forgotten, and their successors too. */
    private static final int GROWN = 135 * 60;

    private static final Sandbox CONTENT = new Sandbox().write("a.json", """
        { "shot": { "isPlayerBullet": true, "startSpeed": 300, "lifetime": 0.5, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 4 }] },
          "gun": { "bullets": [".shot"], "numVolleys": 0, "numBulletsInVolley": 6, "shootDelay": 0.1, "rotationSpeed": 77 },
          "ball": { "startSpeed": 60, "lifetime": 0.3, "keyframes": [{ "sprite": "sprites/circle/simple", "radius": 2 }] },
          "ring": { "bullets": [".ball"], "numVolleys": 0, "shootDelay": "rand.Float(0.4, 0.6)" },
          "slow": { "kind": "status", "duration": 5, "speedFactor": 0.5 },
          "jab": { "kind": "card", "cooldown": 3, "actions": [{ "damage": 1, "lifetime": 0.5, "repeat": 3, "repeatDelay": 0.4 }] },
          "brief": { "leave": "wait(1.5); Remove();" },
          "fairy": { "kind": "enemy", "hp": 2, "score": 1, "sprite": "sprites/circle/ring", "patterns": [".ring"], "behaviour": ".brief",
                     "path": { "through": [[0, 0], [20, 30], [-20, 40]], "time": 2 }, "properties": { "hurts": "Int" }, "onHit": "hurts += 1;" },
          "witch": { "kind": "enemy", "attack": ".jab", "behaviour": ".brief",
                     "onSpawn": "Play(attack); Inflict(\\".slow\\"); Face(vec2(-1, 1)); MoveTo(vec2(0, 0), 3);",
                     "phases": [{ "hp": 1, "time": 0.5, "patterns": [".ring"] }, { "hp": 2, "pause": 0.2 }] },
          "fairies": { "kind": "stage", "size": [300, 300], "timeline": [
            { "at": 0, "run": "stage.SpawnPattern(\\".gun\\", vec2(0, 0));" },
            { "at": 0, "spawn": ".fairy", "pos": "vec2(rand.Float(-80, 80), rand.Float(-80, 80))", "count": 99999, "every": 0.2, "mirror": true }] },
          "mixed": { "#include": ".fairies", "timeline": [
            { "#include": ".fairies.timeline[0]" }, { "#include": ".fairies.timeline[1]" }, { "#include": ".fairies.timeline[1]", "spawn": ".witch", "every": 0.7 }] } }
        """);

    @AfterAll
    static void close() {
        assertEquals(List.of(), CONTENT.faults);
        CONTENT.close();
    }

    @Test
    void aWorldThatShowsTheGameEveryEnemyPlaysAndLooksTheSame() {
        World reusing = start("a.mixed"), showing = start("a.mixed");
        List<Enemy> shown = new ArrayList<>();
        new Shooter(showing).setListener(new ShooterListener() {
            @Override
            public void enemySpawned(Enemy enemy) {
                shown.add(enemy);
            }
        });
        DrawList one = new DrawList(), other = new DrawList();
        while (reusing.ticks() < GROWN) {
            assertEquals(
                    Sandbox.tick(showing, 97).hash(), Sandbox.tick(reusing, 97).hash());
            reusing.draw(one, 0.5f);
            showing.draw(other, 0.5f);
            assertArrayEquals(Arrays.copyOf(other.x(), other.size()), Arrays.copyOf(one.x(), one.size()));
        }
        assertTrue(new Shooter(reusing).score() > 100);
        assertEquals(shown.size(), shown.stream().map(Enemy::handle).distinct().count());
        assertTrue(shown.subList(0, shown.size() - 50).stream().noneMatch(Enemy::isAlive));
    }

    @Test
    void spawningAllocatesNothingOnceTheWorldHasGrown() {
        World world = Sandbox.tick(start("a.fairies"), GROWN);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            Sandbox.tick(world, 120);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @Test
    void anEnemyThatAGameOrASnapshotHoldsStaysItself() {
        World world = Sandbox.tick(start("a.mixed"), 100);
        Shooter shooter = new Shooter(world);
        Enemy held = shooter.spawn(CONTENT.get("a.fairy", EnemyKind.class), 140, 100);
        Snapshot early = world.snapshot();
        long hash = Sandbox.tick(world, 200).hash();
        float restsAt = held.x();

        Sandbox.tick(world, GROWN);
        assertFalse(held.isAlive() || new Battle(world).find(held.handle()).isPresent());
        assertEquals(restsAt, held.x());

        world.restore(early);
        assertSame(held, new Battle(world).find(held.handle()).orElseThrow());
        assertTrue(held.isAlive());
        assertEquals(hash, Sandbox.tick(world, 200).hash());
    }

    private static World start(String stage) {
        World world = CONTENT.world(World.builder());
        new Shooter(world).start(CONTENT.get(stage, StageKind.class));
        return world;
    }
}
