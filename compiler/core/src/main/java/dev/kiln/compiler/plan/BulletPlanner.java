package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.DebugNames;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites a bullet's properties and keyframes as the actions and expressions that its generated class runs. */
final class BulletPlanner {
    private final BulletDef bullet;
    private final Fields fields;
    private final BulletCalls calls;
    private final SpawnHoister hoister;
    private final Channels channels;
    private final Tabling tabling;
    private final SpriteChannel sprites;
    private final PropertyPlanner properties;
    private final ValuePlanner values;

    BulletPlanner(BulletDef bullet) {
        this.bullet = bullet;
        fields = bullet.fields();
        calls = new BulletCalls(bullet.span());
        hoister = new SpawnHoister(calls);
        channels = new Channels(bullet, calls, hoister);
        tabling = new Tabling(bullet, channels, PropertyPlanner.hasConstantLifetime(fields));
        sprites = new SpriteChannel(bullet, calls, tabling);
        properties = new PropertyPlanner(fields, calls);
        values = new ValuePlanner(bullet, channels, calls, tabling);
    }

    BulletPlan plan() {
        Map<String, List<Action>> spawning = new LinkedHashMap<>();
        spawning.put(
                "start",
                Stream.of(hoister.fills(), values.initial, properties.start)
                        .flatMap(List::stream)
                        .toList());
        spawning.put("own", values.own);
        spawning.values().removeIf(List::isEmpty);
        Map<String, List<Action>> keyed = new LinkedHashMap<>();
        keyed.put("setGoals", byKeyframe(BulletType.BEFORE_KEYFRAMES, key -> goals(key, false)));
        keyed.put("setOwnGoals", byKeyframe(BulletType.BEFORE_KEYFRAMES, key -> goals(key, true)));
        keyed.put("enter", byKeyframe(0, this::entry));
        keyed.values().removeIf(List::isEmpty);
        Map<Property, List<Action>> handlers = handlers();
        return new BulletPlan(
                bullet,
                traits(!spawning.isEmpty(), handlers),
                spawning,
                keyed,
                filters(),
                List.copyOf(values.scripted),
                List.copyOf(values.update),
                List.copyOf(values.live),
                properties.getters,
                handlers,
                sprites.pictures(),
                Stream.concat(tabling.costs().stream(), values.costs.stream()).toList());
    }

    private List<BulletPlan.Trait> traits(boolean starts, Map<Property, List<Action>> handlers) {
        TraitList traits = new TraitList();
        traits.addIf(
                bullet.keyframes().size() > 1 || channels.words() > 0,
                "keyframes",
                Expr.of(bullet.keyframes().size()),
                Expr.of(channels.words()),
                Expr.of(channels.angleWords()),
                Expr.of(channels.numberWords()));
        traits.addIf(calls.ownWords() > 0, "ownWords", Expr.of(calls.ownWords()));
        traits.addIf(tabling.isTabled(), "tabled");
        traits.addIf(tabling.isTabled() && tabling.readsLifetime(), "tableReadsLifetime");
        LaserTraits.addTo(traits, bullet, sprites.pictures());
        addHeading(traits);
        traits.addAll(properties.traits);
        traits.addAll(values.traits);
        sprites.addTo(traits);
        traits.addIf(
                fields.has(BulletProperties.HIT_RADIUS)
                        || channels.get(KeyframeProperties.HIT_RADIUS).storage != Channel.Storage.UNSET,
                "roundHitbox");
        traits.addIf(isAbsolute(KeyframeProperties.MOVE_ANGLE), "absoluteMove");
        traits.addIf(isAbsolute(KeyframeProperties.TARGET_FACING), "absoluteFacing");
        traits.addIf(starts, "starts");
        traits.addIf(!fields.get(BulletProperties.IGNORES_PLAYER).isConstant(), "mayIgnorePlayer");
        traits.addIf(bullet.ref().kind() == Kind.LOOK, "leavesAtOnce");
        handlers.keySet().stream().map(BulletPlanner::handlerBit).distinct().forEach(bit -> traits.add("handles", bit));
        traits.addIf(
                DebugNames.onlyDraws(handlers.getOrDefault(BulletProperties.ON_UPDATE, List.of())),
                "updatesOnlyDebugMarks");
        traits.addIf(
                ColumnHandlers.byColumns(handlers.getOrDefault(BulletProperties.ON_UPDATE, List.of()))
                        .isPresent(),
                "updatesByColumns");
        return traits.toList();
    }

    /** With no start speed, a first speed that is a constant stands in, so that the bullet has a velocity before it moves. */
    private void addHeading(TraitList traits) {
        if (KeyframeProperties.fliesByHeading(bullet.keyframes())) {
            traits.add("fliesByHeading", Expr.of(KeyframeProperties.facesHeading(bullet.keyframes())));
            bullet.keyframes()
                    .get(0)
                    .find(KeyframeProperties.SPEED)
                    .filter(speed -> speed.isConstant()
                            && !fields.has(BulletProperties.START_SPEED)
                            && !fields.has(BulletProperties.START_MOVE_ANGLE))
                    .ifPresent(speed -> traits.add("startSpeed", speed));
        }
    }

    private static Expr handlerBit(Property handler) {
        String name = BulletProperties.ON_PIXELS.contains(handler)
                ? "onPixels"
                : (handler.equals(BulletProperties.ON_REMOVE) ? BulletProperties.ON_DESPAWN : handler).name();
        return Expr.named(BulletTraits.class, name, 0);
    }

    /** What makes a keyframe's values the goals: those that each bullet keeps for itself, or else the rest. */
    private List<Action> goals(int key, boolean own) {
        List<Action> actions = new ArrayList<>();
        for (Channel channel : channels.in(Channel.Storage.KEYFRAMES)) {
            if (key == BulletType.BEFORE_KEYFRAMES
                    && !channel.initial.value().equals(Types.zero(channel.property.type()))) {
                actions.addAll(channel.aimAt(channel.initial, own));
            } else if (channel.isEased()) {
                channel.sourceAt(key).ifPresent(source -> actions.addAll(channel.aimAt(source, own)));
            }
        }
        sprites.goal(key, own).ifPresent(actions::add);
        return actions;
    }

    private List<Action> entry(int key) {
        Fields keyframe = bullet.keyframes().get(key);
        List<Action> actions = new ArrayList<>();
        KeyframeProperties.ON_ENTRY.stream()
                .filter(keyframe::has)
                .forEach(property -> actions.add(calls.command(
                        BulletCalls.KEYS,
                        BulletCalls.methodFor("set", property),
                        keyframe.spanOf(property),
                        keyframe.get(property))));
        Channel target = channels.get(KeyframeProperties.TARGET_POS);
        if (target.storage == Channel.Storage.KEYFRAMES) {
            target.sourceAt(key).ifPresent(source -> actions.addAll(target.arriveAt(source)));
        }
        return actions;
    }

    private List<Action> byKeyframe(int first, IntFunction<List<Action>> actions) {
        SortedMap<Integer, List<Action>> cases = new TreeMap<>();
        IntStream.range(first, bullet.keyframes().size()).forEach(key -> cases.put(key, actions.apply(key)));
        cases.values().removeIf(List::isEmpty);
        return cases.isEmpty()
                ? List.of()
                : bullet.keyframes().size() == first + 1
                        ? actions.apply(first)
                        : List.of(new Action.Switch(BulletCalls.KEYFRAME.read(), cases, List.of(), bullet.span()));
    }

    private SortedMap<Integer, Expr> filters() {
        SortedMap<Integer, Expr> filters = new TreeMap<>();
        IntStream.range(0, bullet.keyframes().size())
                .forEach(key -> filters.put(
                        key, KeyframeFilters.allows(bullet.keyframes().get(key), BulletCalls.LOOP.read(), calls)));
        filters.values().removeIf(filter -> filter.is(true));
        return filters;
    }

    private Map<Property, List<Action>> handlers() {
        Map<Property, List<Action>> handlers = new LinkedHashMap<>(fields.handlers());
        Optional.ofNullable(fields.values().get(BulletProperties.UPDATE_FLOAT_VAR))
                .ifPresent(field -> handlers.put(
                        BulletProperties.ON_UPDATE,
                        Stream.concat(
                                        Stream.of(calls.bulletMethod("setFloatVar", field)),
                                        fields.handler(BulletProperties.ON_UPDATE).stream())
                                .toList()));
        handlers.put(
                KeyframeProperties.ON_KEYFRAME,
                byKeyframe(0, key -> bullet.keyframes().get(key).handler(KeyframeProperties.ON_KEYFRAME)));
        // An empty onHitPlayer still replaces the damage.
        handlers.entrySet()
                .removeIf(handler ->
                        handler.getValue().isEmpty() && !handler.getKey().equals(BulletProperties.ON_HIT_PLAYER));
        return handlers;
    }

    /** An angle that no keyframe sets is the spawn angle, which is a relative 0. */
    private boolean isAbsolute(Property angle) {
        return fields.get(BulletProperties.ABSOLUTE).is(true) && channels.get(angle).storage != Channel.Storage.UNSET;
    }
}
