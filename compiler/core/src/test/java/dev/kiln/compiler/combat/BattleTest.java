package dev.kiln.compiler.combat;

import static dev.kiln.compiler.combat.Arena.card;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.Snapshot;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Status;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A battle as a game drives it. */
final class BattleTest {
    private final World world = World.builder().build();
    private final Battle battle = new Battle(world);

    private Unit spawn(String id, int team, float x, float y) {
        return battle.spawn(Arena.unit(id), team, x, y);
    }

    @Test
    void saysWhyAPlayIsRefusedAndChangesNothing() {
        Unit me = spawn("cast.mage", 0, 2, 5);
        assertEquals(PlayResult.PLAYED, me.play(card("general.dear"), 9, 5));
        assertRefused(PlayResult.SHORT_OF_AP, me, "general.dear");
        assertRefused(PlayResult.ILLEGAL_CHORD, me);
        assertRefused(PlayResult.ILLEGAL_CHORD, me, "chords.plus", "chords.zap");
        assertEquals(PlayResult.PLAYED, me.play(card("general.slow"), 9, 5));
        assertRefused(PlayResult.ACTING, me, "general.bolt");
        Sandbox.tick(world, 30);
        assertRefused(PlayResult.COOLING_DOWN, me, "general.slow");
        me.inflict(Arena.get("statuses.hush", Status.class));
        assertRefused(PlayResult.SILENCED, me, "general.bolt");
        me.damage(100);
        assertRefused(PlayResult.DEAD, me, "general.bolt");
    }

    private void assertRefused(PlayResult reason, Unit unit, String... chord) {
        long before = world.hash();
        assertEquals(reason, unit.play(Stream.of(chord).map(Arena::card).toList(), 9, 5));
        assertEquals(before, world.hash());
    }

    @Test
    void showsCooldownsAndCharge() {
        Unit me = spawn("cast.mage", 0, 2, 5);
        Unit foe = spawn("cast.dummy", 1, 2, 9);
        Card slow = card("general.slow");
        me.play(slow, 9, 5);
        assertEquals(1, me.cooldownShare(slow));
        Sandbox.tick(world, 45);
        assertEquals(0.75f, me.cooldown(slow));
        assertEquals(0.75f, me.cooldownShare(slow));

        Card draw = card("lanes.draw");
        me.startCharging();
        Sandbox.tick(world, 60);
        assertEquals(1, me.charge());
        assertEquals(2, me.chargeLevel(draw));
        assertEquals(2, me.chargeTime(draw, 1));
        me.play(draw, 0, 0);
        assertEquals(95, foe.hp());
        assertEquals(0, me.charge());
    }

    @Test
    void keepsEveryCardThroughManyShuffles() {
        Unit me = spawn("units.gambler", 0, 2, 5);
        Set<Card> seen = new HashSet<>();
        for (int play = 0; play < 100; play++) {
            Card kept = me.hand().get(1 - play % 2);
            me.play(me.hand().get(play % 2), 9, 5);
            assertEquals(kept, me.hand().get(1 - play % 2));
            assertNotEquals(me.hand().get(0), me.hand().get(1));
            assertEquals(1, me.deckCount() + me.discardCount());
            seen.addAll(play < 50 ? List.of() : me.hand());
        }
        assertEquals(3, seen.size());
    }

    @Test
    void tellsItsListenerWhatHappens() {
        List<String> heard = new ArrayList<>();
        battle.setListener(new BattleListener() {
            @Override
            public void played(Unit unit, Card card) {
                heard.add(unit.team() + " played " + card.id());
            }

            @Override
            public void damaged(Unit victim, @Nullable Unit attacker, float amount, boolean critical) {
                heard.add(victim.team() + " lost " + amount + " to "
                        + (attacker == null ? "nobody" : attacker.kind().id()) + (critical ? "!" : ""));
            }

            @Override
            public void clashed(float x, float y) {
                heard.add("clash at " + Math.round(x) + ", " + Math.round(y));
            }

            @Override
            public void died(Unit unit) {
                heard.add(unit.team() + " died");
            }
        });
        Unit me = spawn("lanes.lucky", 0, 2, 5);
        Unit foe = spawn("cast.dummy", 1, 6, 5);
        me.play(card("lanes.p4"), 0, 0);
        foe.play(card("lanes.p1"), 0, 0);
        Sandbox.tick(world, 70);
        List<Integer> priorities = new ArrayList<>();
        world.forEachBullet(bullet -> priorities.add(battle.priority(bullet)));
        Sandbox.tick(world, 60);
        foe.damage(80);

        assertEquals(List.of(3), priorities);
        assertEquals(
                List.of(
                        "0 played lanes.p4",
                        "1 played lanes.p1",
                        "clash at 4, 5",
                        "1 lost 20.0 to lanes.lucky!",
                        "1 lost 80.0 to nobody",
                        "1 died"),
                heard);
        assertEquals(0, battle.unitCount(1));
    }

    @Test
    void aUnitStaysGoodAcrossARestore() {
        Unit me = spawn("cast.mage", 0, 2, 5);
        Snapshot before = world.snapshot();
        Unit late = spawn("cast.dummy", 1, 6, 5);
        me.damage(30);
        me.move(1, 0);
        world.restore(before);

        assertEquals(100, me.hp());
        assertEquals(2, me.positionX());
        assertFalse(late.isAlive());
        assertEquals(Optional.of(me), battle.find(me.handle()));
    }

    @Test
    void everyPartOfAUnitCountsInTheHash() {
        Unit me = spawn("units.gambler", 0, 2, 5);
        Set<Long> hashes = new HashSet<>(Set.of(world.hash()));
        List<Runnable> changes = List.of(
                () -> me.damage(1),
                () -> me.teleport(3, 5),
                me::startCharging,
                () -> me.play(me.hand().get(0), 0, 0),
                () -> me.inflict(Arena.get("cast.marked", Status.class)),
                () -> battle.setObstacle(9, 9, Obstacle.ROCK),
                me::remove);
        for (int i = 0; i < changes.size(); i++) {
            changes.get(i).run();
            assertTrue(hashes.add(world.hash()), "change " + i);
        }
    }

    @Test
    void nothingFiresAfterTheWorldIsCleared() {
        Unit me = spawn("cast.mage", 0, 2, 5);
        Unit foe = spawn("cast.dummy", 1, 2, 6);
        Stream.of("follow-ups.shrapnel", "general.burst", "projectiles.mine", "lanes.smite")
                .forEach(id -> me.play(card(id), 9, 5));
        world.tick();
        world.clear();
        for (int tick = 0; tick < 120; tick++) {
            world.tick();
            assertEquals(0, world.bulletCount());
        }
        assertEquals(100, foe.hp());
    }

    @Test
    void refusesWhatCannotBe() {
        battle.setArena(8, 3, true);
        battle.setObstacle(4, 1, Obstacle.WALL);
        spawn("cast.dummy", 0, 1, 1);

        assertThrows(IllegalArgumentException.class, () -> spawn("cast.dummy", 0, 1, 1));
        assertThrows(IllegalArgumentException.class, () -> spawn("cast.dummy", 0, 4, 1));
        assertThrows(IllegalArgumentException.class, () -> spawn("cast.dummy", 0, 8, 1));
        assertThrows(IllegalArgumentException.class, () -> spawn("cast.dummy", 0, Float.NaN, 1));
        assertThrows(IllegalArgumentException.class, () -> spawn("cast.dummy", 29, 2, 1));
        assertThrows(IllegalStateException.class, () -> battle.setArena(5, 5, false));
    }

    @Test
    void aSteadyBattleAllocatesNothing() {
        List<Unit> units = List.of(spawn("units.troll", 0, 2, 5), spawn("units.troll", 1, 6, 5));
        List<List<Card>> chords = Stream.of(
                        "lanes.p2",
                        "projectiles.moon",
                        "projectiles.seeker",
                        "modifiers.familiar",
                        "modifiers.ward",
                        "melee.barrage",
                        "follow-ups.fork")
                .map(id -> List.of(card(id), card("chords.fiery")))
                .toList();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 8; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 1400; tick++) {
                Unit unit = units.get(tick / 10 % 2);
                unit.heal(100);
                if (tick % 10 == 0) {
                    assertSame(PlayResult.PLAYED, unit.play(chords.get(tick / 10 % chords.size()), 4, 5));
                }
                world.tick();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
