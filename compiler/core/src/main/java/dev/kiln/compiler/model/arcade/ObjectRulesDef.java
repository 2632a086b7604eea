package dev.kiln.compiler.model.arcade;

import dev.kiln.compiler.model.Expr;
import dev.kiln.runtime.internal.arcade.BoxSide;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules and actions of a definition. Definitions with equal rules share their code. */
public record ObjectRulesDef(List<EdgeRule> edgeRules, List<TouchRule> touchRules, List<ActionDef> actions) {
    public static final ObjectRulesDef NONE = new ObjectRulesDef(List.of(), List.of(), List.of());

    public record EdgeRule(Set<BoxSide> edges, List<Command> commands) {}

    /** A rule for touching another object, or a bullet. */
    public record TouchRule(
            Filter filter,
            Optional<NamedIndex> unless,
            Optional<Expr> slower,
            Optional<Expr> faster,
            List<Command> commands) {}

    /**
     * What a rule matches.
     *
     * @param objectSet empty for every object, if it matches {@code objects} at all
     */
    public record Filter(boolean objects, Optional<NamedIndex> objectSet, boolean bullets) {}

    /** An {@code <action>}. */
    public record ActionDef(NamedIndex label, List<Command> commands) {}

    public Stream<Command> commands() {
        return Stream.of(
                        edgeRules.stream().map(EdgeRule::commands),
                        touchRules.stream().map(TouchRule::commands),
                        actions.stream().map(ActionDef::commands))
                .flatMap(lists -> lists.flatMap(List::stream));
    }
}
