package dev.kiln.compiler.check.pattern;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.model.definition.CardDef;
import dev.kiln.compiler.model.definition.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Warns of bullets that have no size. That shows only among all definitions, since a card gives its shots a size of its own. */
public final class SizeLint {
    private static final Set<String> SIZES = Set.of("radius", "length", "rectSize", "width");

    private SizeLint() {}

    /** Whether a model may be warned of. */
    public static boolean isSuspect(Model model) {
        return model instanceof BulletDef bullet && !bullet.keyframes().isEmpty() && doesNothing(bullet);
    }

    /** What a model lets pass, as text: a card, the ids of its looks; a bullet that is no suspect, the place of its first keyframe. */
    public static List<String> excusesIn(Model model) {
        if (model instanceof CardDef card) {
            return card.attacks().stream()
                    .flatMap(attack -> attack.looks().stream())
                    .map(Ref::id)
                    .toList();
        }
        return model instanceof BulletDef bullet && !bullet.keyframes().isEmpty() && !doesNothing(bullet)
                ? List.of(placeOf(bullet.keyframes().get(0).span()))
                : List.of();
    }

    /** Takes some models that include every suspect, and the excuses in all the content. */
    public static void report(List<Model> models, Supplier<Set<String>> excuses, Diagnostics diagnostics) {
        List<Model> suspects = diagnostics.hasErrors()
                ? List.of()
                : models.stream().filter(SizeLint::isSuspect).toList();
        if (suspects.isEmpty()) {
            return;
        }
        Set<String> excused = excuses.get();
        // Bullets that include one another share a first keyframe, which is fine if any of them is.
        Map<Span, Boolean> unseen = new LinkedHashMap<>();
        for (Model bullet : suspects) {
            Span keyframe = ((BulletDef) bullet).keyframes().get(0).span();
            unseen.merge(
                    keyframe,
                    !excused.contains(bullet.ref().id()) && !excused.contains(placeOf(keyframe)),
                    Boolean::logicalAnd);
        }
        unseen.forEach((keyframe, warns) -> {
            if (warns) {
                diagnostics.report(
                        Code.SUSPICIOUS,
                        keyframe,
                        "this bullet has no `radius`, `length` or `rectSize`, so it cannot be seen",
                        "give it a size, or write 0 if that is meant");
            }
        });
    }

    /** No id starts with a slash. */
    private static String placeOf(Span span) {
        return "/" + span.source().path() + ":" + span.start();
    }

    /** One with no size that runs actions may be there to carry a pattern or a text. */
    private static boolean doesNothing(BulletDef bullet) {
        if (hasSizeOrActs(bullet.fields())) {
            return false;
        }
        for (Fields keyframe : bullet.keyframes()) {
            if (hasSizeOrActs(keyframe)) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasSizeOrActs(Fields fields) {
        for (Property property : fields.values().keySet()) {
            if (SIZES.contains(property.name())) {
                return true;
            }
        }
        return !fields.handlers().isEmpty();
    }
}
