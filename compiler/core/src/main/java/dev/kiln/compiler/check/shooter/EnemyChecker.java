package dev.kiln.compiler.check.shooter;

import dev.kiln.compiler.check.combat.AnimationNames;
import dev.kiln.compiler.check.combat.UnitChecker;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.RoutineChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.check.script.ValueChecker;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.EnemyDef;
import dev.kiln.compiler.model.definition.UnitDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.EnemyProperties;
import dev.kiln.runtime.internal.entity.PartLayout;
import dev.kiln.runtime.internal.shooter.EnemyMethods;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checks an enemy: as a unit, and then its path, its drops and its phases. */
public final class EnemyChecker {
    private final Json.Obj body;
    private final Scope scope;
    private final Context context;

    private EnemyChecker(Json.Obj body, Scope scope) {
        this.body = body;
        this.scope = scope;
        context = scope.context();
    }

    public static EnemyDef check(Definition definition, Ref ref, Context context) {
        UnitChecker.Checked checked = UnitChecker.check(definition, ref, EnemyProperties.TABLE, context);
        return new EnemyChecker(context.body(definition), checked.scope()).check(checked.unit());
    }

    private EnemyDef check(UnitDef unit) {
        Fields fields = unit.fields();
        Ranges.positive(fields, EnemyProperties.HP, context);
        Ranges.atLeast(0, fields, EnemyProperties.RADIUS, context);
        Ranges.atLeast(0, fields, EnemyProperties.SPEED, context);
        Map<String, List<Action>> procedures = new TreeMap<>();
        object(EnemyProperties.PATH).ifPresent(path -> procedures.put("fly", PathChecker.check(path, scope)));
        object(EnemyProperties.DROPS)
                .ifPresent(drops -> procedures.put(
                        "drop", drops.members().stream().map(this::drop).toList()));
        procedures.put("arm", patterns(fields, EnemyProperties.PATTERNS));
        procedures.values().removeIf(List::isEmpty);
        List<EnemyDef.Phase> phases = Lowered.objects(body, EnemyProperties.PHASES, "a phase", context).stream()
                .map(this::phase)
                .toList();
        phases.forEach(phase -> AnimationNames.check(fields, phase.fields(), phase.behaviour(), context));
        if (body.get(EnemyProperties.PHASES.name()) instanceof Json.Arr list) {
            checkBoss(unit, list);
        }
        return new EnemyDef(unit, Collections.unmodifiableMap(procedures), phases);
    }

    private void checkBoss(UnitDef unit, Json.Arr phases) {
        if (phases.items().isEmpty()) {
            context.refuse(Code.BAD_VALUE, phases.span(), "a boss needs at least one phase", "or leave `phases` out");
        } else if (unit.fields().has(EnemyProperties.HP)) {
            context.refuse(
                    Code.CONFLICT,
                    unit.fields().spanOf(EnemyProperties.HP),
                    "an enemy with `phases` has the health of its phase",
                    "give each phase its `hp`");
        } else if (unit.body() != null
                && unit.body().parts().stream().anyMatch(part -> part.name().equalsIgnoreCase(PartLayout.CORE))) {
            context.refuse(
                    Code.CONFLICT,
                    phases.span(),
                    "an enemy with a `core` has the core's health, so it cannot have `phases`",
                    "give that part another name");
        }
    }

    private Action drop(Json.Member drop) {
        Expr item = context.resolve(drop.name(), drop.key().span(), Kind.ITEM)
                .map(Expr::of)
                .orElse(Expr.INVALID);
        Expr count = ValueChecker.check(drop.value(), Type.INT, scope);
        if (count instanceof Expr.Literal literal && (int) literal.value() < 0) {
            context.refuse(Code.BAD_VALUE, drop.value().span(), "an enemy cannot drop fewer than 0 of an item", "");
        }
        return Lowered.command(EnemyMethods.class, "drop", drop.value().span(), Variable.UNIT.read(), item, count);
    }

    private EnemyDef.Phase phase(Json.Obj phase) {
        Fields fields = FieldsChecker.check(phase, EnemyProperties.PHASE_TABLE, scope);
        Ranges.positive(fields, EnemyProperties.PHASE_HP, context);
        Ranges.positive(fields, EnemyProperties.PHASE_TIME, context);
        Ranges.atLeast(0, fields, EnemyProperties.PAUSE, context);
        boolean mayBeInvulnerable = !fields.get(EnemyProperties.INVULNERABLE).is(false);
        if (!fields.has(EnemyProperties.PHASE_TIME) && (mayBeInvulnerable || !fields.has(EnemyProperties.PHASE_HP))) {
            context.refuse(
                    Code.MISSING_PROPERTY,
                    fields.spanOf(EnemyProperties.INVULNERABLE),
                    "this phase can never end",
                    mayBeInvulnerable ? "an `invulnerable` phase needs a `time`" : "give it `hp`, a `time` or both");
        }
        Json behaviour = phase.get(EnemyProperties.BEHAVIOUR.name());
        return new EnemyDef.Phase(
                fields,
                patterns(fields, EnemyProperties.PHASE_PATTERNS),
                behaviour == null
                        ? null
                        : RoutineChecker.behaviour(behaviour, scope).orElse(null));
    }

    private static List<Action> patterns(Fields fields, Property key) {
        return fields.list(key).stream()
                .map(pattern ->
                        Lowered.command(EnemyMethods.class, "carry", fields.span(), Variable.UNIT.read(), pattern))
                .toList();
    }

    private Optional<Json.Obj> object(Property key) {
        return Optional.ofNullable(body.get(key.name())).flatMap(json -> context.object(json, Hints.quote(key.name())));
    }
}
