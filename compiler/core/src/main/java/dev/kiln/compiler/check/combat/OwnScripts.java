package dev.kiln.compiler.check.combat;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.definition.RoutineDef;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scripts of a unit, a part or a phase, which run on that unit, and so can be checked against its sprite. */
final class OwnScripts {
    private OwnScripts() {}

    /** Every node of every expression in some objects' values and handlers, and in a behaviour. */
    static Stream<Expr> nodes(List<Fields> objects, @Nullable RoutineDef behaviour) {
        Stream<List<Action>> lists = Stream.concat(
                objects.stream().flatMap(object -> object.handlers().values().stream()),
                Stream.ofNullable(behaviour).map(RoutineDef::actions));
        return Stream.concat(
                        objects.stream()
                                .flatMap(object -> object.values().values().stream())
                                .map(Fields.Field::value),
                        lists.flatMap(Action::flatten).flatMap(action -> action.operands().stream()))
                .flatMap(Expr::nodes);
    }
}
