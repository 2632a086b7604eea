package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.arcade.NamedIndex;
import dev.kiln.compiler.model.arcade.ObjectRulesDef;
import dev.kiln.compiler.read.Xml;
import dev.kiln.runtime.internal.arcade.BoxSide;
import dev.kiln.runtime.internal.arcade.ObjectDefinition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the rules and actions of each definition, and works out from them which can ever collide. */
final class RulesChecker {
    private final CommandChecker.Scope scope;
    private final Reporter reporter;

    /** The definitions that have a rule for some object, those that some rule is for, and those with a rule for their own. */
    private final BitSet seeking = new BitSet();

    private final BitSet sought = new BitSet();
    private final BitSet seekingOwn = new BitSet();

    RulesChecker(CommandChecker.Scope scope) {
        this.scope = scope;
        reporter = scope.lazyValues().reporter;
    }

    ObjectRulesDef read(ObjectIndex.Declaration declaration) {
        ValueReader values =
                GameScope.ofEach(scope.lazyValues(), declaration.firstGrid()).values();
        List<ObjectRulesDef.EdgeRule> edgeRules = new ArrayList<>();
        List<ObjectRulesDef.TouchRule> touchRules = new ArrayList<>();
        for (Xml rule : declaration
                .element()
                .child("collisions")
                .map(all -> all.children("collision"))
                .orElse(List.of())) {
            if (rule.attribute("edge").isPresent()) {
                edgeRules.add(edgeRule(rule, declaration, values));
            } else {
                touchRules.add(touchRule(rule, declaration, values));
            }
        }
        List<ObjectRulesDef.ActionDef> actions = new ArrayList<>();
        CommandChecker commands = new CommandChecker(scope, CommandChecker.Place.ACTION, declaration, values);
        declaration
                .actions()
                .forEach((name, action) -> actions.add(
                        new ObjectRulesDef.ActionDef(new NamedIndex(actions.size(), name), commands.read(action))));
        return new ObjectRulesDef(edgeRules, touchRules, actions);
    }

    /** What a definition can collide with, once the rules of all have been read. */
    ObjectDefinition.Reach reach(ObjectIndex.Declaration declaration, boolean lockstep) {
        if (!seeking.get(declaration.number()) && !sought.get(declaration.number())) {
            return ObjectDefinition.Reach.NOTHING;
        }
        return seekingOwn.get(declaration.number()) && !lockstep
                ? ObjectDefinition.Reach.ALL
                : ObjectDefinition.Reach.OTHERS;
    }

    private ObjectRulesDef.EdgeRule edgeRule(Xml rule, ObjectIndex.Declaration declaration, ValueReader values) {
        for (Xml speed : rule.children("slower", "faster")) {
            reporter.report(
                    Code.CONFLICT,
                    speed.span(),
                    speed.tag() + " cannot be used with `edge`",
                    "only a rule for an object tests the speed");
        }
        rule.attributes().values().stream()
                .filter(attribute -> !attribute.name().equals("edge")
                        && !attribute.value().value().isEmpty())
                .forEach(attribute -> reporter.report(
                        Code.NO_EFFECT,
                        attribute.span(),
                        Hints.quote(attribute.name()) + " does nothing in a rule for an edge",
                        ""));
        Set<BoxSide> edges = switch (reporter.text(rule, "edge")) {
            case "top" -> EnumSet.of(BoxSide.TOP);
            case "bottom" -> EnumSet.of(BoxSide.BOTTOM);
            case "left" -> EnumSet.of(BoxSide.LEFT);
            case "right" -> EnumSet.of(BoxSide.RIGHT);
            case "vertical" -> EnumSet.of(BoxSide.TOP, BoxSide.BOTTOM);
            case "horizontal" -> EnumSet.of(BoxSide.LEFT, BoxSide.RIGHT);
            default -> EnumSet.allOf(BoxSide.class);
        };
        return new ObjectRulesDef.EdgeRule(
                edges, new CommandChecker(scope, CommandChecker.Place.EDGE_RULE, declaration, values).read(rule));
    }

    private ObjectRulesDef.TouchRule touchRule(Xml rule, ObjectIndex.Declaration declaration, ValueReader values) {
        ObjectSets objectSets = scope.objectSets();
        ObjectSets.Match match = objectSets.filter(rule);
        boolean objects = !match.parts().isEmpty();
        if (objects) {
            seeking.set(declaration.number());
            sought.or(match.declarations());
            seekingOwn.set(
                    declaration.number(),
                    seekingOwn.get(declaration.number()) || match.declarations().get(declaration.number()));
        }
        String type = reporter.text(rule, "class");
        boolean anyObject = Reporter.given(rule, "object").isEmpty();
        return new ObjectRulesDef.TouchRule(
                new ObjectRulesDef.Filter(
                        objects,
                        !objects || (anyObject && type.isEmpty())
                                ? Optional.empty()
                                : Optional.of(objectSets.label(match)),
                        anyObject && (type.isEmpty() || type.equals(ObjectSets.BULLET))),
                Reporter.given(rule, "unless").map(objectSets::ofClass).map(objectSets::label),
                rule.child("slower").map(values::of),
                rule.child("faster").map(values::of),
                new CommandChecker(scope, CommandChecker.Place.TOUCH_RULE, declaration, values).read(rule));
    }
}
