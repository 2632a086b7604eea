package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.BulletDef;
import dev.kiln.compiler.vocabulary.BulletNames;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.KeyframeProperties;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.compiler.vocabulary.VectorFunctions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Gives each of a bullet's eased values its own source, the cheapest that is right for it. */
final class ValuePlanner {
    final TraitList traits = new TraitList();

    /** What fills own words: before anything else at spawn, on first entering a keyframe, and in each step. */
    final List<Action> initial = new ArrayList<>(), own = new ArrayList<>(), update = new ArrayList<>();

    final List<BulletPlan.Scripted> scripted = new ArrayList<>();
    final List<BulletPlan.Live> live = new ArrayList<>();
    final List<Cost> costs = new ArrayList<>();

    private final BulletDef bullet;
    private final BulletCalls calls;
    private final Tabling tabling;
    private boolean inOrder;

    ValuePlanner(BulletDef bullet, Channels channels, BulletCalls calls, Tabling tabling) {
        this.bullet = bullet;
        this.calls = calls;
        this.tabling = tabling;
        channels.all().stream()
                .filter(channel -> channel.storage != Channel.Storage.UNSET)
                .forEach(this::plan);
        traits.addIf(!update.isEmpty(), inOrder ? "liveInOrder" : "live");
        if (inOrder) {
            live.clear();
        }
    }

    private void plan(Channel channel) {
        ValueName name = ValueName.of(channel.property).orElseThrow();
        Channel.Source first = channel.sources.get(0);
        if (channel.storage == Channel.Storage.KEYFRAMES && tabling.isTabled()) {
            planGoals(channel);
        }
        Optional<Expr> aim = aimOf(channel);
        if (aim.isPresent()) {
            planAim(aim.get(), first.span());
        } else if (channel.isLive()) {
            int word = calls.reserve(channel.property.name(), channel.property.type());
            Expr before = Objects.requireNonNull(channel.property.initial());
            if (!before.equals(Types.zero(before.type()))) {
                initial.add(calls.writeOwn(word, before, first.span()));
            }
            keepLive(name, word, channel.compute(), channel.computeParts(), channel.liveSpan());
        } else if (channel.storage == Channel.Storage.OWN) {
            int word = calls.reserve(channel.property.name(), channel.property.type());
            own.add(calls.writeOwn(word, first.value(), first.span()));
            costs.add(new Cost(first.span(), "each bullet keeps this value for itself"));
            traits.add("own", name.literal(), calls.ownWord(word));
        } else if (channel.storage == Channel.Storage.FIXED && first.value().isConstant()) {
            traits.constant(name, first.value());
        } else if (channel.storage == Channel.Storage.KEYFRAMES
                && channel.scripts().isEmpty()) {
            traits.add("eased", name.literal(), calls.keyframeWord(channel.word));
        } else {
            planScript(name, channel);
        }
    }

    private void planGoals(Channel channel) {
        for (Channel.Source source : channel.plainSources()) {
            if (!tabling.admits(source.value())) {
                channel.hasOwnGoals = true;
                costs.add(new Cost(source.span(), "each bullet keeps and eases this value for itself"));
            }
        }
        traits.addIf(
                channel.hasOwnGoals,
                "ownGoals",
                calls.keyframeWord(channel.word),
                Expr.of(channel.property.type().parts()));
    }

    private void planScript(ValueName name, Channel channel) {
        List<Channel.Source> scripts = channel.storage == Channel.Storage.FIXED ? channel.sources : channel.scripts();
        boolean byAge = tabling.isTabled()
                && !channel.hasOwnGoals
                && scripts.stream().allMatch(script -> tabling.admits(script.value()));
        Span span = scripts.get(scripts.size() - 1).span();
        script(name, channel.computeParts(), byAge, span);
        if (!byAge) {
            costs.add(new Cost(span, "this script is worked out for each bullet whenever its value is needed"));
        }
    }

    /** A bullet that accelerates along the angle of a vector needs no angle: the vector will do, or the point that it leads to. */
    private void planAim(Expr way, Span span) {
        if (way instanceof Expr.Binary from
                && from.operator() == Operator.SUBTRACT
                && from.right() instanceof Expr.Call position
                && position.builtin().equals(BulletNames.POSITION)
                && position.operands().equals(List.of(Variable.BULLET.read()))
                && Set.of(Input.WORLD).containsAll(from.left().inputs())) {
            traits.add("homes");
            script(ValueName.AIM, BulletCalls.partsOf(from.left()), false, span);
            costs.add(new Cost(span, "each bullet works out its way to this point in each step"));
        } else {
            traits.add("aimsAlong");
            keepLive(ValueName.AIM, calls.reserve("aim", Type.VECTOR), way, BulletCalls.partsOf(way), span);
        }
    }

    /** The vector whose angle a channel is, if that is the bullet's absolute move direction for its whole life. */
    private Optional<Expr> aimOf(Channel channel) {
        return channel.property.equals(KeyframeProperties.MOVE_ANGLE)
                        && channel.storage == Channel.Storage.FIXED
                        && channel.isLive()
                        && bullet.fields().get(BulletProperties.ABSOLUTE).is(true)
                        && channel.compute() instanceof Expr.Call call
                        && call.builtin().equals(VectorFunctions.VEC_TO_ANGLE)
                ? Optional.of(call.operands().get(0))
                : Optional.empty();
    }

    private void script(ValueName name, List<Expr> parts, boolean byAge, Span span) {
        traits.add(byAge ? "scriptedByAge" : "scripted", name.literal());
        IntStream.range(0, parts.size())
                .forEach(part -> scripted.add(new BulletPlan.Scripted(name, part, parts.get(part), span)));
    }

    private void keepLive(ValueName name, int word, Expr whole, List<Expr> parts, Span span) {
        Optional<NumberedDraws> numbered = NumberedDraws.of(whole);
        boolean ordered = numbered.isEmpty();
        Expr draws = numbered.map(NumberedDraws::count).orElse(Expr.of(0f));
        inOrder |= ordered;
        traits.add("own", name.literal(), calls.ownWord(word));
        update.add(calls.writeOwn(word, whole, span));
        live.add(new BulletPlan.Live(
                IntStream.range(0, parts.size())
                        .mapToObj(part -> calls.ownWord(word + part))
                        .toList(),
                draws.is(0f)
                        ? parts
                        : BulletCalls.partsOf(numbered.orElseThrow().value()),
                draws,
                span));
        costs.add(new Cost(
                span,
                ordered
                        ? "this script can fail, or has many draws, so it runs for one bullet at a time, in spawn order, in each step"
                        : "this script is worked out and kept for each bullet in each step"));
    }
}
