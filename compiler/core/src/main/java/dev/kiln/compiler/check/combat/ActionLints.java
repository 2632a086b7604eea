package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.definition.CardDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.AttackProperties;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionFieldConstants;
import dev.kiln.runtime.internal.combat.DeliveryMask;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports the fields of an action or a chord effect that ask for something which is not there where they stand. */
final class ActionLints {
    private ActionLints() {}

    /** Takes the list of follow-ups that an action is in, or null for one that a play starts. */
    static void report(
            Json.Obj action, List<ActionFieldReader.Given> fields, @Nullable Property list, Diagnostics diagnostics) {
        if (list == null) {
            Stream.of(AttackProperties.LIMIT, AttackProperties.INHERIT)
                    .filter(key -> action.has(key.name()))
                    .forEach(key -> diagnostics.report(
                            Code.DOES_NOT_APPLY,
                            action.keySpan(key.name()),
                            Hints.quote(key.name()) + " is only for a follow-up",
                            "follow-ups are the actions in lists such as `onHit` and `onEnd`"));
            fields.forEach(given -> shotIndex(given, diagnostics));
        }
        if (!AttackProperties.ON_HIT.equals(list) && !AttackProperties.ON_END.equals(list)) {
            fields.forEach(given -> victim(given, diagnostics));
        }
    }

    /** Takes one change of a chord effect. */
    static void reportChange(ActionFieldReader.Given given, Diagnostics diagnostics) {
        shotIndex(given, diagnostics);
        victim(given, diagnostics);
        if (given.field().appliesTo(DeliveryMask.CARD)
                && Stream.of(CardDef.PARENT, CardDef.SHOT_INDEX).anyMatch(name -> name.isReadBy(given.value()))) {
            diagnostics.report(
                    Code.DOES_NOT_APPLY,
                    given.span(),
                    Hints.quote(given.name())
                            + " belongs to the play and not to an action, so it cannot read `parent` or `shotIndex`");
        }
    }

    private static void shotIndex(ActionFieldReader.Given given, Diagnostics diagnostics) {
        if (given.field().isTiming() && CardDef.SHOT_INDEX.isReadBy(given.value())) {
            diagnostics.report(
                    Code.DOES_NOT_APPLY,
                    given.span(),
                    Hints.quote(given.name()) + " is worked out before any shot, so it cannot read `shotIndex`");
        }
    }

    private static void victim(ActionFieldReader.Given given, Diagnostics diagnostics) {
        if (given.field() == ActionField.TARGET && given.value().is(ActionFieldConstants.Pick.VICTIM)) {
            diagnostics.report(
                    Code.DOES_NOT_APPLY,
                    given.span(),
                    "only a follow-up in `onHit` or `onEnd` has a `victim` to target");
        }
    }
}
