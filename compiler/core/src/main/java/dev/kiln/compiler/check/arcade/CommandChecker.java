package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.fold.ConstantFolder;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.arcade.Command;
import dev.kiln.compiler.model.arcade.NamedIndex;
import dev.kiln.compiler.model.arcade.ObjectSetDef;
import dev.kiln.compiler.model.arcade.ObjectVariable;
import dev.kiln.compiler.model.arcade.Shape;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.internal.arcade.BoxSide;
import dev.kiln.runtime.internal.arcade.HeldKeyEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the commands of one place. One that means nothing there is left out, with a warning. */
final class CommandChecker {
    /** Where commands stand. */
    enum Place {
        EDGE_RULE("a rule for an edge", "bounce stick wrap die stop reset inc dec move release play"),
        TOUCH_RULE("a rule for an object", "bounce carry die stop reset inc dec move release play"),
        ACTION("an action", "move hop accelerate thrust turn fire play"),
        STATE("an input or a condition", "reset push pop trigger play");

        private final String words;
        private final String commands;

        Place(String words, String commands) {
            this.words = words;
            this.commands = commands;
        }

        List<String> commands() {
            return List.of(commands.split(" "));
        }
    }

    /** What the commands of a whole game can name. */
    record Scope(
            LazyValues lazyValues, ObjectSets objectSets, Map<String, NamedIndex> states, ContentLookup surroundings) {}

    private static final List<String> TESTS = List.of("slower", "faster", "atleast", "atmost", "remaining");

    private final Scope scope;
    private final Place place;
    private final ObjectIndex.@Nullable Declaration owner;
    private final ValueReader values;
    private final Reporter reporter;

    /** In a state there is no {@code owner}. */
    CommandChecker(Scope scope, Place place, ObjectIndex.@Nullable Declaration owner, ValueReader values) {
        this.scope = scope;
        this.place = place;
        this.owner = owner;
        this.values = values;
        reporter = values.reporter;
    }

    List<Command> read(Xml parent) {
        List<Command> commands = new ArrayList<>();
        for (Xml element : parent.children()) {
            if (TESTS.contains(element.name())) {
                continue;
            }
            Optional<? extends Command> command = command(element);
            if (belongs(element)) {
                command.ifPresent(commands::add);
            } else {
                reporter.report(
                        Code.NO_EFFECT,
                        element.span(),
                        element.tag() + (place.commands().contains(element.name()) ? " with an `object`" : "")
                                + " does nothing in " + place.words,
                        "there the commands are " + Hints.list(place.commands()));
            }
        }
        return List.copyOf(commands);
    }

    private boolean belongs(Xml element) {
        if (element.name().equals("fire") && element.attribute("pattern").isPresent()) {
            return place != Place.STATE;
        }
        boolean resetsAnother = element.name().equals("reset")
                && Reporter.given(element, "object").isPresent();
        return resetsAnother ? place == Place.STATE : place.commands().contains(element.name());
    }

    private Optional<? extends Command> command(Xml element) {
        return switch (element.name()) {
            case "bounce" ->
                Optional.of(place == Place.EDGE_RULE ? Command.Plain.BOUNCE_AT_EDGE : Command.Plain.BOUNCE);
            case "reset" ->
                Reporter.given(element, "object").isPresent()
                        ? objectSet(element).map(Command.Reset::new)
                        : Optional.of(place == Place.STATE ? Command.Plain.RESET_ALL : Command.Plain.GO_BACK);
            case "inc", "dec" -> add(element);
            case "move", "hop", "accelerate", "thrust", "turn" -> directed(element);
            case "fire" -> fire(element);
            case "release" -> release(element);
            case "play" -> play(element);
            case "push" -> push(element);
            case "trigger" -> trigger(element);
            default -> Optional.of(Command.Plain.valueOf(element.name().toUpperCase(Locale.ROOT)));
        };
    }

    /** The format leaves the names in a rule for an edge unchecked, so there one that is unknown only warns. */
    private Code unknown() {
        return place == Place.EDGE_RULE ? Code.SUSPICIOUS : Code.UNKNOWN_NAME;
    }

    private Optional<ObjectSets.Match> target(Xml element) {
        return Reporter.given(element, "object")
                .map(name -> scope.objectSets.named(name, unknown()))
                .filter(match -> !match.parts().isEmpty());
    }

    private Optional<NamedIndex> objectSet(Xml element) {
        return target(element).map(scope.objectSets::label);
    }

    private Optional<Command> add(Xml element) {
        Expr given = ValueReader.isEmpty(element) ? Expr.of(1f) : values.of(element);
        Expr amount =
                element.name().equals("inc") ? given : ConstantFolder.fold(new Expr.Unary(Operator.NEGATE, given));
        return Reporter.given(element, "variable").flatMap(name -> {
            Optional<ObjectVariable> counter =
                    values.vantage.counter(name.value()).or(() -> number(name.value()));
            if (counter.isEmpty()) {
                reporter.report(
                        Code.SUSPICIOUS,
                        name.span(),
                        Hints.quote(name.value())
                                + " is neither a variable nor a text with a number of its own, so this does nothing",
                        reporter.diagnostics.searchedHelp(() -> counterHelp(name.value())));
            }
            return counter.map(found -> new Command.Add(found, name.value(), amount));
        });
    }

    private String counterHelp(String typed) {
        return Hints.nearest(typed, values.vantage.names())
                .filter(near -> values.vantage.counter(near).isPresent())
                .map(near -> "did you mean " + Hints.quote(near) + "?")
                .orElse("write `object.variable`");
    }

    private Optional<ObjectVariable> number(String object) {
        return scope.lazyValues.find(object).stream()
                .findFirst()
                .filter(part -> scope.lazyValues
                        .spritesDef(scope.lazyValues.objectIndex.first(part), reporter.span)
                        .map(spritesDef -> spritesDef.shapes().get(0) instanceof Shape.Numeral numeral
                                && numeral.follows().isEmpty())
                        .orElse(true))
                .map(part -> new ObjectVariable(part.firstGrid(), part.firstCell(), Command.Add.NUMBER));
    }

    private Optional<Command> directed(Xml element) {
        Command.Way way = element.name().equals("move") && place != Place.ACTION
                ? Command.Way.SHIFT
                : Command.Way.valueOf(element.name().toUpperCase(Locale.ROOT));
        Expr amount = values.of(element);
        if (owner == null) {
            return Optional.empty();
        }
        if ((way == Command.Way.TURN || way == Command.Way.THRUST) && place == Place.ACTION && !owner.turns()) {
            reporter.missing(
                    element.span(),
                    element.tag() + " needs its object to have a `<heading>`",
                    "add `<heading>0</heading>` after the velocity");
        }
        BoxSide toward = switch (reporter.text(element, "direction")) {
            case "down" -> BoxSide.BOTTOM;
            case "left" -> BoxSide.LEFT;
            case "right" -> BoxSide.RIGHT;
            default -> BoxSide.TOP;
        };
        Optional<Xml.Text> burn = Reporter.given(element, "burn");
        int slot =
                burn.isEmpty() ? HeldKeyEffects.FREE : owner.slotOf(burn.get().value());
        if (burn.isPresent() && slot < 0) {
            reporter.report(
                    Code.SUSPICIOUS,
                    burn.get().span(),
                    Hints.quote(owner.name()) + " has no variable "
                            + Hints.quote(burn.get().value()) + " to burn, so this does nothing",
                    Hints.suggest(burn.get().value(), owner.variables().keySet()));
            return Optional.empty();
        }
        return Optional.of(new Command.Directed(way, toward, amount, slot));
    }

    private Optional<? extends Command> fire(Xml element) {
        if (element.attributes().isEmpty()) {
            reporter.missing(element.span(), "`<fire>` needs `object` or `pattern`", "");
        } else if (element.attributes().size() > 1) {
            reporter.report(
                    Code.CONFLICT,
                    element.span(),
                    "`<fire>` has both `object` and `pattern`",
                    "write a `<fire>` for each");
        }
        return element.attribute("pattern").isPresent()
                ? Reporter.given(element, "pattern")
                        .flatMap(scope.surroundings::pattern)
                        .map(Command.FirePattern::new)
                : objectSet(element).map(Command.Fire::new);
    }

    private Optional<Command> release(Xml element) {
        Expr count = ValueReader.isEmpty(element)
                ? Expr.of(1f)
                : values.of(element, number -> number >= 0.5, "must be at least 1");
        return objectSet(element).map(objectSet -> new Command.Release(objectSet, count));
    }

    private Optional<Command> play(Xml element) {
        Optional<ObjectSets.Match> target = target(element);
        if (owner == null && element.attribute("object").isEmpty()) {
            reporter.missing(element.span(), "in a state, `<play>` needs `object`", "");
        }
        List<ObjectSetDef.Part> players =
                owner != null && element.attribute("object").isEmpty()
                        ? List.of(owner.whole())
                        : target.map(ObjectSets.Match::parts).orElse(List.of());
        Set<String> names = players.stream()
                .flatMap(part ->
                        scope.lazyValues.objectIndex.entries.subList(part.firstGrid(), part.lastGrid() + 1).stream())
                .flatMap(entry -> entry.animations().stream())
                .flatMap(animation -> Reporter.given(animation, "name").stream())
                .map(Xml.Text::value)
                .collect(Collectors.toCollection(TreeSet::new));
        return Reporter.given(element, "animation")
                .filter(name -> !players.isEmpty())
                .map(name -> {
                    if (!names.contains(name.value())) {
                        reporter.report(
                                Code.UNKNOWN_NAME,
                                name.span(),
                                "there is no animation " + Hints.quote(name.value()) + " to play",
                                names.isEmpty()
                                        ? "name one with `<animation name=\"...\">`"
                                        : Hints.suggest(name.value(), names));
                    }
                    return new Command.Play(target.map(scope.objectSets::label), name.value());
                });
    }

    private Optional<Command> push(Xml element) {
        return Reporter.given(element, "state").flatMap(name -> {
            Optional<NamedIndex> state = Optional.ofNullable(scope.states.get(name.value()));
            if (state.isEmpty()) {
                reporter.report(
                        unknown(),
                        name.span(),
                        "there is no state " + Hints.quote(name.value()),
                        reporter.suggest(name.value(), scope.states::keySet));
            }
            return state.map(Command.Push::new);
        });
    }

    private Optional<Command> trigger(Xml element) {
        return target(element)
                .flatMap(match -> Reporter.given(element, "action").map(name -> {
                    ObjectSetDef.Part part = match.parts().get(0);
                    ObjectIndex.Entry entry = scope.lazyValues.objectIndex.first(part);
                    List<String> actions =
                            List.copyOf(entry.declaration().actions().keySet());
                    if (!actions.contains(name.value())) {
                        reporter.report(
                                unknown(),
                                name.span(),
                                Hints.quote(match.description()) + " has no action " + Hints.quote(name.value()),
                                Hints.suggest(name.value(), actions));
                    }
                    return new Command.Trigger(
                            entry.label(),
                            part.firstCell(),
                            new NamedIndex(actions.indexOf(name.value()), name.value()));
                }));
    }
}
