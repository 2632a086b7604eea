package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;

/** Calls generated code under the guard, so that a script that goes wrong stops there and the battle goes on. */
public final class ScriptInvoker {
    /** A method of some content that acts. It is given all that it needs, so that it captures nothing. */
    @FunctionalInterface
    public interface Procedure<T, A> {
        void run(T content, A actor, int number, long other);
    }

    /** A method of some content that works out a value. */
    @FunctionalInterface
    public interface Getter<T, A> {
        float of(T content, A actor, long other);
    }

    private final ScriptGuard guard;

    public ScriptInvoker(ScriptGuard guard) {
        this.guard = guard;
    }

    public <T extends SourceLocatedContent, A> void run(
            Procedure<T, A> procedure, T content, A actor, int number, long other) {
        int mark = guard.enter(actor);
        try {
            guard.step(content.site());
            procedure.run(content, actor, number, other);
        } catch (ScriptFault fault) {
            guard.stopped(fault);
        } finally {
            guard.leave(mark);
        }
    }

    /** The value, made finite; or 0 if its script goes wrong. */
    public <T extends SourceLocatedContent, A> float read(Getter<T, A> getter, T content, A actor, long other) {
        int mark = guard.enter();
        try {
            guard.step(content.site());
            return SafeNumbers.finite(getter.of(content, actor, other));
        } catch (ScriptFault fault) {
            guard.stopped(fault);
            return 0;
        } finally {
            guard.leave(mark);
        }
    }
}
