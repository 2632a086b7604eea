package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import java.util.List;

/** Declares the members of one type; or, for VOID, the names and functions that stand alone. */
public final class Members {
    private final Type receiver;
    private final List<Signature> into;

    Members(Type receiver, List<Signature> into) {
        this.receiver = receiver;
        this.into = into;
    }

    /** The same, for another type. */
    public Members of(Type other) {
        return new Members(other, into);
    }

    /**
     * Declares a value that methods of the receiver's own Java class give.
     *
     * @param names the member's name, then any that stand alone, separated by spaces
     * @param getters a method for each part, separated by spaces
     */
    public void value(String names, Type type, String getters, Input input, String doc) {
        value(
                names,
                type,
                doc,
                Signature.Lowering.to(Builtin.of(type, ((Type.Thing) receiver).javaType(), getters.split(" "))
                        .reading(input)));
    }

    public void value(String names, Type type, String doc, Signature.Lowering lowering) {
        into.add(new Signature(receiver, List.of(names.split(" ")), null, type, doc, lowering));
    }

    /** Declares a function or method whose arguments go straight to Java. Of several with one name, the first that fits is used. */
    public void function(String name, Builtin builtin, String doc, Parameter... parameters) {
        function(name, builtin.result(), doc, Signature.Lowering.to(builtin), parameters);
    }

    public void function(String name, Type result, String doc, Signature.Lowering lowering, Parameter... parameters) {
        into.add(new Signature(receiver, List.of(name), List.of(parameters), result, doc, lowering));
    }

    /** Declares a method that changes the world and returns nothing. In Java it has the same name, but for its first letter. */
    public void command(String name, Class<?> owner, String doc, Parameter... parameters) {
        function(
                name,
                effect(Type.VOID, owner, Character.toLowerCase(name.charAt(0)) + name.substring(1)),
                doc,
                parameters);
    }

    /** Binds a method that changes the world. */
    public static Builtin effect(Type result, Class<?> owner, String name) {
        return Builtin.of(result, owner, name).reading(Input.EFFECT);
    }
}
