package dev.kiln.compiler.check.pattern;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.PropertyDeclarations;
import dev.kiln.compiler.check.script.RoutineChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.PatternDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.DebugNames;
import dev.kiln.compiler.vocabulary.PatternProperties;
import dev.kiln.runtime.internal.bullet.ContentEnums;

/** Checks a pattern. */
public final class PatternChecker {
    private PatternChecker() {}

    public static PatternDef check(Definition definition, Ref ref, Context context) {
        Json.Obj body = context.body(definition);
        Scope bare = Scope.of(context, Variable.PATTERN);
        PropertyDeclarations properties =
                PropertyDeclarations.read(body.get(PatternProperties.PROPERTIES.name()), bare);
        Scope scope = bare.with(properties.named());
        Fields fields = DebugNames.lower(
                FieldsChecker.check(body, PatternProperties.TABLE, scope), PatternProperties.TABLE, Variable.PATTERN);
        Json behaviour = body.get(PatternProperties.BEHAVIOUR.name());
        boolean acts = behaviour != null
                || !fields.handlers().isEmpty()
                || fields.get(PatternProperties.SHAPE).is(ContentEnums.PatternShape.MANUAL);
        if (!acts && !context.includes.isIncluded(definition)) {
            requireBullets(body, context);
        }
        PatternLints.ofPattern(definition, fields, behaviour != null, context);
        return new PatternDef(
                ref,
                definition.span(),
                fields,
                properties.firstValues(),
                behaviour == null
                        ? null
                        : RoutineChecker.behaviour(behaviour, scope).orElse(null));
    }

    private static void requireBullets(Json.Obj body, Context context) {
        Json bullets = body.get(PatternProperties.BULLETS.name());
        if (bullets == null) {
            context.reportMissing(
                    body,
                    PatternProperties.BULLETS.name(),
                    "a pattern with no actions",
                    "list what it fires, as in `\"bullets\": [\".bullet\"]`");
        } else if (bullets instanceof Json.Arr list && list.items().isEmpty()) {
            context.diagnostics.report(
                    Code.BAD_VALUE, bullets.span(), "this pattern has no actions and no bullets, so it does nothing");
        }
    }
}
