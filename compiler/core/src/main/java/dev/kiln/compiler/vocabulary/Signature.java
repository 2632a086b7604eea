package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A name, a function or a method.
 *
 * @param receiver the type that it is a member of, or VOID
 * @param names what it is called. A value's first name is the member's, and the rest stand alone in scripts
 * @param parameters null for a value, which takes no brackets
 * @param result INVALID if it depends on the arguments
 */
public record Signature(
        Type receiver,
        List<String> names,
        @Nullable List<Parameter> parameters,
        Type result,
        String doc,
        Lowering lowering) {
    /** Says what a use of a signature means. */
    @FunctionalInterface
    public interface Lowering {
        Expr lower(CallSite site);

        /** Calls Java with the receiver, if there is one, and then the arguments in order. */
        static Lowering to(Builtin builtin) {
            return site -> {
                List<Expr> operands = new ArrayList<>(site.arguments().values());
                if (site.receiver().type() != Type.INVALID) {
                    operands.add(0, site.receiver());
                }
                return new Expr.Call(builtin, List.copyOf(operands), site.span());
            };
        }
    }

    public String name() {
        return names.get(0);
    }

    public boolean isValue() {
        return parameters == null;
    }

    public List<Parameter> takes() {
        return parameters == null ? List.of() : parameters;
    }

    /** The names that need no receiver, where one is at hand. */
    public List<String> bareNames() {
        return receiver == Type.VOID ? names : names.subList(1, names.size());
    }

    @Override
    public String toString() {
        return isValue()
                ? name()
                : takes().stream()
                        .filter(parameter -> parameter.use() != Parameter.Use.IGNORED)
                        .map(Parameter::toString)
                        .collect(Collectors.joining(", ", name() + "(", ")"));
    }
}
