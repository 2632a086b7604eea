package dev.kiln.compiler.emit.pattern;

import static dev.kiln.compiler.model.Variable.BULLET;
import static dev.kiln.compiler.plan.BulletCalls.KEYFRAME;
import static dev.kiln.compiler.plan.BulletCalls.KEYS;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.emit.script.CodeSize;
import dev.kiln.compiler.emit.script.ColumnHandlerWriter;
import dev.kiln.compiler.emit.script.ColumnWriter;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.MethodBody;
import dev.kiln.compiler.emit.script.OwnerWriter;
import dev.kiln.compiler.emit.script.SwitchWriter;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.plan.BulletCalls;
import dev.kiln.compiler.plan.BulletPlan;
import dev.kiln.compiler.plan.ColumnHandlers;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.bullet.BulletIterator;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.kernel.Column;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a planned bullet as a subclass of {@code BulletType}. */
public final class BulletWriter {
    private static final Variable VALUE = Variable.local("value", Type.INT);
    private static final Variable RUN = Variable.owner("run", new Type.Thing("Run", BulletIterator.class, false));

    private BulletWriter() {}

    public static void write(BulletPlan plan, JavaClass type) {
        write(plan, BulletType.class, type);
    }

    /** Writes it as a subclass of a subclass. */
    public static void write(BulletPlan plan, Class<? extends BulletType> base, JavaClass type) {
        type.singleton(ClassName.get(base), traits(plan, type));
        OwnerWriter.declare(plan.bullet().properties(), plan.bullet().span(), BULLET, type);
        OwnerWriter.lookUpByName(plan.bullet().properties(), type);
        plan.spawning().forEach((method, actions) -> type.procedure(method, actions, List.of(BULLET)));
        if (!plan.filters().isEmpty()) {
            filters(plan.filters(), type);
        }
        plan.keyed().forEach((method, actions) -> type.procedure(method, actions, List.of(BULLET, KEYS, KEYFRAME)));
        if (!plan.scripted().isEmpty()) {
            scriptedValues(plan.scripted(), type);
        }
        if (!plan.update().isEmpty()) {
            type.procedure("update", plan.update(), List.of(BULLET, KEYS));
            updateAll(plan.live(), type);
        }
        type.lookup("sprite", Sprite.class, plan.pictures());
        plan.getters().forEach((property, value) -> type.getter(property, value, BULLET));
        plan.handlers().forEach((handler, actions) -> handler(handler, actions, type));
    }

    private static CodeBlock traits(BulletPlan plan, JavaClass type) {
        CodeBlock.Builder traits = CodeBlock.builder()
                .add("new $T($S, $S)", BulletTraits.class, plan.bullet().ref().id(), type.site);
        for (BulletPlan.Trait trait : plan.traits()) {
            traits.add(
                    "\n.$L($L)",
                    trait.method(),
                    JavaExpr.list(trait.arguments().stream()
                            .map(argument -> type.literal((Expr.Literal) argument))
                            .toList()));
        }
        if (!plan.bullet().properties().isEmpty()) {
            traits.add("\n.properties($L)", OwnerWriter.words(plan.bullet().properties()));
        }
        List<JavaExpr> tags = plan.bullet().fields().list(BulletProperties.TAGS).stream()
                .map(tag -> type.literal((Expr.Literal) tag))
                .toList();
        if (!tags.isEmpty()) {
            traits.add("\n.tags($L)", JavaExpr.list(tags));
        }
        return traits.build();
    }

    private static void filters(SortedMap<Integer, Expr> filters, JavaClass type) {
        MethodBody body = type.override("allows", boolean.class, BULLET, KEYFRAME, BulletCalls.LOOP);
        SortedMap<Integer, Consumer<MethodBody>> cases = new TreeMap<>();
        filters.forEach((key, filter) -> cases.put(key, inner -> inner.returns(filter)));
        SwitchWriter.write(body, boolean.class, KEYFRAME.name(), cases, "true", largest(filters.values().stream()));
        body.finish();
    }

    private static void scriptedValues(List<BulletPlan.Scripted> values, JavaClass type) {
        SortedMap<Integer, Consumer<MethodBody>> single = new TreeMap<>(), whole = new TreeMap<>();
        for (BulletPlan.Scripted each : values) {
            String label = each.name().constant() + (each.part() == 0 ? "" : " + " + each.part());
            single.put(each.number(), inner -> {
                inner.code.add("// $L\n", label);
                inner.returns(each.value());
            });
            whole.put(each.number(), inner -> {
                inner.code.add("// $L\n", label);
                columnOf(each, values, inner);
            });
        }
        int mostParts =
                values.stream().mapToInt(BulletPlan.Scripted::part).max().orElseThrow() + 1;
        int weight = largest(values.stream().map(BulletPlan.Scripted::value));
        MethodBody body = type.override("value", float.class, BULLET, KEYS, VALUE);
        SwitchWriter.write(body, float.class, VALUE.name(), single, null, weight);
        body.finish();
        body = type.override("column", Column.class, BULLET, KEYS, ColumnWriter.BATCH, VALUE);
        SwitchWriter.write(body, Column.class, VALUE.name(), whole, null, ColumnWriter.GROWTH * mostParts * weight);
        body.finish();
    }

    /** The parts of a vector or a colour are worked out together with the first, since they share most of their work. */
    private static void columnOf(BulletPlan.Scripted wanted, List<BulletPlan.Scripted> values, MethodBody body) {
        List<BulletPlan.Scripted> parts = values.stream()
                .filter(each -> each.name().equals(wanted.name()))
                .toList();
        ColumnWriter writer = new ColumnWriter(body);
        if (parts.size() == 1) {
            body.code.addStatement("return $L", writer.write(wanted.value()));
            return;
        }
        if (wanted.part() == 0) {
            parts.forEach(part ->
                    body.code.addStatement("batch.remember($L, $L)", part.number(), writer.write(part.value())));
        } else {
            body.code.addStatement(
                    "INSTANCE.column(bullet, keys, batch, $L)", wanted.name().number());
        }
        body.code.addStatement("return batch.recall($L)", wanted.number());
    }

    private static void updateAll(List<BulletPlan.Live> values, JavaClass type) {
        if (values.isEmpty()) {
            return;
        }
        MethodBody body = type.override("updateAll", boolean.class, BULLET, KEYS, ColumnWriter.BATCH);
        for (BulletPlan.Live value : values) {
            if (values.size() == 1) {
                keep(value, body, type);
            } else {
                body.code.addStatement(body.outline(void.class, part -> keep(value, part, type)));
            }
        }
        body.code.addStatement("return true");
        body.finish();
    }

    /** Every part is worked out before any is kept, since a script may read the value that it replaces. */
    private static void keep(BulletPlan.Live value, MethodBody body, JavaClass type) {
        List<String> columns =
                value.parts().stream().map(new ColumnWriter(body)::write).toList();
        new ColumnWriter(body).skipDraws(value.draws());
        for (int part = 0; part < columns.size(); part++) {
            body.code.addStatement(
                    "batch.setOwn($L, $L)",
                    type.literal((Expr.Literal) value.words().get(part)).code(),
                    columns.get(part));
        }
    }

    private static void handler(Property handler, List<Action> actions, JavaClass type) {
        type.procedure(
                handler.name(),
                actions,
                handler.equals(KeyframeProperties.ON_KEYFRAME)
                        ? List.of(BULLET, KEYFRAME)
                        : Stream.concat(Stream.of(BULLET), handler.parameters().stream())
                                .toList());
        if (handler.equals(BulletProperties.ON_UPDATE)) {
            MethodBody body = type.override("onUpdateEach", void.class, BULLET, RUN);
            body.code
                    .beginControlFlow("while (run.next())")
                    .addStatement("onUpdate(bullet)")
                    .endControlFlow();
            body.finish();
            ColumnHandlers.byColumns(actions).ifPresent(byColumns -> onUpdateAll(byColumns, type));
        }
    }

    private static void onUpdateAll(List<Action> actions, JavaClass type) {
        MethodBody body = type.override("onUpdateAll", void.class, BULLET, KEYS, ColumnWriter.BATCH);
        ColumnHandlerWriter.write(actions, body);
        body.finish();
    }

    private static int largest(Stream<Expr> exprs) {
        return exprs.mapToInt(CodeSize::of).max().orElseThrow();
    }
}
