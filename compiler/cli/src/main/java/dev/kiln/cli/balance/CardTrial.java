package dev.kiln.cli.balance;

import dev.kiln.cli.scene.DummyUnit;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.combat.UnitAdapter;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run: a caster plays a chord as often as it can at a group of still targets, and their damage is added up. */
final class CardTrial implements BattleListener {
    /**
     * What all the plays of a run took and dealt.
     *
     * @param mayVary false if it drew no random number, so that any other seed would give the same
     */
    record Totals(int plays, double seconds, double ap, double damage, boolean mayVary) {
        double perSecond() {
            return damage / seconds;
        }
    }

    /** Forward and to the left of the nearest target, in the order that they are used. */
    private static final int[][] GROUP = {{0, 0}, {1, 1}, {1, -1}, {2, 0}, {4, 0}, {3, 1}, {3, -1}, {2, 2}, {2, -2}};

    static final int MAX_TARGETS = GROUP.length;

    private static final int COLUMNS = 25;
    private static final int ROWS = 15;
    private static final int HOME_X = 7;
    private static final int HOME_Y = 7;

    /** How long what is still in flight after the last play may go on dealing damage. */
    private static final int AFTERMATH_TICKS = 10 * Ticks.PER_SECOND;

    /** How long it waits for a card that is not ready. */
    private static final int PATIENCE_TICKS = 600 * Ticks.PER_SECOND;

    private final World world;
    private final List<Card> chord;
    private final int distance;
    private final Unit caster;
    private final List<Unit> targets = new ArrayList<>();
    private double damage;

    /** Takes an empty world. */
    CardTrial(World world, List<Card> chord, int distance, int targetCount) {
        this.world = world;
        this.chord = chord;
        this.distance = distance;
        Battle battle = new Battle(world);
        battle.setArena(COLUMNS, ROWS, false);
        battle.setListener(this);
        caster = battle.spawn(DummyUnit.INSTANCE, 0, HOME_X, HOME_Y);
        for (int i = 0; i < targetCount; i++) {
            targets.add(battle.spawn(DummyUnit.INSTANCE, 1, HOME_X + distance + GROUP[i][0], HOME_Y + GROUP[i][1]));
        }
    }

    /** Starts plays for some ticks. The time counted ends when one more could start, so it holds only whole cycles. */
    Totals run(int ticks) {
        CombatSubsystem combat = CombatSubsystem.of(stage());
        int plays = 0, skipped;
        double ap = 0;
        do {
            charge();
            regroup();
            float cost = caster.numbers(chord).cost();
            if (caster.play(chord, HOME_X + distance, HOME_Y) == PlayResult.PLAYED) {
                plays++;
                ap += cost;
            }
            skipped = awaitReady(ticks, combat);
        } while (world.ticks() + skipped < ticks);
        int counted = world.ticks() + skipped;
        while (world.ticks() < counted + AFTERMATH_TICKS && !isQuiet(combat)) {
            world.tick();
        }
        return new Totals(plays, counted / (double) Ticks.PER_SECOND, ap, damage, mayHaveDrawn(combat));
    }

    /**
     * Ticks until the caster can play again. If that is after the run's last tick and nothing is left to happen, it returns the
     * ticks that it has not bothered with.
     */
    private int awaitReady(int lastTick, CombatSubsystem combat) {
        Card root = chord.get(0);
        int giveUp = world.ticks() + PATIENCE_TICKS;
        for (world.tick(); world.ticks() < giveUp; world.tick()) {
            int cooling = Ticks.of(caster.cooldown(root));
            if (cooling == 0 && caster.canPlay(root)) {
                break;
            }
            if (cooling > 0 && world.ticks() + cooling >= lastTick && isQuiet(combat) && !caster.isActing()) {
                return Math.min(cooling, giveUp - world.ticks());
            }
        }
        return 0;
    }

    /** Cards and statuses draw from their unit's numbers. Patterns have their own, and are taken to have drawn. */
    private boolean mayHaveDrawn(CombatSubsystem combat) {
        return stage().numShotPatterns() > 0
                || combat.units.size() > 1 + targets.size()
                || IntStream.range(0, combat.units.size()).anyMatch(i -> combat.units.get(i).draws > 0);
    }

    private RunningWorld stage() {
        return UnitAdapter.entityOf(caster).stage;
    }

    /** Holds a card that has charges for the longest of them. */
    private void charge() {
        float hold = 0;
        for (int level = 0; level < chord.get(0).chargeLevels(); level++) {
            hold = Math.max(hold, caster.chargeTime(chord.get(0), level));
        }
        caster.startCharging();
        for (int left = Math.min(PATIENCE_TICKS, Ticks.of(hold)); left > 0; left--) {
            world.tick();
        }
    }

    /** Undoes dashes, pushes and wounds, so that every play meets the same targets. */
    private void regroup() {
        caster.teleport(HOME_X, HOME_Y);
        caster.setHp(caster.maxHp());
        for (int i = 0; i < targets.size(); i++) {
            targets.get(i).teleport(HOME_X + distance + GROUP[i][0], HOME_Y + GROUP[i][1]);
            targets.get(i).setHp(targets.get(i).maxHp());
        }
    }

    /** Whether nothing that the caster has started or summoned is left. */
    private boolean isQuiet(CombatSubsystem combat) {
        return world.bulletCount() == 0
                && combat.isSettled()
                && combat.units.count(caster.team()) == 1
                && world.patternCount() == 0;
    }

    @Override
    public void damaged(Unit victim, @Nullable Unit attacker, float amount, boolean critical) {
        damage += victim.team() == caster.team() ? 0 : amount;
    }
}
