package dev.kiln.compiler.emit.pattern;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.OwnerWriter;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.PatternDef;
import dev.kiln.compiler.vocabulary.DebugNames;
import dev.kiln.compiler.vocabulary.PatternProperties;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.pattern.PatternType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes a pattern as a subclass of {@code PatternType}. */
public final class PatternWriter {
    private static final List<Variable> OWNER = List.of(Variable.PATTERN);

    /** The properties whose constants the base class has fields for. */
    private static final Set<String> CONSTANT_FIELDS = Arrays.stream(PatternType.class.getDeclaredFields())
            .filter(field -> Modifier.isProtected(field.getModifiers()))
            .map(Field::getName)
            .collect(Collectors.toUnmodifiableSet());

    /** The properties that are read in every tick, even of a pattern that is only waiting for its next volley. */
    private static final Set<String> READ_EACH_TICK =
            Set.of("aimMode", "aimSpeed", "targetAimAngle", "rotationSpeed", "rotateWithAnchor", "patternShape");

    private PatternWriter() {}

    public static void write(PatternDef pattern, JavaClass type) {
        Fields fields = pattern.fields();
        int words = OwnerWriter.words(pattern.properties());
        CodeBlock.Builder constants = CodeBlock.builder();
        Map<Property, Expr> scripts = new LinkedHashMap<>();
        fields.values().forEach((property, field) -> {
            if (field.value() instanceof Expr.Literal literal && CONSTANT_FIELDS.contains(property.name())) {
                constants.addStatement(
                        "$L = $L", property.name(), type.literal(literal).code());
            } else if (!property.equals(PatternProperties.NAME)) {
                scripts.put(property, field.value());
            }
        });
        type.singleton(
                ClassName.get(PatternType.class),
                CodeBlock.of("$S, $S, $L, $L", pattern.ref().id(), type.site, traits(fields, scripts.keySet()), words),
                constants.build());
        OwnerWriter.declare(pattern.properties(), pattern.span(), Variable.PATTERN, type);
        OwnerWriter.lookUpByName(pattern.properties(), type);
        List<Expr> bullets = fields.list(PatternProperties.BULLETS);
        if (!bullets.isEmpty()) {
            type.lookup(
                    "bullets",
                    BulletType.class,
                    bullets.stream()
                            .map(bullet -> (Ref) ((Expr.Literal) bullet).value())
                            .toList());
        }
        scripts.forEach((property, value) -> type.getter(property, value, Variable.PATTERN));
        OwnerWriter.handlers(fields, OWNER, type);
        OwnerWriter.behave(pattern.behaviour(), type);
    }

    private static String traits(Fields fields, Set<Property> scripted) {
        Predicate<Property> isOn = property ->
                fields.find(property).filter(value -> !value.is(false)).isPresent();
        List<String> traits = new ArrayList<>();
        if (!fields.handlers().isEmpty()) {
            traits.add("HANDLERS");
        }
        if (PatternProperties.CARRYING.stream().anyMatch(isOn)) {
            traits.add("CARRIES");
        }
        if (PatternProperties.ADJUSTING.stream().anyMatch(fields::has)) {
            traits.add("ADJUSTS");
        }
        Predicate<String> handles = name -> fields.handlers().keySet().stream()
                .anyMatch(handler -> handler.name().equals(name));
        if (handles.test("onEachBullet")) {
            traits.add("FOLLOWS_EACH_BULLET");
        }
        if (handles.test("onBullet")) {
            traits.add("FOLLOWS_EACH_SPOKE");
        }
        List<Action> update =
                fields.handler(PatternProperties.TABLE.find("onUpdate").orElseThrow());
        if (!update.isEmpty()) {
            traits.add(DebugNames.onlyDraws(update) ? "DRAWS_DEBUG_MARKS" : "UPDATES");
        }
        if (scripted.stream().map(Property::name).anyMatch(READ_EACH_TICK::contains)) {
            traits.add("SCRIPTED_EACH_TICK");
        }
        return traits.isEmpty() ? "0" : String.join(" | ", traits);
    }
}
