package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.check.arcade.CatalogLookup;
import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.BodyDef;
import dev.kiln.compiler.model.definition.BodyDef.PartDef;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.model.definition.SpriteDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.BodyNames;
import dev.kiln.compiler.vocabulary.PartProperties;
import dev.kiln.compiler.vocabulary.UnitProperties;
import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import dev.kiln.runtime.internal.entity.PartLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what makes a unit a destructible body: its sprite, its parts, and the names by which its scripts ask for them. */
final class BodyChecker {
    private final Json.Obj unit;
    private final Fields fields;
    private final Scope scope;
    private final Context context;
    private final List<Json.Member> written;
    private final List<String> names;

    BodyChecker(Json.Obj unit, Fields fields, Scope scope) {
        this.unit = unit;
        this.fields = fields;
        this.scope = scope;
        context = scope.context();
        written = Optional.ofNullable(unit.get(UnitProperties.PARTS.name()))
                .flatMap(parts -> context.object(parts, "`parts`"))
                .map(parts -> List.copyOf(parts.members()))
                .orElse(List.of());
        names = written.stream().map(Json.Member::name).toList();
    }

    /** Empty if the unit is not a body, or has a mistake that is reported. */
    Optional<BodyDef> check(@Nullable RoutineDef behaviour) {
        List<Fields> parts = written.stream().map(this::part).toList();
        List<List<Integer>> requirements =
                parts.stream().map(this::requirements).toList();
        IntStream.range(0, parts.size())
                .filter(part -> protectsItself(part, requirements))
                .findFirst()
                .ifPresent(part -> context.diagnostics.report(
                        Code.CYCLE,
                        written.get(part).key().span(),
                        Hints.quote(names.get(part))
                                + " requires itself, directly or through other parts, so it could never be damaged"));
        checkNamesAskedFor(Stream.concat(Stream.of(fields), parts.stream()).toList(), behaviour);
        if (!fields.has(UnitProperties.PIXEL_HP)) {
            if (unit.has(UnitProperties.PARTS.name()) || fields.has(UnitProperties.ANGLE)) {
                context.reportMissing(
                        unit,
                        UnitProperties.PIXEL_HP.name(),
                        "a unit with `parts` or an `angle`",
                        "it is the health of each pixel that is in no part");
            }
            return Optional.empty();
        }
        Ranges.positive(fields, UnitProperties.PIXEL_HP, context);
        if (fields.has(UnitProperties.HP) && indexOf(PartLayout.CORE) >= 0) {
            context.diagnostics.report(
                    Code.CONFLICT,
                    fields.spanOf(UnitProperties.HP),
                    "a unit with a `core` has the core's health, so it cannot have `hp` too");
        }
        return sprite().flatMap(sprite -> divide(sprite, parts, requirements));
    }

    private Fields part(Json.Member member) {
        Optional<Json.Obj> object = context.object(member.value(), "a part");
        object.ifPresent(found -> Stream.of(PartProperties.KEY, PartProperties.HP)
                .forEach(needed -> context.member(found, needed.name(), "a part")));
        Fields part = FieldsChecker.check(
                object.orElse(new Json.Obj(Map.of(), member.value().span())), PartProperties.TABLE, scope);
        Ranges.positive(part, PartProperties.HP, context);
        return part;
    }

    private List<Integer> requirements(Fields part) {
        List<Integer> required = new ArrayList<>();
        for (Expr item : part.list(PartProperties.REQUIRES)) {
            if (item instanceof Expr.Literal literal
                    && literal.value() instanceof String name
                    && exists(name, part.span())) {
                required.add(indexOf(name));
            }
        }
        return required.stream().distinct().toList();
    }

    private static boolean protectsItself(int part, List<List<Integer>> requirements) {
        Set<Integer> reached = new HashSet<>();
        Deque<Integer> next = new ArrayDeque<>(List.of(part));
        while (!next.isEmpty()) {
            requirements.get(next.pop()).stream().filter(reached::add).forEach(next::push);
        }
        return reached.contains(part);
    }

    private void checkNamesAskedFor(List<Fields> objects, @Nullable RoutineDef behaviour) {
        OwnScripts.nodes(objects, behaviour)
                .forEach(expr ->
                        BodyNames.ownPartNamedBy(expr).ifPresent(name -> exists(name, ((Expr.Call) expr).span())));
    }

    /** Whether it has a part of a name, which is reported if not. */
    private boolean exists(String name, Span span) {
        if (indexOf(name) < 0) {
            context.diagnostics.report(
                    Code.UNKNOWN_NAME, span, "the unit has no part " + Hints.quote(name), Hints.suggest(name, names));
        }
        return indexOf(name) >= 0;
    }

    private int indexOf(String name) {
        return IntStream.range(0, names.size())
                .filter(i -> names.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    private Optional<SpriteDef> sprite() {
        Span span = fields.spanOf(UnitProperties.SPRITE);
        if (context.member(unit, UnitProperties.SPRITE.name(), "a unit with `pixelHp`")
                        .isEmpty()
                || !(fields.get(UnitProperties.SPRITE) instanceof Expr.Literal literal
                        && literal.value() instanceof Ref ref)) {
            return Optional.empty();
        }
        Optional<SpriteDef> found = new CatalogLookup(context).sprite(ref);
        if (found.map(SpriteDef::picture)
                .filter(picture -> Math.max(picture.width(), picture.height()) > BodyPixelTemplate.MAX_SIDE)
                .isPresent()) {
            context.diagnostics.report(
                    Code.LIMIT,
                    span,
                    "this sprite is past a body's limit of 1,024 pixels a side",
                    "draw it smaller, and raise `pixelSize`");
            return Optional.empty();
        }
        if (found.filter(sprite -> sprite.sprite().animations().get(0).frames().size() > 1)
                .isPresent()) {
            context.diagnostics.report(
                    Code.NO_EFFECT,
                    span,
                    "a body is made of its sprite's first picture, so the animation does not play");
        }
        return found;
    }

    private Optional<BodyDef> divide(SpriteDef sprite, List<Fields> parts, List<List<Integer>> requirements) {
        PartRegions patches = new PartRegions(sprite);
        if (patches.isEmpty()) {
            context.diagnostics.report(
                    Code.BAD_VALUE,
                    fields.spanOf(UnitProperties.SPRITE),
                    "this sprite has no solid pixel to make a body of");
            return Optional.empty();
        }
        List<PartDef> divided = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            int first = patches.count();
            if (parts.get(i).find(PartProperties.KEY).orElse(Expr.INVALID) instanceof Expr.Literal literal
                    && literal.value() instanceof String key) {
                addPatches(patches, key, parts.get(i).spanOf(PartProperties.KEY));
            }
            if (patches.count() > BodyPixelTemplate.MAX_PATCHES) {
                context.diagnostics.report(
                        Code.LIMIT,
                        parts.get(i).spanOf(PartProperties.KEY),
                        "this key takes the body past the limit of 256 patches",
                        "each connected patch of a key is a part of its own");
                return Optional.empty();
            }
            divided.add(new PartDef(names.get(i), parts.get(i), first, patches.count(), requirements.get(i)));
        }
        return Optional.of(new BodyDef(sprite.picture(), patches.plan(), divided));
    }

    private void addPatches(PartRegions patches, String key, Span span) {
        int before = patches.count();
        if (patches.isTaken(key)) {
            context.diagnostics.report(
                    Code.CONFLICT, span, "an earlier part has pixels of " + Hints.quote(key) + " already");
            return;
        }
        patches.add(key);
        if (patches.count() == before) {
            context.diagnostics.report(
                    Code.UNKNOWN_NAME,
                    span,
                    "the sprite has no solid pixel of " + Hints.quote(key),
                    "it has " + Hints.list(patches.keys().stream().limit(12).toList()));
        }
    }
}
