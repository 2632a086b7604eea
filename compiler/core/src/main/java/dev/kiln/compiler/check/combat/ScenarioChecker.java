package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.context.Ranges;
import dev.kiln.compiler.check.script.ActionChecker;
import dev.kiln.compiler.check.script.Declarations;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.HostAnswersChecker;
import dev.kiln.compiler.check.script.PropertyDeclarations;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.check.script.ValueChecker;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.link.Definition;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.RoutineDef;
import dev.kiln.compiler.model.definition.ScenarioDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.Members;
import dev.kiln.compiler.vocabulary.ScenarioProperties;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.scenario.TestScenarioRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a scenario: that its obstacles and units fit its arena, and its steps. */
public final class ScenarioChecker {
    private final Context context;
    private final Scope bare;
    private final List<Action> setUp = new ArrayList<>();

    /** What is on each tile that no further unit can stand on. */
    private final Map<List<Integer>, String> taken = new HashMap<>();

    private final Fields arena;

    /** Whether {@link #arena} gives the size of the arena. */
    private boolean isTiled;

    private ScenarioChecker(Json.Obj body, Context context) {
        this.context = context;
        bare = Scope.of(context, Variable.SCENARIO);
        arena = FieldsChecker.check(object(body, ScenarioProperties.ARENA), ScenarioProperties.ARENA_TABLE, bare);
    }

    public static ScenarioDef check(Definition definition, Ref ref, Context context) {
        Json.Obj body = context.body(definition);
        return new ScenarioChecker(body, context).check(body, ref, definition.span());
    }

    private ScenarioDef check(Json.Obj body, Ref ref, Span span) {
        Fields fields = FieldsChecker.check(body, ScenarioProperties.TABLE, bare);
        PropertyDeclarations properties =
                PropertyDeclarations.read(body.get(ScenarioProperties.PROPERTIES.name()), bare);
        properties.firstValues().forEach((variable, value) -> setUp.add(new Action.Assign(variable, value, span)));
        Optional<DodgeChecker> dodge = Optional.ofNullable(body.get(ScenarioProperties.DODGE.name()))
                .flatMap(json -> context.object(json, "`dodge`"))
                .map(json -> new DodgeChecker(json, fields.has(ScenarioProperties.STAGE), bare));
        setStage(body, fields, fields.find(ScenarioProperties.STAGE).or(() -> dodge.flatMap(DodgeChecker::stage)));
        Scope scope = bare.with(properties.named());
        int words = properties.named().stream()
                .mapToInt(variable -> variable.type().words())
                .sum();
        List<Variable> units = new ArrayList<>();
        for (Json.Member member : object(body, ScenarioProperties.UNITS).members()) {
            Declarations.checkName(member.key(), context);
            if (scope.find(member.name()).isPresent()) {
                context.diagnostics.report(
                        Code.CONFLICT,
                        member.key().span(),
                        Hints.quote(member.name()) + " names both a unit and a property");
            }
            Variable unit = new Variable(member.name(), Types.UNIT, Variable.Home.PROPERTY, words);
            context.object(member.value(), "a unit of a scenario").ifPresent(placed -> spawn(unit, placed));
            units.add(unit);
            words += Types.UNIT.words();
        }
        dodge.ifPresent(checker -> setUp.addAll(checker.setUp()));
        List<Action> steps = new ArrayList<>(new ActionChecker(scope.with(units), true, List.of())
                .list(
                        body.has(ScenarioProperties.DODGE.name())
                                ? body.get(ScenarioProperties.STEPS.name())
                                : context.member(body, ScenarioProperties.STEPS.name(), "a scenario")
                                        .orElse(null)));
        // A script ends as its last action starts, but a scenario must sit out a last wait, in which things may go
        // wrong.
        steps.add(new Action.Wait(Expr.of(0), span));
        return new ScenarioDef(
                ref,
                span,
                constants(body, ScenarioProperties.SEED, Expr.of(0), Integer.class),
                constants(body, ScenarioProperties.DIFFICULTY, Expr.of(0.5f), Float.class),
                object(body, ScenarioProperties.HOSTS).members().stream()
                        .flatMap(host -> HostAnswersChecker.check(host, bare).stream())
                        .toList(),
                words,
                List.copyOf(setUp),
                new RoutineDef(
                        new Ref(Kind.BEHAVIOUR, ref.id()),
                        span,
                        Variable.SCENARIO,
                        List.of(),
                        List.of(new RoutineDef.State("", List.copyOf(steps))),
                        false,
                        true));
    }

    /** The one value of a key, or each of its list. */
    private <T> List<T> constants(Json.Obj body, Property key, Expr otherwise, Class<T> type) {
        Json json = body.get(key.name());
        if (json instanceof Json.Arr list && list.items().isEmpty()) {
            context.refuse(
                    Code.BAD_VALUE,
                    json.span(),
                    "with no " + key.name() + " in this list, nothing would be tested",
                    "");
        }
        Stream<Expr> values = json == null
                ? Stream.of(otherwise)
                : (json instanceof Json.Arr list ? list.items() : List.of(json))
                        .stream().map(item -> ValueChecker.constant(item, otherwise.type(), bare));
        return values.filter(Expr.Literal.class::isInstance)
                .map(value -> type.cast(((Expr.Literal) value).value()))
                .toList();
    }

    /** What the scenario says of the arena and the player takes the place of what its stage and its ship say. */
    private void setStage(Json.Obj body, Fields fields, Optional<Expr> stage) {
        Ranges.positiveParts(fields, ScenarioProperties.SIZE, context);
        Ranges.atLeast(0, fields, ScenarioProperties.PLAYER_RADIUS, context);
        boolean hasArena = body.has(ScenarioProperties.ARENA.name()), hasSize = fields.has(ScenarioProperties.SIZE);
        if (hasArena && hasSize) {
            context.refuse(
                    Code.CONFLICT,
                    fields.spanOf(ScenarioProperties.SIZE),
                    "a scenario has a `size` or an `arena`, but not both",
                    "a tile is 10 world units across");
        }
        if (stage.isPresent()) {
            // A stage with no size of its own places its ship by the arena that it finds.
            set(fields, ScenarioProperties.SIZE, "setSize");
            Span span = fields.spanOf(ScenarioProperties.STAGE);
            setUp.add(new Action.Do(call(Type.VOID, "startStage", span, stage.get()), span));
        }
        isTiled = hasArena || !(hasSize || stage.isPresent());
        if (isTiled) {
            layOut(object(body, ScenarioProperties.ARENA));
        }
        set(fields, ScenarioProperties.SIZE, "setSize");
        set(fields, ScenarioProperties.SHIP, "setShip");
        set(fields, ScenarioProperties.PLAYER, "placePlayer");
        set(fields, ScenarioProperties.PLAYER_RADIUS, "setPlayerRadius");
    }

    private void set(Fields fields, Property key, String method) {
        Span span = fields.spanOf(key);
        fields.find(key).ifPresent(value -> setUp.add(new Action.Do(call(Type.VOID, method, span, value), span)));
    }

    private void layOut(Json.Obj json) {
        for (Property side : List.of(ScenarioProperties.COLUMNS, ScenarioProperties.ROWS)) {
            Ranges.require(tiles -> tiles >= 1 && tiles <= Terrain.MAX_SIDE, "from 1 to 1,024", arena, side, context);
        }
        setUp.add(new Action.Do(
                call(
                        Type.VOID,
                        "setArena",
                        json.span(),
                        arena.get(ScenarioProperties.COLUMNS),
                        arena.get(ScenarioProperties.ROWS),
                        arena.get(ScenarioProperties.GRID)),
                json.span()));
        obstacles(json, ScenarioProperties.ROCKS, "addRock", "a rock");
        obstacles(json, ScenarioProperties.WALLS, "addWall", "a wall");
    }

    private void obstacles(Json.Obj json, Property list, String method, String what) {
        List<Expr> tiles = arena.list(list);
        for (int i = 0; i < tiles.size(); i++) {
            Span span = ((Json.Arr) Objects.requireNonNull(json.get(list.name())))
                    .items()
                    .get(i)
                    .span();
            occupy(tiles.get(i), what, true, span);
            setUp.add(new Action.Do(call(Type.VOID, method, span, tiles.get(i)), span));
        }
    }

    private void spawn(Variable unit, Json.Obj json) {
        Fields fields = FieldsChecker.check(json, ScenarioProperties.UNIT_TABLE, bare);
        context.member(json, ScenarioProperties.UNIT.name(), "a unit of a scenario");
        context.member(json, ScenarioProperties.AT.name(), "a unit of a scenario");
        Ranges.require(
                team -> team >= 0 && team <= Target.MAX_TEAM,
                "from 0 to " + Target.MAX_TEAM,
                fields,
                ScenarioProperties.TEAM,
                context);
        Expr at = fields.find(ScenarioProperties.AT).orElse(Expr.INVALID);
        occupy(
                at,
                Hints.quote(unit.name()),
                arena.get(ScenarioProperties.GRID).is(true),
                fields.spanOf(ScenarioProperties.AT));
        setUp.add(new Action.Assign(
                unit,
                call(
                        Types.UNIT,
                        "spawn",
                        json.span(),
                        fields.find(ScenarioProperties.UNIT).orElse(Expr.INVALID),
                        fields.get(ScenarioProperties.TEAM),
                        at,
                        Expr.of(json.span().site())),
                json.span()));
    }

    /** Reports a point that is outside the arena, or on a tile that is taken. */
    private void occupy(Expr point, String what, boolean fillsTile, Span span) {
        int columns = whole(arena.get(ScenarioProperties.COLUMNS));
        int rows = whole(arena.get(ScenarioProperties.ROWS));
        if (!isTiled || point.type() != Type.VECTOR || columns < 1 || rows < 1) {
            return;
        }
        List<Integer> tile = point.operands().stream()
                .map(part -> Terrain.tile((float) ((Expr.Literal) part).value()))
                .toList();
        if (tile.get(0) < 0 || tile.get(1) < 0 || tile.get(0) >= columns || tile.get(1) >= rows) {
            context.diagnostics.report(
                    Code.BAD_VALUE,
                    span,
                    "this is outside the arena",
                    "its tiles go from [0, 0] to " + List.of(columns - 1, rows - 1));
        } else if (taken.containsKey(tile)) {
            context.diagnostics.report(Code.CONFLICT, span, "the tile " + tile + " already holds " + taken.get(tile));
        } else if (fillsTile) {
            taken.put(tile, what);
        }
    }

    private Json.Obj object(Json.Obj body, Property key) {
        return Optional.ofNullable(body.get(key.name()))
                .flatMap(json -> context.object(json, Hints.quote(key.name())))
                .orElse(new Json.Obj(Map.of(), body.span()));
    }

    static Expr call(Type result, String method, Span span, Expr... arguments) {
        return new Expr.Call(
                Members.effect(result, TestScenarioRun.class, method),
                Stream.concat(Stream.of(Variable.SCENARIO.read()), Stream.of(arguments))
                        .toList(),
                span);
    }

    private static int whole(Expr constant) {
        return constant instanceof Expr.Literal literal ? (int) literal.value() : 0;
    }
}
