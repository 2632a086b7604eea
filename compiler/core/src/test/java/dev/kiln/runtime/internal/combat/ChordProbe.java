package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.internal.entity.Entity;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows tests what a chord makes of an action, which no game can ask. */
public final class ChordProbe {
    private ChordProbe() {}

    /** The fields that the first action of a chord's first card starts with. */
    public static Map<ActionField, Float> fields(Unit caster, List<Card> chord) throws ReflectiveOperationException {

        Entity unit = UnitAdapter.entityOf(caster);
        ActionScheduler actions = CombatSubsystem.of(unit.stage).actions;
        ActionParent cast = new ActionParent((from, action) -> {});
        cast.begin(
                unit,
                0,
                actions.chords.resolve(
                        unit, chord.stream().map(CardType.class::cast).toList()),
                0,
                0);
        Attack attack = actions.attacks.resolve(cast, firstAction(chord.get(0)), 0);
        return ActionField.ALL.stream().collect(Collectors.toMap(field -> field, attack::value));
    }

    /** The fields of a card's first action that have a star, or that would get round one. */
    public static Set<ActionField> locks(Card card) throws ReflectiveOperationException {
        return firstAction(card).locks;
    }

    private static ActionType firstAction(Card card) throws ReflectiveOperationException {
        Field instance = card.getClass()
                .getClassLoader()
                .loadClass(card.getClass().getName() + "$Action1")
                .getField("INSTANCE");
        instance.setAccessible(true);
        return (ActionType) instance.get(null);
    }
}
