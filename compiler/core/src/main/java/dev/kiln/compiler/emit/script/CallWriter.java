package dev.kiln.compiler.emit.script;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.emit.source.JavaExpr;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.vocabulary.ListMembers;
import dev.kiln.compiler.vocabulary.StageNames;
import dev.kiln.compiler.vocabulary.Types;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Player;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes calls: of Kiln's own methods, of the content's functions and of hosts. It passes each thing as the callee takes it. */
final class CallWriter {
    private final MethodBody body;

    /** Write an operand: with a thing as an object or a handle, whichever it comes as; and with a thing as its handle. */
    private final Function<Expr, List<JavaExpr>> asWritten, asKept;

    CallWriter(MethodBody body, Function<Expr, List<JavaExpr>> asWritten, Function<Expr, List<JavaExpr>> asKept) {
        this.body = body;
        this.asWritten = asWritten;
        this.asKept = asKept;
    }

    List<JavaExpr> invoke(Expr.Call call) {
        Builtin builtin = call.builtin();
        if (builtin.equals(StageNames.PLAYER)
                && (body.owner().type() == Bullet.class || body.owner().type() == PatternInstance.class)) {
            // What a card has fired takes the nearest enemy for the player.
            return List.of(
                    JavaExpr.call(Player.class, "$L.player()", body.owner().code()));
        }
        if (builtin.equals(ListMembers.PROPERTIES)) {
            return List.of(JavaExpr.call(int.class, "$L", body.properties()));
        }
        Method first = builtin.methods().get(0);
        boolean instance = !java.lang.reflect.Modifier.isStatic(first.getModifiers());
        List<Class<?>> wanted = Stream.concat(
                        instance ? Stream.of(first.getDeclaringClass()) : Stream.empty(),
                        Stream.of(first.getParameterTypes()))
                .toList();
        List<List<JavaExpr>> arguments = new ArrayList<>();
        if (!wanted.isEmpty()
                && wanted.get(0) == RunningWorld.class
                && (call.operands().isEmpty() || !call.operands().get(0).type().equals(Types.STAGE))) {
            arguments.add(List.of(body.stage()));
        }
        int place = arguments.size();
        for (Expr operand : call.operands()) {
            List<JavaExpr> parts = asWritten.apply(operand);
            parts = operand.type() instanceof Type.Thing
                    ? List.of(as(wanted.get(place), parts.get(0), operand.type(), call.span()))
                    : parts;
            boolean shared = call.type().isTuple()
                    && !(builtin.eachPart() && operand.type().isTuple())
                    && !isPlainGetter(operand);
            arguments.add(shared ? body.hold(parts, operand.type(), MethodBody.nameOf(operand)) : parts);
            place += builtin.eachPart() ? 1 : parts.size();
        }
        return IntStream.range(0, call.type().parts())
                .mapToObj(part -> {
                    Method method = builtin.methods().get(builtin.eachPart() ? 0 : part);
                    List<JavaExpr> flat = arguments.stream()
                            .flatMap(parts -> builtin.eachPart() && parts.size() > 1
                                    ? Stream.of(parts.get(part))
                                    : parts.stream())
                            .toList();
                    return instance
                            ? JavaExpr.call(
                                    method.getReturnType(),
                                    "$L.$L($L)",
                                    flat.get(0).within(JavaExpr.PRIMARY),
                                    method.getName(),
                                    JavaExpr.list(flat.subList(1, flat.size())))
                            : JavaExpr.call(
                                    method.getReturnType(),
                                    "$T.$L($L)",
                                    method.getDeclaringClass(),
                                    method.getName(),
                                    JavaExpr.list(flat));
                })
                .toList();
    }

    /** Calls one of the content's own functions. If calls must stay in order, it is a statement of its own. */
    List<JavaExpr> apply(Expr.Apply call, boolean ordered) {
        Expr owner = call.operands().get(0);
        List<JavaExpr> arguments = new ArrayList<>(List.of(as(
                ((Type.Thing) owner.type()).javaType(), asWritten.apply(owner).get(0), owner.type(), call.span())));
        call.operands().stream().skip(1).forEach(operand -> arguments.addAll(asKept.apply(operand)));
        JavaExpr java = JavaExpr.call(
                call.type().partClass(), "$T.run($L)", body.type.names.of(call.function()), JavaExpr.list(arguments));
        if (call.type().isTuple()) {
            body.code.addStatement(java.code());
            return body.takeFromStage(call.type(), "result");
        }
        return List.of(ordered ? body.hold(java, "result") : java);
    }

    List<JavaExpr> host(Expr.HostCall call) {
        List<JavaExpr> arguments = new ArrayList<>();
        for (Expr operand : call.operands()) {
            arguments.addAll(
                    operand.type().equals(Types.BULLET)
                            ? List.of(JavaExpr.call(
                                    BulletView.class,
                                    "$L.view()",
                                    as(Bullet.class, asWritten.apply(operand).get(0), operand.type(), call.span())
                                            .within(JavaExpr.PRIMARY)))
                            : asKept.apply(operand));
        }
        return HostWriter.call(call, arguments, body);
    }

    /** Whether it only reaches another object of the owner's, which reads better written out each time. */
    private static boolean isPlainGetter(Expr expr) {
        return expr.type() instanceof Type.Thing
                && expr instanceof Expr.Call call
                && call.operands().size() == 1
                && call.operands().get(0) instanceof Expr.Read
                && Collections.disjoint(call.inputs(), Set.of(Input.DRAW, Input.EFFECT));
    }

    static JavaExpr handleOf(JavaExpr thing) {
        return JavaExpr.call(long.class, "$L.handle()", thing.within(JavaExpr.PRIMARY));
    }

    /** A thing as its handle, or as the object that its handle names. */
    JavaExpr as(Class<?> wanted, JavaExpr thing, Type type, Span span) {
        if ((wanted == long.class) == (thing.type() == long.class)) {
            return thing;
        }
        if (wanted == long.class) {
            return handleOf(thing);
        }
        Type.Thing named = (Type.Thing) type;
        String follow = named.name().toLowerCase(Locale.ROOT);
        CodeBlock stage = body.stage().code();
        return named.keeper() == RunningWorld.class
                ? JavaExpr.call(named.javaType(), "$L.$L($L, $S)", stage, follow, thing.code(), span.site())
                : JavaExpr.call(
                        named.javaType(),
                        "$T.$L($L, $L, $S)",
                        named.keeper(),
                        follow,
                        stage,
                        thing.code(),
                        span.site());
    }
}
