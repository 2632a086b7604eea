package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletCursor;
import dev.kiln.runtime.internal.bullet.KeyframeState;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.kernel.ColumnVectorMath;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the twin of a script function that works on whole columns. A twin has the same name and gives the same bits, so
 * adding one to the runtime is all that it takes to make a function fast.
 */
public final class ColumnMethods {
    private static final Set<Class<?>> FUNCTIONS = Set.of(Math.class, Scalars.class, Vectors.class, Angles.class);
    private static final Set<Class<?>> READERS = Set.of(Bullet.class, BulletCursor.class, KeyframeState.class);

    private static final Set<Class<?>> RESULTS = Set.of(float.class, boolean.class);

    private ColumnMethods() {}

    /** The twin of the method that gives one part of a call. */
    public static Optional<Method> twinOf(Expr.Call call, int part) {
        Method method = call.builtin().methods().get(call.builtin().eachPart() ? 0 : part);
        int count = method.getParameterCount();
        if (READERS.contains(method.getDeclaringClass())) {
            return call.operands().get(0) instanceof Expr.Read read
                            && read.variable().home() == Variable.Home.OWNER
                    ? find(BulletColumnBatch.class, method.getName(), count)
                    : Optional.empty();
        }
        if (!FUNCTIONS.contains(method.getDeclaringClass()) || !RESULTS.contains(method.getReturnType())) {
            return Optional.empty();
        }
        return find(Column.class, method.getName(), count - 1)
                .or(() -> find(ColumnTrigonometry.class, method.getName(), count))
                .or(() -> find(ColumnVectorMath.class, method.getName(), count));
    }

    /** Whether a twin is called on its first argument. */
    public static boolean takesReceiver(Method twin) {
        return twin.getDeclaringClass() == Column.class && !Modifier.isStatic(twin.getModifiers());
    }

    private static Optional<Method> find(Class<?> owner, String name, int parameters) {
        return Arrays.stream(owner.getMethods())
                .filter(method -> method.getName().equals(name)
                        && method.getParameterCount() == parameters
                        && method.getReturnType() == Column.class)
                .findFirst();
    }
}
