package dev.kiln.runtime.internal.combat;

import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out an action's fields, has its chord change those that it may, and finds the shared {@link Attack} of the result. */
final class ActionFieldEvaluator {
    private final ChordResolver chords;
    private final DeliveryTable deliveries;
    private final ActionValues values = new ActionValues();
    private final BitSet chorded = new BitSet();
    private final ValueInterner<Attack> shared = new ValueInterner<>();

    ActionFieldEvaluator(ChordResolver chords, DeliveryTable deliveries) {
        this.chords = chords;
        this.deliveries = deliveries;
    }

    /** Only for scripts, since it may throw their faults. */
    Attack resolve(ActionParent origin, ActionType action, int shotIndex) {
        values.clear();
        chorded.clear();
        action.prepare(origin.caster(), origin, shotIndex, origin.victim, values);
        Attack inherited = action.inherits() ? origin.parent : null;
        if (inherited != null) {
            inherit(inherited);
        }
        boolean pierced = impliesPierce();
        boolean passed = values.has(ActionField.PHANTASMAL);
        Chord chord = origin.chord;
        if (chord.varies) {
            Attack alone = share(action, Chord.NONE, null, pierced, passed);
            chord = chords.resolveFor(origin.caster(), chord, alone, shotIndex);
        }
        apply(chord, action);
        return share(
                action,
                chord,
                inherited,
                action.locks.contains(ActionField.PIERCE) ? pierced : impliesPierce(),
                action.locks.contains(ActionField.PASSES_WALLS) ? passed : values.has(ActionField.PHANTASMAL));
    }

    private boolean impliesPierce() {
        return values.has(ActionField.PHANTASMAL) || values.has(ActionField.TICK_DAMAGE);
    }

    /** Takes those of a parent's modifiers that fit, and that the action does not give itself. */
    private void inherit(Attack parent) {
        for (int i = 0; i < ActionField.ALL.size(); i++) {
            ActionField field = ActionField.ALL.get(i);
            if (field.isModifier() && field.appliesTo(form()) && !values.isGiven(field) && parent.value(field) != 0) {
                values.set(field, parent.value(field));
            }
        }
    }

    private void apply(Chord chord, ActionType action) {
        float size = values.number(ActionField.SIZE);
        boolean friendly =
                form() == DeliveryMask.SELF || AttackSpec.Hit.affects(values) == ActionFieldConstants.Affects.ALLIES;
        for (int i = 0; i < chord.changes.size(); i++) {
            Chord.Change change = chord.changes.get(i);
            ActionField field = change.field();
            if (action.locks.contains(field) || !field.appliesTo(form()) || (friendly && field.harms())) {
                continue;
            }
            float own = values.number(field);
            if (field == ActionField.PROJECTILE) {
                reshape(action, (int) change.apply(own));
            } else {
                values.set(field, change.apply(field == ActionField.LENGTH && own == 0 ? size : own));
                chorded.set(field.index());
            }
        }
    }

    /** Makes it another kind of projectile and drops the fields that do not fit that, unless a lock would be lost. */
    private void reshape(ActionType action, int form) {
        if (form == DeliveryMask.BOMB && form != form() && action.locks.contains(ActionField.BOMB)) {
            return;
        }
        for (ActionField field = values.next(null); field != null; field = values.next(field)) {
            if (!field.appliesTo(form) && action.locks.contains(field)) {
                return;
            }
        }
        for (ActionField field = values.next(null); field != null; field = values.next(field)) {
            if (!field.appliesTo(form)) {
                values.remove(field);
            }
        }
        values.set(ActionField.PROJECTILE, form);
    }

    private Attack share(
            ActionType action, Chord chord, @Nullable Attack inherited, boolean pierces, boolean passesWalls) {
        shared.begin();
        shared.add(action);
        shared.add(chord);
        if (inherited != null) {
            shared.add(inherited);
        }
        shared.add((pierces ? 1 : 0) + (passesWalls ? 2 : 0));
        for (ActionField field = values.next(null); field != null; field = values.next(field)) {
            shared.add(chorded.get(field.index()) ? ~field.index() : field.index());
            shared.add(values.number(field));
        }
        Attack known = shared.find();
        if (known != null) {
            return known;
        }
        Map<ActionField, Float> fields = values.copy();
        ActionValues derived = new ActionValues();
        fields.forEach(derived::set);
        derived.set(ActionField.PIERCE, pierces || values.has(ActionField.PIERCE));
        derived.set(ActionField.PASSES_WALLS, passesWalls || values.has(ActionField.PASSES_WALLS));
        ProjectileSpec projectile = deliveries.of(form()).describe(derived);
        return shared.put(new Attack(shared.id(), action, fields, derived, projectile, chord, chorded, inherited));
    }

    private int form() {
        return values.whole(ActionField.PROJECTILE);
    }
}
