package dev.kiln.compiler.check;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.model.AttackDef;
import dev.kiln.compiler.model.CardDef;
import dev.kiln.compiler.model.Delivery;
import dev.kiln.compiler.model.EffectDef;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Model;
import dev.kiln.runtime.internal.combat.Form;
import dev.kiln.runtime.internal.combat.Stat;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Warns of the changes in chord effects that no card can take, since each locks the field or has no action that it fits. */
final class IdleEffects {
    private IdleEffects() {}

    /** Takes every definition of the content. */
    static void report(List<Model> models, Diagnostics diagnostics) {
        List<CardDef> cards = models.stream()
                .filter(CardDef.class::isInstance)
                .map(CardDef.class::cast)
                .toList();
        Set<Source> files = cards.stream().map(card -> card.span().source()).collect(Collectors.toSet());
        // A card with a mistake in it may lack the very field that an effect is for.
        if (diagnostics.sorted().stream()
                .anyMatch(
                        found -> found.isError() && files.contains(found.span().source()))) {
            return;
        }
        Set<Expr> forms = cards.stream()
                .flatMap(card -> Stream.concat(card.chord().stream(), card.duplicateChord().stream()))
                .flatMap(effect -> effect.changes().stream())
                .filter(change -> change.stat() == Stat.PROJECTILE)
                .map(EffectDef.Change::value)
                .collect(Collectors.toSet());
        List<Delivery> chorded = Arrays.stream(Delivery.values())
                .filter(delivery -> forms.contains(delivery.literal()))
                .toList();
        Map<Stat, Long> takers = cards.stream()
                .flatMap(card -> open(card, chorded).stream())
                .collect(Collectors.groupingBy(stat -> stat, Collectors.counting()));
        for (CardDef card : cards) {
            Set<Stat> own = open(card, chorded);
            card.chord()
                    .ifPresent(effect -> report(
                            effect,
                            stat -> takers.getOrDefault(stat, 0L) > (own.contains(stat) ? 1 : 0),
                            "no other card has",
                            diagnostics));
            card.duplicateChord()
                    .ifPresent(effect -> report(effect, own::contains, "this card does not have", diagnostics));
        }
    }

    private static void report(EffectDef effect, Predicate<Stat> applies, String lack, Diagnostics diagnostics) {
        effect.changes().stream()
                .filter(change -> !applies.test(change.stat()))
                .forEach(change -> diagnostics.report(
                        Code.NO_EFFECT,
                        change.span(),
                        "this can never apply: " + lack + " an unlocked " + Hints.quote(change.name())
                                + " for a chord to change",
                        "a chord changes only the fields that fit the first card's own actions, and have no `*`"));
    }

    /** The fields of a card that a chord can change, given the projectiles that chords can make of others. */
    private static Set<Stat> open(CardDef card, List<Delivery> chorded) {
        Set<Stat> open = EnumSet.noneOf(Stat.class);
        for (Stat stat : Stat.values()) {
            if (stat.appliesTo(Form.CARD)
                    ? !card.locks().contains(stat)
                    : card.attacks().stream().anyMatch(attack -> takes(attack, stat, chorded))) {
                open.add(stat);
            }
        }
        return open;
    }

    private static boolean takes(AttackDef attack, Stat stat, List<Delivery> chorded) {
        boolean changesForm =
                attack.delivery().takes(Stat.PROJECTILE) && !attack.locks().contains(Stat.PROJECTILE);
        return attack.isRoot()
                && !attack.locks().contains(stat)
                && (attack.delivery().takes(stat)
                        || (changesForm && chorded.stream().anyMatch(delivery -> delivery.takes(stat))));
    }
}
