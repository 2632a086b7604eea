package dev.kiln.compiler.combat;

import dev.kiln.compiler.model.Delivery;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.vocabulary.AttackProperties;
import dev.kiln.compiler.vocabulary.ChordProperties;
import dev.kiln.runtime.internal.combat.ActionField;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Writes seeded random cards, each a red one with one action and a chord effect, and remembers what it gave them. */
final class RandomCards {
    /**
     * A card, whose first action is described.
     *
     * @param set the numbers that its effect sets; likewise the next two
     * @param setsAny every key that its effect sets, numbers or not
     */
    record Design(
            String id,
            Set<ActionField> locks,
            Map<ActionField, Float> set,
            Map<ActionField, Float> add,
            Map<ActionField, Float> multiply,
            Set<ActionField> setsAny) {}

    private static final List<Property> FIELDS = Stream.of(AttackProperties.TABLE, AttackProperties.MODIFIER_TABLE)
            .flatMap(table -> table.all().stream())
            .filter(property -> AttackProperties.field(property).isPresent())
            .filter(property -> !List.of(AttackProperties.PROJECTILE, AttackProperties.INTERVAL, AttackProperties.LIMIT)
                    .contains(property))
            .toList();

    private static final List<Delivery> DELIVERIES = List.of(Delivery.values());

    /** How many of the first cards have a twin with an {@code instead}. */
    static final int DECIDING_ROOTS = 10;

    final List<Design> designs = new ArrayList<>();
    private final List<String> actions = new ArrayList<>(), effects = new ArrayList<>();
    private final Random random;
    private final int count;

    RandomCards(long seed, int count) {
        random = new Random(seed);
        this.count = count;
    }

    /** The text of {@code cards.json}. It also has a {@code unit}. */
    String write() {
        List<String> all = new ArrayList<>(List.of(
                "\"unit\": { \"kind\": \"unit\", \"hp\": 1e6, \"maxChord\": 4, \"critChance\": 0.3 }",
                "\"burn\": { \"kind\": \"status\", \"duration\": 1, \"damage\": \"stacks\", \"maxStacks\": 3, \"speedFactor\": 0.5 }",
                "\"dart\": { \"startSpeed\": 60, \"lifetime\": 1, \"keyframes\": [{ \"sprite\": \"sprites/circle/simple\", \"radius\": 2 }] }",
                "\"ring\": { \"bullets\": [\".dart\"], \"numBulletsInVolley\": 3 }"));
        for (int i = 0; i < count; i++) {
            Design design = new Design(
                    "cards.c" + i,
                    EnumSet.noneOf(ActionField.class),
                    new EnumMap<>(ActionField.class),
                    new EnumMap<>(ActionField.class),
                    new EnumMap<>(ActionField.class),
                    EnumSet.noneOf(ActionField.class));
            String action = action(DELIVERIES.get(i % DELIVERIES.size()), i, design.locks(), true);
            actions.add(action);
            effects.add(effect(design, i));
            all.add(
                    "\"c%d\": { \"kind\": \"card\", \"color\": \"red\", \"actions\": [%s], \"chord\": %3$s, \"duplicateChord\": %3$s }"
                            .formatted(i, action, effects.get(i)));
            designs.add(design);
        }
        for (int i = 0; i < DECIDING_ROOTS; i++) {
            all.add(decidingRoot(i));
        }
        return "{" + String.join(",\n", all) + "}";
    }

    /**
     * The card {@code d0}, or another, has the action and the {@code duplicateChord} of {@code c0}. The next card acts on it as the one
     * after that would. On one of even number, every other card acts as the third would.
     */
    private String decidingRoot(int i) {
        String named = "{ \"of\": [\".c" + (i + 1) + "\"]," + effects.get(i + 2).substring(1);
        return "\"d%d\": { \"kind\": \"card\", \"color\": \"red\", \"actions\": [%s], \"duplicateChord\": %s, \"instead\": [%s] }"
                .formatted(i, actions.get(i), effects.get(i), i % 2 == 0 ? named + ", " + effects.get(i + 3) : named);
    }

    private String action(Delivery delivery, int card, Set<ActionField> locks, boolean isRoot) {
        List<String> members = new ArrayList<>(List.of(chooser(delivery)));
        List<String> modifiers = new ArrayList<>();
        for (Property key : FIELDS) {
            ActionField field = AttackProperties.field(key).orElseThrow();
            boolean follows = field.compareTo(ActionField.ON_HIT) >= 0;
            if (delivery.takes(field)
                    && (isRoot || (!follows && field != ActionField.SPELLCASTER))
                    && random.nextInt(follows ? 6 : 3) == 0) {
                boolean locked = random.nextBoolean();
                (isModifier(key) ? modifiers : members).add(member(key, locked, value(key, card)));
                if (locked) {
                    locks.add(field);
                }
            }
        }
        if (!isRoot) {
            members.add("\"inherit\": " + random.nextBoolean());
            members.addAll(random.nextBoolean() ? List.of("\"limit\": 2") : List.of());
            if (delivery.takes(ActionField.DAMAGE)
                    && members.stream().noneMatch(member -> member.matches("\"damage\\W.*"))) {
                members.add("\"damage\": \"parent.Damage / (1 + shotIndex)\"");
            }
        }
        members.add("\"modifiers\": " + object(modifiers));
        return object(members);
    }

    private String effect(Design design, int card) {
        List<String> members = new ArrayList<>();
        List<String> modifiers = new ArrayList<>();
        List<String> set = new ArrayList<>();
        List<String> add = new ArrayList<>();
        List<String> multiply = new ArrayList<>();
        for (Property key : FIELDS) {
            ActionField field = AttackProperties.field(key).orElseThrow();
            boolean isNumber = key.type().isNumber() && !isModifier(key);
            if (ChordProperties.SET_TABLE.find(key.name()).isEmpty() && random.nextInt(10) == 0) {
                (isModifier(key) ? modifiers : members).add(member(key, false, value(key, card)));
            } else if (ChordProperties.SET_TABLE.find(key.name()).isPresent() && random.nextInt(16) == 0) {
                String value = value(key, card);
                set.add(member(key, false, value));
                design.setsAny().add(field);
                if (isNumber) {
                    design.set().put(field, Float.valueOf(value));
                }
            }
            if (isNumber && random.nextInt(6) == 0) {
                add.add(member(
                        key,
                        false,
                        design.add()
                                .computeIfAbsent(field, absent -> random.nextInt(-10, 10) / 10f)
                                .toString()));
            }
            if (isNumber && random.nextInt(6) == 0) {
                multiply.add(member(
                        key,
                        false,
                        design.multiply()
                                .computeIfAbsent(field, absent -> random.nextInt(-3, 15) / 10f)
                                .toString()));
            }
        }
        members.addAll(List.of(
                "\"set\": " + object(set),
                "\"add\": " + object(add),
                "\"multiply\": " + object(multiply),
                "\"modifiers\": " + object(modifiers)));
        return object(members);
    }

    /** Half of the spellcasters cast their own card. */
    private String value(Property key, int card) {
        return switch (AttackProperties.field(key).orElseThrow()) {
            case FORMATION -> pick(List.of("linear", "split", "random"));
            case BLAST -> pick(List.of("cross", "plus", "nova"));
            case PRIORITY -> Integer.toString(random.nextInt(1, 5));
            case SPELLCASTER -> "\".c" + (random.nextBoolean() ? card : random.nextInt(count)) + "\"";
            case INFLICTS -> "[\".burn\"]";
            case TARGET -> pick(List.of("nearest", "random", "cursor", "ally", "caster"));
            case ON_HIT, ON_END, ON_SPAWN, ON_WALL -> followUp(card);
            case ON_INTERVAL -> followUp(card) + ", \"interval\": 0.5";
            default ->
                key.type() instanceof Type.Choice choice
                        ? pick(choice.values())
                        : key.type() == Type.BOOL
                                ? "true"
                                : key.type() == Type.INT
                                        ? Integer.toString(random.nextInt(1, 3))
                                        : key.type() == Type.VECTOR
                                                ? List.of(random.nextInt(-2, 3), random.nextInt(-2, 3))
                                                        .toString()
                                                : Float.toString(random.nextInt(1, 21)
                                                        / 10f
                                                        * (key.name().endsWith("rc") ? 100 : 1));
        };
    }

    private String followUp(int card) {
        return "["
                + action(
                        DELIVERIES.get(random.nextInt(DELIVERIES.size())),
                        card,
                        EnumSet.noneOf(ActionField.class),
                        false)
                + "]";
    }

    private static String chooser(Delivery delivery) {
        String word = "\"" + delivery.name().toLowerCase(Locale.ROOT) + "\"";
        return switch (delivery) {
            case BULLET, HITSCAN, ORBIT, BOMB -> "\"projectile\": " + word;
            case SWEEP, POKE, POINT, AOE -> "\"type\": \"melee\", \"melee\": " + word;
            case DASH, BLINK -> "\"type\": \"movement\", \"movement\": " + word;
            case TRAP, SELF -> "\"type\": " + word;
            case PATTERN -> "\"type\": \"pattern\", \"path\": \".ring\"";
            case TILES -> "\"formation\": { \"tiles\": [[1, 0], [2, 1]] }";
            case TARGETED -> "\"targeted\": true";
        };
    }

    private static boolean isModifier(Property key) {
        return AttackProperties.MODIFIER_TABLE.find(key.name()).isPresent();
    }

    private String pick(List<String> words) {
        return "\"" + words.get(random.nextInt(words.size())) + "\"";
    }

    private static String member(Property key, boolean locked, String value) {
        return "\"" + key.name() + (locked ? "*" : "") + "\": " + value;
    }

    private static String object(List<String> members) {
        return "{ " + String.join(", ", members) + " }";
    }
}
