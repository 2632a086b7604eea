package dev.kiln.compiler.model.arcade;

import dev.kiln.compiler.model.Expr;
import dev.kiln.runtime.internal.arcade.Side;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules and actions of a family. Families whose conduct is equal share its code. */
public record Conduct(List<EdgeRule> edgeRules, List<TouchRule> touchRules, List<Deed> actions) {
    public static final Conduct NONE = new Conduct(List.of(), List.of(), List.of());

    public record EdgeRule(Set<Side> edges, List<Command> commands) {}

    /** A rule for touching another object, or a bullet. */
    public record TouchRule(
            Filter filter,
            Optional<Label> unless,
            Optional<Expr> slower,
            Optional<Expr> faster,
            List<Command> commands) {}

    /**
     * What a rule matches.
     *
     * @param crew empty for every object, if it matches {@code objects} at all
     */
    public record Filter(boolean objects, Optional<Label> crew, boolean bullets) {}

    /** An {@code <action>}. */
    public record Deed(Label label, List<Command> commands) {}

    public Stream<Command> commands() {
        return Stream.of(
                        edgeRules.stream().map(EdgeRule::commands),
                        touchRules.stream().map(TouchRule::commands),
                        actions.stream().map(Deed::commands))
                .flatMap(lists -> lists.flatMap(List::stream));
    }
}
