package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.check.arcade.CatalogLookup;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.vocabulary.RoomNames;
import dev.kiln.compiler.vocabulary.UnitProperties;
import dev.kiln.runtime.draw.Animation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the animations that a unit's own scripts ask for by name against those of its sprite. */
public final class AnimationNames {
    private AnimationNames() {}

    /** Checks the scripts of an object, which is the unit itself or one of its phases. */
    public static void check(Fields unit, Fields object, @Nullable RoutineDef behaviour, Context context) {
        if (unit.has(UnitProperties.SPRITE)) {
            object.find(UnitProperties.ANIMATION)
                    .ifPresent(name -> check(name, object.spanOf(UnitProperties.ANIMATION), unit, context));
        }
        OwnScripts.nodes(List.of(object), behaviour)
                .forEach(expr -> RoomNames.ownAnimationNamedBy(expr)
                        .ifPresent(name -> check(name, ((Expr.Call) expr).span(), unit, context)));
    }

    private static void check(Expr asked, Span span, Fields unit, Context context) {
        List<String> wanted = outcomes(asked).distinct().toList();
        if (wanted.isEmpty()) {
            return;
        }
        namesOf(unit, context.scratch())
                .ifPresent(names -> wanted.stream()
                        .filter(name -> !names.contains(name))
                        .forEach(name -> context.diagnostics.report(
                                Code.UNKNOWN_NAME,
                                span,
                                "the unit's sprite has no animation " + Hints.quote(name),
                                unit.has(UnitProperties.SPRITE)
                                        ? Hints.suggest(name, names)
                                        : "give the unit a `sprite`")));
    }

    /** The texts, written out whole, that a value may come to. */
    private static Stream<String> outcomes(Expr value) {
        if (value instanceof Expr.Literal literal && literal.value() instanceof String text) {
            return Stream.of(text);
        }
        if (value instanceof Expr.Conditional choice) {
            return Stream.concat(outcomes(choice.then()), outcomes(choice.otherwise()));
        }
        if (value instanceof Expr.Template template && template.operands().size() == 1) {
            return outcomes(template.operands().get(0));
        }
        return value instanceof Expr.Let let ? outcomes(let.body()) : Stream.empty();
    }

    /** Empty if the sprite has a mistake, which its own check reports. */
    private static Optional<List<String>> namesOf(Fields unit, Context quiet) {
        if (!unit.has(UnitProperties.SPRITE)) {
            return Optional.of(List.of());
        }
        return unit.get(UnitProperties.SPRITE) instanceof Expr.Literal literal && literal.value() instanceof Ref ref
                ? new CatalogLookup(quiet)
                        .sprite(ref)
                        .map(found -> found.sprite().animations().stream()
                                .map(Animation::name)
                                .toList())
                : Optional.empty();
    }
}
