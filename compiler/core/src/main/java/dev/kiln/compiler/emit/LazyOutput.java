package dev.kiln.compiler.emit;

import dev.kiln.compiler.emit.source.Output;
import java.util.function.Supplier;

/**
 * Some files that are written only when they are asked for.
 *
 * @param key differs whenever they would, so a build that has the files of a key need not write them again
 */
public record LazyOutput(String key, Supplier<Output> files) {}
