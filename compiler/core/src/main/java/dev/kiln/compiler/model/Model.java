package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;

/** One checked definition. */
public interface Model {
    Ref ref();

    Span span();
}
