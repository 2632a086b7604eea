package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sorts a bullet's own properties into constants of its traits, actions at spawn, and getters. */
final class PropertyPlanner {
    final TraitList traits = new TraitList();
    final List<Action> start = new ArrayList<>();
    final Map<Property, Expr> getters = new LinkedHashMap<>();

    private final Fields fields;
    private final BulletCalls calls;

    PropertyPlanner(Fields fields, BulletCalls calls) {
        this.fields = fields;
        this.calls = calls;
        fields.values().forEach(this::plan);
        if (fields.get(BulletProperties.SHAPE).is(ContentEnums.ShapeType.TRAIL)) {
            start.add(calls.command(
                    Variable.BULLET,
                    "initTrailTime",
                    fields.spanOf(BulletProperties.TRAIL_TIME),
                    fields.get(BulletProperties.TRAIL_TIME)));
        }
        int layers = layers();
        traits.addIf(layers != TargetLayers.PLAYER, "hits", Expr.of(layers));
        traits.addIf(!fields.get(BulletProperties.AFTER_KEYFRAMES).is(false), "endsAfterKeyframes");
    }

    /** Whether all bullets start with one lifetime. One that is not a number is left for the spawner to report. */
    static boolean hasConstantLifetime(Fields fields) {
        return fields.get(BulletProperties.LIFETIME) instanceof Expr.Literal lifetime && !lifetime.is(Float.NaN);
    }

    private void plan(Property property, Fields.Field field) {
        Expr value = field.value();
        if (property.equals(BulletProperties.LIFETIME) && hasConstantLifetime(fields)) {
            traits.add("lifetime", value);
        } else if (property.equals(BulletProperties.START_SPEED) && startsAtOneSpeed(value)) {
            traits.add("startSpeed", value);
        } else if (property.equals(BulletProperties.LIFETIME) || property.equals(BulletProperties.START_SPEED)) {
            start.add(calls.command(Variable.BULLET, BulletCalls.methodFor("init", property), field.span(), value));
        } else if (property.equals(BulletProperties.START_MOVE_ANGLE)
                || property.equals(BulletProperties.START_FACING_ANGLE)) {
            start.add(calls.command(
                    Variable.BULLET,
                    BulletCalls.methodFor("init", property),
                    field.span(),
                    value,
                    fields.get(BulletProperties.ABSOLUTE)));
        } else if (property.equals(BulletProperties.BOUNDS)) {
            start.add(calls.bulletMethod("setBounds", field));
        } else if (property.equals(BulletProperties.SHAPE)) {
            traits.add("shape", value);
        } else if (property.equals(BulletProperties.BLEND)) {
            traits.add("blend", value);
        } else if (property.equals(BulletProperties.VISUAL)) {
            traits.addIf(value.is(true), "strictlyVisual");
        } else if (property.equals(BulletProperties.DEPTH) && value.isConstant()) {
            traits.add("depth", value);
        } else if (!property.equals(BulletProperties.ABSOLUTE)
                && !property.equals(BulletProperties.TRAIL_TIME)
                && !property.equals(BulletProperties.UPDATE_FLOAT_VAR)) {
            traits.addIf(property.equals(BulletProperties.DEPTH), "depthVaries");
            keep(property, field);
        }
    }

    /** Makes a property one of the bullet's values if one has its name, and else a getter. */
    private void keep(Property property, Fields.Field field) {
        Expr value = field.value();
        Optional<ValueName> name = ValueName.of(property);
        if (value.isConstant()) {
            name.ifPresentOrElse(known -> traits.constant(known, value), () -> getters.put(property, value));
            return;
        }
        int word = calls.reserve(property.name(), property.type());
        start.add(calls.writeOwn(word, value, field.span()));
        name.ifPresentOrElse(
                known -> traits.add("own", known.literal(), calls.ownWord(word)),
                () -> getters.put(property, calls.readOwn(word, property.type())));
    }

    /** Whether a start speed is a number that nothing before it could turn or see. */
    private boolean startsAtOneSpeed(Expr speed) {
        return speed.isConstant() && !speed.is(Float.NaN) && start.isEmpty();
    }

    private int layers() {
        if (fields.get(BulletProperties.VISUAL).is(true)) {
            return 0;
        }
        boolean sparesPlayer = fields.get(BulletProperties.PLAYERS_OWN).is(true)
                || fields.get(BulletProperties.IGNORES_PLAYER).is(true);
        return (sparesPlayer ? 0 : TargetLayers.PLAYER)
                | (fields.get(BulletProperties.PLAYERS_OWN).is(true) ? TargetLayers.ENEMIES : 0)
                | (fields.get(BulletProperties.HITS_PIXELS).is(false) ? 0 : TargetLayers.BODIES);
    }
}
