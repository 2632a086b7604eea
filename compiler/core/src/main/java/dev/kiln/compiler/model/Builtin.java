package dev.kiln.compiler.model;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Java that a script can call: a runtime method for each part of the result. The constant folder and generated code call
 * the same ones. A method takes the parts of the arguments in order, an instance method starting with its receiver; a
 * {@code Stage} that no argument supplies is the running one.
 *
 * @param eachPart whether the one method is instead applied to each part of the arguments in turn
 * @param inputs what the result depends on besides the arguments
 */
public record Builtin(Type result, List<Method> methods, boolean eachPart, Set<Input> inputs) {
    /** Binds methods by their names, which must not be overloaded. */
    public static Builtin of(Type result, Class<?> owner, String... names) {
        return new Builtin(
                result, Arrays.stream(names).map(name -> find(owner, name)).toList(), false, Set.of());
    }

    /** Binds an overloaded method. */
    public static Builtin overload(Type result, Class<?> owner, String name, Class<?>... parameters) {
        try {
            return new Builtin(result, List.of(owner.getMethod(name, parameters)), false, Set.of());
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public Builtin reading(Input... read) {
        return new Builtin(result, methods, eachPart, Set.of(read));
    }

    /** The same method, applied to each part of a vector or colour. */
    public Builtin overParts(Type tuple) {
        return new Builtin(tuple, methods, true, inputs);
    }

    private static Method find(Class<?> owner, String name) {
        List<Method> found = Methods.OF.get(owner).getOrDefault(name, List.of());
        if (found.size() != 1) {
            throw new IllegalArgumentException(owner + " has " + found.size() + " methods named " + name);
        }
        return found.get(0);
    }

    private static final class Methods extends ClassValue<Map<String, List<Method>>> {
        static final Methods OF = new Methods();

        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
            return Arrays.stream(owner.getMethods())
                    .filter(method -> !method.isBridge())
                    .collect(Collectors.groupingBy(Method::getName));
        }
    }
}
