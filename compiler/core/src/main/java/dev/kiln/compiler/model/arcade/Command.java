package dev.kiln.compiler.model.arcade;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Ref;
import dev.kiln.runtime.internal.arcade.BoxSide;
import dev.kiln.runtime.internal.arcade.HeldKeyEffects;
import java.util.Optional;

/** One command of a game, with the meaning that its place gives it, and its names resolved. */
public sealed interface Command {
    /** Those that take nothing. */
    enum Plain implements Command {
        BOUNCE,
        BOUNCE_AT_EDGE,
        STICK,
        WRAP,
        CARRY,
        DIE,
        STOP,
        GO_BACK,
        RESET_ALL,
        POP
    }

    /** What a {@link Directed} does. All but the first two last while a key is held. */
    enum Way {
        SHIFT,
        HOP,
        MOVE,
        ACCELERATE,
        THRUST,
        TURN
    }

    /** Takes the slot of the variable that it burns, or {@link HeldKeyEffects#FREE}. */
    record Directed(Way way, BoxSide toward, Expr amount, int burn) implements Command {
        public boolean isHeld() {
            return way != Way.SHIFT && way != Way.HOP;
        }
    }

    /** Adds to a variable, or with the slot {@link #NUMBER} to the number that a text shows. */
    record Add(ObjectVariable counter, String name, Expr amount) implements Command {
        public static final int NUMBER = -1;
    }

    record Fire(NamedIndex objectSet) implements Command {}

    record FirePattern(Ref pattern) implements Command {}

    record Release(NamedIndex objectSet, Expr count) implements Command {}

    record Reset(NamedIndex objectSet) implements Command {}

    /** Without a set, it is the object's own animation. */
    record Play(Optional<NamedIndex> objectSet, String animation) implements Command {}

    record Push(NamedIndex state) implements Command {}

    record Trigger(NamedIndex grid, int cell, NamedIndex action) implements Command {}
}
