package dev.kiln.compiler.oracle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Generated code gives the interpreter's bits. {@code -Dkiln.seed=N} tries other content, and {@code -Dkiln.rounds=N} tries
 * that many times as much.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, afterFailure = AfterFailureMode.RANDOM_SEED)
class OracleTest {
    private static final long SEED = Long.getLong("kiln.seed", 0);
    private static final int ROUNDS = Integer.getInteger("kiln.rounds", 1);

    @Provide
    Arbitrary<Dice> dice() {
        return Arbitraries.randomValue(random -> new Dice(new Random(random.nextLong() + SEED)));
    }

    @Property(tries = 3, seed = "1")
    void scriptsMeanWhatTheySay(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            assertTrue(Trial.run(Scene.scripts(dice, 200)).events >= 5000);
        }
    }

    @Property(tries = 1, seed = "5")
    void scriptsMeanTheSameOnColumns(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            Trial trial = Trial.run(Scene.columns(dice, 60, RandomDesigns::tinted));
            assertTrue(trial.drawings > 2000);
            assertTrue(trial.census.typesWith("start") >= 5, "too few have terms that are hoisted to their spawn");
            assertTrue(trial.census.typesWith("column") >= 10, "too few are worked out when they are needed");
            assertTrue(trial.census.typesWith("updateAll") >= 10, "too few are worked out in each step");
        }
    }

    @Property(tries = 1, seed = "8")
    void drawsComeInTheSameOrderOnColumns(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            Trial trial = Trial.run(Scene.columns(dice, 40, RandomDesigns::tintedByDraws));
            assertTrue(trial.census.typesWith("updateAll") >= 30, "too few are worked out by columns");
        }
    }

    @Property(tries = 1, seed = "7")
    void handlersMeanTheSameOnColumns(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            assertEquals(40, Trial.run(Scene.updatedByColumns(dice, 40)).census.typesWith("onUpdateAll"));
        }
    }

    @Property(tries = 1, seed = "2")
    void crowdsFillSeveralChunksOnEveryPath(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            for (Motion path : Scene.PATHS) {
                Trial trial = Trial.run(Scene.crowd(dice, path, (Scene.PATHS.indexOf(path) + round + SEED) % 3 == 2));
                assertTrue(trial.census.mostChunks() >= 3, path + " filled " + trial.census.mostChunks() + " chunks");
                assertTrue(trial.events > 0, "nothing touched the player on " + path);
            }
        }
    }

    @Property(tries = 4, seed = "3")
    void bulletsLeaveTheirPathsAtAnyMoment(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            Trial trial = Trial.run(Scene.zoo(dice, 6, 160));
            assertTrue(trial.census.types() == 3 * Scene.PATHS.size());
            assertTrue(trial.transforms() > 0, "nothing was transformed");
            assertTrue(trial.census.typesWith("setOwnGoals") > 0, "no bullet has goals of its own");
        }
    }

    @Property(tries = 2, seed = "6")
    void theBulletsOfCardsHuntAndHitTheirFoe(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            Trial trial = Trial.run(Scene.duel(dice));
            assertTrue(trial.foeHits() > 0 && trial.transforms() > 0);
        }
    }

    @Property(tries = 1, seed = "4")
    void bulletsOutliveTheirTables(@ForAll("dice") Dice dice) {
        for (int round = 0; round < ROUNDS; round++) {
            Scene scene = Scene.zoo(dice, 1, 2200);
            for (Design bullet : scene.bullets()) {
                bullet.properties.keySet().removeAll(List.of("lifetime", "despawnAfterKeyframes"));
                bullet.properties.put("dontCheckBounds", Script.of(true));
                bullet.properties.put("despawnOnPlayerHit", Script.of(false));
                bullet.handlers.clear();
                bullet.keyframes.forEach(keyframe -> keyframe.onKeyframe.clear());
            }
            assertTrue(Trial.run(scene).events > 0);
        }
    }
}
