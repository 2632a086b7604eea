package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.ActionNumbers;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.state.Handles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An attack as the game reads it. */
record ActionNumbersAdapter(Attack attack) implements ActionNumbers {
    /** Works out the actions of one of a card's lists, and starts none. One whose script goes wrong is left out. */
    static List<ActionNumbers> of(CardType card, int list, Chord chord, Entity caster, ActionFieldEvaluator attacks) {
        ActionParent origin = new ActionParent((from, action) -> {});
        origin.begin(caster, 0, chord, caster.positionX() + caster.facing(), caster.positionY());
        List<ActionNumbers> all = new ArrayList<>();
        int[] lists = card.rootLists();
        for (int i = 0; i < lists.length; i++) {
            if (lists[i] == list) {
                caster.context.invoker.run(
                        (action, from, unused, none) ->
                                all.add(new ActionNumbersAdapter(attacks.resolve(from, action, 0))),
                        card.root(i),
                        origin,
                        0,
                        Handles.NONE);
            }
        }
        return Collections.unmodifiableList(all);
    }

    @Override
    public float get(String name) {
        for (ActionField field : ActionField.ALL) {
            if (field.name().replace("_", "").equalsIgnoreCase(name) && !field.appliesTo(DeliveryMask.CARD)) {
                return attack.value(field);
            }
        }
        throw new IllegalArgumentException("an action has no field `" + name + "`");
    }
}
