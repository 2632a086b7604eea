package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Replaces each local of a bullet's handler with its value, wherever working that out again would give the same. A local that is
 * left stays declared, so the handler means what it did.
 */
final class LocalInliner {
    /** Each use repeats a value, and so a chain of locals could double a handler's size at every link. */
    private static final int MOST_NODES = 100;

    /** What no action that keeps to its own bullet can change. */
    private static final Set<Input> UNCHANGING =
            Set.of(Input.AGE, Input.LIFETIME, Input.KEYFRAME, Input.SPAWN, Input.WORLD);

    private LocalInliner() {}

    static List<Action> inline(List<Action> actions) {
        List<Action> done = new ArrayList<>();
        List<Action> rest = actions;
        while (!rest.isEmpty()) {
            Action first = rest.get(0);
            rest = rest.subList(1, rest.size());
            if (first instanceof Action.Declare local && canInline(local, rest)) {
                rest = bind(local, rest);
            } else if (first instanceof Action.If test) {
                done.add(new Action.If(test.condition(), inline(test.then()), inline(test.otherwise()), test.span()));
            } else {
                done.add(first);
            }
        }
        return done;
    }

    private static boolean canInline(Action.Declare local, List<Action> rest) {
        Set<Input> inputs = local.value().inputs();
        return Collections.disjoint(inputs, Set.of(Input.DRAW, Input.EFFECT))
                && local.value().nodes().count() <= MOST_NODES
                && Action.flatten(rest).allMatch(LocalInliner::canBindIn)
                && (UNCHANGING.containsAll(inputs) || isReadBeforeAnyChange(local.variable(), rest));
    }

    private static boolean canBindIn(Action action) {
        return action instanceof Action.Assign assign
                ? assign.variable().home() == Variable.Home.PROPERTY
                : action instanceof Action.If || action instanceof Action.Declare || action instanceof Action.Do;
    }

    /** Whether nothing reads a local after an action that changes something. */
    private static boolean isReadBeforeAnyChange(Variable local, List<Action> actions) {
        boolean changed = false;
        for (Action action : actions) {
            if (changed
                    ? Action.flatten(List.of(action)).anyMatch(each -> reads(each, local))
                    : !action.lists().stream().allMatch(list -> isReadBeforeAnyChange(local, list))) {
                return false;
            }
            changed |= Action.flatten(List.of(action))
                    .anyMatch(each -> each instanceof Action.Do || each instanceof Action.Assign);
        }
        return true;
    }

    private static boolean reads(Action action, Variable local) {
        return action.operands().stream().anyMatch(local::isReadBy);
    }

    private static List<Action> bind(Action.Declare local, List<Action> actions) {
        return actions.stream().map(action -> bind(local, action)).toList();
    }

    private static Action bind(Action.Declare local, Action action) {
        Expr operand = action.operands().get(0);
        if (action instanceof Action.If test) {
            return new Action.If(
                    bind(local, operand), bind(local, test.then()), bind(local, test.otherwise()), test.span());
        }
        if (action instanceof Action.Declare other) {
            return new Action.Declare(other.variable(), bind(local, operand), other.span());
        }
        if (action instanceof Action.Assign assign) {
            return new Action.Assign(assign.variable(), bind(local, operand), assign.span());
        }
        return new Action.Do(
                operand.withOperands(operand.operands().stream()
                        .map(argument -> bind(local, argument))
                        .toList()),
                action.span());
    }

    private static Expr bind(Action.Declare local, Expr expr) {
        return local.variable().isReadBy(expr) ? new Expr.Let(local.variable(), local.value(), expr) : expr;
    }
}
