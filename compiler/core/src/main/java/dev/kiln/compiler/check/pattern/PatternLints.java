package dev.kiln.compiler.check.pattern;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.PatternProperties;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Warns of what a pattern or bullet says in vain, or cannot mean. It judges only what a definition writes itself, and no
 * definition that is included, since one half of a pair may well be left to another definition.
 */
final class PatternLints {
    private static final List<String> SHARES = List.of(
            "frictionPercent", "impulseFrictionPercent", "facingSpeedPercent", "posLerpSpeed", "aimSpeed", "chance");

    /** The properties of a name. A pattern, a bullet and a keyframe may each have one. */
    private static final Map<String, List<Property>> NAMED = Stream.of(
                    PatternProperties.TABLE, BulletProperties.TABLE, KeyframeProperties.TABLE)
            .flatMap(table -> table.all().stream())
            .collect(Collectors.groupingBy(Property::name));

    /** The definition without what it includes. */
    private final Json.Obj own;

    private final Diagnostics diagnostics;

    private PatternLints(Definition definition, Context context) {
        own = Objects.requireNonNull(definition.json());
        diagnostics = context.diagnostics;
    }

    static void ofPattern(Definition definition, Fields pattern, boolean behaves, Context context) {
        PatternLints lints = new PatternLints(definition, context);
        lints.numbers(pattern);
        if (!context.includes.isIncluded(definition)) {
            lints.modes(pattern);
            lints.briefLife(pattern, behaves);
        }
    }

    static void ofBullet(Definition definition, Fields bullet, List<Fields> keyframes, Context context) {
        PatternLints lints = new PatternLints(definition, context);
        lints.numbers(bullet);
        keyframes.forEach(lints::numbers);
        if (!context.includes.isIncluded(definition) && !definition.file().standard()) {
            lints.needMode(keyframes, "rotationSpeed", "facingMode", "AutoRotate");
            lints.needMode(keyframes, "targetFacingAngle", "facingMode", "Target");
            lints.needMode(keyframes, "targetPos posLerpSpeed", "moveMode", "Target", "All");
            lints.needMode(List.of(bullet), "warnTime", "shapeType", "Laser");
            lints.needMode(List.of(bullet), "trailTime", "shapeType", "Trail");
            lints.size(bullet, keyframes);
            lints.motion(bullet, keyframes);
        }
    }

    private void numbers(Fields fields) {
        for (String name : SHARES) {
            find(fields, name)
                    .filter(field -> number(field) > 1)
                    .ifPresent(field -> warn(
                            Code.SUSPICIOUS,
                            field,
                            Hints.quote(name) + " is a share from 0 to 1",
                            "write 5% as `0.05`"));
        }
        find(fields, "numVolleys")
                .filter(field -> number(field) < 0)
                .ifPresent(field -> warn(
                        Code.SUSPICIOUS,
                        field,
                        "a count below 0 makes the pattern endless",
                        "if that is meant, write `0`"));
    }

    private void modes(Fields pattern) {
        List<Fields> one = List.of(pattern);
        needMode(one, "targetAimAngle aimSpeed", "aimMode", "Target");
        needMode(one, "customBulletPos customBulletAngle", "patternShape", "Custom");
        if (find(pattern, "aimMode").isPresent()) {
            needMode(one, "rotationSpeed", "aimMode", "AutoRotate");
        }
        if (find(pattern, "targetAimAngle").isEmpty() && mayBe(pattern, "aimMode", "Target") && own.has("aimMode")) {
            warn(
                    Code.SUSPICIOUS,
                    find(pattern, "aimMode").orElseThrow(),
                    "Target mode turns toward `targetAimAngle`, which is not given",
                    "to aim at the player, add `\"targetAimAngle\": \"vecToAngle(playerPos - patternPos)\"`");
        }
        if (find(pattern, "fanSubdivide").isEmpty()) {
            idle(one, "fanAngle", "`fanSubdivide`");
        }
        if (find(pattern, "parallelSubdivide").isEmpty()) {
            idle(one, "parallelForce parallelSpread", "`parallelSubdivide`");
        }
        if (find(pattern, "stackSubdivide").isEmpty()) {
            idle(one, "stackSpeed", "`stackSubdivide`");
        }
    }

    /** A pattern that fires its one volley at once has finished before it could carry a bullet or wait for anything. */
    private void briefLife(Fields pattern, boolean behaves) {
        if (mayBe(pattern, "patternShape", "Manual")
                || find(pattern, "numVolleys")
                        .filter(field -> number(field) != 1)
                        .isPresent()
                || Stream.of("numVolleysAddition", "waitForBulletsToDespawn", "startDelay")
                        .anyMatch(name -> find(pattern, name).isPresent())) {
            return;
        }
        Stream.of("dragBullets", "rotateBullets", "rotateBulletAngles")
                .filter(own::has)
                .flatMap(name -> find(pattern, name).stream())
                .filter(field -> field.value().is(true))
                .findFirst()
                .ifPresent(field -> warn(
                        Code.SUSPICIOUS,
                        field,
                        "this pattern finishes in its first tick, and carries its bullets only until then",
                        "add `\"waitForBulletsToDespawn\": true`"));
        if (behaves) {
            diagnostics.report(
                    Code.SUSPICIOUS,
                    own.span(),
                    "this pattern finishes in its first tick, with its one volley, and its behaviour stops then",
                    "add `\"patternShape\": \"Manual\"`, or `\"numVolleys\": 0`");
        }
    }

    /** A bullet that has the size of another shape, and none of its own, is most likely meant to be that shape. */
    private void size(Fields bullet, List<Fields> keyframes) {
        if (BulletProperties.isLaser(bullet)) {
            if (mayBe(bullet, "shapeType", "Trail")) {
                idle(keyframes, "length", setting("shapeType", "Laser"));
            }
            return;
        }
        idle(keyframes, "width", setting("shapeType", "Laser") + " or `\"Trail\"`");
        Map<String, String> sizes = new TreeMap<>(Map.of("Circle", "radius", "Diamond", "length", "Rect", "rectSize"));
        String shape = sizes.keySet().stream()
                .filter(name -> mayBe(bullet, "shapeType", name))
                .findFirst()
                .orElse("Circle");
        String size = Objects.requireNonNull(sizes.get(shape));
        if (keyframes.stream().allMatch(keyframe -> find(keyframe, size).isEmpty())) {
            sizes.forEach((other, name) -> idle(keyframes, name, setting("shapeType", other)));
        }
    }

    /** What steers a bullet does nothing unless something else gives it force. */
    private void motion(Fields bullet, List<Fields> keyframes) {
        if (!lacks(keyframes, "moveAngle")
                && lacks(keyframes, "acceleration")
                && !KeyframeProperties.fliesByHeading(keyframes)
                && all(bullet, keyframes).noneMatch(PatternLints::mayReadDirection)
                && keyframes.stream().noneMatch(keyframe -> mayBe(keyframe, "facingMode", "MoveAngle"))) {
            idle(keyframes, "moveAngle", "`acceleration`, which is all that it steers");
        }
        if (lacks(keyframes, "posLerpSpeed") && hasMode(keyframes, "moveMode", "Target", "All")) {
            idle(keyframes, "targetPos", "`posLerpSpeed`");
        }
        if (lacks(keyframes, "facingSpeedPercent") && hasMode(keyframes, "facingMode", "Target")) {
            idle(keyframes, "targetFacingAngle", "`facingSpeedPercent`");
        }
        if (lacks(keyframes, "rotationSpeed") && hasMode(keyframes, "facingMode", "AutoRotate")) {
            idle(keyframes, "facingMode", "`rotationSpeed`");
        }
    }

    /** Whether a script reads a bullet's eased values, or runs something that might. */
    private static boolean mayReadDirection(Fields fields) {
        List<Action> actions = Action.flatten(fields.handlers().values().stream()
                        .flatMap(List::stream)
                        .toList())
                .toList();
        return actions.stream().anyMatch(Action.Invoke.class::isInstance)
                || Stream.concat(
                                fields.values().values().stream().map(Fields.Field::value),
                                actions.stream().flatMap(action -> action.operands().stream()))
                        .anyMatch(value -> value.inputs().contains(Input.EASED));
    }

    private static Stream<Fields> all(Fields bullet, List<Fields> keyframes) {
        return Stream.concat(Stream.of(bullet), keyframes.stream());
    }

    private static boolean lacks(List<Fields> objects, String name) {
        for (Fields fields : objects) {
            if (find(fields, name).isPresent()) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasMode(List<Fields> objects, String mode, String... values) {
        for (Fields fields : objects) {
            for (String value : values) {
                if (mayBe(fields, mode, value)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Some properties, with spaces between them, are idle unless one of the objects may be in one of some modes. */
    private void needMode(List<Fields> objects, String names, String mode, String... values) {
        if (!hasMode(objects, mode, values)) {
            idle(objects, names, setting(mode, values[0]));
        }
    }

    /** Warns at the first of some properties that is given, and is not plainly 0. */
    private void idle(List<Fields> objects, String names, String needed) {
        String[] each = names.split(" ", -1);
        for (Fields fields : objects) {
            for (String name : each) {
                Fields.Field field =
                        find(fields, name).filter(found -> number(found) != 0).orElse(null);
                if (field != null && (own.has(name) || own.has("keyframes"))) {
                    warn(Code.NO_EFFECT, field, Hints.quote(name) + " has no effect without " + needed, "");
                    return;
                }
            }
        }
    }

    private void warn(Code code, Fields.Field field, String message, String help) {
        if (field.value().type() != Type.INVALID) {
            diagnostics.report(code, field.span(), message, help);
        }
    }

    private static String setting(String mode, String value) {
        return "`\"" + mode + "\": \"" + value + "\"`";
    }

    /** Whether an enum property is given, and either has a value or is not known until it runs. */
    private static boolean mayBe(Fields fields, String mode, String value) {
        return find(fields, mode)
                .map(Fields.Field::value)
                .filter(given -> !(given instanceof Expr.Literal && given.type() instanceof Type.Choice choice)
                        || given.is(choice.find(value).orElseThrow()))
                .isPresent();
    }

    private static Optional<Fields.Field> find(Fields fields, String name) {
        for (Property property : NAMED.getOrDefault(name, List.of())) {
            Fields.Field field = fields.values().get(property);
            if (field != null) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** Not a number unless it is known at build time. */
    private static double number(Fields.Field field) {
        return field.value() instanceof Expr.Literal literal && literal.value() instanceof Number number
                ? number.doubleValue()
                : Double.NaN;
    }
}
