package dev.kiln.compiler.check.shooter;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.ShipDef;
import dev.kiln.compiler.vocabulary.ShipProperties;

/** Checks a ship. */
public final class ShipChecker {
    private ShipChecker() {}

    public static ShipDef check(Definition definition, Ref ref, Context context) {
        Fields fields =
                FieldsChecker.check(context.body(definition), ShipProperties.TABLE, Scope.of(context, Variable.SHIP));
        ShipProperties.AMOUNTS.forEach(amount -> Ranges.atLeast(0, fields, amount, context));
        Ranges.positive(fields, ShipProperties.LIVES, context);
        Ranges.positive(fields, ShipProperties.PIXEL_SIZE, context);
        if (fields.has(ShipProperties.PIXEL_SIZE) && !fields.has(ShipProperties.SPRITE)) {
            context.diagnostics.report(
                    Code.NO_EFFECT,
                    fields.spanOf(ShipProperties.PIXEL_SIZE),
                    "`pixelSize` does nothing for a ship that has no `sprite`");
        }
        GunLint.report(context.body(definition), context);
        return new ShipDef(ref, definition.span(), fields);
    }
}
