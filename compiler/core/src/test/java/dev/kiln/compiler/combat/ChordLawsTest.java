package dev.kiln.compiler.combat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.compiler.Sandbox;
import dev.kiln.compiler.combat.RandomCards.Design;
import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.WorldBuilder;
import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.combat.PlayResult;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionFieldConstants;
import dev.kiln.runtime.internal.combat.ChordProbe;
import dev.kiln.runtime.internal.combat.DeliveryMask;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What holds for every chord of seeded random cards. {@code -Dkiln.seed=N} picks other cards. */
final class ChordLawsTest {
    private static final long SEED = Long.getLong("kiln.seed", 1);
    private static final RandomCards CARDS = new RandomCards(SEED, 45);
    private static final Sandbox SANDBOX = new Sandbox().write("cards.json", CARDS.write());
    private static final int QUIET_BY = 90 * 60;

    private final Random random = new Random(SEED);

    @AfterAll
    static void removeContent() {
        SANDBOX.close();
    }

    @Test
    void lockedFieldsNeverChangeAndOpenNumbersFollowTheFormula() throws ReflectiveOperationException {
        Unit caster = spawn(World.builder().build(), false).get(0);
        int lockedAndTouched = 0;
        for (int round = 0; round < 2000; round++) {
            List<Design> chord = chord();
            List<Design> added = chord.subList(1, chord.size());
            Map<ActionField, Float> alone = ChordProbe.fields(caster, cards(chord.subList(0, 1)));
            Map<ActionField, Float> chorded = ChordProbe.fields(caster, cards(chord));
            Set<ActionField> locks = ChordProbe.locks(cards(chord).get(0));
            assertTrue(locks.containsAll(chord.get(0).locks()));
            for (ActionField field : ActionField.values()) {
                boolean touched = added.stream()
                        .anyMatch(card -> card.set().containsKey(field)
                                || card.add().containsKey(field)
                                || card.multiply().containsKey(field));
                float base = Objects.requireNonNull(alone.get(field));
                float actual = Objects.requireNonNull(chorded.get(field));
                if (locks.contains(field)
                        || (field.harms() && isFriendly(alone))
                        || !field.appliesTo(Objects.requireNonNull(alone.get(ActionField.PROJECTILE))
                                .intValue())) {
                    assertEquals(base, actual, () -> field + " of " + chord);
                    lockedAndTouched += touched && chord.get(0).locks().contains(field) ? 1 : 0;
                } else if (touched) {
                    double exact = formula(
                            field,
                            field == ActionField.LENGTH && base == 0
                                    ? Objects.requireNonNull(alone.get(ActionField.SIZE))
                                    : base,
                            added);
                    boolean counts = field.range() == ActionField.Range.COUNT;
                    assertEquals(
                            Math.min(
                                    SafeNumbers.HUGE,
                                    field.range() == ActionField.Range.SIGNED ? exact : Math.max(0, exact)),
                            actual,
                            counts ? 0.501 : 0.001 + Math.abs(exact) * 1e-6,
                            () -> field + " of " + chord);
                    assertTrue(!counts || actual == Math.rint(actual));
                }
            }
        }
        assertTrue(lockedAndTouched > 500, "too few locks were tried: " + lockedAndTouched);
    }

    @Test
    void theOrderOfAddedCardsMattersOnlyToSet() throws ReflectiveOperationException {
        Unit caster = spawn(World.builder().build(), false).get(0);
        int played = 0;
        for (int round = 0; round < 200; round++) {
            List<Design> chord = chord();
            List<Design> turned = new ArrayList<>(chord);
            Collections.rotate(turned.subList(1, turned.size()), 1);
            List<ActionField> contested = Arrays.stream(ActionField.values())
                    .filter(field -> chord.stream()
                                    .skip(1)
                                    .filter(card -> card.setsAny().contains(field))
                                    .count()
                            > 1)
                    .toList();
            if (contested.isEmpty()) {
                assertEquals(
                        play(chord, World.builder(), 90).hash(),
                        play(turned, World.builder(), 90).hash(),
                        chord::toString);
                played++;
            }
            Map<ActionField, Float> one = ChordProbe.fields(caster, cards(chord));
            Map<ActionField, Float> other = ChordProbe.fields(caster, cards(turned));
            Arrays.stream(ActionField.values())
                    .filter(field ->
                            contested.stream().noneMatch(set -> field.name().startsWith(set.name())))
                    .forEach(field -> assertEquals(one.get(field), other.get(field), () -> field + " of " + chord));
        }
        assertTrue(played > 100, "too few chords were played: " + played);
    }

    @Test
    void insteadActsAsIfTheAddedCardHadThatEffect() throws ReflectiveOperationException {
        Unit caster = spawn(World.builder().build(), false).get(0);
        int differed = 0;
        for (int round = 0; round < 1000; round++) {
            int root = random.nextInt(RandomCards.DECIDING_ROOTS);
            List<Card> deciding = new ArrayList<>(List.of(card("d" + root)));
            List<Card> plain = new ArrayList<>(List.of(card("c" + root))), undecided = new ArrayList<>(plain);
            for (int added : random.ints(random.nextInt(1, 4), root, root + 6).toArray()) {
                deciding.add(card((added == root ? "d" : "c") + added));
                plain.add(card("c"
                        + (added == root ? root : added == root + 1 ? root + 2 : root % 2 == 0 ? root + 3 : added)));
                undecided.add(card("c" + added));
            }
            Map<ActionField, Float> fields = ChordProbe.fields(caster, deciding);
            assertEquals(ChordProbe.fields(caster, plain), fields, deciding::toString);
            differed += fields.equals(ChordProbe.fields(caster, undecided)) ? 0 : 1;
        }
        assertTrue(differed > 300, "too few chords were changed: " + differed);
    }

    @Test
    void noChordGoesWrongOrRunsAway() {
        for (int round = 0; round < 300; round++) {
            List<Design> chord = chord();
            World world = play(chord, World.builder(), 0);
            for (int quiet = 0; quiet < 10 * 60; quiet = world.bulletCount() == 0 ? quiet + 1 : 0) {
                assertTrue(world.ticks() < QUIET_BY, () -> "still firing: " + chord);
                world.tick();
            }
            new Battle(world)
                    .forEachUnit(unit -> assertTrue(
                            Float.isFinite(unit.hp() + unit.positionX() + unit.positionY()), chord::toString));
            assertEquals(List.of(), SANDBOX.faults, chord::toString);
        }
    }

    @Test
    void snapshotsAndFastPathsChangeNoBits() {
        for (int round = 0; round < 100; round++) {
            List<Design> chord = chord();
            World world = play(chord, World.builder(), random.nextInt(90));
            World copy = World.builder().build();
            copy.restore(world.snapshot());
            long hash = Sandbox.tick(world, 90).hash();
            assertEquals(hash, Sandbox.tick(copy, 90).hash(), chord::toString);
            assertEquals(
                    hash,
                    play(chord, World.builder().fastPaths(false), world.ticks()).hash(),
                    chord::toString);
        }
    }

    /** Whether an action is for the caster or its allies. */
    private static boolean isFriendly(Map<ActionField, Float> fields) {
        Function<ActionField, Integer> whole =
                field -> Objects.requireNonNull(fields.get(field)).intValue();
        boolean seeksAlly = whole.apply(ActionField.TARGET) == ActionFieldConstants.Pick.ALLY
                && whole.apply(ActionField.AIM) != ActionFieldConstants.Aim.TARGET;
        return whole.apply(ActionField.PROJECTILE) == DeliveryMask.SELF
                || whole.apply(ActionField.AFFECTS) == ActionFieldConstants.Affects.ALLIES
                || (whole.apply(ActionField.AFFECTS) > ActionFieldConstants.Affects.ALL && seeksAlly);
    }

    private static double formula(ActionField field, float base, List<Design> added) {
        double start = base;
        double sum = 0;
        double growth = 1;
        double shrinkage = 1;
        for (Design card : added) {
            start = card.set().containsKey(field) ? card.set().get(field) : start;
            sum += card.add().getOrDefault(field, 0f);
            float factor = card.multiply().getOrDefault(field, 1f);
            growth += factor > 1 ? factor - 1 : 0;
            shrinkage *= factor < 1 ? factor : 1;
        }
        return (start + sum) * growth * shrinkage;
    }

    private List<Design> chord() {
        return random.ints(random.nextInt(2, 5), 0, CARDS.designs.size())
                .mapToObj(CARDS.designs::get)
                .toList();
    }

    private static Card card(String name) {
        return SANDBOX.get("cards." + name, Card.class);
    }

    private static List<Card> cards(List<Design> chord) {
        return chord.stream()
                .map(design -> SANDBOX.get(design.id(), Card.class))
                .toList();
    }

    /** Two enemies play a chord at each other. Its first card and its size decide whether there is a grid, and a third unit. */
    private static World play(List<Design> chord, WorldBuilder settings, int ticks) {
        World world = SANDBOX.world(settings);
        List<Unit> units = spawn(world, CARDS.designs.indexOf(chord.get(0)) % 2 == 0);
        if (chord.size() == 2) {
            units.get(2).remove();
        }
        assertEquals(PlayResult.PLAYED, units.get(0).play(cards(chord), 5, 3));
        assertEquals(PlayResult.PLAYED, units.get(1).play(cards(chord), 2, 3));
        return Sandbox.tick(world, ticks);
    }

    private static List<Unit> spawn(World world, boolean grid) {
        Battle battle = new Battle(world);
        battle.setArena(9, 7, grid);
        battle.setObstacle(3, 4, Obstacle.ROCK);
        battle.setObstacle(6, 2, Obstacle.WALL);
        UnitKind kind = SANDBOX.get("cards.unit", UnitKind.class);
        return List.of(battle.spawn(kind, 0, 2, 3), battle.spawn(kind, 1, 5, 3), battle.spawn(kind, 1, 4, 2));
    }
}
