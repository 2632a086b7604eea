package dev.kiln.compiler.check.bulletml;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.bulletml.BulletMlRunner;
import java.util.stream.Stream;

/** Builds calls of the runtime's {@link BulletMlRunner}, which every BulletML script runs on. */
final class RunnerCalls {
    static final Variable RUNNER = Variable.owner("runner", new Type.Thing("Runner", BulletMlRunner.class, false));

    private RunnerCalls() {}

    static Expr call(Type result, Input input, String method, Span span, Expr... arguments) {
        return new Expr.Call(
                Builtin.of(result, BulletMlRunner.class, method).reading(input),
                Stream.concat(Stream.of(RUNNER.read()), Stream.of(arguments)).toList(),
                span);
    }

    /** A call that changes the runner alone. */
    static Action command(String method, Span span, Expr... arguments) {
        return new Action.Do(call(Type.VOID, Input.OWNER, method, span, arguments), span);
    }
}
