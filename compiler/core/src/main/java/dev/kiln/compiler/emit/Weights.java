package dev.kiln.compiler.emit;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import java.util.List;

/** Guesses the size of code before it is written, in units of at most some twenty bytes of bytecode. */
final class Weights {
    /** What one method may hold and still be small enough for the JIT to compile it. */
    static final int METHOD = 600;

    private Weights() {}

    static int of(List<Action> actions) {
        return Action.flatten(actions)
                .mapToInt(action -> 2
                        + action.lists().size()
                        + action.operands().stream().mapToInt(Weights::of).sum())
                .sum();
    }

    static int of(Expr expr) {
        return expr.nodes()
                .mapToInt(node -> node instanceof Expr.Tuple ? 0 : node.type().parts())
                .sum();
    }
}
