package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.PropertyDeclarations;
import dev.kiln.compiler.check.script.RoutineChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.model.definition.UnitDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.PropertyTable;
import dev.kiln.compiler.vocabulary.UnitProperties;

/** Checks a unit. */
public final class UnitChecker {
    /** A unit, and the scope of its scripts. */
    public record Checked(UnitDef unit, Scope scope) {}

    private UnitChecker() {}

    public static UnitDef check(Definition definition, Ref ref, Context context) {
        return check(definition, ref, UnitProperties.TABLE, context).unit();
    }

    /** Checks a definition by another table, which shares some of the keys of a unit. */
    public static Checked check(Definition definition, Ref ref, PropertyTable table, Context context) {
        Json.Obj body = context.body(definition);
        Scope bare = Scope.of(context, Variable.UNIT);
        PropertyDeclarations properties = PropertyDeclarations.read(body.get(UnitProperties.PROPERTIES.name()), bare);
        Scope scope = bare.with(properties.named());
        Fields fields = FieldsChecker.check(body, table, scope);
        Ranges.positive(fields, UnitProperties.HP, context);
        Ranges.positive(fields, UnitProperties.PIXEL_SIZE, context);
        Ranges.positive(fields, UnitProperties.MAX_CHORD, context);
        Ranges.require(
                chance -> chance >= 0 && chance <= 1, "from 0 to 1", fields, UnitProperties.CRIT_CHANCE, context);
        UnitProperties.AMOUNTS.forEach(amount -> Ranges.atLeast(0, fields, amount, context));
        Ranges.atLeast(0, fields, UnitProperties.CONTACT_DAMAGE, context);
        Ranges.positive(fields, UnitProperties.CONTACT_INTERVAL, context);
        needs(
                UnitProperties.CONTACT_INTERVAL,
                fields.has(UnitProperties.CONTACT_DAMAGE),
                "has no `contactDamage`",
                fields,
                context);
        needs(UnitProperties.ANIMATION, fields.has(UnitProperties.SPRITE), "has no `sprite`", fields, context);
        needs(UnitProperties.ANIMATION, !fields.has(UnitProperties.PIXEL_HP), "is a body", fields, context);
        needs(UnitProperties.TURNS, !fields.has(UnitProperties.PIXEL_HP), "is a body", fields, context);
        Json behaviour = body.get(UnitProperties.BEHAVIOUR.name());
        RoutineDef routine = behaviour == null
                ? null
                : RoutineChecker.behaviour(behaviour, scope).orElse(null);
        AnimationNames.check(fields, fields, routine, context);
        return new Checked(
                new UnitDef(
                        ref,
                        definition.span(),
                        fields,
                        properties.firstValues(),
                        routine,
                        new BodyChecker(body, fields, scope).check(routine).orElse(null)),
                scope);
    }

    private static void needs(Property key, boolean isMet, String otherwise, Fields fields, Context context) {
        if (fields.has(key) && !isMet) {
            context.diagnostics.report(
                    Code.NO_EFFECT,
                    fields.spanOf(key),
                    Hints.quote(key.name()) + " does nothing for a unit that " + otherwise);
        }
    }
}
