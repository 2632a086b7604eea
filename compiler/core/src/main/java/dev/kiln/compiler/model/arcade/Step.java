package dev.kiln.compiler.model.arcade;

import dev.kiln.compiler.model.Expr;

/** One step of loading a game. */
public sealed interface Step {
    /** Keeps a named value that the compiler could not fold. */
    record Store(int slot, String name, Expr value) implements Step {}

    record Multiply(int batch, Costume.Grid grid) implements Step {}

    record Dress(Label batch, Costume costume, boolean turns) implements Step {}

    /** Gives some batches, the last included, the very outfit that an earlier one has. */
    record DressLike(int firstBatch, int lastBatch, int model) implements Step {}
}
