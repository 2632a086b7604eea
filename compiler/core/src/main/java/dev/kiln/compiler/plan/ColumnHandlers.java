package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.BatchScriptMethods;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTintMethods;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.BulletQueries;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the handlers that can run a statement at a time on a whole chunk. Such a handler changes only its own bullet, and
 * reads no other, so nothing can tell in what order the bullets ran it.
 */
public final class ColumnHandlers {
    /** A branch is written once more for each test around it, so the size of a handler that has tests is bounded. */
    private static final int MOST_WITH_TESTS = 16;

    /** The value of a local is written once more for each use, so their number is bounded too. */
    private static final int MOST_LOCALS = 8;

    private static final Set<String> VARIABLE_SETTERS = Set.of("setIntVar", "setFloatVar", "setVectorVar");

    private ColumnHandlers() {}

    /** The handler in the form in which it runs by columns; or empty, if it cannot. */
    public static Optional<List<Action>> byColumns(List<Action> handler) {
        return Optional.of(handler)
                .filter(actions -> Action.flatten(actions)
                                .filter(Action.Declare.class::isInstance)
                                .count()
                        <= MOST_LOCALS)
                .map(LocalInliner::inline)
                .filter(ColumnHandlers::runsByColumns);
    }

    private static boolean runsByColumns(List<Action> handler) {
        return !handler.isEmpty()
                && Action.flatten(handler).allMatch(ColumnHandlers::keepsToItsBullet)
                && (handler.stream().noneMatch(Action.If.class::isInstance)
                        || Action.flatten(handler).count() <= MOST_WITH_TESTS);
    }

    /** Whether an action of such a handler is a call that has a twin among the {@link BatchScriptMethods}. */
    public static boolean hasTwin(Action action) {
        return action instanceof Action.Do statement
                && statement.call() instanceof Expr.Call call
                && Arrays.stream(BatchScriptMethods.class.getDeclaredMethods())
                        .anyMatch(twin -> twin.getName()
                                .equals(call.builtin().methods().get(0).getName()));
    }

    private static boolean keepsToItsBullet(Action action) {
        if (action instanceof Action.If test) {
            return isIndependent(test.condition());
        }
        if (action instanceof Action.Assign assign) {
            return assign.variable().home() == Variable.Home.PROPERTY && isIndependent(assign.value());
        }
        return action instanceof Action.Do statement
                && statement.call() instanceof Expr.Call call
                && isSetter(call.builtin().methods().get(0))
                && call.operands().get(0).equals(Variable.BULLET.read())
                && call.operands().stream().allMatch(ColumnHandlers::isIndependent);
    }

    private static boolean isSetter(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return owner == BulletMoveMethods.class
                || owner == BulletTintMethods.class
                || (owner == BulletMethods.class && VARIABLE_SETTERS.contains(method.getName()));
    }

    /**
     * Whether working out a value changes nothing but its own bullet's random stream, and reads no other bullet. Building a text
     * is charged to a budget, which must be done in spawn order.
     */
    private static boolean isIndependent(Expr value) {
        return NumberedDraws.of(value).isPresent()
                && value.nodes().noneMatch(node -> findsOtherBullets(node) || node instanceof Expr.Template);
    }

    private static boolean findsOtherBullets(Expr node) {
        return (node.type().equals(Variable.BULLET.type()) && !node.equals(Variable.BULLET.read()))
                || (node instanceof Expr.Call call
                        && call.builtin().methods().get(0).getDeclaringClass() == BulletQueries.class);
    }
}
