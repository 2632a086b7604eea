package dev.kiln.compiler.check.context;

import java.util.function.BiFunction;

/**
 * Some work that is the same for every definition, and whose result its {@code toString} tells whole. A check that asks for it
 * depends on that text, and not on what was read. The work must require nothing, and not ask for its own result.
 */
public record Summary<T>(Class<T> type, BiFunction<String, Context, T> work) {}
