package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Everything in a bullet's own values that makes it slower than a plain bullet. */
public final class BulletCosts {
    private static final String NO_LOOP =
            "` has no loop for many bullets at once, so it is worked out one bullet at a time";

    private static final String NO_VECTORS =
            "` has no vector instructions, so it takes several times as long as other arithmetic";

    private BulletCosts() {}

    public static List<Cost> of(BulletPlan plan) {
        List<Cost> costs = new ArrayList<>(plan.costs());
        plan.scripted().stream()
                .filter(value ->
                        plan.costs().stream().anyMatch(cost -> cost.span().equals(value.span())))
                .forEach(value -> addSlowCalls(value.value(), value.span(), costs));
        plan.live().forEach(value -> value.parts().forEach(part -> addSlowCalls(part, value.span(), costs)));
        addProperties(plan.bullet().fields(), costs);
        plan.bullet().keyframes().forEach(keyframe -> addKeyframe(keyframe, costs));
        return costs;
    }

    private static void addSlowCalls(Expr script, Span span, List<Cost> costs) {
        script.nodes()
                .filter(node -> !Set.of(Input.WORLD).containsAll(node.inputs()))
                .forEach(node -> {
                    if (node instanceof Expr.Call call
                            && ColumnMethods.twinOf(call, 0).isEmpty()) {
                        costs.add(new Cost(
                                span, "`" + call.builtin().methods().get(0).getName() + NO_LOOP));
                    } else if (node instanceof Expr.Binary binary && binary.operator() == Operator.REMAINDER) {
                        costs.add(new Cost(span, "`%" + NO_VECTORS));
                    } else if (node instanceof Expr.Call call && isPower(call)) {
                        costs.add(new Cost(span, "`pow" + NO_VECTORS));
                    }
                });
    }

    /** Whether a call raises to a power other than 2. */
    private static boolean isPower(Expr.Call call) {
        return call.builtin().methods().get(0).getName().equals("pow")
                && !call.operands().get(1).is(2f);
    }

    private static void addProperties(Fields fields, List<Cost> costs) {
        fields.values().forEach((property, field) -> {
            if (!field.value().isConstant() && !property.equals(BulletProperties.UPDATE_FLOAT_VAR)) {
                costs.add(new Cost(field.span(), "each bullet evaluates this when it is spawned"));
            }
        });
        if (fields.has(BulletProperties.BOUNDS)) {
            costs.add(new Cost(
                    fields.spanOf(BulletProperties.BOUNDS),
                    "each bullet keeps and is checked against bounds of its own"));
        }
        if (BulletProperties.isLaser(fields)) {
            costs.add(new Cost(
                    fields.spanOf(BulletProperties.SHAPE),
                    fields.get(BulletProperties.SHAPE).is(ContentEnums.ShapeType.TRAIL)
                            ? "each trail keeps a point for each tick of its `trailTime`, and is tested and drawn by itself"
                            : "each beam is tested and drawn by itself"));
        }
        if (!fields.get(BulletProperties.ANCHORED).is(false)) {
            costs.add(new Cost(fields.spanOf(BulletProperties.ANCHORED), "it moves by a slower loop"));
        }
    }

    private static void addKeyframe(Fields keyframe, List<Cost> costs) {
        for (Property mode : List.of(KeyframeProperties.MOVE_MODE, KeyframeProperties.VELOCITY_MODE)) {
            if (!keyframe.get(mode).equals(mode.initial())) {
                costs.add(new Cost(keyframe.spanOf(mode), "it moves by a slower loop"));
            }
        }
        if (!keyframe.get(KeyframeProperties.FACING_SPEED).is(0f)) {
            costs.add(new Cost(
                    keyframe.spanOf(KeyframeProperties.FACING_SPEED), "each bullet works out its facing in each step"));
        }
        keyframe.handler(KeyframeProperties.ON_KEYFRAME).stream()
                .limit(1)
                .forEach(first -> costs.add(
                        new Cost(first.span(), "this runs for one bullet at a time, on entering the keyframe")));
    }
}
