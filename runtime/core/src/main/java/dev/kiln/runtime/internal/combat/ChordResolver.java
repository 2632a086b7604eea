package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.ScriptInvoker;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import java.util.ArrayList;
import java.util.List;

/** Works out the {@link Chord} of some cards. */
final class ChordResolver {
    private final ScriptInvoker invoker;
    private final ChordFieldChanges changes = new ChordFieldChanges();
    private final ValueInterner<Chord> shared = new ValueInterner<>();
    private final List<ActionType> effects = new ArrayList<>();
    private final HandleList places = new HandleList();
    private float[] intervals = {};

    /** What the effects' scripts see. No action starts from it. */
    private final ActionParent view = new ActionParent((origin, action) -> {});

    private final ScriptInvoker.Procedure<ActionType, Entity> applying =
            (effect, caster, shotIndex, none) -> effect.apply(caster, view, shotIndex, changes);

    ChordResolver(ScriptInvoker invoker) {
        this.invoker = invoker;
    }

    /** Takes the cards of a play, the root first. */
    Chord resolve(Entity caster, List<CardType> cards) {
        effects.clear();
        places.clear();
        CardType root = cards.get(0);
        for (int place = 1; place < cards.size(); place++) {
            CardType card = cards.get(place);
            boolean isCopy = card.base() == root.base();
            ActionType effect = isCopy ? card.duplicateChord() : root.instead(card.base());
            effect = effect == null && !isCopy ? card.chord() : effect;
            if (effect != null) {
                insert(effect, place);
            }
        }
        view.begin(caster, 0, Chord.NONE, caster.positionX(), caster.positionY());
        return effects.isEmpty() ? Chord.NONE : gather(caster, 0);
    }

    /** Works out a chord that {@linkplain Chord#varies varies} for one shot of an action, which its scripts see as their parent. */
    Chord resolveFor(Entity caster, Chord chord, Attack alone, int shotIndex) {
        effects.clear();
        places.clear();
        for (int i = 0; i < chord.effects.size(); i++) {
            effects.add(chord.effects.get(i).type());
            places.add(chord.effects.get(i).place());
        }
        view.begin(caster, 0, Chord.NONE, caster.positionX(), caster.positionY());
        view.parent = alone;
        return gather(caster, shotIndex);
    }

    private void insert(ActionType effect, int place) {
        int at = effects.size();
        for (places.add(place); at > 0 && effects.get(at - 1).id().compareTo(effect.id()) > 0; at--) {
            places.set(at, places.get(at - 1));
        }
        places.set(at, place);
        effects.add(at, effect);
    }

    private Chord gather(Entity caster, int shotIndex) {
        intervals = intervals.length < effects.size() ? new float[effects.size()] : intervals;
        changes.touched.clear();
        boolean varies = false;
        for (int i = 0; i < effects.size(); i++) {
            changes.place = (int) places.get(i);
            changes.interval = 0;
            invoker.run(applying, effects.get(i), caster, shotIndex, Handles.NONE);
            intervals[i] = changes.interval;
            varies |= effects.get(i).readsParent() || effects.get(i).readsShotIndex();
        }
        shared.begin();
        for (int i = 0; i < effects.size(); i++) {
            places.set(i, varies ? places.get(i) : 0);
            shared.add(effects.get(i));
            shared.add((int) places.get(i));
            shared.add(intervals[i]);
        }
        for (int i = changes.touched.nextSetBit(0); i >= 0; i = changes.touched.nextSetBit(i + 1)) {
            shared.add(i);
            shared.add(changes.base(i));
            shared.add(changes.sum(i));
            shared.add(changes.factor(i));
        }
        Chord known = shared.find();
        return known != null ? known : shared.put(build());
    }

    private Chord build() {
        List<Chord.Effect> resolved = new ArrayList<>();
        for (int i = 0; i < effects.size(); i++) {
            resolved.add(new Chord.Effect(effects.get(i), (int) places.get(i), intervals[i]));
        }
        List<Chord.Change> changed = new ArrayList<>();
        changes.touched.stream()
                .forEach(i -> changed.add(
                        new Chord.Change(ActionField.ALL.get(i), changes.base(i), changes.sum(i), changes.factor(i))));
        return new Chord(shared.id(), resolved, changed);
    }
}
