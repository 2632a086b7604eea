package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.model.Delivery;
import dev.kiln.compiler.model.definition.CardDef;
import dev.kiln.compiler.model.definition.EffectDef;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.compiler.query.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that {@link ChordLints}, {@link CardDataLints} and the class of the data's keys can tell of a card, as text. It leaves out the
 * numbers, so that a build need not check every card after an edit to one.
 */
public final class CardShape {
    private CardShape() {}

    /** Empty for a model that is no card. */
    public static String of(Model model) {
        if (!(model instanceof CardDef card)) {
            return "";
        }
        List<Object> shape = new ArrayList<>(List.of(new TreeSet<>(card.locks())));
        card.attacks()
                .forEach(attack ->
                        shape.add(List.of(attack.isRoot(), attack.delivery().name(), new TreeSet<>(attack.locks()))));
        shape.add(card.chord().map(CardShape::of));
        shape.add(card.duplicateChord().map(CardShape::of));
        shape.add(card.instead().stream().map(instead -> of(instead.effect())).toList());
        card.withLevels()
                .forEach(level -> level.face()
                        .data()
                        .forEach((key, field) ->
                                shape.add(List.of(key, field.value().type()))));
        return shape.toString();
    }

    /** A hash of the shapes of some cards, in order. The lints count no further than two, so a third of one shape is left out. */
    public static String ofAll(Stream<String> shapes) {
        Map<String, Integer> counts = new HashMap<>();
        return Hashes.of(shapes.filter(shape -> counts.merge(shape, 1, Integer::sum) <= 2)
                .collect(Collectors.joining("\n")));
    }

    private static List<?> of(EffectDef effect) {
        return effect.changes().stream()
                .map(change -> List.of(
                        change.field(),
                        change.operation(),
                        Stream.of(Delivery.values())
                                .filter(delivery -> delivery.literal().equals(change.value()))
                                .toList()))
                .toList();
    }
}
