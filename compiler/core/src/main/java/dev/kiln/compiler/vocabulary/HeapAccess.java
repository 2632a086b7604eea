package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.read.Json;
import dev.kiln.runtime.internal.script.DeclaredPropertyAccess;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.WordHeap;
import java.util.List;
import java.util.stream.IntStream;

/** Reads and writes variables whose addresses in the world's frames are known only at run time. */
public final class HeapAccess {
    private static final Builtin FRAMES = Builtin.of(
                    new Type.Thing("WordHeap", WordHeap.class, false), RunningWorld.class, "heap")
            .reading(Input.OWNER);

    private HeapAccess() {}

    public static Expr read(Type type, Expr address, CallSite site) {
        Builtin get = Builtin.of(type.isTuple() ? Type.FLOAT : type, WordHeap.class, "get" + accessor(type))
                .reading(Input.OWNER);
        return !type.isTuple()
                ? site.call(get, site.call(FRAMES), address)
                : site.let(
                        "address",
                        address,
                        first -> new Expr.Tuple(
                                type,
                                IntStream.range(0, type.parts())
                                        .mapToObj(part -> site.call(get, site.call(FRAMES), offset(first, part, site)))
                                        .toList()));
    }

    /** Works out the address, and then the value; but in a bullet the value first, since that may transform it and move its block. */
    public static Action write(Expr address, Expr value, CallSite site) {
        Span span = site.span();
        Type type = value.type();
        Builtin set = Members.effect(Type.VOID, WordHeap.class, "set" + accessor(type));
        Variable at = new Variable("address", Type.INT, Variable.Home.LOCAL, span.start() + 1);
        Variable held = new Variable("value", type, Variable.Home.LOCAL, span.start() + 1);
        List<Action> stores = IntStream.range(0, type.parts())
                .<Action>mapToObj(part -> new Action.Do(
                        site.call(
                                set,
                                site.call(FRAMES),
                                offset(at.read(), part, site),
                                type.isTuple() ? new Expr.Part(held.read(), part) : held.read()),
                        span))
                .toList();
        return address.nodes().anyMatch(node -> node.type().equals(Types.BULLET))
                        && value.inputs().contains(Input.EFFECT)
                ? new Action.With(held, value, List.of(new Action.With(at, address, stores, span)), span)
                : new Action.With(at, address, List.of(new Action.With(held, value, stores, span)), span);
    }

    /**
     * The address of a property that a pattern or a bullet may declare, which faults if that has another type.
     *
     * @param required whether an owner without one faults too, rather than giving 0
     */
    public static Expr property(Expr owner, String name, Type type, boolean required, CallSite site) {
        return site.call(
                Builtin.of(
                                Type.INT,
                                DeclaredPropertyAccess.class,
                                (required ? "require" : "find") + (owner.type().equals(Types.BULLET) ? "InBullet" : ""))
                        .reading(Input.OWNER, Input.DRAW),
                owner,
                Expr.of(Json.Obj.fold(name)),
                Expr.of(type.toString()),
                site.where());
    }

    static Expr offset(Expr address, int words, CallSite site) {
        return words == 0 ? address : site.binary(address, Operator.ADD, Expr.of(words));
    }

    /** What follows {@code get} and {@code set} in the names of the heap's methods for a type. */
    public static String accessor(Type type) {
        if (type instanceof Type.Id) {
            return "Reference";
        }
        String name = type.partClass().getSimpleName();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
